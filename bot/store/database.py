"""Connections and transactions."""

import asyncio
import json
import logging
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    closing,
    contextmanager,
)
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite

from bot.errors import RefusalError
from bot.store import erasures, files, ids, schema
from bot.store.traces import Traces

log = logging.getLogger(__name__)

Row: TypeAlias = sqlite3.Row

READERS = 3
# Short enough that a locked database is reported within Discord's three seconds.
PATIENCE_SECONDS = 1.0
LOG_TRIES = 20
TURN_SECONDS = 0.01
"""How long a long job writes before it lets the others in."""
ROWS_AT_A_TIME = 100

_AMONG = "IN (SELECT value FROM json_each(?))"

_OUTAGES = {
    sqlite3.SQLITE_BUSY: "store-busy",
    sqlite3.SQLITE_LOCKED: "store-busy",
    sqlite3.SQLITE_FULL: "store-full",
    sqlite3.SQLITE_IOERR: "store-full",
    sqlite3.SQLITE_READONLY: "store-full",
    sqlite3.SQLITE_CANTOPEN: "store-full",
}


class StoreUnavailableError(RefusalError):
    """The disk is full or the file is locked. Nothing was changed, and a retry may work."""


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        reason = _OUTAGES.get(error.sqlite_errorcode & 0xFF)
        if reason is None:
            raise
        log.warning("The database is unavailable: %s", error)
        raise StoreUnavailableError(reason) from error


class Tx:
    """What the store's functions run their SQL on."""

    def __init__(self, connection: aiosqlite.Connection, direct: sqlite3.Connection) -> None:
        """`direct` is used on the event loop, so no other thread may be busy with it."""
        self._connection, self._direct = connection, direct
        self._give_way: Callable[[], Awaitable[None]] | None = None
        self._after_commit: list[Callable[[], object]] = []

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Call this once the transaction is on the disk, and never if it is rolled back."""
        self._after_commit.append(callback)

    async def give_way(self) -> None:
        """Mark a point at which `Database.in_turns` may commit, and let other writers in."""
        if self._give_way:
            await self._give_way()

    def _committed(self) -> None:
        callbacks, self._after_commit = self._after_commit, []
        for callback in callbacks:
            try:
                callback()
            except Exception:  # The change is made, so its caller must not be told that it failed.
                log.exception("A callback failed after a commit")

    async def run(self, sql: str, *values: object) -> int:
        """Run a statement, and return how many rows it changed."""
        return (await self._connection.execute(sql, values)).rowcount

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        # Left open, the cursor would reset its cached statement whenever this thread freed it,
        # perhaps while the connection's thread was running that statement again.
        await (await self._connection.executemany(sql, rows)).close()

    async def all(self, sql: str, *values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: object) -> Row | None:
        rows = await self.all(sql, *values)
        return rows[0] if rows else None

    async def by_key(self, sql: str, *values: object) -> Row | None:
        """As `one`, for a statement that reads or writes only rows whose keys it is given.

        That costs less than the trip to a thread, so it runs here, and others then get a turn.
        """
        rows: list[Row] = self._direct.execute(sql, values).fetchall()
        await asyncio.sleep(0)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, *values)
        return None if row is None else row[0]

    async def delete(self, table: str, condition: str, *values: object) -> None:
        """Delete any number of rows, and what cascades from them, giving way as it goes.

        The condition is asked again for each piece, so it needs an index.
        """
        key, children = await self._shape(table)
        piece = f"SELECT {key} FROM {table} WHERE {condition} LIMIT {ROWS_AT_A_TIME}"
        if not children:
            while await self.run(f"DELETE FROM {table} WHERE ({key}) IN ({piece})", *values):
                await self.give_way()
            return
        while rows := await self.all(piece, *values):
            chosen = json.dumps([each for (each,) in rows])
            for child, column in children:
                await self.delete(child, f"{column} {_AMONG}", chosen)
            await self.run(f"DELETE FROM {table} WHERE {key} {_AMONG}", chosen)
            await self.give_way()

    async def _shape(self, table: str) -> tuple[str, list[Row]]:
        """A table's key, and each table and column to which a deletion from it cascades."""
        keys = await self.all("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table)
        children = await self.all(
            "SELECT t.name, f.[from] FROM sqlite_master t, pragma_foreign_key_list(t.name) f"
            " WHERE t.type = 'table' AND f.[table] = ? AND f.on_delete = 'CASCADE'",
            table,
        )
        return ", ".join(name for (name,) in keys) or "rowid", children


class Database:
    """One writer, whose commits have reached the disk when they return, and a few readers."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources = AsyncExitStack()
        self._writing = asyncio.Lock()
        self._writer: aiosqlite.Connection
        self._direct_writer: sqlite3.Connection
        self._is_rolling_back = False
        self._traces: Traces
        self._readers_in_use: dict[Tx, int] = {}

    async def open(self, *, read_only: bool = False) -> Self:
        """Claim the file and bring it up to date; or, `read_only`, look in beside its owner."""
        async with AsyncExitStack() as resources:
            if read_only:
                await asyncio.to_thread(schema.require_current, self.path)
            else:
                resources.enter_context(files.claimed(self.path))
                await asyncio.to_thread(schema.migrate, self.path)
                await asyncio.to_thread(ids.skip_if_restored, self.path)
                await asyncio.to_thread(erasures.take_up_owed, self.path)
                resources.callback(ids.note, self.path)
                self._traces = resources.enter_context(closing(Traces(self.path)))
            self._direct_writer = self._connect(resources, read_only=read_only)
            self._writer = await _with_thread(resources, self._direct_writer)
            direct_reader = self._connect(resources, read_only=True)
            for _ in range(READERS):
                reader = await _with_thread(resources, self._connect(resources, read_only=True))
                self._readers_in_use[Tx(reader, direct_reader)] = 0
            self._resources = resources.pop_all()
        return self

    async def close(self) -> None:
        async with self._writing:
            await self._resources.aclose()

    def transaction(self) -> AbstractAsyncContextManager[Tx]:
        """All or nothing. Every other writer waits, so do nothing slow inside, and do not nest."""
        return self._committing(self._writing_tx())

    @asynccontextmanager
    async def in_turns(self) -> AsyncIterator[Tx]:
        """For a long job that is safe to begin again: short transactions, parted at `give_way`."""
        tx, began = self._writing_tx(), -math.inf

        async def give_way() -> None:
            nonlocal began
            if time.perf_counter() - began >= TURN_SECONDS:
                await turn.aclose()
                await turn.enter_async_context(self._committing(tx))
                began = time.perf_counter()

        async with AsyncExitStack() as turn:
            tx._give_way = give_way
            await give_way()
            yield tx

    @asynccontextmanager
    async def _committing(self, tx: Tx) -> AsyncIterator[Tx]:
        asked = asyncio.get_running_loop().time()
        async with self._writing:
            with _reporting_outages():
                try:
                    await self._begin(asked)
                    yield tx
                    await self._writer.commit()
                except BaseException:
                    await self._roll_back()
                    raise
            self._traces.follow_log()
        tx._committed()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Tx]:
        """Never waits for the writer. Each statement sees whatever was committed before it."""
        reader = min(self._readers_in_use, key=self._readers_in_use.__getitem__)
        self._readers_in_use[reader] += 1
        try:
            with _reporting_outages():
                yield reader
        finally:
            self._readers_in_use[reader] -= 1

    async def after_writers(self) -> None:
        """Between steps of background work: a busy loop keeps the GIL from the writer's thread."""
        await asyncio.sleep(0)
        async with self._writing:
            pass

    async def wipe_traces(self) -> bool:
        """Clear what deleted rows left in the log and in pages. A long read can prevent it."""
        is_wiped = False

        async def wipe_some() -> bool:
            nonlocal is_wiped
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                # Not in a thread, which a cancellation would leave writing without the lock.
                could = self._traces.wipe(TURN_SECONDS)
                is_wiped = could and not self._traces.remain
                return could
            finally:
                await self._roll_back()
                # Or the writer would put back what its cached pages still hold.
                await self._writer.execute("PRAGMA shrink_memory")

        try:
            while not is_wiped and await self.empty_log(then=wipe_some):
                await asyncio.to_thread(self._traces.flush)
        except OSError as error:
            log.warning("The database's unused space cannot be wiped: %s", error)
            return False
        return is_wiped

    async def empty_log(self, then: Callable[[], Awaitable[bool]] | None = None) -> bool:
        """Empty the write-ahead log, and do something more before anyone writes again."""
        for attempt in range(LOG_TRIES):
            # On the writer's own connection: beside it, SQLite before 3.51.3 can lose commits.
            async with self._writing:
                try:
                    self._traces.follow_log()
                    row = await self._writing_tx().one("PRAGMA wal_checkpoint(TRUNCATE)")
                    if row and not row["busy"] and (then is None or await then()):
                        return True
                except sqlite3.OperationalError as error:
                    log.warning("The database's log cannot be emptied: %s", error)
                    return False
            await asyncio.sleep(PATIENCE_SECONDS * attempt / LOG_TRIES)
        return False

    def _writing_tx(self) -> Tx:
        return Tx(self._writer, self._direct_writer)

    async def _roll_back(self) -> None:
        self._is_rolling_back = True
        await self._writer.rollback()
        self._is_rolling_back = False

    async def _begin(self, asked: float) -> None:
        if self._is_rolling_back:  # Its task was cancelled, and the thread may yet get to it.
            await self._roll_back()
        # The time-out runs from when the caller asked, so it includes the wait in the queue.
        loop = asyncio.get_running_loop()
        while True:
            try:
                self._direct_writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                if loop.time() - asked > PATIENCE_SECONDS:
                    raise
                await asyncio.sleep(0.05)
            else:
                return

    def _connect(self, resources: AsyncExitStack, *, read_only: bool) -> sqlite3.Connection:
        timeout = PATIENCE_SECONDS if read_only else 0
        connection = sqlite3.connect(
            self.path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        resources.callback(connection.close)
        connection.row_factory = sqlite3.Row
        connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            f"PRAGMA temp_store = MEMORY; PRAGMA query_only = {read_only};"
        )
        return connection


async def _with_thread(
    resources: AsyncExitStack, connection: sqlite3.Connection
) -> aiosqlite.Connection:
    return await resources.enter_async_context(aiosqlite.Connection(lambda: connection, 64))
