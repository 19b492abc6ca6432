"""The largest workbooks that can be imported: the time, and how long the bot's process is held.

The baseline is calamine reading the same cells and doing nothing with them. A preview is timed in
this process, without the worker. A hold of the loop is the CPU time that the process spends between
two of its turns, and a hold of the writer is the process's CPU time during one transaction.
"""

import asyncio
import gc
import io
import tempfile
import time
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from python_calamine import CalamineWorkbook

from benchmarks.measure import report
from bot.club.model import Upload
from bot.club.spreadsheet import planning
from bot.club.spreadsheet.grids import MOST_GAMES
from bot.store import Database
from tests.support.club import NOW, Club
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


async def holds(db, job):
    """The longest holds of the loop and of the writer while it ran."""
    transaction, loop, writer = db.transaction, 0, 0

    @asynccontextmanager
    async def timed():
        nonlocal writer
        async with transaction() as tx:
            start = time.process_time()
            yield tx
        writer = max(writer, time.process_time() - start)

    with patch.object(db, "transaction", timed):
        task, last = asyncio.ensure_future(job), time.process_time()
        while not task.done():
            await asyncio.sleep(0.001)
            loop, last = max(loop, time.process_time() - last), time.process_time()
    task.result()
    return loop, writer


def cpu_time(job, *arguments):
    gc.collect()
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def cells(file):
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(file))
    return workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()


async def main():
    with tempfile.TemporaryDirectory() as folder:
        db = await Database(Path(folder, "club")).open()
        try:
            files = [(name, as_workbook({"Games": rows})) for name, rows in workbooks()]
            for guild_id, (name, file) in enumerate(files, start=1):
                club, upload = Club(db, guild_id), Upload(guild_id, 9, NOW, file)
                preview = await asyncio.to_thread(cpu_time, planning.preview, db.path, upload)
                report(f"{name}: preview", preview, cpu_time(cells, file), "s", 1)
                load = partial(club.load, file, scores="results" if "uma" in name else None)
                for doing, job in ("import", load), ("undo", club.undo):
                    loop, writer = await holds(db, job())
                    report(f"  {doing} holds the loop", loop, DEADLINE_SECONDS)
                    report(f"  {doing} holds the writer", writer, DEADLINE_SECONDS)
                    await club.keeper.stop()
        finally:
            await db.close()


if __name__ == "__main__":
    asyncio.run(main())
