"""What a decision costs at each level, beside the same decisions at `normal`."""

import time

from benchmarks.arena import OurPlayer, play
from benchmarks.measure import report
from bot.riichi.players import Level, decide

GAMES = 2


class Recorder(OurPlayer):
    """Keeps every view in which there is a choice to make."""

    def __init__(self, views):
        super().__init__(Level.STRONG)
        self._views = views

    def choose(self, game, decision):
        if len(decision.actions) > 1:
            self._views.append(game.view(decision.seat))
        return super().choose(game, decision)


def decision_times(views):
    """By level. The levels take turns, so that drift touches all alike."""
    times = {level: [] for level in Level}
    for view in views:
        for level, taken in times.items():
            start = time.process_time()
            decide(view, level)
            taken.append(time.process_time() - start)
    return times


def main():
    views = []
    for seed in range(GAMES):
        play([Recorder(views)] * 4, seed)
    times = decision_times(views)
    baseline = times.pop(Level.NORMAL)
    print(f"{len(views):,} decisions from {GAMES} hanchan, against normal")
    for level, taken in times.items():
        report(f"{level}, average", sum(taken) / len(views), sum(baseline) / len(views))
        report(f"{level}, slowest", max(taken), max(baseline))


if __name__ == "__main__":
    main()
