"""Putting a backup in the database's place. Killed at any moment, it leaves one or the other."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.errors import RefusalError
from bot.store import files, ids, old_formats, schema


def restore(backup: Path, path: Path) -> int:
    """Return the backup's format, which is kept, so that its own release can still open it."""
    if not backup.is_file():
        raise RefusalError("restore-missing", path=str(backup))
    if path.exists() and backup.samefile(path):
        raise RefusalError("backup-onto-itself", path=str(backup))
    version = _version_of(backup)
    with files.claimed(path), files.replacing(path.resolve()) as draft:
        files.write_copy(backup, draft)
        if faults := files.damage(draft):
            raise RefusalError("restore-damaged", path=str(backup), cause=faults[0])
        if path.exists():
            _retire(path)
        if version < max(schema.migrations()):
            old_formats.catch_up(draft, path)
            ids.leave_room(draft, path)
        files.delete_logs(path)
    return version


def _version_of(backup: Path) -> int:
    try:
        if version := schema.version_of(backup):
            return version
    except RefusalError as refusal:
        if refusal.reason != "database-foreign":
            raise
    raise RefusalError("restore-foreign", path=str(backup))


def _retire(path: Path) -> None:
    """Fold the log into the old database, so that it is whole without. It may be past reading."""
    try:
        schema.version_of(path)
        ids.skip_if_restored(path)  # For its note of the highest ids, which a crash left unmade.
    except RefusalError as refusal:
        if refusal.reason == "database-foreign":
            raise
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path, timeout=1)) as connection:
        try:
            # SQLite allows this only to a file's sole user.
            connection.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise RefusalError("restore-in-use", path=str(path)) from error
