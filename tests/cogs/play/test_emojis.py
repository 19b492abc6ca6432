import discord
import pytest

from bot.riichi.tiles import FACES, tile
from cogs.play.emojis import RETRY_SECONDS, tile_emojis

UPLOADS = "/applications/*/emojis"


def uploads(server):
    return sum(
        call.method == "POST" and call.path.endswith("/emojis") for call in server.env.http_requests
    )


def red_five(server):
    return tile_emojis(server.bot).get(tile("0p"), index=True)


async def test_every_tile_is_uploaded_once_and_reused_after_a_restart(server):
    await server.env.settle()
    emojis = tile_emojis(server.bot)
    ids = {emojis.get(face, index=index).id for face in FACES for index in (True, False)}
    assert len(ids) == uploads(server) == 2 * len(FACES)
    before = red_five(server)

    await server.restart()

    assert red_five(server) == before
    assert uploads(server) == len(ids)


async def test_a_failed_upload_leaves_buttons_plain_until_it_is_tried_again(server):
    await (await server.bot.fetch_application_emoji(red_five(server).id)).delete()
    server.env.inject_error("POST", UPLOADS, status=503, times=1)
    await server.restart()
    assert red_five(server) is None

    await server.env.advance_time(RETRY_SECONDS + 1)

    assert red_five(server) is not None


async def test_a_message_refused_for_an_emoji_goes_again_without_any(server):
    channel = server.bot.get_channel(server.channel.id)
    tried = []

    async def attempt():
        tried.append(red_five(server))
        return await channel.send("Your move")

    server.env.inject_error("POST", "/channels/*/messages", status=400, code=50035, times=1)
    message = await tile_emojis(server.bot).sending(attempt)

    assert message.content == "Your move"
    assert [emoji is None for emoji in tried] == [False, True]
    await server.env.advance_time(RETRY_SECONDS + 1)
    assert red_five(server) == tried[0]


async def test_other_failures_are_not_blamed_on_the_emojis(server):
    channel = server.bot.get_channel(server.channel.id)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=1)
    with pytest.raises(discord.Forbidden):
        await tile_emojis(server.bot).sending(lambda: channel.send("Your move"))
    assert red_five(server) is not None
