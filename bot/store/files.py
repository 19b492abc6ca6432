"""The database as a file: claiming it, copying it and checking it."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from bot.errors import RefusalError

log = logging.getLogger(__name__)

IS_BACKUP = "is-backup"
"""A memo that only a copy has. A bot that finds it knows that it was restored."""


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other bots off the file. The system drops the claim if the process dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise RefusalError("database-in-use", path=str(path)) from None
    except OSError as error:
        raise RefusalError("database-unusable", path=str(path), cause=str(error)) from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """A plain connection to a file that exists, for upkeep."""
    if not path.exists():
        raise RefusalError("database-missing", path=str(path))
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            # A migration must leave no names behind in the pages that it frees.
            connection.execute("PRAGMA secure_delete = ON")
            yield connection
    except sqlite3.DatabaseError as error:
        raise RefusalError("database-unusable", path=str(path), cause=str(error)) from error


def back_up(path: Path, copy: Path) -> None:
    """Copy one moment of a database that may be in use. The copy appears whole or not at all."""
    with connected(path) as source:
        # So that a source which is no database of ours is not blamed on the copy.
        source.execute("SELECT count(*) FROM memos").fetchall()
        try:
            _write_copy(source, copy)
        except (OSError, sqlite3.OperationalError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            raise RefusalError("backup-failed", path=str(copy), cause=cause) from error


def _write_copy(source: sqlite3.Connection, copy: Path) -> None:
    with TemporaryDirectory(dir=copy.parent) as folder:
        draft = Path(folder, copy.name)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft, isolation_level=None)) as target:
            source.backup(target)
            # With no write-ahead log, every commit is in the one file that is kept.
            target.execute("PRAGMA journal_mode = DELETE")
            target.execute("INSERT OR REPLACE INTO memos VALUES (?, '')", [IS_BACKUP])
        draft.replace(copy)


def upgrade_copy(path: Path, version: int | str) -> Path:
    return path.with_name(f"{path.name}.v{version}.backup")


def delete_upgrade_copies(path: Path, days_old: int) -> bool:
    """Say whether all that are so old have gone."""
    try:
        for copy in path.parent.glob(upgrade_copy(Path(escape(path.name)), "*").name):
            if not days_old or time.time() - copy.stat().st_mtime >= days_old * 86400:
                copy.unlink(missing_ok=True)
                log.info("Deleted %s, the copy that was kept at an upgrade", copy)
    except OSError as error:
        log.warning("The copy that was kept at an upgrade cannot be deleted: %s", error)
        return False
    return True


def damage(path: Path) -> list[str]:
    """What SQLite finds wrong with the file; nothing if it is sound."""
    with connected(path) as connection:
        faults = [fault for (fault,) in connection.execute("PRAGMA integrity_check")]
        orphans = {table for table, *_ in connection.execute("PRAGMA foreign_key_check")}
    return [fault for fault in faults if fault != "ok"] + sorted(orphans)
