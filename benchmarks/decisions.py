"""What decisions and analyses cost: `python -m benchmarks.decisions [OTHER_FOLDER]`.

Each level is timed beside `normal`, and `strong` beside that of another checkout if one is given.
"""

import json
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.arena import OurPlayer, play
from benchmarks.measure import report
from benchmarks.processes import run
from bot.riichi.hand import Hand
from bot.riichi.players import Level, calculate, decide, weigh
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import tiles

GAMES = 4
ROUNDS = 3
ANALYSIS_LIMIT = 1.0
WIDEST = ("3456m3457p34567s7m", "2468m3357p34668s5s", "2234455667788m3p", "3445m3445p3457s77z")
REPLAY = """
import json, time
from random import Random
from bot.riichi.game.actions import Action
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import decide
from bot.riichi.rules import PRESETS
times = []
for seed, codes in enumerate({games}):
    game, walls = Game(PRESETS["tenhou"]), Random(seed)
    for code in codes:
        while game.needs_deal:
            game.deal(Wall.shuffled(game.rules, walls))
        seat, decision = next(iter(game.decisions.items()))
        if len(decision.actions) > 1:
            view, start = game.view(seat), time.process_time()
            decide(view)
            times.append(time.process_time() - start)
        game.act(seat, Action.from_code(code))
print(json.dumps(times))
"""


class Recorder(OurPlayer):
    """Keeps every view in which there is a choice to make, and every move."""

    def __init__(self, views):
        super().__init__(Level.STRONG)
        self._views, self.codes = views, []

    def choose(self, game, decision):
        if len(decision.actions) > 1:
            self._views.append(game.view(decision.seat))
        action = super().choose(game, decision)
        self.codes.append(action.code)
        return action


def decision_times(views):
    """By level. The levels take turns, so that drift touches all alike."""
    times = {level: [] for level in Level}
    for view in views:
        for level, taken in times.items():
            taken.append(seconds(decide, view, level))
    return times


def seconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def levels(views):
    times = decision_times(views)
    baseline = times.pop(Level.NORMAL)
    for level, taken in times.items():
        report(f"{level}, average", statistics.mean(taken), statistics.mean(baseline))
        report(f"{level}, slowest", max(taken), max(baseline))


def analyses(views):
    hands = [replace(view.hand, winning=view.drawn) for view in views[::4]]
    hands += [Hand(tuple(sorted(tiles(each)))) for each in WIDEST]
    times = {
        "every choice weighed": [seconds(weigh, view) for view in views],
        "a hand calculated": [seconds(calculate, each, PRESETS["tenhou"]) for each in hands],
    }
    for name, taken in times.items():
        report(f"{name}, average", statistics.mean(taken), ANALYSIS_LIMIT)
        report(f"{name}, slowest", max(taken), ANALYSIS_LIMIT)


def beside(other, games):
    """Each checkout answers the same decisions in a fresh process. They take turns."""
    script, checkouts = REPLAY.format(games=games), (Path(__file__).parents[1], other)
    command, paths = [sys.executable, "-P", "-c", script], map(str, checkouts)
    sides = [{"PYTHONPATH": path} for path in paths]
    rounds = [[json.loads(run(command, "", each).output) for each in sides] for _ in range(ROUNDS)]
    for name, figure in ("average", statistics.mean), ("slowest", max):
        sides = [statistics.median(map(figure, side)) for side in zip(*rounds, strict=True)]
        report(f"strong, {name}", *sides)


def main():
    views, games = [], []
    for seed in range(GAMES):
        recorder = Recorder(views)
        play([recorder] * 4, seed)
        games.append(recorder.codes)
    print(f"{len(views):,} decisions from {GAMES} hanchan, against normal")
    levels(views)
    print("Analyses, against the limit")
    analyses(views)
    for other in sys.argv[1:]:
        print(f"Against {other}")
        beside(Path(other).resolve(), games)


if __name__ == "__main__":
    main()
