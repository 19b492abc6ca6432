import random
from dataclasses import replace

import pytest

from bot.riichi.game.actions import WINS
from bot.riichi.game.events import Won
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.game.winning import win_on_offer
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS
from bot.riichi.scoring import score


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_a_win_on_offer_is_worth_what_the_referee_then_pays_without_ura_dora(preset):
    rules, wins = PRESETS[preset], 0
    for seed in range(15):
        game, offered = Game(rules), {}
        game.deal(Wall.shuffled(rules, random.Random(seed)))
        while decisions := game.decisions:
            view = game.view(seat := min(decisions))
            offered[seat] = win_on_offer(view)
            assert bool(offered[seat]) == any(each.move in WINS for each in view.decision.actions)
            game.act(seat, decide(view, Level.NORMAL).action)
        for won in (each for each in game.events if isinstance(each, Won)):
            bare = score(replace(won.hand, ura_indicators=(), honba=0, sticks=0), rules)
            assert (offered[won.seat].points, offered[won.seat].han) == (bare.points, bare.han)
            wins += 1
    assert wins > 8
