import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.errors import RefusalError
from bot.store import Database, StoreUnavailableError, database, memos, schema


async def recall(db, name):
    async with db.reading() as tx:
        return await memos.recall(tx, name)


async def remember(db, name, value):
    async with db.transaction() as tx:
        await memos.remember(tx, name, value)


async def refusal_to_open(path, **options):
    with pytest.raises(RefusalError) as refused:
        await Database(path).open(**options)
    return refused.value.reason


def add_migrations(monkeypatch, *scripts):
    known = schema.migrations()
    added = dict(enumerate(scripts, start=max(known) + 1))
    monkeypatch.setattr(schema, "migrations", lambda: known | added)
    return max(known)


def test_migrations_are_numbered_from_one_without_gaps():
    assert list(schema.migrations()) == list(range(1, len(schema.migrations()) + 1))


async def test_commits_are_fully_synchronous(db):
    async with db.transaction() as tx:
        assert await tx.value("PRAGMA synchronous") == 2


async def test_long_work_pauses_while_anyone_writes(db):
    async with db.transaction() as tx:
        pause = asyncio.create_task(db.after_writers())
        for _ in range(5):
            await memos.remember(tx, "a", "1")
        assert not pause.done()
    await pause
    assert await recall(db, "a") == "1"


async def test_a_failed_transaction_leaves_nothing(db):
    with pytest.raises(ZeroDivisionError):
        async with db.transaction() as tx:
            await memos.remember(tx, "a", "1")
            assert await recall(db, "a") is None
            raise ZeroDivisionError
    assert await recall(db, "a") is None


async def test_a_second_bot_is_refused_until_the_first_has_closed(db):
    assert await refusal_to_open(db.path) == "database-in-use"
    await remember(db, "a", "1")
    onlooker = await Database(db.path).open(read_only=True)
    assert await recall(onlooker, "a") == "1"
    await onlooker.close()
    await db.close()
    await (await Database(db.path).open()).close()


async def test_a_locked_database_refuses_every_waiting_writer_and_then_recovers(db, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.05)
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (remember(db, "a", "1") for _ in range(20))
        results = await asyncio.gather(*writes, return_exceptions=True)
    assert {result.reason for result in results} == {"store-busy"}
    await remember(db, "a", "2")
    assert await recall(db, "a") == "2"


async def test_a_full_disk_refuses_the_write_and_then_recovers(db):
    async with db.transaction() as tx:
        await tx.all("PRAGMA max_page_count = 1")
    with pytest.raises(StoreUnavailableError, match="store-full"):
        await remember(db, "a", "x" * 100_000)
    await remember(db, "a", "small")
    assert await recall(db, "a") == "small"


async def test_an_upgrade_backs_up_first(db, monkeypatch):
    await remember(db, "a", "old")
    await db.close()
    version = add_migrations(monkeypatch, "UPDATE memos SET value = 'new' WHERE name = 'a';")
    assert await refusal_to_open(db.path, read_only=True) == "database-older"
    upgraded = await Database(db.path).open()
    assert await recall(upgraded, "a") == "new"
    await upgraded.close()
    with closing(sqlite3.connect(f"{db.path}.v{version}.backup")) as backup:
        assert backup.execute("SELECT value FROM memos WHERE name = 'a'").fetchall() == [("old",)]


async def test_an_upgrade_that_cannot_back_up_does_not_begin(db, monkeypatch):
    await db.close()
    version = add_migrations(monkeypatch, "DROP TABLE memos;")
    db.path.with_name(f"{db.path.name}.v{version}.backup").mkdir()
    assert await refusal_to_open(db.path) == "backup-failed"
    assert schema.version_of(db.path) == version


async def test_an_upgrade_that_fails_halfway_changes_nothing(db, monkeypatch):
    await remember(db, "a", "old")
    await db.close()
    with monkeypatch.context() as broken:
        add_migrations(broken, "DELETE FROM memos;", "NOT SQL;")
        assert await refusal_to_open(db.path) == "database-unusable"
    reopened = await Database(db.path).open()
    assert await recall(reopened, "a") == "old"
    await reopened.close()


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("PRAGMA user_version = 9999", "database-newer"),
        ("CREATE TABLE recipes (name)", "database-foreign"),
    ],
)
async def test_a_database_that_is_not_ours_to_read_is_refused_untouched(
    database_path, script, reason
):
    with closing(sqlite3.connect(database_path)) as connection:
        connection.executescript(script)
    before = database_path.read_bytes()
    assert await refusal_to_open(database_path) == reason
    assert database_path.read_bytes() == before


async def test_callbacks_follow_a_commit_and_never_a_rollback(db, caplog):
    heard = []
    with pytest.raises(ZeroDivisionError):
        async with db.transaction() as tx:
            tx.after_commit(lambda: heard.append("rolled back"))
            raise ZeroDivisionError
    async with db.transaction() as tx:
        tx.after_commit(lambda: 1 / 0)
        tx.after_commit(lambda: heard.append("committed"))
        assert heard == []
    assert heard == ["committed"]
    assert "ZeroDivisionError" in caplog.text


async def test_a_python_migration_shares_the_transaction_of_those_around_it(db, monkeypatch):
    def shout(connection):
        connection.execute("UPDATE memos SET value = upper(value) WHERE name = 'a'")

    await remember(db, "a", "old")
    await db.close()
    steps = ["UPDATE memos SET value = value || ';a' WHERE name = 'a'; -- One; two", shout]
    with monkeypatch.context() as broken:
        add_migrations(broken, *steps, "SELECT 'unclosed")
        assert await refusal_to_open(db.path) == "database-unusable"
    add_migrations(monkeypatch, *steps, "UPDATE memos SET value = value || 'b' WHERE name = 'a'")
    upgraded = await Database(db.path).open()
    assert await recall(upgraded, "a") == "OLD;Ab"
    await upgraded.close()


async def test_a_row_by_key_belongs_to_its_transaction(db):
    async def seen(tx):
        row = await tx.by_key("SELECT value FROM memos WHERE name = 'a'")
        return row and row["value"]

    await remember(db, "a", "1")
    with pytest.raises(ZeroDivisionError):
        async with db.transaction() as tx, db.reading() as other:
            await tx.by_key("UPDATE memos SET value = '2' WHERE name = 'a'")
            assert [await seen(tx), await seen(other)] == ["2", "1"]
            raise ZeroDivisionError
    assert await recall(db, "a") == "1"


async def test_an_abandoned_rollback_undoes_nothing_of_the_next_transaction(db):
    is_released = threading.Event()
    await db._writer.create_function("stall", 0, is_released.wait)

    async def stalled():
        async with db.transaction() as tx:
            await tx.all("SELECT stall()")

    task = asyncio.create_task(stalled())
    for _ in range(2):  # In its statement, and then in its rollback.
        await asyncio.sleep(0.01)
        task.cancel()
    await asyncio.wait([task])
    threading.Timer(0.05, is_released.set).start()
    loop_ran = asyncio.create_task(asyncio.sleep(0))
    async with db.transaction() as tx:
        assert loop_ran.done()
        await memos.remember(tx, "a", "1")
        assert await recall(db, "a") is None
    assert await recall(db, "a") == "1"
