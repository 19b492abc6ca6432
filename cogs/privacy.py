"""/privacy: exporting and erasing one's own data."""

import json
import zipfile
from io import BytesIO

import discord
from discord.ext import commands

from bot import worker
from bot.privacy.service import DAYS_AFTER_REMOVAL, Privacy
from cogs.common import (
    Interaction,
    Reply,
    anywhere,
    audience_for,
    button,
    command,
    control,
    edit,
    send,
)
from cogs.common.alarm import now
from cogs.common.contacts import Contacts

_LARGEST_PLAIN_FILE = 8 * 2**20


class PrivacyCog(commands.Cog):
    def __init__(self, privacy: Privacy, contacts: Contacts) -> None:
        self._privacy, self._contacts = privacy, contacts

    @anywhere
    @command("privacy-command")
    async def privacy(self, interaction: Interaction) -> None:
        say = (await audience_for(interaction)).say
        controls = [
            button(say("privacy-export"), "privacy-export"),
            button(say("privacy-erase"), "privacy-ask", style=discord.ButtonStyle.danger),
        ]
        text = f"## {say('privacy-title')}\n{say('privacy-summary', days=DAYS_AFTER_REMOVAL)}"
        await send(interaction, Reply(text, controls=controls), private=True)

    @control("privacy-export")
    async def export(self, interaction: Interaction) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        data = await self._privacy.export(interaction.user.id)
        asker = interaction.guild_id or interaction.user.id
        document = await worker.ANSWERS.run(asker, _as_document, data)
        say = (await audience_for(interaction)).say
        await send(interaction, Reply(say("privacy-exported"), documents=[document]), private=True)

    @control("privacy-ask")
    async def ask(self, interaction: Interaction) -> None:
        say = (await audience_for(interaction)).say
        controls = [
            button(say("privacy-erase-confirm"), "privacy-erase", style=discord.ButtonStyle.danger),
            button(say("club-cancel"), "privacy-keep"),
        ]
        await edit(interaction, Reply(say("privacy-warning"), controls=controls))

    @control("privacy-keep")
    async def keep(self, interaction: Interaction) -> None:
        await edit(interaction, Reply((await audience_for(interaction)).say("privacy-kept")))

    @control("privacy-erase")
    async def erase(self, interaction: Interaction) -> None:
        await interaction.response.defer()
        say = (await audience_for(interaction)).say
        self._contacts.call_off(interaction.user.id)
        if await self._privacy.erase(interaction.user.id, now()):
            reply = Reply(say("privacy-erased"))
        else:
            again = button(say("privacy-erase-again"), "privacy-erase")
            reply = Reply(say("privacy-traces-remain"), controls=[again])
        await edit(interaction, reply)


def _as_document(data: object) -> tuple[str, bytes]:
    name, content = "tenbou-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) <= _LARGEST_PLAIN_FILE:
        return name, content
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr(name, content)
    return "tenbou-data.zip", archive.getvalue()
