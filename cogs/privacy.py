"""/privacy, and deleting a server's data 30 days after it removes the bot."""

import asyncio
import json
import zipfile
from contextlib import suppress
from dataclasses import asdict
from io import BytesIO

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.club import privacy as club
from bot.club.dates import DAY
from bot.store import StoreUnavailableError, Tx, games, quiz_records, retention, settings
from cogs.club.options import now
from cogs.common import (
    Bot,
    Interaction,
    Reply,
    anywhere,
    button,
    control,
    edit,
    localised,
    reader_for,
    send,
)

GRACE_DAYS = 30
EXPORT_VERSION = 1

_LARGEST_PLAIN_FILE = 8 * 2**20


class PrivacyCog(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    @anywhere
    @app_commands.command(description=localised("privacy-command"))
    async def privacy(self, interaction: Interaction) -> None:
        say = (await reader_for(interaction)).say
        controls = [
            button(say("privacy-export"), "privacy-export"),
            button(say("privacy-erase"), "privacy-ask", style=discord.ButtonStyle.danger),
        ]
        text = f"## {say('privacy-title')}\n{say('privacy-summary', days=GRACE_DAYS)}"
        await send(interaction, Reply(text, controls=controls), private=True)

    @control("privacy-export")
    async def export(self, interaction: Interaction) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        user_id, db = interaction.user.id, self.bot.db
        async with db.reading() as tx:
            data = {
                "version": EXPORT_VERSION,
                "user": str(user_id),
                "preferences": asdict(await settings.preferences(tx, user_id)),
                "quiz": await quiz_records.export_user(tx, user_id),
                "club": await club.export_user(db, user_id),
                "play": await self.bot.tables.export_user(user_id),
            }
        document = await asyncio.to_thread(_as_document, data)
        say = (await reader_for(interaction)).say
        await send(interaction, Reply(say("privacy-exported"), documents=[document]), private=True)

    @control("privacy-ask")
    async def ask(self, interaction: Interaction) -> None:
        say = (await reader_for(interaction)).say
        controls = [
            button(say("privacy-erase-confirm"), "privacy-erase", style=discord.ButtonStyle.danger),
            button(say("club-cancel"), "privacy-keep"),
        ]
        await edit(interaction, Reply(say("privacy-warning"), controls=controls))

    @control("privacy-keep")
    async def keep(self, interaction: Interaction) -> None:
        await edit(interaction, Reply((await reader_for(interaction)).say("privacy-kept")))

    @control("privacy-erase")
    async def erase(self, interaction: Interaction) -> None:
        await interaction.response.defer()
        user_id, say = interaction.user.id, (await reader_for(interaction)).say
        # Leaving a game may end it and store a result, so this comes first.
        await self.bot.tables.erase_user(user_id, now())
        async with self.bot.db.transaction() as tx:
            await club.erase_user(tx, user_id)
            await quiz_records.erase_user(tx, user_id)
            await settings.delete_preferences(tx, user_id)
        await retention.drop_old_pages(self.bot.db)
        await edit(interaction, Reply(say("privacy-erased")))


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


def _as_document(data: object) -> tuple[str, bytes]:
    name, content = "tenbou-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) <= _LARGEST_PLAIN_FILE:
        return name, content
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr(name, content)
    return "tenbou-data.zip", archive.getvalue()


async def setup(bot: Bot) -> None:
    await bot.add_cog(PrivacyCog(bot))
    await bot.add_cog(DeparturesCog(bot))
