"""The database as a file: claiming it, copying it and checking it."""

import logging
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from bot.errors import RefusalError

log = logging.getLogger(__name__)

IS_BACKUP = "is-backup"
"""A memo that only a copy has. A bot that finds it knows that it was restored."""
IS_WIPED = "is-wiped"
"""The memo of a copy whose unused space has been wiped since its last erasure."""
OLDEST_SQLITE = (3, 35)

_JOURNAL_MODE_AT, _WITHOUT_LOG = 18, b"\1"


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise RefusalError("sqlite-too-old", version=sqlite3.sqlite_version, needed=needed)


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
        _drop_foreign_log(path)
        yield
    finally:
        lock.release()


def _drop_foreign_log(path: Path) -> None:
    """A backup has no log. One beside it is from the database that it was copied over.

    SQLite would apply that log, and so corrupt the backup.
    """
    with suppress(OSError), path.open("rb") as file:
        file.seek(_JOURNAL_MODE_AT)
        if file.read(1) == _WITHOUT_LOG:
            delete_logs(path, ("-wal", "-shm"))


def delete_logs(path: Path, suffixes: tuple[str, ...] = ("-wal", "-shm", "-journal")) -> None:
    for suffix in suffixes:
        Path(f"{path.resolve()}{suffix}").unlink(missing_ok=True)


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """A plain connection to a file that exists, for upkeep."""
    require_sqlite()
    if not path.exists():
        raise RefusalError("database-missing", path=str(path))
    if Path(f"{path.resolve()}-wal").exists():
        with suppress(RefusalError), claimed(path):
            pass  # Claiming it deletes a log left by a database that this one replaced.
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            # A migration must leave no names behind in the pages that it frees.
            connection.execute("PRAGMA secure_delete = ON")
            yield connection
    except sqlite3.DatabaseError as error:
        raise RefusalError("database-unusable", path=str(path), cause=str(error)) from error


def back_up(path: Path, copy: Path) -> None:
    """Copy one moment of a database that may be in use. The copy appears whole or not at all."""
    with replacing(copy) as draft:
        write_copy(path, draft)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place if all goes well."""
    try:
        delete_drafts(path)
        with TemporaryDirectory(prefix=f"{path.name}.draft-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            yield draft
            draft.replace(path)
        with suppress(OSError):  # Windows opens no folder.
            descriptor = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
    except OSError as error:
        cause = error.strerror or str(error)
        raise RefusalError("backup-failed", path=str(path), cause=cause) from error


def write_copy(path: Path, draft: Path) -> None:
    with connected(path) as source:
        # So that a source which is no database of ours is not blamed on the copy.
        source.execute("SELECT count(*) FROM memos").fetchall()
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as target:
                source.backup(target)
                # With no write-ahead log, every commit is in the one file that is kept.
                target.execute("PRAGMA journal_mode = DELETE")
                target.execute("INSERT OR REPLACE INTO memos VALUES (?, '')", [IS_BACKUP])
                target.execute("DELETE FROM memos WHERE name = ?", [IS_WIPED])
        except sqlite3.OperationalError as error:
            raise OSError(error) from error


def delete_drafts(path: Path) -> None:
    """Those that a killed process left, of this file or of its copy at an upgrade."""
    name = escape(path.name)
    copy = upgrade_copy(Path(name), "*").name
    for pattern in (name, copy):
        for folder in path.parent.glob(f"{pattern}.draft-*"):
            shutil.rmtree(folder)
    for draft in list(path.parent.glob(f"tmp????????/{copy}")):  # Where 0.2.0 made them.
        draft.unlink()
        delete_logs(draft)
        with suppress(OSError):
            draft.parent.rmdir()


def upgrade_copy(path: Path, version: int | str) -> Path:
    return path.with_name(f"{path.name}.v{version}.backup")


def upgrade_copies(path: Path) -> list[Path]:
    return sorted(path.parent.glob(upgrade_copy(Path(escape(path.name)), "*").name))


def delete_upgrade_copy(copy: Path) -> None:
    copy.unlink(missing_ok=True)
    delete_logs(copy)
    log.info("Deleted %s, the copy that was kept at an upgrade", copy)


def delete_upgrade_copies(path: Path, days_old: int) -> None:
    try:
        for copy in upgrade_copies(path):
            if time.time() - copy.stat().st_mtime >= days_old * 86400:
                delete_upgrade_copy(copy)
    except OSError as error:
        log.warning("The copy that was kept at an upgrade cannot be deleted: %s", error)


def damage(path: Path) -> list[str]:
    """What SQLite finds wrong with the file; nothing if it is sound."""
    with connected(path) as connection:
        faults = [fault for (fault,) in connection.execute("PRAGMA integrity_check")]
        orphans = {table for table, *_ in connection.execute("PRAGMA foreign_key_check")}
    return [fault for fault in faults if fault != "ok"] + sorted(orphans)
