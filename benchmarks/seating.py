"""Seating a tournament: its repeats and its time, and how long the event loop waits meanwhile.

The baseline is what an organiser's script does: for each round, the best of 200 shuffles.
"""

import asyncio
import gc
import random
import tempfile
import time
from functools import partial
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from benchmarks.measure import cpu_seconds, report
from bot.tournaments.model import Seating
from bot.tournaments.seating import Turnout, mixed
from tests.support.server import running_server
from tests.support.tournaments import Cup, repeats

SHUFFLES = 200
SIZES = ((16, 5), (18, 4), (24, 6), (32, 8), (64, 8), (200, 20))


def turnout(count):
    return Turnout(range(1, count + 1), 4)


def shuffled(count, rounds):
    rng, met, plan = random.Random(0), set(), []

    def shuffle():
        order = rng.sample(range(1, count + 1), count - count % 4)
        return tuple(tuple(sorted(order[at : at + 4])) for at in range(0, len(order), 4))

    def pairs(tables):
        return {pair for table in tables for pair in combinations(table, 2)}

    for _ in range(rounds):
        best = min((shuffle() for _ in range(SHUFFLES)), key=lambda each: len(pairs(each) & met))
        met |= pairs(best)
        plan.append(Seating(best))
    return plan


def with_a_change_each_round(count, rounds):
    """One person leaves and another joins before every round, so each is planned again."""
    past = []
    for number in range(rounds):
        players = range(number + 1, number + count + 1)
        past.append(mixed(Turnout(players, 4, past), rounds - number)[0])
    return past


def compare(count, rounds):
    jobs = partial(mixed, turnout(count), rounds), partial(shuffled, count, rounds)
    ours, theirs = (repeats(job()) for job in jobs)
    report(f"{count} over {rounds}, {ours} repeats against {theirs}", *cpu_seconds(*jobs, rounds=3))


async def whole_event(count, rounds):
    """Through the bot, a tap a round. It gives the loop's longest callback during those taps.

    Garbage is not collected during them: a full collection walks all that simcord has kept.
    """
    run, longest = asyncio.Handle._run, 0

    def timed(handle):
        nonlocal longest
        start = time.thread_time()
        run(handle)
        longest = max(longest, time.thread_time() - start)

    with tempfile.TemporaryDirectory() as folder:
        async with running_server(Path(folder) / "tenbou.sqlite3") as server:
            cup, plan = await Cup(server).open(guests=count, rounds=rounds), []
            for _ in range(rounds):
                gc.disable()
                with patch.object(asyncio.Handle, "_run", timed):
                    tables = await cup.seat()
                gc.enable()
                plan.append(Seating([[int(name[1:]) for name in table] for table in tables]))
                for number in range(1, len(tables) + 1):
                    await cup.dictate(number)
    print(f"{count} over {rounds} in the bot: {repeats(plan)} repeats,", end=" ")
    print(f"and the loop's longest callback while seating took {longest * 1000:.0f} ms")


async def main():
    for size in SIZES:
        compare(*size)
    print(f"64 over 8, changing every round: {repeats(with_a_change_each_round(64, 8))} repeats")
    await whole_event(64, 8)


if __name__ == "__main__":
    asyncio.run(main())
