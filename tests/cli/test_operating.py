import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.cli import doctor, main, run
from bot.config import Config
from bot.store import Database, memos


def tenbou(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_without_a_token_it_gives_the_steps_and_the_commands_that_need_none():
    for result in (tenbou(), tenbou("run")):
        assert result.exit_code == 2
        assert "DISCORD_TOKEN" in result.stderr
        assert "tenbou quiz" in result.stderr


def test_settings_are_read_from_a_file_as_notepad_saves_it(tmp_path):
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN = "abc.def" \r\n')
    config = Config.from_environment()
    assert config.token == "abc.def"
    assert "abc.def" not in repr(config)


async def test_a_backup_taken_beside_the_bot_restores(db, tmp_path):
    async with db.transaction() as tx:
        await memos.remember(tx, "kept", "yes")
    async with db.transaction() as tx:
        await memos.remember(tx, "uncommitted", "yes")
        assert tenbou("backup", "copy.sqlite3").exit_code == 0
    restored = await Database(tmp_path / "copy.sqlite3").open()
    async with restored.reading() as tx:
        found = await memos.recall(tx, "kept"), await memos.recall(tx, "uncommitted")
    await restored.close()
    assert found == ("yes", None)


async def test_a_backup_that_cannot_be_made_says_why(db):
    assert "database itself" in tenbou("backup", str(db.path)).stderr
    assert "Could not write" in tenbou("backup", "no/such/folder").stderr


def test_a_backup_of_nothing_makes_no_file(tmp_path):
    assert tenbou("backup", "copy.sqlite3").exit_code == 1
    assert list(tmp_path.iterdir()) == []


async def test_the_doctor_passes_a_running_bot_without_printing_its_token(db, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret.token")
    result = tenbou("doctor")
    assert result.exit_code == 0
    assert "is sound" in result.output
    assert "secret" not in result.output


def test_the_doctor_names_every_problem(database_path):
    database_path.write_text("not a database, " * 100)
    result = tenbou("doctor")
    assert result.exit_code == 1
    assert result.output.count("PROBLEM") == 2
    assert "file is not a database" in result.output


def test_settings_that_cannot_be_read_say_why(tmp_path):
    (tmp_path / ".env").write_text("TENBOU_SHARDS=two")
    assert "whole number" in tenbou().stderr
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc.def", encoding="utf-16")
    assert "must be UTF-8" in tenbou().stderr


def test_a_token_pasted_with_other_words_is_refused_unsent(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "Bot abc.def")
    monkeypatch.setattr(run, "create_bot", lambda _: pytest.fail("it was to be sent"))
    result = tenbou()
    assert result.exit_code == 2
    assert "Reset Token" in result.stderr
    assert "abc.def" not in result.output


def test_the_doctor_finds_a_missing_tile(monkeypatch):
    monkeypatch.setattr(doctor, "FACES", ["no-such-tile"])
    assert "install Tenbou again" in tenbou("doctor").output


async def test_the_doctor_finds_rows_that_have_lost_their_game(db):
    with closing(sqlite3.connect(db.path)) as connection, connection:
        connection.execute("INSERT INTO snapshots (game_id, snapshot) VALUES (1, '')")
    assert "cannot be used: snapshots" in tenbou("doctor").output


def test_a_backup_of_what_is_no_database_blames_the_source(database_path):
    database_path.write_text("not a database, " * 100)
    assert f"The database {database_path} cannot be used" in tenbou("backup", "copy").stderr
