"""The largest workbooks that can be imported: the time, and how long the event loop is held.

The baseline is openpyxl reading the same cells and doing nothing with them. A hold is the CPU time
that the whole process spends between two turns of the loop, so it includes waiting for a thread.
"""

import asyncio
import gc
import io
import tempfile
import time
from pathlib import Path

import openpyxl

from benchmarks.measure import report
from bot.club.spreadsheet.grids import MOST_GAMES
from bot.store import Database
from tests.support.club import Club
from tests.support.sheets import as_workbook, league

DEADLINE_SECONDS = 3
NAMES = [f"Player {number}" for number in range(60)]


def workbooks():
    games = league(MOST_GAMES, names=NAMES)
    days = [game.day.replace(year=2020 + game.number % 5) for game in games]
    dated = list(zip(days, games, strict=True))
    yield (
        "a row for each game",
        [["Date", *["Name", "Score"] * 4]]
        + [[day, *(cell for seat in game.seats() for cell in seat[:2])] for day, game in dated],
    )
    yield (
        "a row for each player",
        [["Date", "Game", "Name", "Score", "Place", "Result"]]
        + [[day, game.number, *seat] for day, game in dated for seat in game.seats()],
    )
    results = [(day, dict(zip(game.names, game.results, strict=True))) for day, game in dated]
    yield (
        "a column for each player, after uma",
        [["Date", *NAMES]] + [[day, *map(own.get, NAMES)] for day, own in results],
    )


async def watched(job):
    """Its CPU time, and the longest hold while it ran."""
    task, longest = asyncio.ensure_future(job), 0
    start = last = time.process_time()
    while not task.done():
        await asyncio.sleep(0.001)
        longest, last = max(longest, time.process_time() - last), time.process_time()
    task.result()
    return last - start, longest


async def main():
    with tempfile.TemporaryDirectory() as folder:
        db = await Database(Path(folder, "club")).open()
        try:
            files = [(name, as_workbook({"Games": rows})) for name, rows in workbooks()]
            for guild_id, (name, file) in enumerate(files, start=1):
                club = Club(db, guild_id)
                gc.collect()
                start = time.process_time()
                list(openpyxl.load_workbook(io.BytesIO(file), read_only=True).active.values)
                baseline = time.process_time() - start
                preview, hold = await watched(club.preview(file))
                report(f"{name}: preview", preview, baseline, "s", 1)
                hold = max(hold, (await watched(club.load(file)))[1])
                report("  longest hold, against Discord's deadline", hold, DEADLINE_SECONDS)
                await club.keeper.stop()
        finally:
            await db.close()


if __name__ == "__main__":
    asyncio.run(main())
