from random import Random

from bot.riichi.game.events import Drew
from bot.riichi.game.game import Game
from bot.riichi.game.wall import LiveWall, Wall
from bot.riichi.rules import Rules
from tests.support.engine import eager_choice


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
