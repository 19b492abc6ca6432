import asyncio

from tests.support.child import Child
from tests.support.loopback import TOKEN


async def test_it_logs_its_invite_link_answers_and_stops_cleanly_on_sigterm(loopback, child):
    guild = loopback.env.create_guild()
    channel = guild.create_text_channel("mahjong")
    ann = guild.add_member(loopback.env.create_user("ann"))
    await child.start()
    await child.connected()

    loopback.keep_time()
    reply = await ann.slash(channel, "help")
    async with asyncio.timeout(10):
        while not reply.acknowledged:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    child.process.terminate()
    assert await child.exit_code() == 0
    assert f"oauth2/authorize?client_id={loopback.backend.application_id}" in child.log
    assert "Traceback" not in child.log
    assert "Unclosed" not in child.log
    assert TOKEN not in child.log
    assert not child.database.with_name("tenbou.sqlite3-wal").exists()


async def test_a_rejected_token_gets_a_plain_message(loopback, tmp_path):
    child = Child(loopback, tmp_path, token="wrong.token")
    await child.start()
    assert await child.exit_code() == 2
    assert "Reset Token" in child.log
    assert "Traceback" not in child.log
    assert "wrong.token" not in child.log


async def test_a_second_bot_on_the_same_file_gets_a_plain_message(child, db):
    await child.start()
    assert await child.exit_code() == 1
    assert "already running" in child.log
    assert "Traceback" not in child.log
