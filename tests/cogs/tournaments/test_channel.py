"""An event's messages, when Discord or the channel gets in the way."""

from tests.support.games import mend_discord
from tests.support.server import text_of
from tests.support.tournaments import Cup


async def test_a_round_seated_in_an_outage_is_announced_once_after_a_restart(server):
    cup = await Cup(server).open(guests=8)
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=503, times=None)
    assert await cup.seat() == []
    mend_discord(server.env)
    for _ in range(2):
        await server.restart()
        assert len(cup.tables_in(cup.posts)) == 2
    assert "Tables 1, 2 are still out" in text_of(cup.board)


async def test_a_deleted_board_comes_back(server):
    cup = await Cup(server).open()
    server.discord.delete_message(server.channel.id, cup.board.id)
    await cup.run("event add", guests="Grandma")
    assert "Grandma" in text_of(cup.board)


async def test_a_board_that_is_posted_again_leaves_a_pointer(server):
    cup = await Cup(server).open(1)
    old = cup.board
    server.channel = server.guild.create_text_channel("hall")
    await cup.run("event post")
    await cup.join("Late")
    assert text_of(old).endswith(f"/{server.channel.id}/{cup.board.id}")
    assert text_of(cup.board).endswith("P1\nLate")


async def test_a_channel_that_refuses_is_named_and_caught_up_later(server):
    cup = await Cup(server).open(guests=4)
    await cup.seat()
    server.discord.deny(server.channel, "send_messages")
    await cup.dictate(1)
    shown = await cup.run("event show")
    assert "Send Messages" in text_of(await cup.tap(cup.manager, shown, "event-seat:"))
    assert not server.discord.refused
    server.discord.allow(server.channel, "send_messages")
    await cup.run("event edit", rounds=3)
    assert len(cup.standings) == 4
