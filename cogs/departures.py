"""Telling `Privacy` which servers have removed the bot, and which are in use without it."""

from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands, tasks

from bot.privacy.service import Privacy
from bot.store import StoreUnavailableError
from cogs.common import Bot, Interaction
from cogs.common.alarm import now
from cogs.common.invite import lacks_bot


class DeparturesCog(commands.Cog):
    def __init__(self, bot: Bot, privacy: Privacy) -> None:
        self._bot, self._privacy = bot, privacy

    async def cog_load(self) -> None:
        """discord.py keeps its servers through a new session, even those no longer listed."""
        parsers = self._bot._connection.parsers
        begin_session = parsers["READY"]

        def drop_unlisted(ready: dict[str, Any]) -> None:
            listed = {int(guild["id"]) for guild in ready["guilds"]}
            for guild in list(self._bot.guilds):
                if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                    parsers["GUILD_DELETE"]({"id": guild.id})
            begin_session(ready)

        parsers["READY"] = drop_unlisted

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Only now is it known which servers removed the bot while it was away."""
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreUnavailableError):  # The sweep notices.
            await self._privacy.note_removal(guild.id, now())

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def welcome_back(self, guild: discord.Guild) -> None:
        with suppress(StoreUnavailableError):
            await self._privacy.note_return(guild.id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        # Someone who installed the app for themselves can use it in any server.
        visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
        if interaction.guild_id and lacks_bot(interaction) and not visiting:
            with suppress(StoreUnavailableError):
                await self._privacy.note_use_without_bot(interaction.guild_id, now())

    @tasks.loop(hours=6)
    async def sweep(self) -> None:
        with suppress(StoreUnavailableError):  # The next round does it.
            await self._privacy.sweep(self._has_bot, now())

    def _has_bot(self, guild_id: int) -> bool:
        """A server that is down in one of Discord's outages is still listed."""
        return self._bot.get_guild(guild_id) is not None
