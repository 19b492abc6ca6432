"""A click, beside another checkout: `python -m benchmarks.against OTHER_FOLDER`.

Each checkout runs its own `benchmarks.load` in a process of its own. They take short turns, so that
a noisy machine touches both alike.
"""

import os
import statistics
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report

CLICKS = 1000
WARM_UP = 200
A_TURN = 10
SERVE = """
import asyncio, time
from benchmarks.load import busy_bot, positions
async def serve():
    async with busy_bot(100, positions(0)) as (sink, hall):
        while await asyncio.to_thread(input):
            taps = await hall.taps()
            start = time.process_time()
            (wait,) = await sink.click(*taps)
            print(wait, time.process_time() - start, flush=True)
asyncio.run(serve())
"""


@contextmanager
def clicking(checkout):
    """Gives a function that clicks, and returns the wait for the response and all the CPU time."""
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-c", SERVE],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as bot,
    ):

        def click():
            print("click", file=bot.stdin, flush=True)
            return [*map(float, bot.stdout.readline().split())]

        yield click
        print(file=bot.stdin, flush=True)


def main(other):
    sides = [], []
    with clicking(Path(__file__).parents[1]) as ours, clicking(other) as theirs:
        for _ in range((WARM_UP + CLICKS) // A_TURN):
            for click, taken in zip((ours, theirs), sides, strict=True):
                taken += [click() for _ in range(A_TURN)]
    waits, costs = zip(*(zip(*side[WARM_UP:], strict=True) for side in sides), strict=True)
    report("A click, until its response", *map(statistics.median, waits))
    report("A click's CPU, with the next DM and the board", *map(statistics.mean, costs))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
