from dataclasses import replace
from random import Random

import pytest

from bot.riichi.game.actions import CALLS, KITA, PASS, RON, Action, Move
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import Reason, Why, decide, weigh
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.judge import Judge
from bot.riichi.players.strong.prospects import Holding
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import tile, tiles
from tests.support.players import position, whys

RIVER = "765z2p8s4m"


def loss(view, code):
    valuation = weigh(view)
    return valuation.best.worth - valuation.of(Action.from_code(code)).worth


@pytest.mark.parametrize(
    ("preset", "changes"), [("tenhou", {}), ("tenhou3", {}), ("tenhou", {"fouls": "penalised"})]
)
def test_every_fair_move_has_a_worth_and_the_best_is_the_move_that_strong_makes(preset, changes):
    rules, rng = replace(PRESETS[preset], **changes), Random(2)
    game = Game(rules)
    game.deal(Wall.shuffled(rules, rng))
    while game.decisions:
        view = game.view(min(game.decisions))
        valuation, decision = weigh(view), view.decision
        assert valuation.best.advice == decide(view)
        assert all(valuation.of(action) for action in decision.fair)
        assert all(each.action in decision.fair for each in valuation.choices)
        worths = [each.worth for each in valuation.choices]
        assert worths == sorted(worths, reverse=True)
        calls = [each for each in decision.fair if each.move in CALLS and rng.random() < 0.3]
        game.act(view.seat, (calls or [valuation.best.action])[0])


def test_a_seat_with_nothing_to_decide_is_refused():
    with pytest.raises(ValueError, match="nothing to decide"):
        weigh(replace(position("234m456p678s2355s", draw="7z"), decision=None))


def test_riichi_and_staying_quiet_are_two_choices():
    view = position("123m456p678s2355s", draw="7z")
    assert weigh(view).best.action.move is Move.RIICHI
    assert loss(view, "discard.7z") > 1000


def test_a_move_that_was_not_chosen_is_described_and_not_praised():
    quiet = weigh(position("234m456p678s2355s", draw="7z")).of(Action.from_code("discard.7z"))
    assert whys(quiet) == ["tenpai", "value"]
    valuation = weigh(position("345m1369p13579s5p", draw="7m", riichi=RIVER))
    assert not any("push" in whys(each) for each in valuation.choices)


def test_staying_quiet_with_a_huge_hand_and_a_good_wait_costs_next_to_nothing():
    view = position("340m340p22340s46p", draw="7z", turns=8, indicator="1s")
    assert loss(view, "discard.7z") < 0.03 * weigh(view).best.worth


def test_a_discard_that_play_had_no_time_to_search_is_weighed_in_full():
    view = position("222668s667m4788p", draw="8p", turns=6)
    assert loss(view, "discard.7m") < loss(view, "discard.6m") + 200
    valuation = weigh(view)
    assert len({each.action for each in valuation.choices}) == len(valuation.choices)


def test_breaking_up_thirteen_orphans_costs_most_of_its_worth():
    view = position("19m19p19s123456z2m", draw="5m", turns=2)
    assert loss(view, "discard.2z") > weigh(view).best.worth / 2


def test_no_plain_five_is_hoped_for_when_the_last_one_is_red():
    view = position("123m678m234s68p99s", draw="7z")
    judge = Judge(Situation(view, seen=tiles("555p")))
    better = Holding(judge.appraiser, view.held, ()).search.better_waits(tile("7z"))
    assert better.taken
    assert all(often > 0 for _, often, *_ in better.taken)


def test_passing_a_good_call_costs_points_and_so_does_making_a_bad_one():
    good = position("234m406p68s99s77z2z", offer="7z", turns=7, indicator="8s")
    assert weigh(good).best.action.move is Move.PON
    assert weigh(good).best.discard == tile("2z")
    assert loss(good, "pass") > 500
    assert loss(position("123m789p1388s44z6z", offer="2s"), "chi.2s.13s") > 100


def test_a_poor_hand_that_pushes_loses_points_and_is_told_its_risk_and_its_safe_tiles():
    view = position("345m1369p13579s5p", draw="7m", riichi=RIVER)
    valuation = weigh(view)
    assert valuation.threat == 3
    assert valuation.shelters[0] == Reason(Why.GENBUTSU, tile=tile("4m"), seat=3)
    assert valuation.best.risk < 0.005 < 0.05 < valuation.of(Action.from_code("discard.6p")).risk
    assert loss(view, "discard.6p") > 150


def test_a_win_is_worth_more_than_letting_it_go():
    valuation = weigh(position("234m456p678s2355s", offer="4s"))
    assert valuation.best.action == RON
    assert valuation.best.worth > valuation.of(PASS).worth + 500


def test_a_kan_is_weighed_by_what_it_does_to_the_hand():
    assert loss(position("666z456p2378s88p3m", draw="6z"), "discard.6z") > 200
    assert loss(position("23334m456p2378s8p", draw="3m"), "closed_kan..3333m") > 100
    assert loss(position("666z456p2378s88p3m", offer="6z"), "open_kan.6z.666z") > 200


def test_extracting_a_north_beats_throwing_it():
    game = Game(PRESETS["tenhou3"])
    game.deal(Wall.arranged(game.rules, hands=[tiles("234567p2358s11z4z")], draws=tiles("7s")))
    assert weigh(game.view(0)).best.action == KITA
    assert loss(game.view(0), "discard.4z") > 300


def test_a_red_five_is_a_worse_discard_than_its_plain_twin():
    view = position("123m405567p2378s", draw="9m")
    assert loss(view, "discard.0p") > loss(view, "discard.5p") + 100
