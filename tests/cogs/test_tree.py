import discord
import simcord
from discord import app_commands

from bot.app import create_bot
from cogs.common.tree import answering_refusals


async def test_every_command_answers_its_own_refusals(server):
    wrapper = answering_refusals(print).__code__
    bare = [
        command.qualified_name
        for kind in discord.AppCommandType
        for command in server.bot.tree.walk_commands(type=kind)
        if not isinstance(command, app_commands.Group) and command.callback.__code__ is not wrapper
    ]
    assert bare == []


async def test_a_refusal_is_no_error_to_a_plain_simcord_env():
    async with simcord.run(create_bot(), settle_timeout=30) as env:
        guild = env.create_guild()
        ann = guild.add_member(env.create_user("ann"))
        reply = await ann.slash(guild.create_text_channel("c"), "yaku", name="zzzz")
        await env.bot.close()
        assert reply.ephemeral and "No yaku" in reply.response.content
        assert env.errors == []
