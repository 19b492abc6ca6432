"""Never using an id twice, since buttons in Discord outlive a restore of the database.

A restored file knows nothing of the ids that were handed out after it was copied. So it skips
ahead to the clock, which runs faster than ids are used, and past the highest ids that this machine
has seen, which are noted in a file that a restore leaves alone. So is a count of the bot's starts
and stops, by which a database that was put back by hand is known to be behind.
"""

import json
import logging
import sqlite3
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import RefusalError
from bot.store import files

log = logging.getLogger(__name__)

_EPOCH = datetime(2026, 12, 1, tzinfo=UTC).timestamp()
# People read and type a game's number, so it gains one a minute, and other ids 1,000 a second.
_SHOWN = frozenset({"games"})
_SHOWN_GAP, _UNSEEN_GAP = 1000, 1_000_000
_STARTS_AND_STOPS = "starts-and-stops"


def notes_of(path: Path) -> Path:
    """Named so that `rm tenbou.sqlite3*` spares it."""
    return path.with_name(f"ids-of-{path.name}.json")


def skip_if_restored(path: Path) -> None:
    noted = _read_notes(path)
    seconds = time.time() - _EPOCH

    def beyond(table: str, highest: int) -> int:
        clock = seconds / 60 if table in _SHOWN else seconds * 1000
        return max(int(clock), max(highest, noted.get(table, 0)) + _gap(table))

    with files.connected(path) as connection:
        is_marked = connection.execute("SELECT 1 FROM memos WHERE name = ?", [files.IS_BACKUP])
        went_back = any(n < noted.get(name, 0) for name, n in _counts(connection).items())
        if is_marked.fetchall() or went_back:
            _skip(connection, beyond)
    note(path)


def leave_room(copy: Path, path: Path) -> None:
    """For a copy in an old format: the release that goes back to it may not skip by itself."""
    noted = _read_notes(path)
    with files.connected(copy) as connection:
        _skip(connection, lambda table, n: max(n, noted.get(table, 0)) + 10 * _gap(table))


def note(path: Path) -> None:
    """Count a start or a stop."""
    try:
        with files.connected(path) as connection:
            noted = _counts(connection)
            before = _read_notes(path).get(_STARTS_AND_STOPS, 0)
            noted[_STARTS_AND_STOPS] = max(noted[_STARTS_AND_STOPS], before) + 1
            memo = _STARTS_AND_STOPS, noted[_STARTS_AND_STOPS]
            connection.execute("REPLACE INTO memos VALUES (?, ?)", memo)
        notes_of(path).write_text(json.dumps(noted), encoding="utf-8")
    except (OSError, RefusalError) as error:
        log.warning("The highest ids cannot be noted: %s", error)


def _gap(table: str) -> int:
    return _SHOWN_GAP if table in _SHOWN else _UNSEEN_GAP


def _read_notes(path: Path) -> dict[str, int]:
    try:
        return dict(json.loads(notes_of(path).read_bytes()))
    except (OSError, ValueError):  # A new machine, or a crash in mid-write. The clock remains.
        return {}


def _counts(connection: sqlite3.Connection) -> dict[str, int]:
    memo = connection.execute("SELECT value FROM memos WHERE name = ?", [_STARTS_AND_STOPS])
    (count,) = memo.fetchone() or [0]
    return _highest(connection) | {_STARTS_AND_STOPS: int(count)}


def _highest(connection: sqlite3.Connection) -> dict[str, int]:
    rows = connection.execute(
        "SELECT name, ifnull(seq, 0) FROM sqlite_master LEFT JOIN sqlite_sequence USING (name)"
        " WHERE type = 'table' AND sql LIKE '%PRIMARY KEY AUTOINCREMENT%'"
    )
    return dict(rows)


def _skip(connection: sqlite3.Connection, beyond: Callable[[str, int], int]) -> None:
    rows = [(table, beyond(table, highest)) for table, highest in _highest(connection).items()]
    connection.execute("BEGIN IMMEDIATE")
    connection.execute("DELETE FROM sqlite_sequence")
    connection.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", rows)
    connection.execute("INSERT OR REPLACE INTO memos VALUES (?, '')", [files.IS_BACKUP])
    connection.execute("COMMIT")
