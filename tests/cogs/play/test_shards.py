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
