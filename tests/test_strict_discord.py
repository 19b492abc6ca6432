"""The test servers keep the rules of Discord that many other tests count on."""

from contextlib import contextmanager
from io import BytesIO
from unittest.mock import patch

import discord
import pytest
from simcord.backend.errors import SetupError

from tests.support.server import text_of

HOUR = 3600


@contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


def place(server, channel):
    return server.bot.get_partial_messageable(channel.id)


async def test_a_nonce_repeats_by_author_whatever_the_channel(server):
    dm = server.member("ann").user.dm_channel
    first = await place(server, server.channel).send("one", nonce="n")
    assert (await place(server, dm).send("two", nonce="n")).id == first.id
    assert dm.history() == []
    await first.delete()
    with refused(10008):
        await place(server, dm).send("three", nonce="n")
    await server.env.advance_time(HOUR)
    assert (await place(server, dm).send("four", nonce="n")).content == "four"


@pytest.mark.parametrize("permission", ["send_messages", "attach_files", "embed_links"])
async def test_permissions_bind_the_channel_but_not_replies(server, permission):
    def parts():
        return {"file": discord.File(BytesIO(b"x"), "x.png"), "embed": discord.Embed(title="x")}

    server.discord.deny(server.channel, permission)
    with refused(50013):
        await place(server, server.channel).send(**parts())
    reply = await server.member("ann").slash(
        server.channel, "score", hand="123456789m23p55s ron 1p"
    )
    assert reply.response.attachments
    assert [call.code for call in server.discord.refused] == [50013]
    server.discord.allow(server.channel, permission)
    assert (await place(server, server.channel).send(**parts())).attachments


async def test_private_threads_need_membership_and_voice_chats_need_connect(server):
    voice = server.guild.create_voice_channel("voice")
    server.discord.deny(voice, "connect")
    for channel in (voice, server.discord.thread(server.channel, private=True)):
        with refused(50001):
            await place(server, channel).send("x")
    joined = server.discord.thread(server.channel, private=True, with_bot=True)
    assert (await place(server, joined).send("x")).content == "x"


async def test_an_idle_thread_archives_until_a_new_message(server):
    thread = server.discord.thread(server.channel, idle_minutes=60)
    message = await place(server, thread).send("x")
    await server.env.advance_time(0.9 * HOUR)
    await message.edit(content="no activity")
    await server.env.advance_time(0.2 * HOUR)
    with refused(50083):
        await message.edit(content="y")
    with pytest.raises(SetupError, match="archived"):
        await server.member("ann").slash(thread, "help")
    await place(server, thread).send("z")
    assert (await message.edit(content="y")).content == "y"
    server.discord.archive(thread, locked=True)
    with refused(50083):
        await place(server, thread).send("z")


async def test_a_burst_of_new_dms_is_refused_and_then_quarantined(server):
    server.discord.minds_dm_bursts, codes = True, []
    for number in range(40):
        try:
            await server.bot.create_dm(server.member(f"p{number}"))
        except discord.HTTPException as error:
            codes.append(error.code)
    assert codes == [40003] * 12 + [20026] * 4
    await server.env.advance_time(HOUR)
    with refused(20026):
        await server.bot.create_dm(server.member("late"))


async def test_no_call_may_come_before_the_first_response(server, caplog):
    async def dawdle(interaction):
        await server.bot.fetch_user(interaction.user.id)

    ann = server.member("ann")
    lobby = await ann.slash(server.channel, "play new")
    with patch.object(server.bot.router, "resolve", return_value=(dawdle, [])):
        await ann.click(lobby.response, label="Join")
    assert "came before the first response" in caplog.text
    caplog.clear()


async def test_a_server_without_the_bot_has_only_its_commands(server):
    ann = server.member("ann")
    server.discord.remove_bot(server.guild)
    await server.restart()
    assert not server.bot.guilds
    assert "Getting started" in text_of(await ann.slash(server.channel, "help"))
    with refused(50001):
        await place(server, server.channel).send("x")
    with refused(50278):
        await place(server, ann.user.dm_channel).send("x")
    server.discord.add_bot(server.guild)
    await server.env.settle()
    assert [guild.id for guild in server.bot.guilds] == [server.guild.id]


async def test_closed_dms_refuse_until_opened(server):
    ann = server.member("ann")
    server.discord.close_dms(ann)
    with refused(50007):
        await place(server, ann.user.dm_channel).send("x")
    server.discord.open_dms(ann)
    assert (await place(server, ann.user.dm_channel).send("x")).content == "x"


async def test_a_picked_suggestion_submits_its_label(server):
    choice, *_ = await server.member("ann").autocomplete(server.channel, "yaku", "name", "tanyao")
    assert choice["value"] == choice["name"]
