"""What holds for every level, in whole games under many rules."""

from dataclasses import fields, replace
from random import Random

import pytest

from bot.riichi.game.actions import CALLS, Move
from bot.riichi.game.events import Fouled
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, Reason, Why, decide
from bot.riichi.review import judge
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import YAKU
from bot.riichi.tiles import tiles
from tests.support.engine import Scene, random_play
from tests.support.players import position, whys

LEVELS = (*Level, Level.STRONG)
ODD_RULES = [
    {},
    {"open_tanyao": False, "kuikae": "allowed", "identical_pairs": True},
    {"min_han": 2, "riichi_min_tiles": 0, "red_fives": (2, 2, 2)},
    {"min_han": 4, "bazoro": 0, "last_dealer": "never_repeats"},
    {"aotenjou": True, "bazoro": 4, "bust": False, "honba_value": 1500},
    {"length": "hand", "local_yaku": ("renhou",), "red_fives": (0, 0, 0)},
    {"other_reds": ("ones", "sevens", "nines", "winds")},
    {"preset": "tenhou3"},
    {"preset": "majsoul3", "north": "yakuhai", "tsumo_loss": False, "other_reds": ("winds",)},
]
DETAILS = {
    Why.EFFICIENCY: {"shanten", "count"},
    Why.TENPAI: {"count"},
    Why.VALUE: {"points"},
    Why.TOWARD_YAKU: {"yaku"},
    Why.RIICHI: {"count", "points"},
    Why.DAMATEN: {"points"},
    Why.NO_RIICHI: {"count"},
    Why.PUSH: {"seat", "percent"},
    Why.FOLD: {"seat"},
    Why.GENBUTSU: {"tile", "seat"},
    Why.SUJI: {"tile", "seat"},
    Why.WALL: {"tile", "seat"},
    Why.SEEN_HONOR: {"tile", "count"},
    Why.RISK: {"tile", "percent"},
    Why.CALL: {"shanten"},
    Why.PASS_DANGER: {"seat"},
    Why.PROTECT_PLACE: {"count"},
    Why.CHASE_PLACE: {"points"},
}


def rules_with(changes):
    changes = {"length": "east", "fouls": "penalised", **changes}
    return replace(PRESETS[changes.pop("preset", "classic")], **changes)


def check_reasons(decision):
    assert 1 <= len(decision.reasons) <= 4
    for reason in decision.reasons:
        given = {field.name for field in fields(Reason) if getattr(reason, field.name) is not None}
        assert given - {"why"} == DETAILS.get(reason.why, set())
        assert reason.yaku is None or reason.yaku in YAKU
        assert 0 <= (reason.percent or 0) <= 100


@pytest.mark.parametrize("changes", ODD_RULES, ids=str)
def test_whole_games_are_played_without_a_foul_and_every_move_has_its_reasons(changes):
    game, rng = Game(rules_with(changes)), Random(1)
    while not game.standings:
        if game.needs_deal:
            game.deal(Wall.shuffled(game.rules, rng))
            continue
        seat = min(game.decisions)
        decision = decide(game.view(seat), LEVELS[seat])
        check_reasons(decision)
        assert decision.action in game.decisions[seat].fair
        assert not any(isinstance(each, Fouled) for each in game.act(seat, decision.action))


@pytest.mark.parametrize("changes", ODD_RULES, ids=str)
def test_any_level_can_take_over_a_seat_and_the_review_can_judge_whatever_was_played(changes):
    game, rng = Game(rules_with(changes)), Random(2)
    for _, _ in zip(range(250), random_play(game, rng, fouls=0.2), strict=False):
        for seat, asked in game.decisions.items():
            view = game.view(seat)
            for level in Level:
                decision = decide(view, level)
                check_reasons(decision)
                assert decision.action in asked.fair
            if verdict := judge(view, rng.choice(asked.actions)):
                if verdict.played.reasons:
                    check_reasons(verdict.played)
                check_reasons(verdict.best)
                assert verdict.best.action in asked.fair
                assert verdict.loss >= 0


@pytest.mark.parametrize("level", Level)
class TestEveryLevel:
    def test_takes_a_win(self, level):
        view = position("234m456p678s2355s", offer="4s")
        assert decide(view, level).action.move is Move.RON

    def test_does_not_claim_a_win_without_a_yaku_even_when_it_is_offered(self, level):
        view = position("123m456p678s2455s", offer="3s", fouls="penalised")
        assert any(action.move is Move.RON for action in view.decision.actions)
        assert decide(view, level).action.move is not Move.RON

    def test_declares_riichi_on_a_good_early_wait(self, level):
        view = position("123m456p678s2355s", draw="7z")
        assert decide(view, level).action.code == "riichi.7z..drawn"

    def test_calls_a_dragon_that_speeds_the_hand(self, level):
        decision = decide(position("123m468p2388s55z6z", offer="5z"), level)
        assert decision.action.move is Move.PON
        assert Reason(Why.TOWARD_YAKU, yaku="haku") in decision.reasons

    def test_leaves_that_dragon_when_one_han_is_not_enough(self, level):
        view = position("123m468p2388s55z6z", offer="5z", min_han=2)
        assert decide(view, level).action.move is Move.PASS

    def test_makes_no_call_that_leaves_no_yaku(self, level):
        view = position("123m789p1388s44z6z", offer="2s")
        assert decide(view, level).action.move is Move.PASS

    def test_gives_the_same_answer_to_the_same_view(self, level):
        views = [position("147m258p369s1567z", draw="5m") for _ in range(2)]
        assert decide(views[0], level) == decide(views[1], level)

    def test_says_when_it_has_no_choice(self, level):
        scene = Scene({0: "123m456p678s2355s"}, "7z 1z 2z 3z 6z").riichi().go(3).all_pass()
        assert whys(decide(scene.game.view(0), level)) == ["forced"]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.STRONG])
@pytest.mark.parametrize("allowed", [True, False])
def test_tanyao_is_called_for_only_where_it_counts_open(level, allowed):
    view = position("24m068p223678s55m", offer="7p", turns=8, indicator="4m", open_tanyao=allowed)
    assert (decide(view, level).action.move in CALLS) == allowed


def test_normal_keeps_the_most_useful_tiles():
    decision = decide(position("123m456p2378s99p7z", draw="5m"), Level.NORMAL)
    assert decision.action.code == "discard.7z"
    assert decision.reasons == (Reason(Why.EFFICIENCY, shanten=1, count=decision.reasons[0].count),)


def test_a_seat_that_is_not_asked_has_no_decision():
    with pytest.raises(ValueError, match="nothing to decide"):
        decide(Scene().game.view(2))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("hand", "drawn", "move"),
    [
        ("111m456p678s2355s", "1m", Move.CLOSED_KAN),
        ("777888999m23p11s", "9m", Move.DISCARD),  # As three runs, it is junchan and pinfu.
    ],
)
def test_a_kan_in_riichi_is_made_unless_it_lowers_the_hand(level, hand, drawn, move):
    scene = Scene({0: hand}, f"7z 2z 3z 6z {drawn}", riichi_kan="same_waits")
    view = scene.riichi().go(3).all_pass().game.view(0)
    assert any(action.move is Move.CLOSED_KAN for action in view.decision.actions)
    assert decide(view, level).action.move is move


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("hand", "extracts"),
    [("1479p258s12344z9m", True), ("123456789p23s44z", False), ("19m19p19s1234567z", False)],
)
def test_a_north_is_extracted_unless_the_hand_cannot_spare_it(level, hand, extracts):
    rules = replace(PRESETS["tenhou3"], aborts=())
    game = Game(rules)
    game.deal(Wall.arranged(rules, hands=[tiles(hand)], draws=tiles("7s")))
    assert (decide(game.view(0), level).action.move is Move.KITA) == extracts
