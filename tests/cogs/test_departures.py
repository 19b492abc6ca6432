from bot.privacy import store as retention


async def test_a_removal_between_gateway_sessions_is_noticed(server):
    kept = server.env.create_guild()
    server.discord.remove_bot_unseen(server.guild)
    with server.env._bot_scope():
        server.bot._connection.parsers["READY"](server.discord.ready())
    await server.env.settle()

    assert [guild.id for guild in server.bot.guilds] == [kept.id]
    async with server.db.reading() as tx:
        assert list(await retention.absences(tx)) == [server.guild.id]
