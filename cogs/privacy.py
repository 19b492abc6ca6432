"""/privacy: exporting and erasing one's own data."""

import asyncio
import json
import zipfile
from dataclasses import asdict
from io import BytesIO

import discord
from discord import app_commands
from discord.ext import commands

from bot.club import privacy as club
from bot.store import quiz_records, retention, settings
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
from cogs.common.alarm import now
from cogs.departures import GRACE_DAYS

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
