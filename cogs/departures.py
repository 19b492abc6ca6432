"""Deleting a server's data 30 days after it removes the bot."""

from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.club.dates import DAY
from bot.store import StoreUnavailableError, Tx, games, quiz_records, retention, settings
from cogs.common import Bot
from cogs.common.alarm import now

GRACE_DAYS = 30


class DeparturesCog(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Only now is it known which servers removed the bot while it was away."""
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self.bot.db.transaction() as tx:
            await retention.note_departure(tx, [guild.id], now())

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def welcome_back(self, guild: discord.Guild) -> None:
        async with self.bot.db.reading() as tx:
            if guild.id not in await retention.departures(tx):
                return
        async with self.bot.db.transaction() as tx:
            await retention.cancel_departure(tx, guild.id)

    @tasks.loop(hours=6)
    async def sweep(self) -> None:
        with suppress(StoreUnavailableError):  # The next round does it.
            async with self.bot.db.reading() as tx:
                stored, pending = await _servers_with_data(tx), await retention.departures(tx)
            if unnoticed := [each for each in stored - pending.keys() if self._has_left(each)]:
                async with self.bot.db.transaction() as tx:
                    await retention.note_departure(tx, unnoticed, now())
            for guild_id, left_at in pending.items():
                if not self._has_left(guild_id) or now() >= left_at + GRACE_DAYS * DAY:
                    await self._conclude(guild_id)

    def _has_left(self, guild_id: int) -> bool:
        """A server that is down in one of Discord's outages is still listed, and has not left."""
        return self.bot.get_guild(guild_id) is None

    async def _conclude(self, guild_id: int) -> None:
        async with self.bot.db.transaction() as tx:
            if await retention.cancel_departure(tx, guild_id) and self._has_left(guild_id):
                await retention.delete_club(tx, guild_id)
                await games.delete_guild(tx, guild_id)
                await quiz_records.delete_guild(tx, guild_id)
                await settings.delete_server_settings(tx, guild_id)
        await retention.drop_old_pages(self.bot.db)


async def _servers_with_data(tx: Tx) -> set[int]:
    return (
        await retention.servers_with_clubs(tx)
        | await games.guilds(tx)
        | await quiz_records.servers_with_quizzes(tx)
        | await settings.servers_with_settings(tx)
    )


async def setup(bot: Bot) -> None:
    await bot.add_cog(DeparturesCog(bot))
