"""Numbered migrations. The number of the last one applied is the file's `user_version`.

Each is an SQL script, or a Python module whose `migrate(connection)` does not commit.
"""

import logging
import sqlite3
from collections.abc import Callable
from importlib import import_module, resources
from pathlib import Path
from typing import TypeAlias

from bot.errors import RefusalError
from bot.store import files, ids

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"TNBO")

Migration: TypeAlias = str | Callable[[sqlite3.Connection], None]


def migrations() -> dict[int, Migration]:
    found: dict[int, Migration] = {}
    for file in (resources.files("bot.store") / "migrations").iterdir():
        name, _, kind = file.name.partition(".")
        if kind == "sql":
            found[int(name[:3])] = file.read_text(encoding="utf-8")
        elif kind == "py":
            found[int(name[:3])] = import_module(f"bot.store.migrations.{name}").migrate
    return dict(sorted(found.items()))


def version_of(path: Path) -> int:
    """The file's version, 0 if it is empty. Refuses another program's, or a newer release's."""
    with files.connected(path) as connection:
        version, application, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
    if version > (known := max(migrations())):
        raise RefusalError("database-newer", path=str(path), version=version, known=known)
    if tables and application != APPLICATION_ID:
        raise RefusalError("database-foreign", path=str(path))
    return int(version)


def require_current(path: Path) -> None:
    if version_of(path) < max(migrations()):
        raise RefusalError("database-older", path=str(path))


def migrate(path: Path) -> None:
    """Back the file up, then apply every missing migration in one transaction."""
    files.require_sqlite()
    if not path.exists():
        # It holds walls and hands, so it is for its owner's eyes.
        path.touch(mode=0o600)
    version = version_of(path)
    due = {number: script for number, script in migrations().items() if number > version}
    if due and version:
        copy = files.upgrade_copy(path, version)
        files.back_up(path, copy)
        ids.leave_room(copy, path)
        log.info("Upgrading the database. The old one is kept as %s", copy)
    with files.connected(path) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        if due:
            connection.execute("BEGIN IMMEDIATE")
            for migration in due.values():
                _apply(connection, migration)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {max(due)}")
            connection.commit()


def _apply(connection: sqlite3.Connection, migration: Migration) -> None:
    if callable(migration):
        migration(connection)
        return
    # A statement at a time, because `executescript` would commit what came before.
    statement = ""
    for piece in migration.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            connection.execute(statement)
            statement = ""
    connection.execute(statement)
