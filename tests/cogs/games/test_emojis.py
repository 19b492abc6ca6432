import discord
import pytest

from bot.riichi.tiles import ALL_FACES, tile
from cogs.common.emojis import RETRY_SECONDS, tile_emojis
from tests.support.server import controls_of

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
    ids = {emojis.get(face, index=index).id for face in ALL_FACES for index in (True, False)}
    assert len(ids) == uploads(server) == 2 * len(ALL_FACES)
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


async def test_a_prompt_refused_for_an_emoji_goes_again_without_any_for_a_while(server):
    ann = server.member("ann")
    await ann.slash(server.channel, "play new", computers=3, pace="none")
    dms = ann.user.dm_channel
    first = dms.last_message
    assert any(button.emoji for button in controls_of(first, "move:"))
    server.env.inject_error("POST", f"/channels/{dms.id}/messages", status=400, code=50035, times=1)

    await ann.slash(server.channel, "play new", computers=3, pace="none")

    buttons = controls_of(dms.last_message, "move:")
    assert buttons
    assert not any(button.emoji for button in buttons)
    await server.env.advance_time(RETRY_SECONDS + 1)
    assert red_five(server) is not None


async def test_other_failures_are_not_blamed_on_the_emojis(server):
    channel = server.bot.get_channel(server.channel.id)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=1)
    with pytest.raises(discord.Forbidden):
        await tile_emojis(server.bot).sending(lambda: channel.send("Your move"))
    assert red_five(server) is not None
