"""From hand to hand, and to the final standings."""

from dataclasses import replace

import pytest

from bot.riichi.rules import PRESETS
from bot.riichi.scoreboard.schedule import MAX_DEALS, Header, Outcome, ends_game, following
from bot.riichi.scoreboard.standings import final_results
from tests.support import scenes
from tests.support.engine import Scene
from tests.support.scenes import NO_YAKU

LEVEL = (25000,) * 4
EAST_LEADS = (31000, 23000, 23000, 23000)
NORTH_LEADS = (23000, 23000, 23000, 31000)
PASSES = Outcome(dealer_stays=False)
STAYS = Outcome(dealer_stays=True)
ABORT = Outcome(dealer_stays=True, aborted=True)


def tenhou(**options):
    return replace(PRESETS["tenhou"], **options)


def hands_played(rules, scores, most=30):
    header, names = Header(scores=scores), []
    while len(names) < most:
        names.append(f"{header.round.letter}{header.number}")
        if ends_game(header, PASSES, scores, rules):
            break
        header = following(header, PASSES, scores, 0, rules)
    return names


@pytest.mark.parametrize(
    ("length", "scheduled", "extension"),
    [
        ("hand", "E1", ""),
        ("east", "E1 E2 E3 E4", "S1 S2 S3 S4"),
        ("south", "E1 E2 E3 E4 S1 S2 S3 S4", "W1 W2 W3 W4"),
        ("full", "E1 E2 E3 E4 S1 S2 S3 S4 W1 W2 W3 W4 N1 N2 N3 N4", "E1 E2 E3 E4"),
        ("east_north", "E1 E2 E3 E4 N1 N2 N3 N4", "E1 E2 E3 E4"),
        ("east_east", "E1 E2 E3 E4 E1 E2 E3 E4", "E5 E6 E7 E8"),
    ],
)
def test_the_hands_of_each_length(length, scheduled, extension):
    assert hands_played(tenhou(length=length), EAST_LEADS) == scheduled.split()
    assert hands_played(tenhou(length=length), LEVEL) == f"{scheduled} {extension}".split()


def test_an_extension_by_rounds_goes_on_wind_after_wind():
    assert hands_played(tenhou(extension="rounds"), LEVEL, 20)[8::4] == ["W1", "N1", "E1"]


@pytest.mark.parametrize(
    ("options", "rotation", "outcome", "scores", "ends"),
    [
        ({}, 7, STAYS, NORTH_LEADS, True),
        ({}, 7, ABORT, NORTH_LEADS, False),
        ({}, 7, STAYS, EAST_LEADS, False),
        ({}, 7, STAYS, (24000, 24000, 24000, 28000), False),
        ({}, 7, STAYS, (31000, 19000, 19000, 31000), False),
        ({}, 3, STAYS, NORTH_LEADS, False),
        ({"last_dealer": "continues"}, 7, STAYS, NORTH_LEADS, False),
        ({"last_dealer": "never_repeats"}, 7, STAYS, EAST_LEADS, True),
        ({"last_dealer": "never_repeats"}, 7, STAYS, LEVEL, False),
        ({"last_dealer": "continues"}, 8, STAYS, EAST_LEADS, True),
        ({}, 8, PASSES, NORTH_LEADS, True),
        ({}, 8, STAYS, NORTH_LEADS, False),
        ({}, 8, ABORT, EAST_LEADS, False),
        ({}, 11, STAYS, LEVEL, False),
        ({"extension": "rounds"}, 8, PASSES, NORTH_LEADS, False),
        ({"extension": "rounds"}, 11, PASSES, NORTH_LEADS, True),
        ({}, 0, STAYS, (0, 50000, 25000, 25000), False),
        ({}, 0, STAYS, (-100, 50100, 25000, 25000), True),
    ],
)
def test_when_a_game_ends(options, rotation, outcome, scores, ends):
    assert (
        ends_game(Header(scores=LEVEL, rotation=rotation), outcome, scores, tenhou(**options))
        == ends
    )


def test_a_last_dealer_who_is_first_stops_on_a_tenpai_draw():
    assert Scene({3: NO_YAKU}, header={"rotation": 7, "scores": NORTH_LEADS}).run_out().next is None


def test_first_place_takes_a_stick_left_at_the_end():
    scores = (31000, 23000, 23000, 22000)
    scene = Scene(header={"rotation": 7, "scores": scores, "sticks": 1}).run_out()
    assert [each.score for each in scene.game.standings] == [32000, 23000, 23000, 22000]


def test_a_single_hand_has_no_deposit_repeat_or_uma():
    scene = Scene({0: NO_YAKU}, "1z", length="hand").riichi().run_out()
    assert scene.changes == [3000, -1000, -1000, -1000]
    assert [each.uma for each in scene.game.standings] == [0, 0, 0, 0]
    assert scenes.dealer_wins(length="hand").next is None


def test_results_are_kept_to_a_tenth():
    standings = final_results((18300, 41200, 30100, 10400), tenhou())
    assert [(each.place, each.result) for each in standings] == [
        (3, -217),
        (1, 512),
        (2, 101),
        (4, -396),
    ]


def test_three_tied_for_first_split_everything_and_lose_nothing():
    standings = final_results((30000, 9000, 30000, 30000), PRESETS["mleague"], sticks=1)
    assert [each.place for each in standings] == [1, 4, 1, 1]
    assert [each.result for each in standings] == [170, -510, 170, 170]
    assert sum(each.score for each in standings) == 100000


def test_yakitori_is_paid_to_each_other_player():
    standings = final_results(LEVEL, tenhou(yakitori=5), yakitori=(True, True, False, False))
    assert [each.yakitori for each in standings] == [-100, -100, 100, 100]


@pytest.mark.parametrize(
    "outcome",
    [
        Outcome(dealer_stays=False),
        Outcome(dealer_stays=True, aborted=True),
        Outcome(dealer_stays=True, offenders=[1]),
    ],
)
def test_no_game_outlasts_the_greatest_length(outcome):
    rules = tenhou(extension="rounds", target_points=200000, bust=False)
    header = Header(scores=LEVEL)
    while not ends_game(header, outcome, LEVEL, rules) and header.deal < 2 * MAX_DEALS:
        header = following(header, outcome, LEVEL, 0, rules)
    assert header.deal + 1 == MAX_DEALS == 64


def test_the_last_deal_allowed_is_all_last_and_ends_with_standings():
    scene = Scene(header={"deal": MAX_DEALS - 1}, extension="rounds", target_points=200000)
    assert scene.game.table_view().all_last
    assert len(scene.run_out().game.standings) == 4
