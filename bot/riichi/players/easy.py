"""The beginner: throws what looks loneliest, counts nothing, and never defends."""

from zlib import crc32

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.game.actions import PASS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.situation import Situation, calls, discards
from bot.riichi.tiles import EAST, Counts, Kind, Tile, count_kinds, spell

_WHIM = 5
"""How many points of company a passing fancy can outweigh."""
_COMPANY = (3, 2, 1)
"""What a tile gains from each like tile, each neighbour, and each tile two away."""


def play(view: SeatView, actions: tuple[Action, ...]) -> Advice:
    situation = Situation(view)
    counts = count_kinds(view.held)
    if PASS in actions:
        return _claim(situation, counts, actions)
    choices = discards(actions, Move.RIICHI) or discards(actions)
    # It does notice when a discard would leave it waiting.
    spare = spare_bits(counts) if useful_bits(counts)[0] == TENPAI else 0
    hand = spell(view.held)

    def attachment(tile: Tile) -> tuple[bool, int]:
        whim = crc32(f"{tile}{hand}".encode()) % _WHIM
        return not spare >> tile.kind & 1, _company(counts, tile.kind) + whim + tile.red

    tile = min(choices, key=attachment)
    counts[tile.kind] -= 1
    shanten, useful = useful_bits(counts)
    return because(choices[tile], speed(shanten, situation.live(useful)))


def _company(counts: Counts, kind: Kind) -> int:
    if kind >= EAST:
        return 5 * (counts[kind] - 1) - 2
    first = kind - kind % 9
    near = range(max(first, kind - 2), min(first + 9, kind + 3))
    return sum(_COMPANY[abs(each - kind)] * (counts[each] - (each == kind)) for each in near)


def _claim(situation: Situation, counts: Counts, actions: tuple[Action, ...]) -> Advice:
    """Calls nothing but a valued honor that is a yaku by itself."""
    for action, meld in calls(actions).items():
        if (
            counts[meld.kind] == 2
            and situation.yakuhai.get(meld.kind, 0) >= situation.rules.min_han
        ):
            return because(action, Reason(Why.TOWARD_YAKU, yaku=situation.yakuhai_id(meld.kind)))
    is_closed = situation.view.hand.is_closed
    return because(PASS, Reason(Why.PASS_STAY_CLOSED if is_closed else Why.PASS_NO_GAIN))
