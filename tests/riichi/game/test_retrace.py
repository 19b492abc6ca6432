from random import Random

import pytest

from bot.riichi.game.actions import CALLS, PASS, RON
from bot.riichi.game.game import Game
from bot.riichi.game.retrace import retrace
from bot.riichi.game.wall import Wall
from bot.riichi.rules import PRESETS
from tests.support.engine import Scene, eager_choice


@pytest.mark.parametrize("seed", range(8))
def test_retracing_finds_the_very_views_and_choices_of_the_hand(seed):
    rng, game = Random(seed), Game(PRESETS["tenhou"])
    game.deal(Wall.shuffled(game.rules, rng))
    lived = []
    while game.decisions:
        seat = min(game.decisions)
        action = eager_choice(game, seat, rng)
        if seat == 0:
            lived.append((game.view(0), action))
        game.act(seat, action)

    steps, end = retrace(game.events, game.rules, 0)

    found = [(step.view, step.action) for step in steps]
    assert [move for move in lived if move in found] == found
    assert all(view.decision.offer for view, action in lived if (view, action) not in found)
    assert end == game.table_view()


def test_a_call_that_was_beaten_is_not_taken_for_a_pass():
    scene = Scene({1: "12m123456p789s12z", 2: "33m"}, "3m").go()
    scene.do(1, "chi.3m.12m").claim(2, "pon.3m.33m")
    assert retrace(scene.game.events, scene.rules, 1).steps == []
    assert retrace(scene.game.events, scene.rules, 2).steps[0].action.move in CALLS


def test_a_ron_is_found_whether_it_was_passed_or_shared():
    hands = {1: "123456789m45p11z", 2: "123456789s45p22z"}
    passed = Scene(hands, "6p").go().all_pass()
    assert retrace(passed.game.events, passed.rules, 2).steps[0].action == PASS
    shared = Scene(hands, "6p").go().do(1, "ron").claim(2, "ron")
    assert retrace(shared.game.events, shared.rules, 2).steps[0].action == RON
