"""The bot under load. Name one part to run, or none for all; `memory` takes about 15 minutes.

Every click takes the whole path through the bot: discord.py's event parser, the handler, a commit
to a file, the pictures, the response, the next player's DM and the board. Only the network is
missing (`benchmarks.sink`), and the pace of outgoing calls is lifted.
"""

import argparse
import asyncio
import logging
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import stand_in
from benchmarks.hall import Hall, positions, servers_for
from benchmarks.measure import megabytes, report
from benchmarks.sink import Sink
from bot import worker
from bot.riichi.game.game import Game

FEW, MANY = 100, 10_000
CLICKS = 2000
WARM_UP = 200
MOVES = 100_000
AT_ONCE = 20
SLOW_ROUNDS = 10


@asynccontextmanager
async def busy_bot(size, starts):
    with TemporaryDirectory() as folder:
        async with Sink(Path(folder, "tenbou.sqlite3")).running(servers_for(size)) as sink:
            hall = Hall(sink.bot.games, starts)
            await hall.fill(size)
            yield sink, hall


async def click_in_turn(ours, baseline, clicks):
    """Two bots' response times, and then their CPU times with the workers' left out.

    They take turns, so that a noisy machine touches both alike.
    """
    waits, costs = ([], []), ([], [])
    for _ in range(WARM_UP + clicks):
        for side, (sink, hall) in enumerate((ours, baseline)):
            taps = await hall.taps()
            start = time.process_time()
            waits[side].extend(await sink.click(*taps))
            costs[side].append(time.process_time() - start)
    return [[taken[WARM_UP:] for taken in times] for times in (waits, costs)]


async def thinking_seconds():
    return await worker.MOVES.run(0, time.process_time)


def compare(name, ours, baseline):
    report(f"{name}, median", statistics.median(ours), statistics.median(baseline))
    report(
        f"{name}, 99th percentile", *(statistics.quantiles(t, n=100)[-1] for t in (ours, baseline))
    )
    report(f"{name}, slowest", max(ours), max(baseline))


async def scale():
    starts = positions(0)
    async with busy_bot(MANY, starts) as many, busy_bot(FEW, starts) as few:
        waits, costs = await click_in_turn(many, few, CLICKS)
    compare(f"A click with {MANY:,} open games against {FEW}", *waits)
    compare("Its CPU", *costs)


async def computers():
    async with busy_bot(FEW, positions(3)) as alone, busy_bot(FEW, positions(0)) as four:
        before = await thinking_seconds()
        waits, costs = await click_in_turn(alone, four, CLICKS // 4)
        thinking = (await thinking_seconds() - before) / (WARM_UP + CLICKS // 4)
    compare("A click with three strong computers against four people", *waits)
    own, among_people = map(statistics.mean, costs)
    report("Its CPU in the bot's process", own, among_people)
    report("Its CPU with the computers' thinking", own + thinking, among_people)


async def slow_computer():
    """One bot's clicks, with and without a solo game whose computers take half a second a move."""
    times = [], []
    async with busy_bot(FEW, positions(0)) as (sink, hall):
        tables, alone = sink.bot.games, Hall(sink.bot.games, positions(3)[:1])
        tables._computers._decide = stand_in.decide
        for turn in range(SLOW_ROUNDS * 2):
            await alone.fill(1)
            thinking = None
            if turn % 2:
                game = await alone.hand_over()
                thinking = tables._computers._tasks[game]
            for _ in range(CLICKS // 4 // SLOW_ROUNDS):
                times[turn % 2].extend(await sink.click(*await hall.taps()))
            if thinking:
                assert not thinking.done()
                await alone.end(game)
                await thinking
    compare("A click while a slow computer thinks, against without it", times[1], times[0])


async def memory():
    """A third of the games have four people, and the rest one. Computers' moves are counted."""
    made, act = Counter(), Game.act

    def counted(*arguments):
        made["moves"] += 1
        return act(*arguments)

    # Computers never think in the bot's process, so their caches must not be filled there.
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        starts = elsewhere.submit(positions, 0, 3, 3).result()
    async with busy_bot(MANY, starts) as (sink, hall):
        print(f"{MANY:,} open games: {megabytes('VmRSS'):.1f} MB")
        with patch.object(Game, "act", counted):
            for stage in range(MOVES // 20, MOVES + 1, MOVES // 20):
                while made["moves"] < stage:
                    made["clicks"] += len(await sink.click(*await hall.taps(AT_ONCE)))
                print(
                    f"{made['moves']:,} moves, {made['clicks']:,} clicks:"
                    f" {megabytes('VmRSS'):.1f} MB, {sys.getallocatedblocks():,} Python blocks,"
                    f" {time.process_time():.0f} s of CPU;"
                    f" {await worker.MOVES.run(0, megabytes, 'VmRSS'):.1f} MB in the worker",
                    flush=True,
                )
    print(f"At most {megabytes('VmHWM'):.1f} MB")


PARTS = {part.__name__: part for part in (scale, computers, slow_computer, memory)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    logging.basicConfig()
    if part := parser.parse_args().part:
        asyncio.run(PARTS[part]())
        return
    for part in PARTS:
        subprocess.run([sys.executable, "-m", __spec__.name, part], check=True)


if __name__ == "__main__":
    main()
