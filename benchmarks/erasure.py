"""How long an erasure keeps other writers waiting, beside a `VACUUM` of the same database."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report
from bot.store import Database, retention
from tests.support.reference import ROOT

GAMES = 10_000
SAVED = ROOT / "tests/store/saved/0.1.0.db"


async def copy_the_games(db):
    """The saved database's long game, over and over."""
    async with db.transaction() as tx:
        await tx.run("CREATE TEMP TABLE numbers (n)")
        await tx.many("INSERT INTO numbers VALUES (?)", [(n + 10,) for n in range(GAMES)])
        for table, key in (("games", "id"), ("seats", "game_id"), ("hands", "game_id")):
            columns = await tx.all("SELECT name FROM pragma_table_info(?)", table)
            values = ", ".join("n" if name == key else name for (name,) in columns)
            await tx.run(
                f"INSERT INTO {table} SELECT {values} FROM numbers, {table} WHERE {key} = 2"
            )
    await db.empty_log()


async def seconds(job):
    start = time.process_time()
    await job
    return time.process_time() - start


async def main(path):
    db = await Database(path).open()
    await copy_the_games(db)
    async with db.reading() as tx:
        tables = await retention.tables_of_people(tx)
    longest = max([await seconds(db.rewrite(table)) for table in tables])
    vacuum = await seconds(db._writer.execute("VACUUM"))
    await db.close()
    report(f"The longest wait, with {GAMES:,} games", longest, vacuum)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        database = Path(folder, "tenbou.sqlite3")
        database.write_bytes(SAVED.read_bytes())
        asyncio.run(main(database))
