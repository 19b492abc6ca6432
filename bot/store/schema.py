"""Numbered migrations. The number of the last one applied is the file's `user_version`."""

import logging
from importlib import resources
from pathlib import Path

from bot.errors import RefusalError
from bot.store import files, ids

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"TNBO")


def migrations() -> dict[int, str]:
    scripts = {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in (resources.files("bot.store") / "migrations").iterdir()
        if file.name.endswith(".sql")
    }
    return dict(sorted(scripts.items()))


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
            scripts = "\n".join(due.values())
            connection.executescript(
                f"BEGIN IMMEDIATE;\n{scripts}\n"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {max(due)};"
                "COMMIT;"
            )
