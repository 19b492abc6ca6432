"""Random hanchan in our engine and in jansou, and the cost of storing a game."""

import json
from random import Random

from jansou.core.rules import preset
from jansou.game.agents import RandomAgent
from jansou.game.environment import Environment

from benchmarks.measure import cpu_seconds, report
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.rules import PRESETS

GAMES = 5
RULES = PRESETS["tenhou"]


def random_game(seed):
    """Yields the game before each decision."""
    game, rng = Game(RULES), Random(seed)
    while not game.standings:
        if game.needs_deal:
            game.deal(Wall.shuffled(RULES, rng))
        yield game
        seat, decision = game.decisions.popitem()
        game.act(seat, rng.choice(decision.actions))


def ours():
    return sum(1 for seed in range(GAMES) for _ in random_game(seed))


class CountingAgent(RandomAgent):
    decisions = 0

    def act(self, seat, kind, actions):
        self.decisions += 1
        return super().act(seat, kind, actions)


def theirs():
    agents = [CountingAgent(seat) for seat in range(RULES.players)]
    for seed in range(GAMES):
        Environment(preset("tenhou"), seed=seed).run(agents)
    return sum(agent.decisions for agent in agents)


def storing(deal):
    """A job that stores and restores a game late in one of its hands."""
    games = random_game(0)
    game = next(
        each for each in games if each.state.header.deal == deal and each.state.tiles_left < 10
    )
    return lambda: Game.restore(json.loads(json.dumps(game.snapshot())))


def main():
    our_time, their_time = cpu_seconds(ours, theirs, rounds=3)
    report("A random hanchan, against jansou", our_time / GAMES, their_time / GAMES)
    report("One of its decisions", our_time / ours(), their_time / theirs(), "µs", 1e6)
    report(
        "Store and restore in hand 8, against hand 1",
        *cpu_seconds(storing(7), storing(0), rounds=51),
    )


if __name__ == "__main__":
    main()
