import json

import pytest
from simcord.backend import serializers

from bot.store import retention
from tests.support import quiz
from tests.support.club import HEADER, Table, erase, press
from tests.support.server import text_of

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
    for file in server.db.path.parent.glob(f"{server.db.path.name}*"):
        assert NAME.encode() not in file.read_bytes()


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
