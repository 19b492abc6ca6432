"""Inviting the bot, which a server that installed only the commands has yet to do."""

import discord

from bot.errors import RefusalError
from bot.text import Words
from bot.text.markup import Markup
from cogs.common.client import Interaction

SCOPES = ("bot", "applications.commands")
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS, scopes=SCOPES)


def lacks_bot(interaction: Interaction) -> bool:
    """Whether this comes from a server where the bot is no member."""
    guild_id = interaction.guild_id
    return guild_id is not None and interaction.client.get_guild(guild_id) is None


def require_bot(interaction: Interaction) -> None:
    if lacks_bot(interaction):
        raise RefusalError("invite-needed", link=_link(interaction))


def invite_note(interaction: Interaction, say: Words) -> str:
    """Small print to put after a reply that worked without the bot; empty where it is a member."""
    return f"\n-# {say('invite-needed', link=_link(interaction))}" if lacks_bot(interaction) else ""


def _link(interaction: Interaction) -> Markup:
    return Markup(f"<{invite_url(interaction.application_id)}>")
