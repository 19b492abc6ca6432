"""Opening DMs without getting the bot quarantined, and what happens if it is."""

import pytest
from click.testing import CliRunner

from bot.cli import doctor
from bot.config import Config
from bot.contacts import store as contacts
from bot.contacts.service import AddressBook
from bot.games.seat import Calls
from cogs.common.contacts import Contacts
from tests.support.games import latest_dms, said, start_game
from tests.support.server import controls_of
from tests.support.tournaments import Cup

HOUR = 3600


def openings(server):
    calls = (each for each in server.env.http_requests if each.path == "/users/@me/channels")
    return [int(each.json["recipient_id"]) for each in calls]


async def test_a_dm_is_opened_at_join_and_never_again(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    lobby = await ann.slash(server.channel, "play new")
    await bob.click(lobby.response, custom_id=controls_of(lobby, "join:")[0].custom_id)
    assert openings(server) == [ann.id, bob.id]
    assert bob.user.dm_channel.history() == []

    await server.restart()
    party = await start_game(server, [ann, bob])
    assert party.all_dms(bob) and openings(server) == [ann.id, bob.id]


async def test_the_id_is_exported_and_erased(server):
    (ann,) = (await start_game(server, 1)).people
    exported = await server.bot.privacy.export(ann.id)
    assert exported["dms"]["channel"] == str(ann.user.dm_channel.id)
    await server.bot.privacy.erase(ann.id, 0)
    assert (await server.bot.privacy.export(ann.id))["dms"] is None


async def test_an_id_that_is_no_longer_the_bot_s_is_replaced(server):
    ann = server.member("Ann")
    async with server.db.transaction() as tx:
        await contacts.add(tx, ann.id, 12345)
    assert (await start_game(server, [ann])).prompt(ann)


async def test_an_event_s_crowd_is_approached_apart_and_holds_up_nobody_else(server):
    cup, bot = await Cup(server).open(members=28, rounds=1, where="bot", pace="daily"), server.bot
    for member in cup.members.values():
        await cup.run("preferences", member, pictures=False)
    # Any faster, and simcord would wait for each in real time.
    bot.contacts = Contacts(bot, AddressBook(bot.db), bot.outbox, Config.calls_per_second / 100)
    server.discord.minds_dm_bursts = True

    def reached():
        return sum(any(latest_dms(server.env, each)) for each in cup.members.values())

    await cup.seat()
    alone = await start_game(server, 1)
    await server.env.advance_time(450)  # A turn to open a DM, and one to write in it.
    assert alone.prompt(alone.people[0]) and reached() < 14
    await server.env.advance_time(3 * HOUR)
    assert reached() == 28 and server.discord.refused == []


@pytest.mark.usefixtures("contested")
async def test_quarantine_is_the_operator_s_trouble_and_changes_no_orders(server, caplog):
    def examination():
        return CliRunner().invoke(doctor.command).output

    server.discord.is_quarantined = True
    party = await start_game(server)
    await server.env.advance_time(10)
    assert all((s.auto_win, s.calls) == (False, Calls.ALL) for s in (await party.table()).seats)
    assert any("holding back my DMs" in said(each) for each in party.channel.history())
    assert len(server.discord.refused) == 1
    assert "quarantined" in caplog.text and "20026" in examination()
    caplog.clear()

    server.discord.is_quarantined = False
    await server.env.advance_time(9 * HOUR)
    assert party.prompt(party.people[0]) and "20026" not in examination()
