import json
from dataclasses import replace
from random import Random

import pytest

from bot.riichi.game.events import Drew
from bot.riichi.game.game import Game
from bot.riichi.game.wall import LiveWall, Wall
from bot.riichi.mjai.replay import ReplayError, replay
from bot.riichi.mjai.write import write_game
from bot.riichi.rules import PRESETS, Rules
from tests.support.engine import Scene, eager_choice
from tests.support.referee import moves_that_riichienv_refuses


def test_a_call_shifts_nobodys_draws_and_piles_survive_a_snapshot():
    for seed in range(4):
        rng = Random(seed)
        game = Game(Rules(length="hand"))
        game.deal(wall := Wall.shuffled(game.rules, rng, piles=True))
        assert game.pile(1) == wall.live[1::4]
        while not game.standings:
            piles = [game.pile(seat) for seat in range(4)]
            game = Game.restore(game.snapshot())
            assert [game.pile(seat) for seat in range(4)] == piles
            seat = min(game.decisions)
            for event in game.act(seat, eager_choice(game, seat, rng)):
                if isinstance(event, Drew) and not event.replacement and piles[event.seat]:
                    assert (event.tile, *game.pile(event.seat)) == piles[event.seat]


def test_an_empty_pile_takes_the_bottom_of_the_tallest_from_the_dealer_on():
    wall = Wall.shuffled(Rules(), Random(0), piles=True)
    live = LiveWall(wall, dealer=2)
    assert [live.draw(1) for _ in range(17)] == list(wall.live[3::4])
    assert [live.draw(1) for _ in range(5)] == [wall.live[at] for at in (68, 69, 64, 65, 66)]


def log_of(preset, seed, *, piles):
    game, rng, events, walls = Game(replace(PRESETS[preset], length="east")), Random(seed), [], []
    while not game.standings:
        if game.needs_deal:
            events += game.deal(Wall.shuffled(game.rules, rng, piles=piles))
            walls.append((game.wall.text, "salt"))
        seat = min(game.decisions)
        events += game.act(seat, eager_choice(game, seat, rng))
    return list(write_game(events, rules=game.rules, walls=walls))


def refereed(log):
    [game] = replay(map(json.dumps, log), lambda stated: stated)
    return game


@pytest.mark.parametrize("piles", [False, True])
@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_draws_are_checked_against_the_wall_in_the_order_that_the_log_states(preset, piles):
    log = log_of(preset, 1, piles=piles)
    assert log[1].get("piles", False) is piles
    assert refereed(log).disagreements == []
    with pytest.raises(ReplayError) as caught:
        refereed([each | {"piles": not piles} if "wall" in each else each for each in log])
    assert caught.value.refusal.reason == "replay-not-the-wall"
    assert log[caught.value.line - 1]["type"] == "tsumo"


@pytest.mark.parametrize("place", [0, 52, 126])
def test_a_wall_with_two_tiles_exchanged_is_found_out(place):
    log = log_of("tenhou", 1, piles=True)
    row = list(Wall.from_text(log[1]["wall"]).tiles)
    row[place], row[-1] = row[-1], row[place]
    log[1]["wall"] = Wall(tuple(row)).text
    with pytest.raises(ReplayError, match="not-the-wall"):
        refereed(log)


@pytest.mark.parametrize("wall", ["", "1m" * 136, "8z", ["1m"]])
def test_a_wall_that_is_no_set_is_refused(wall):
    log = list(write_game(Scene().game.events, rules=Rules(), walls=[(wall, "salt")]))
    with pytest.raises(ReplayError) as caught:
        refereed(log)
    assert caught.value.line == 2


@pytest.mark.parametrize(
    ("preset", "mode"), [("tenhou", "4p-red-east"), ("tenhou3", "3p-red-east")]
)
def test_riichienv_allows_every_move_of_a_game_with_piles(preset, mode):
    log = log_of(preset, 2, piles=True)
    assert {"pon", "hora"} <= {each["type"] for each in log}
    assert list(moves_that_riichienv_refuses(log, mode)) == []
