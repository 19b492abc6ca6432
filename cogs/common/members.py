"""Reading who asks and whom they name, for the commands about results."""

import discord
from discord import app_commands

from bot.club.model import Actor, Participant
from bot.club.typed import LONGEST
from bot.errors import RefusalError
from bot.text.markup import plain_name
from cogs.common import Interaction, is_scorekeeper, require_server
from cogs.common.alarm import now

Typed = app_commands.Range[str, 1, LONGEST]
TABLE_SIZES = [app_commands.Choice(name=str(players), value=players) for players in (4, 3)]


def shown_name(user: discord.User | discord.Member) -> str:
    return plain_name(user.display_name) or plain_name(user.name)


async def actor_of(interaction: Interaction) -> Actor:
    user = interaction.user
    guild_id = require_server(interaction)
    return Actor(guild_id, user.id, shown_name(user), await is_scorekeeper(interaction), now())


def person_of(member: discord.User | discord.Member | None) -> Participant | None:
    if member and member.bot:
        raise RefusalError("record-bot", name=member.display_name)
    return Participant(member.id, shown_name(member)) if member else None


def described(prefix: str, *options: str) -> dict[str, str]:
    """For a command's `shared` options: each is described by the message `prefix-option`."""
    return {option: f"{prefix}-{option}" for option in options}
