"""How long each handler holds the event loop and the writer, and takes to its first response.

    python -m benchmarks.holds [SIZE] [--seed N]

The handlers are listed from the bot. A crawl can miss a few, so the large server is built again on
the next seed until all have been reached, and it fails if they never are.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks import history
from benchmarks.crawler import Crawler, handlers_of
from benchmarks.stopwatch import RESPONSE, RESPONSE_BY_CLOCK, Stopwatch
from benchmarks.tour import Tour
from cogs.common.alarm import now
from tests.support.games import seeded_walls, start_game
from tests.support.server import running_server

HOLD_SECONDS, RESPONSE_SECONDS = 0.05, 0.5
TAPS, MOST_VISITS, MOST_SEEDS = 15, 8, 4
SHOWN = 8


async def furnish(tour, size):
    server, bot = tour.server, tour.server.bot
    party = await start_game(server, [tour.ann], length="east")
    await party.play_out()
    with server.env._bot_scope():
        await bot.logbooks.work(now())
        await history.copy_game(bot.db, party.id, size.games)
        await history.add_results(bot, server.guild.id, tour.people, size, tour.rng)


async def crawl(tour):
    """A scene is played again for as long as it offers something that has not been reached."""
    crawler, scenes = tour.crawler, tour.scenes()
    for _ in range(MOST_VISITS):
        offered = {}
        await tour.pass_time(600)
        for scene in scenes:
            await tour.clear_tables()
            crawler.look_away()
            await scene()
            await crawler.wander(TAPS)
            offered[scene] = set(crawler.offered)
        scenes = [scene for scene in scenes if offered[scene] - crawler.reached]


def report(longest):
    for measure, times in sorted(longest.items()):
        target = RESPONSE_SECONDS if measure in (RESPONSE, RESPONSE_BY_CLOCK) else HOLD_SECONDS
        over = sum(seconds > target for seconds in times.values())
        print(f"{measure}: {over} over {target * 1000:.0f} ms")
        for handler, seconds in times.most_common(max(SHOWN, over)):
            print(f"{seconds * 1000:8.0f} ms  {handler}")


async def timed(database, size, seed):
    """The longest times, and the handlers that were not reached."""
    async with running_server(database) as server:
        stopwatch = Stopwatch(server)
        crawler = Crawler(server, stopwatch, seed)
        tour, handlers = Tour(crawler, size), handlers_of(server.bot)
        with crawler.watching(), seeded_walls(seed):
            await furnish(tour, size)
            crawler.reached.clear()
            with stopwatch.running():
                stopwatch.doing = "a recount"
                with server.env._bot_scope():
                    await asyncio.create_task(history.count(server.bot, server.guild.id))
                with history.not_counting_again():
                    await crawl(tour)
                    await tour.finish()
    missed = handlers - crawler.reached
    reached, uses = len(handlers) - len(missed), crawler.used.total()
    print(f"Seed {seed} reached {reached} of {len(handlers)}, in {uses:,} uses")
    for handler in sorted(missed):
        print(f"Not reached: {handler} {crawler.refusals.get(handler, '')}")
    return stopwatch.longest, missed


def main(size, first_seed):
    """A small server has no second page of anything, so it gets one crawl and cannot fail."""
    longest, missed, is_large = defaultdict(Counter), [], size == history.SIZES["large"]
    for seed in range(first_seed, first_seed + (MOST_SEEDS if is_large else 1)):
        with tempfile.TemporaryDirectory() as folder:
            times, unreached = asyncio.run(timed(Path(folder, "tenbou.sqlite3"), size, seed))
        for measure, by_handler in times.items():
            longest[measure] |= by_handler
        missed.append(unreached)
        if not (never := set.intersection(*missed)):
            break
    report(longest)
    print("Never reached:", ", ".join(sorted(never)) or "none")
    return bool(never) and is_large


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=history.SIZES, nargs="?", default="large")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    gc.freeze()  # As `tenbou run` does.
    sys.exit(main(history.SIZES[given.size], given.seed))
