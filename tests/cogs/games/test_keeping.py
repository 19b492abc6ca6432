"""No game or result is lost to leaving, idling, a wrong clock or a damaged hand."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from bot.games.match import Status
from tests.support.games import force_click, said, start_game
from tests.support.server import controls_of

HOUR, DAY = 3600, 86400


async def others_leave(party):
    for member in party.people[1:]:
        assert "result stays yours" in said(await member.user.slash("play leave"))


async def test_the_last_player_cannot_void_the_result_of_those_who_left(party):
    await others_leave(party)
    assert "cannot be ended early" in said(await party.people[0].user.slash("play end"))
    await party.people[0].user.slash("play leave")
    assert (await party.table()).status is Status.FINISHED


async def test_leaving_is_not_a_vote_to_end(party):
    await party.people[0].user.slash("play end")
    await others_leave(party)
    assert (await party.table()).is_playing


@pytest.mark.parametrize("pauses", [False, True])
async def test_nor_can_they_void_it_by_waiting(server, contested, pauses):
    party = await start_game(server, pace="none", length="east")
    await others_leave(party)
    if pauses:
        await party.people[0].user.slash("play pause")
    server.env.settle_timeout = 60
    await server.env.advance_time(15 * DAY)
    assert (await party.table()).status is Status.FINISHED


async def test_an_agreed_pause_lasts(server, party):
    await server.member("Fay", manager=True).slash(server.channel, "play pause")
    server.env.settle_timeout = 60
    await server.env.advance_time(16 * DAY)
    await party.people[1].user.slash("play pause")
    await party.tap(party.people[0], "discard.1z")
    assert await party.waiting() == ["Bob"]


async def test_an_idle_game_warns_everyone_and_one_tap_keeps_it(server, contested):
    party = await start_game(server, pace="none")
    server.env.settle_timeout = 60
    await server.env.advance_time(12 * DAY)
    warnings = [party.all_dms(member)[-1] for member in party.people]
    assert all("has been idle, and closes" in said(each) for each in warnings)
    await party.people[2].user.click(warnings[2], label="Keep it open")
    await server.env.advance_time(13.9 * DAY)
    assert (await party.table()).is_playing
    await server.env.advance_time(0.2 * DAY)
    assert (await party.table()).status is Status.ENDED


async def test_an_idle_lobby_warns_too(server):
    ann = server.member("Ann")
    await ann.slash(server.channel, "play new")
    await server.env.advance_time(2.1 * DAY)
    await ann.user.click(ann.user.dm_channel.last_message, label="Keep it open")
    await server.env.advance_time(2 * DAY)
    assert controls_of(server.channel.last_message, "join:")


@pytest.mark.parametrize("seconds", [50, 15 * DAY])
async def test_a_suspended_bot_takes_nobodys_time(server, contested, seconds):
    party = await start_game(server, pace="live")
    server.env.backend.advance_clock(seconds + 6)  # No timer fires meanwhile.
    await server.env.advance_time(80)
    assert await party.waiting() == ["Ann"]
    await server.env.advance_time(11)
    assert (await party.rivers())[0] == "9p"


@pytest.mark.parametrize("seconds", [20, 15 * DAY, -15 * DAY])
async def test_a_jump_of_the_system_clock_changes_no_deadline(
    server, contested, monkeypatch, seconds
):
    party = await start_game(server, pace="live")
    utcnow = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(seconds=seconds))
    await server.env.advance_time(80)
    assert await party.waiting() == ["Ann"]
    await server.env.advance_time(11)
    assert (await party.rivers())[0] == "9p"


@pytest.mark.parametrize(
    "damage", ["'{'", "'{}'", "CAST(x'ff' AS TEXT)", "substr(snapshot, 1, 900)"]
)
async def test_a_damaged_hand_spoils_nothing_else(server, party, damage):
    ann, bob, cat, _ = party.people
    with closing(sqlite3.connect(server.config.database)) as connection, connection:
        connection.execute(f"UPDATE snapshots SET snapshot = {damage}")
    await server.restart()
    await server.env.advance_time(2 * DAY)

    assert "damaged" in said(await ann.user.slash("play hand"))
    assert "2,600" in said(
        await ann.user.slash("score", hand="234m567p2388s111z ron 4s riichi seat:S")
    )
    assert "You have left" in said(await bob.user.slash("play leave"))
    privacy = await cat.user.slash("privacy")
    assert "erased" in said(await force_click(cat.user, privacy.response, "privacy-erase:"))
    assert "ended early" in said(await ann.user.slash("play end"))
    assert "ended early" in said(server.channel.last_message)
    assert "ended early" in said(await ann.user.slash("play history"))


async def test_a_join_from_another_server_seats_nobody(server):
    await server.member("Ann").slash(server.channel, "play new")
    guild = server.env.create_guild()
    eve, channel = server.member("Eve", guild=guild), guild.create_text_channel("c")
    help_page = await eve.slash(channel, "help")
    assert "no such game" in said(await force_click(eve, help_page.response, "join:1"))
