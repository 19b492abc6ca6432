"""What a computer's decision costs, beside saving that turn's picture as a default RGB PNG."""

import time

from benchmarks.arena import OurPlayer, play
from benchmarks.measure import cpu_seconds, default_save, report
from bot.render import turn_picture
from bot.riichi.players import Level, decide

GAMES = 4
PICTURES = 30


class Recorder(OurPlayer):
    """Keeps every view in which there is a choice to make."""

    def __init__(self, views):
        super().__init__(Level.STRONG)
        self._views = views

    def choose(self, game, decision):
        if len(decision.actions) > 1:
            self._views.append(game.view(decision.seat))
        return super().choose(game, decision)


def decision_times(views, level):
    times = []
    for view in views:
        start = time.process_time()
        decide(view, level)
        times.append(time.process_time() - start)
    return sorted(times)


def main():
    views = []
    for seed in range(GAMES):
        play([Recorder(views)] * 4, seed)
    pictured = views[:: len(views) // PICTURES]
    saves = [default_save(turn_picture(view, index=True)) for view in pictured]
    baseline = sum(cpu_seconds(*saves, rounds=3)) / len(saves)
    print(f"{len(views):,} decisions from {GAMES} hanchan")
    for level in Level:
        times = decision_times(views, level)
        report(f"{level}, average", sum(times) / len(times), baseline)
        report(f"{level}, slowest", times[-1], baseline)


if __name__ == "__main__":
    main()
