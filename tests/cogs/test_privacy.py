import asyncio
import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from simcord.backend import serializers

from bot.club import privacy as club_data
from bot.privacy import store as retention
from bot.store import StoreUnavailableError, database, erasures, files, schema
from tests.support import quiz
from tests.support.club import HEADER, Table, erase, press
from tests.support.saved import same_club
from tests.support.server import controls_of, text_of

RELEASED = Path(__file__).parents[1] / "store/saved/0.1.0.db"
DAY = 86400
NAME = "Zebediah"
GUEST_NAME = "Old Zeb"


@pytest.fixture
def table(server):
    return Table(server, names=(NAME, "Bob", "Carol", "Dave"))


async def tables_holding(db, *needles):
    """Every table of the whole database in which any of these appears, in any column."""
    async with db.reading() as tx:
        names = [
            name for (name,) in await tx.all("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        contents = {
            name: [tuple(row) for row in await tx.all(f"SELECT * FROM {name}")] for name in names
        }
    wanted = [str(needle).casefold() for needle in needles]
    return {
        name for name, rows in contents.items() if any(x in str(rows).casefold() for x in wanted)
    }


def files_holding(server, name):
    """In another process, since closing a file here would drop SQLite's locks on it."""
    found = subprocess.run(["grep", "-rl", name, server.db.path.parent], capture_output=True)
    return found.stdout.decode().split()


async def use_everything(server, table):
    zeb, *others = table.players
    await table.record()
    await table.record((9000, 42000, 31000, 18000), players=[None, *others], guests=GUEST_NAME)
    await table.run("results link", guest=GUEST_NAME, member=zeb)
    asked = await table.run("results correct", zeb, number=1, chombo="north")
    await press(others[0], asked, "Confirm")
    await table.record((25000,) * 4, by=zeb)
    file = f"{HEADER}\n2024-01-01,{NAME},42000,b,31000,c,18000,d,9000"
    await table.run("results import", file=("a.csv", file.encode()))
    await table.run("preferences", zeb, tile_index=False)
    await table.run("settings", preset="tenhou")
    daily = await table.run("quiz", zeb, mode="daily")
    await zeb.click(daily.response, custom_id=await quiz.answer_id(server, daily, right=True))
    await table.run("play new", zeb, computers=3)
    await table.run("play new", zeb)
    return daily


async def test_an_export_holds_ones_own_data_and_nobody_elses(server, table):
    await use_everything(server, table)
    zeb, bob, *_ = table.players
    reply = await press(zeb, await table.run("privacy", zeb), "Export my data")
    content = (await reply.response.attachments[0].read()).decode()
    data = json.loads(content)
    assert reply.ephemeral
    assert [result["points"] for result in data["club"][0]["results"]] == [-41, 52]
    assert data["club"][0]["guest_names"] == [GUEST_NAME]
    assert len(data["quiz"]["answers"]) == 1 and len(data["play"]["seats"]) == 2
    assert "Bob" not in content and str(bob.id) not in content


async def test_after_erasing_ones_id_and_names_are_nowhere_in_the_database(server, table):
    await use_everything(server, table)
    zeb = table.players[0]
    traces = zeb.id, NAME, GUEST_NAME, "oldzeb"
    held = await tables_holding(server.db, *traces)
    assert held >= {"club_players", "uploads", "preferences", "quiz_answers", "seats", "games"}
    assert "erased" in text_of(await erase(table, zeb))
    assert await tables_holding(server.db, *traces, zeb.user.dm_channel.id) == set()
    assert files_holding(server, NAME) == []


async def test_erasing_leaves_everyone_elses_standing_as_it_was(table):
    await table.record()
    before = await table.board(board="rating")
    await erase(table, table.players[0])
    assert await table.board(board="rating") == [(1, "Anonymous", before[0][2]), *before[1:]]
    assert "No counted games" in text_of(await table.run("stats", table.players[0]))


async def test_erasing_buys_no_second_try_at_the_daily_quiz(server, table):
    zeb = table.players[0]
    daily = await table.run("quiz", zeb, mode="daily")
    wrong, right = [await quiz.answer_id(server, daily, right=each) for each in (False, True)]
    again = await table.run("quiz", zeb, mode="daily")
    await zeb.click(daily.response, custom_id=wrong)
    await erase(table, zeb)
    await zeb.click(again.response, custom_id=right)
    assert await table.board(board="daily") == []


async def test_nothing_is_erased_without_a_second_press(table):
    await table.record()
    zeb = table.players[0]
    await press(zeb, await press(zeb, await table.run("privacy", zeb), "Erase my data"), "Cancel")
    assert (await table.board())[0][1] == NAME


@pytest.mark.parametrize("while_offline", [False, True])
async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(server, table, while_offline):
    await use_everything(server, table)
    guild = server.env.create_guild("Stays")
    boss = server.member("Boss", manager=True, guild=guild)
    await boss.slash(guild.create_text_channel("c"), "season start", name="Kept")
    if while_offline:
        del server.env.backend.guilds[server.guild.id]
    else:
        server.env.backend.remove_guild(server.guild.id)
        await server.env.settle()
    await server.restart(down_for=0 if while_offline else DAY)
    await server.restart(down_for=28.9 * DAY)
    assert "results" in await tables_holding(server.db, server.guild.id)
    await server.env.advance_time(1.5 * DAY)
    assert await tables_holding(server.db, server.guild.id, NAME) == set()
    assert await tables_holding(server.db, "Kept") == {"seasons"}
    async with server.db.reading() as tx:
        assert not await tx.all("SELECT 1 FROM standings UNION SELECT 1 FROM result_players")


@pytest.mark.parametrize("while_offline", [False, True])
async def test_adding_the_bot_again_keeps_the_servers_data(server, table, while_offline):
    await table.record()
    guilds = server.env.backend.guilds
    kept = guilds.pop(server.guild.id)
    await server.restart()
    async with server.db.reading() as tx:
        assert list(await retention.absences(tx)) == [server.guild.id]
    if while_offline:
        guilds[server.guild.id] = kept
        await server.restart(down_for=40 * DAY)
    else:
        guilds[server.guild.id] = kept
        backend = server.env.backend
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, kept))
        await server.env.settle()
    async with server.db.reading() as tx:
        assert await retention.absences(tx) == {}
    assert "results" in await tables_holding(server.db, server.guild.id)


async def test_an_erasure_that_fails_halfway_is_finished_at_the_next_start(
    server, table, monkeypatch
):
    async def disk_full(*_):
        raise StoreUnavailableError("store-full")

    await use_everything(server, table)
    zeb = table.players[0]
    with monkeypatch.context() as failing:
        failing.setattr(database, "TURN_SECONDS", 0)
        failing.setattr(club_data, "erase_user", disk_full)
        assert "not all erased yet" in text_of(await erase(table, zeb))
    assert "club_players" in await tables_holding(server.db, zeb.id)
    await server.restart()
    assert await tables_holding(server.db, zeb.id) == set()
    assert files_holding(server, NAME) == []


async def test_success_is_not_reported_while_a_backup_keeps_the_name_in_the_log(
    server, table, monkeypatch
):
    monkeypatch.setattr(database, "LOG_TRIES", 2)
    await table.record()
    zeb = table.players[0]
    with closing(sqlite3.connect(server.db.path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM results").fetchall()
        reply = await erase(table, zeb)
        assert "not all erased yet" in text_of(reply) and files_holding(server, NAME)
    assert "is erased" in text_of(await press(zeb, reply, "Erase again"))
    assert files_holding(server, NAME) == []


async def test_the_log_is_emptied_only_by_the_writer_between_transactions(db):
    statements = []
    await db._writer.set_trace_callback(statements.append)
    async with db.transaction():
        emptying = asyncio.create_task(db.empty_log())
        await asyncio.sleep(0.05)
    assert await emptying
    assert statements == ["BEGIN IMMEDIATE", "COMMIT", "PRAGMA wal_checkpoint(TRUNCATE)"]


@pytest.mark.parametrize(("release", "version"), [("0.1.0", 4), ("0.2.0", 9)])
async def test_a_person_is_erased_from_the_copy_kept_at_an_upgrade(server, release, version):
    carol = same_club(server).players[2]
    await server.restart(down_for=3600, restoring=RELEASED.with_name(f"{release}.db"))
    copy = files.upgrade_copy(server.db.path, version)
    assert str(copy) in files_holding(server, "Carol")
    assert await server.bot.privacy.erase(carol.id, server.env.now().timestamp())
    assert files_holding(server, "Carol") == files_holding(server, str(carol.id)) == []
    assert str(copy) in files_holding(server, "Alice")
    assert (schema.version_of(copy), files.damage(copy)) == (version, [])
    await server.restart(restoring=copy)
    assert {"seats", "club_players"} <= await tables_holding(server.db, "Alice")


@pytest.mark.parametrize(("release", "version"), [("0.1.0", 4), ("0.2.0", 9)])
async def test_an_erased_guest_is_in_no_copy_and_no_restore(
    server, tmp_path_factory, release, version
):
    table = same_club(server)
    backup = shutil.copyfile(
        RELEASED.with_name(f"{release}.db"), tmp_path_factory.mktemp("backups") / "backup"
    )
    with closing(sqlite3.connect(backup)) as connection, connection:
        connection.execute(
            "UPDATE club_players SET user_id = NULL, name = 'Granny', guest_key = 'granny'"
            " WHERE name = 'Carol'"
        )
    await server.restart(down_for=3600, restoring=backup)
    copy = str(files.upgrade_copy(server.db.path, version))
    assert copy in files_holding(server, "Granny")
    listed = await press(table.manager, await table.run("results list"), "Guests")
    (menu,) = controls_of(listed, "guests-pick")
    shown = await table.manager.select(
        listed.response, [menu.options[0].value], custom_id=menu.custom_id
    )
    await press(table.manager, await press(table.manager, shown, "Erase"), "Erase")
    assert files_holding(server, "[Gg]ranny") == []
    assert copy in files_holding(server, "Alice")
    await server.restart(restoring=backup)
    assert files_holding(server, "[Gg]ranny") == []
    assert "club_players" in await tables_holding(server.db, "Alice")


@pytest.mark.parametrize("draft", ["tmpab12cd34/{}.v4.backup", "{}.v9.backup.draft-x/draft"])
async def test_erasing_finds_what_a_killed_upgrade_left(server, draft):
    left = server.db.path.parent / draft.format(server.db.path.name)
    left.parent.mkdir()
    left.write_text(NAME)
    assert await server.bot.privacy.erase(42, 0)
    assert not left.parent.exists()


@pytest.mark.parametrize("is_erased", [True, False])
async def test_a_game_in_dms_goes_with_its_player_or_after_a_year(server, table, is_erased):
    zeb = table.players[0]
    await table.run("play new", zeb, computers=3)
    async with server.db.transaction() as tx:
        await tx.run(
            "UPDATE games SET guild_id = NULL, body = json_set(body, '$.terms.place', NULL)"
        )
    if is_erased:
        await erase(table, zeb)
    else:
        async with server.db.transaction() as tx:
            await tx.run("UPDATE games SET status = 'ended', ended_at = 0")
        await server.bot.privacy.sweep(lambda _: True, 364 * DAY)
        assert "games" in await tables_holding(server.db, zeb.id)
        await server.bot.privacy.sweep(lambda _: True, 366 * DAY)
    async with server.db.reading() as tx:
        assert await tx.all("SELECT 1 FROM games UNION SELECT 1 FROM hands") == []


async def add_answers(db, user_id, count):
    async with db.transaction() as tx:
        round_id = await tx.value(
            "INSERT INTO quiz_rounds (mode, topic, level, length, guild_id, preset, changes)"
            " VALUES ('daily', 'fu', 'advanced', 1, 1, 'tenhou', '{}') RETURNING id"
        )
        await tx.many(
            "INSERT INTO quiz_questions (round_id, number, body, asked_at, closed)"
            " VALUES (?, ?, '{}', 0, 1)",
            [(round_id, number) for number in range(count)],
        )
        await tx.run(
            "INSERT INTO quiz_answers SELECT id, ?, 'Someone', '30', 1, 1, '[]'"
            " FROM quiz_questions WHERE round_id = ?",
            user_id,
            round_id,
        )


async def test_erasing_one_person_does_not_read_everyone_elses_rows(server):
    async def steps():
        counted = []
        await server.db._writer.set_progress_handler(lambda: counted.append(1), 100)
        assert await server.bot.privacy.erase(42, 0)
        return len(counted)

    before = await steps()
    await add_answers(server.db, 7, 10_000)
    assert await steps() < before + 30


async def test_others_write_while_a_long_record_is_erased(server, monkeypatch):
    monkeypatch.setattr(database, "TURN_SECONDS", 0)
    monkeypatch.setattr(server.bot.privacy, "_wipe_traces", AsyncMock())
    await add_answers(server.db, 7, 300)
    erasing, seen = asyncio.create_task(server.bot.privacy.erase(7, 0)), set()
    while not erasing.done():
        async with server.db.transaction() as tx:
            seen.add(await tx.value("SELECT count(*) FROM quiz_answers"))
    assert seen == {300, 200, 100, 0}


async def test_the_copy_kept_at_an_upgrade_goes_after_30_days(server):
    old, new = (files.upgrade_copy(server.db.path, version) for version in (3, 4))
    for copy, days in ((old, 31), (new, 29)):
        copy.touch()
        os.utime(copy, (0, time.time() - days * DAY))
    await server.restart()
    assert (old.exists(), new.exists()) == (False, True)


async def test_a_server_without_the_bot_keeps_its_data_until_a_year_after_its_last_use(
    server, table
):
    server.discord.remove_bot(server.guild)
    await table.record()
    await server.restart(down_for=360 * DAY)
    assert (await table.board())[0][1] == NAME
    await server.restart(down_for=360 * DAY)
    assert "results" in await tables_holding(server.db, server.guild.id)
    await server.restart(down_for=6 * DAY)
    assert await tables_holding(server.db, server.guild.id, NAME) == set()


@pytest.mark.parametrize(("last_game_days_before", "kept"), [(-5, True), (5, False)])
async def test_an_upgrade_spares_a_server_that_the_release_took_to_have_left(
    server, tmp_path, last_game_days_before, kept
):
    same_club(server)
    server.discord.remove_bot(server.guild)
    copy = shutil.copyfile(RELEASED, tmp_path / "copy")
    left_at = server.env.now().timestamp() + last_game_days_before * DAY
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute("INSERT INTO departures VALUES (?, ?)", (server.guild.id, left_at))
    await server.restart(down_for=40 * DAY, restoring=copy)
    assert ("results" in await tables_holding(server.db, server.guild.id)) == kept


async def test_a_server_without_the_bot_is_offered_the_invite(server, table):
    server.discord.remove_bot(server.guild)
    reply = await table.run("play new", table.players[0])
    link = re.search(r"<(https://\S+)>", text_of(reply))[1]
    assert reply.ephemeral
    assert "scope=bot+applications.commands&permissions=309237697536" in link


async def test_no_copy_of_a_row_is_left_on_a_page_that_it_moved_from(server):
    rng, people = random.Random(1), range(1, 3001)
    async with server.db.transaction() as tx:
        await tx.run("CREATE TABLE moving (user_id PRIMARY KEY, name, filler) WITHOUT ROWID")
        await tx.many("INSERT INTO moving VALUES (?, ?, '')", [(n, NAME) for n in people])
        await tx.many(
            "UPDATE moving SET filler = ? WHERE user_id = ?",
            [("x" * rng.randrange(80), rng.choice(people)) for _ in range(9000)],
        )
        await tx.run("UPDATE moving SET name = upper(name)")
    await server.db.empty_log()
    assert files_holding(server, NAME), "secure_delete no longer leaves any: drop the wiping"
    assert await server.bot.privacy.erase(server.member("Stranger").id, 0)
    assert files_holding(server, NAME) == []
    assert files.damage(server.db.path) == []
    assert await tables_holding(server.db, NAME) == {"moving"}


async def test_erasing_a_stranger_changes_no_row_and_leaves_foreign_keys_on(server, table):
    def dump():
        with closing(sqlite3.connect(server.db.path)) as connection:
            return [line for line in connection.iterdump() if erasures.LAST not in line]

    await use_everything(server, table)
    before = dump()
    assert await server.bot.privacy.erase(server.member("Stranger").id, 0)
    assert dump() == before
    async with server.db.transaction() as tx:
        assert await tx.value("PRAGMA foreign_keys") == 1
