"""Nobody runs out of time while they cannot move."""

import sqlite3
from contextlib import closing

from bot.store import database
from tests.support.games import start_game

HOUR = 3600


async def test_clocks_stand_while_any_shard_is_down_and_run_once_all_are_back(server, contested):
    party = await start_game(server)

    async def rivers_after(hours, event, shard):
        with server.env._bot_scope():
            server.bot.dispatch(event, shard)
        await server.env.settle()
        await server.env.advance_time(hours * HOUR)
        return "".join(await party.rivers())

    assert not await rivers_after(0, "shard_disconnect", 0)
    assert not await rivers_after(30, "shard_disconnect", 1)
    assert not await rivers_after(30, "shard_resumed", 0)
    # A shard that has lost its session says only that it is ready, and the bot as a whole nothing.
    assert not await rivers_after(23, "shard_ready", 1)
    await server.env.advance_time(2 * HOUR)
    assert (await party.rivers())[0] == "9p"


async def test_clocks_stand_while_the_database_takes_no_moves(server, contested, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", -1)
    party = await start_game(server, pace="live")
    with closing(sqlite3.connect(server.config.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await server.env.advance_time(200)
    await server.env.advance_time(70)
    assert await party.rivers() == [""] * 4
    await server.env.advance_time(35)
    assert (await party.rivers())[0] == "9p"
