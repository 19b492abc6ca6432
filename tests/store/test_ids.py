"""No id that a button may hold is handed out twice, whatever is restored."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import Database, files, ids
from tests.support.club import Table, press

RELEASED = Path(__file__).with_name("saved") / "0.1.0.db"
NAMED_BY_BUTTONS = {"games", "proposals", "uploads", "seasons", "quiz_questions"}


def sequences(path):
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))


async def run(path, uses=20):
    """Start, use some ids of every table, and stop. Return them as pairs of table and id."""
    db = await Database(path).open()
    async with db.transaction() as tx:
        await tx.run("DELETE FROM memos WHERE name = ?", files.IS_BACKUP)
        first = dict.fromkeys(NAMED_BY_BUTTONS, 0) | sequences(path)
        await tx.run("DELETE FROM sqlite_sequence")
        rows = [(table, last + uses) for table, last in first.items()]
        await tx.many("INSERT INTO sqlite_sequence VALUES (?, ?)", rows)
    await db.close()
    return {(table, last + 1 + n) for table, last in first.items() for n in range(uses)}


async def test_an_ordinary_restart_skips_nothing(database_path):
    await run(database_path)
    assert ("games", 21) in await run(database_path)


@pytest.mark.parametrize("copy", [files.back_up, shutil.copyfile])
async def test_one_backup_restored_again_and_again(database_path, tmp_path, copy):
    used = await run(database_path)
    copy(database_path, tmp_path / "copy")
    used |= await run(database_path, uses=3000)
    for _ in range(3):
        shutil.copyfile(tmp_path / "copy", database_path)
        fresh = await run(database_path, uses=3000)
        assert not fresh & used
        used |= fresh


async def test_the_releases_backup_on_one_new_machine_after_another(tmp_path, monkeypatch):
    used = {(table, n) for table in NAMED_BY_BUTTONS for n in range(10_000)}
    for day in (30, 31, 600):
        monkeypatch.setattr(time, "time", lambda day=day: ids._EPOCH + day * 86400)
        path = shutil.copyfile(RELEASED, tmp_path / f"{day}.sqlite3")
        fresh = await run(path, uses=1000)
        assert not fresh & used
        used |= fresh
    assert max(number for table, number in used if table == "games") < 10**6


async def test_the_copy_kept_at_an_upgrade_is_safe_under_either_release(database_path):
    shutil.copyfile(RELEASED, database_path)
    with closing(sqlite3.connect(database_path)) as connection, connection:
        connection.execute("DELETE FROM memos")  # As the release's own file, which is no backup.
    used = await run(database_path)
    copy = files.upgrade_copy(database_path, 4)
    assert all(sequences(copy)[table] > n for table, n in used if table in NAMED_BY_BUTTONS)
    shutil.copyfile(copy, database_path)
    assert not await run(database_path) & used


async def test_damaged_notes_do_not_stop_the_bot(database_path):
    await run(database_path)
    ids.notes_of(database_path).write_text('{"games": ')
    assert ("games", 21) in await run(database_path)


async def test_an_old_confirm_books_nothing_after_a_restore(server, tmp_path):
    table = Table(server)
    alice, bob, *_ = table.players
    files.back_up(server.db.path, tmp_path / "copy")
    lost = await table.record(by=alice)
    await server.restart(restoring=tmp_path / "copy")
    waiting = await table.record((25000,) * 4, by=alice)
    assert (await press(bob, lost, "Confirm")).ephemeral
    assert await table.board() == []
    await press(bob, waiting, "Confirm")
    assert len(await table.board()) == 4
