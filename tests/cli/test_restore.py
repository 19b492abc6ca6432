"""`tenbou restore`, and the erasures that it repeats."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.app import create_bot
from bot.cli import main
from bot.config import Config
from bot.errors import RefusalError
from bot.store import erasures, files, schema
from tests.support.saved import FIRST_ID

SAVED = Path(__file__).parents[1] / "store/saved"


def tenbou(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def start(erasing=None):
    async def run():
        bot = create_bot(Config.from_environment())
        await bot.open_database()
        try:
            assert erasing is None or await bot.privacy.erase(erasing, 0)
        finally:
            await bot.db.close()

    asyncio.run(run())


def people(path):
    named = "SELECT name, user_id FROM club_players WHERE user_id AND name != 'Manager'"
    with files.connected(path) as connection:
        return dict(connection.execute(named))


@pytest.fixture
def path():
    """A club's database, backed up to `copy`."""
    path = Config.from_environment().database
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAVED / "0.2.0.db", path)
    start()
    assert tenbou("backup", "copy").exit_code == 0
    return path


@pytest.mark.parametrize("backup", ["copy", SAVED / "0.1.0.db", SAVED / "0.2.0.db"])
def test_a_restore_brings_back_nobody_who_was_erased(path, backup):
    backup = Path(shutil.copyfile(backup, "chosen"))
    before, carol = backup.read_bytes(), people(path)["Carol"]
    start(erasing=carol)
    assert tenbou("restore", backup).exit_code == 0
    assert people(path).keys() == {"Alice", "Bob", "Dave"}
    assert b"Carol" not in path.read_bytes()
    assert (schema.version_of(path), files.damage(path)) == (schema.version_of(backup), [])
    assert backup.read_bytes() == before
    record = erasures.record_of(path).read_bytes()
    assert str(carol).encode() not in record and carol.to_bytes(8) not in record


def test_someone_who_came_back_before_the_backup_is_not_erased_again(path):
    start(erasing=FIRST_ID - 5)
    with files.connected(path) as connection:
        connection.execute(
            "UPDATE club_players SET user_id = ? WHERE name = 'Carol'", [FIRST_ID - 5]
        )
    tenbou("backup", "copy")
    start(erasing=people(path)["Bob"])
    assert tenbou("restore", "copy").exit_code == 0
    assert people(path).keys() == {"Alice", "Carol", "Dave"}


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_log_left_by_a_crash_does_not_reach_the_restored_database(path, by_hand):
    start(erasing=people(path)["Carol"])
    log = Path(f"{path}-wal")
    with files.connected(path) as connection:
        connection.execute("UPDATE club_players SET name = 'Lost' || id WHERE user_id")
        left = log.read_bytes()
    log.write_bytes(left)
    if by_hand:
        shutil.copyfile("copy", path)
        start()
    else:
        assert tenbou("restore", "copy").exit_code == 0
    assert (people(path).keys(), files.damage(path)) == ({"Alice", "Bob", "Dave"}, [])


def test_a_database_past_reading_is_restored(path):
    path.write_bytes(b"ruined" * 1000)
    assert tenbou("restore", "copy").exit_code == 0
    assert len(people(path)) == 4


def test_a_refused_restore_changes_nothing(path):
    Path("cut").write_bytes(Path("copy").read_bytes()[:20_000])
    Path("empty").touch()
    with closing(sqlite3.connect("other")) as connection:
        connection.execute("CREATE TABLE other (a)")
    before = path.read_bytes()
    for backup in ("missing", "cut", "empty", "other", path):
        refused = tenbou("restore", backup)
        assert refused.exit_code == 1 and str(backup) in refused.stderr
    with files.claimed(path):
        assert tenbou("restore", "copy").exit_code == 1
    assert path.read_bytes() == before


def test_a_backup_does_not_overwrite_the_record_of_erasures(path):
    assert "database itself" in tenbou("backup", erasures.record_of(path)).stderr


@pytest.mark.parametrize("command", ["doctor", "backup copy"])
def test_an_old_sqlite_is_named(monkeypatch, command):
    monkeypatch.setenv("DISCORD_TOKEN", "abc.def")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = tenbou(*command.split())
    assert result.exit_code == 1 and "needs 3.35 or later" in result.output
    with pytest.raises(RefusalError, match="sqlite-too-old"):
        start()
