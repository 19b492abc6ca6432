from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from benchmarks.arena import play
from benchmarks.decisions import Recorder
from bot.riichi.game.actions import Move
from bot.riichi.players import Reason, Why, decide
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.discards import CLOSER_LOOK
from bot.riichi.players.strong.moves import Moves
from bot.riichi.players.strong.opponents import read_opponents
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import tile, tiles
from tests.support.players import position, whys

RIVER = "765z2p8s4m"


def test_a_poor_hand_folds_to_a_riichi_with_genbutsu():
    decision = decide(position("345m1369p13579s5p", draw="7m", riichi=RIVER))
    assert decision.action.code == "discard.4m"
    assert decision.reasons[:2] == (
        Reason(Why.FOLD, seat=3),
        Reason(Why.GENBUTSU, tile=tile("4m"), seat=3),
    )


def test_a_valuable_tenpai_pushes_a_dangerous_tile():
    decision = decide(position("340m406p234s6799s", draw="3p", riichi=RIVER))
    assert decision.action.tile.suit == "p"
    assert "push" in whys(decision)


@pytest.mark.parametrize(
    ("name", "why"),
    [("4m", Why.GENBUTSU), ("1m", Why.SUJI), ("7m", Why.SUJI), ("8p", Why.WALL), ("3s", None)],
)
def test_a_tile_is_known_by_what_shelters_it(name, why):
    situation = Situation(position("17m577778p13579s", draw="4m", riichi=RIVER))
    reason = read_opponents(situation)[0].shelter(tile(name))
    assert (reason and reason.why) == why


def test_danger_rises_from_genbutsu_through_suji_and_walls_to_the_middle():
    situation = Situation(position("17m577778p13579s", draw="4m", riichi=RIVER))
    waits = read_opponents(situation)[0].waits
    danger = {name: waits[tile(name).kind] for name in ("4m", "7m", "3s", "8p", "8m", "7z", "2z")}
    assert 0 == danger["4m"] == danger["7z"] < danger["7m"] < danger["3s"]
    assert danger["8p"] < danger["8m"]


def test_an_honor_is_safer_with_each_copy_in_sight():
    def danger(hand):
        threat = read_opponents(Situation(position(hand, draw="5m", riichi="2p8s4m")))[0]
        return threat.waits[tile("6z").kind]

    assert danger("234m234567p2s666z") < danger("234m234567p23s66z") < danger("234m234567p234s6z")


def test_a_hand_that_is_already_huge_stays_quiet_on_a_narrow_wait():
    decision = decide(position("234m067p22067s46m", draw="7z", turns=8, indicator="1s"))
    assert decision.action.move is Move.DISCARD
    assert whys(decision)[0] == "damaten"


def test_dora_is_kept_when_it_costs_no_speed():
    view = position("123m456p2378s88p3m", draw="7m", indicator="6m")
    assert decide(view).action.tile == tile("3m")


def test_of_two_equally_wide_shapes_it_keeps_the_one_that_a_draw_can_improve():
    """Both accept four tiles, but 4s makes 57s two-sided, and nothing does that for 12p."""
    assert decide(position("234678m127p5799s", draw="8p")).action.tile in tiles("12p")


def test_a_hand_of_one_suit_throws_the_others():
    decision = decide(position("55z13467s66z23m7p9m", pon="5z", draw="9s"))
    assert decision.action.tile.suit in "mp"
    assert Reason(Why.TOWARD_YAKU, yaku="honitsu") in decision.reasons


def test_the_last_hand_is_played_for_place():
    def choice(scores):
        return decide(position("234m456p678s2355s", draw="7z", turns=6, last_hand=scores))

    leading = choice((24000, 31000, 23000, 22000))
    assert leading.action.move is Move.DISCARD
    assert Reason(Why.PROTECT_PLACE, count=1) in leading.reasons
    trailing = choice((27000, 19000, 27000, 27000))
    assert trailing.action.move is Move.RIICHI
    assert Reason(Why.CHASE_PLACE, points=8000) in trailing.reasons


def test_a_closed_kan_is_made_only_if_it_leaves_the_shape_alone():
    assert decide(position("666z456p2378s88p3m", draw="6z")).action.move is Move.CLOSED_KAN
    assert decide(position("23334m456p2378s8p", draw="3m")).action.move is not Move.CLOSED_KAN


@pytest.mark.parametrize(
    ("hand", "aborts"), [("19m19p1456s23567z", True), ("19m19p19s234567z5s", False)]
)
def test_a_hand_of_orphans_is_given_up_unless_it_is_close_to_all_thirteen(hand, aborts):
    view = position(hand, draw="5m", turns=0)
    assert (decide(view).action.move is Move.NINE_TERMINALS) == aborts


@pytest.mark.parametrize(
    "scores",
    [(20000, 42000, 19000, 19000), (30500, 30000, 20500, 19000), (3000, 91000, 3000, 3000)],
)
@pytest.mark.parametrize("hand", ["234567m234p2399s", "234567m234p2488s", "555z567m234p2499s"])
def test_no_riichi_when_any_win_already_ends_the_game_in_first_place(hand, scores):
    advice = decide(position(hand, draw="6z", turns=1, last_hand=scores))
    assert advice.action.code == "discard.6z..drawn"
    assert whys(advice)[0] == "damaten"


def test_the_leader_still_declares_riichi_in_the_last_hand_for_want_of_a_yaku():
    view = position("123m456p678s23s77z", draw="6z", last_hand=(29500, 30000, 21500, 19000))
    assert decide(view).action.move is Move.RIICHI


def test_the_answer_does_not_depend_on_what_was_asked_before_or_on_the_thread():
    views = []
    play([Recorder(views)] * 4, 5, replace(PRESETS["tenhou"], length="hand"))
    in_order = [decide(view) for view in views]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(decide, reversed(views))) == in_order[::-1]


def test_the_widest_hands_are_searched_within_the_budget():
    view = position("3456m3457p34567s", draw="7m")
    moves = Moves(view, view.decision.fair)
    moves.best()
    assert CLOSER_LOOK / 2 < moves.judge.appraiser.work < 4 * CLOSER_LOOK
