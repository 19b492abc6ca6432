"""Who has been erased, kept beside the database so that a restore brings nobody back.

Each erasure has a keyed digest of the person's id, and a rising number. A database stores the
number of the last erasure made in it, so a restored one knows which it has missed.
"""

import hmac
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bot.store import files

LAST = "erasures:last"
"""The memo in which a database has that number."""
UNFINISHED = "erasures:unfinished:"
"""With a person's id, the memo of an erasure that has begun."""
UNFINISHED_GUEST = "erasures:unfinished-guest:"
"""Likewise, with the id of a guest's row."""

_PEOPLE = ("user_id", "owner_id", "host_id")


class Owed(NamedTuple):
    """Whom a database has yet to erase, and the latest erasure's number."""

    people: set[int]
    guests: set[int]
    number: int


def guest_mark(guild_id: int, guest_id: int) -> str:
    """What stands for a guest, who has no Discord id. A row's id is never used twice."""
    return f"guest:{guild_id}:{guest_id}"


def record_of(path: Path) -> Path:
    """Named so that `rm tenbou.sqlite3*` spares it."""
    return path.with_name(f"erasures-of-{path.name}")


def add(path: Path, who: int | str, after: int) -> int:
    """Return its number. That follows the clock, so that it still rises if the record is lost."""
    with _opened(path) as (record, key):
        (last,) = record.execute("SELECT ifnull(max(number), 0) FROM erasures").fetchone()
        number: int = max(last + 1, after + 1, int(time.time()))
        record.execute("REPLACE INTO erasures VALUES (?, ?)", (number, _digest(key, who)))
    return number


def owed(path: Path, by: sqlite3.Connection, likely: int | None = None) -> Owed:
    """By a database of any format. It is not searched if `likely` is the only one owed."""
    (had,) = by.execute("SELECT value FROM memos WHERE name = ?", [LAST]).fetchone() or [0]
    if not record_of(path).exists():
        return Owed(set(), set(), int(had))
    with _opened(path) as (record, key):
        due = dict(record.execute("SELECT digest, number FROM erasures WHERE number > ?", [had]))
    if not due:
        return Owed(set(), set(), int(had))
    if likely is not None and due.keys() == {_digest(key, likely)}:
        return Owed({likely}, set(), max(due.values()))
    return Owed(
        {each for each in people_in(by) if _digest(key, each) in due},
        {row for guild_id, row in _guests_in(by) if _digest(key, guest_mark(guild_id, row)) in due},
        max(due.values()),
    )


def take_up_owed(path: Path) -> None:
    """Note as unfinished each erasure that was made after this database was copied."""
    with files.connected(path) as connection:
        people, guests, number = owed(path, connection)
        memos = [(f"{UNFINISHED}{each}", "") for each in people]
        memos += [(f"{UNFINISHED_GUEST}{each}", "") for each in guests]
        if number:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany("REPLACE INTO memos VALUES (?, ?)", [*memos, (LAST, number)])
            connection.execute("COMMIT")


def people_in(connection: sqlite3.Connection) -> set[int]:
    columns = connection.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name IN (?, ?, ?)",
        _PEOPLE,
    ).fetchall()
    queries = (f"SELECT DISTINCT {column} FROM {table}" for table, column in columns)
    return {each for query in queries for (each,) in connection.execute(query) if each}


def _guests_in(connection: sqlite3.Connection) -> list[tuple[int, int]]:
    if not connection.execute("PRAGMA table_info(club_players)").fetchall():
        return []
    named = "SELECT guild_id, id FROM club_players WHERE guest_key IS NOT NULL"
    return connection.execute(named).fetchall()


@contextmanager
def _opened(path: Path) -> Iterator[tuple[sqlite3.Connection, bytes]]:
    if not record_of(path).exists():
        record_of(path).touch(mode=0o600)
    with files.connected(record_of(path)) as record:
        record.executescript(
            "CREATE TABLE IF NOT EXISTS secret (key BLOB NOT NULL);"
            "CREATE TABLE IF NOT EXISTS erasures (number INTEGER PRIMARY KEY, digest BLOB UNIQUE);"
        )
        record.execute(
            "INSERT INTO secret SELECT ? WHERE NOT EXISTS (SELECT 1 FROM secret)",
            [secrets.token_bytes()],
        )
        yield record, record.execute("SELECT key FROM secret").fetchone()[0]


def _digest(key: bytes, who: int | str) -> bytes:
    return hmac.digest(key, str(who).encode(), "sha256")
