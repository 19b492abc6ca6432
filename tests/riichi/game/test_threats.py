"""What stops a plan, and which wins could end a game."""

from dataclasses import replace

import pytest

from bot.riichi.game.events import Discarded, Drew, HandStarted
from bot.riichi.game.finality import win_could_end_game
from bot.riichi.game.threats import han_on_show
from bot.riichi.game.tracker import Tracker
from bot.riichi.hand import Meld, meld_type
from bot.riichi.rules import PRESETS
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tiles import tile, tiles


def dealt(header, rules=PRESETS["tenhou"], indicator="3p"):
    tracker = Tracker(rules)
    tracker.apply(HandStarted(header, (tiles("123m456789p13s99s"), (), (), ()), tile(indicator)))
    return tracker


@pytest.mark.parametrize(
    ("melds", "han"),
    [
        ("123m", 0),
        ("555z", 1),
        ("111z", 2),
        ("222z", 0),
        ("406p", 2),
        ("444p", 3),
        ("777z 345p", 2),
    ],
)
def test_melds_show_their_honors_dora_and_red_tiles(melds, han):
    table = dealt(Header(scores=(25000,) * 4)).table_view()
    laid = tuple(Meld(meld_type(tiles(each)), tiles(each)) for each in melds.split())
    assert han_on_show(table, replace(table.players[0], melds=laid)) == han


@pytest.mark.parametrize(
    ("payer", "rotation", "bust", "could"),
    [
        (18000, 0, True, False),
        (17900, 0, True, True),
        (100, 0, False, False),
        (30000, 4, True, True),
    ],
)
def test_a_win_could_end_the_game_in_its_last_hand_or_with_ura_dora(payer, rotation, bust, could):
    """Double riichi, ippatsu and a dora are a dealer's 12,000. With ura on the pair, 18,000."""
    header = Header(scores=(25000, payer, 25000, 25000), rotation=rotation)
    length = "east" if rotation else "south"
    tracker = dealt(header, replace(PRESETS["tenhou"], bust=bust, length=length))
    nine, two = tile("9m"), tile("2s")
    for event in (Drew(0, nine), Discarded(0, nine, True, True), Drew(1, None), Discarded(1, two)):
        tracker.apply(event)
    assert win_could_end_game(tracker.view(0)) is could
