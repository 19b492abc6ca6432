"""How long an erasure keeps other writers waiting, beside a `VACUUM` of the same database."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.history import copy_game
from benchmarks.measure import report
from bot.app import create_bot
from bot.config import Config
from tests.support.reference import ROOT

GAMES = 2_000
THEIRS = 200
SAVED = ROOT / "tests/store/saved/0.1.0.db"


async def copy_the_games(db, games=GAMES):
    """The saved database's long game, over and over. Return someone who is in some of them."""
    first = await copy_game(db, 2, GAMES)
    async with db.transaction() as tx:
        person = await tx.value("SELECT min(user_id) FROM seats WHERE game_id = 2")
        last = first + THEIRS
        await tx.run("UPDATE seats SET user_id = user_id + 1 WHERE game_id >= ?", last)
    await db.empty_log()
    return person


async def longest_wait(db, job):
    """By the clock, since a writer waits for the disk too."""
    task, longest = asyncio.ensure_future(job), 0
    while not task.done():
        start = time.perf_counter()
        await asyncio.sleep(0)
        async with db.transaction():
            longest = max(longest, time.perf_counter() - start)
    assert task.result()
    return longest


async def main(path):
    bot = create_bot(Config(database=path))
    await bot.open_database()
    try:
        person = await copy_the_games(bot.db)
        waits = {
            name: await longest_wait(bot.db, bot.privacy.erase(user_id, time.time()))
            for name, user_id in (("a stranger", 42), (f"a player of {THEIRS} games", person))
        }
        start = time.perf_counter()
        await bot.db._writer.execute("VACUUM")
        vacuum = time.perf_counter() - start
    finally:
        await bot.db.close()
    for name, wait in waits.items():
        report(f"The longest wait among {GAMES:,} games, erasing {name}", wait, vacuum)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        database = Path(folder, "tenbou.sqlite3")
        database.write_bytes(SAVED.read_bytes())
        asyncio.run(main(database))
