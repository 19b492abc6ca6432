"""Reading the options that several of the club's commands share."""

import discord
from discord import app_commands

from bot.club.calendar import ALL_TIME, Calendar
from bot.club.dates import When, read_date
from bot.club.ledger import Actor
from bot.errors import RefusalError
from bot.store.roster import Person, name_key
from cogs.common import Interaction, is_manager, localised, reader_for, require_server
from cogs.common.alarm import now
from cogs.common.rule_options import MOST_SUGGESTIONS

Sticks = app_commands.Range[int, 0, 99]
Typed = app_commands.Range[str, 1, 200]
Number = app_commands.Range[int, 1, 10**9]


def actor_of(interaction: Interaction) -> Actor:
    user = interaction.user
    guild_id = require_server(interaction)
    return Actor(guild_id, user.id, user.display_name, is_manager(interaction), now())


def person_of(member: discord.User | discord.Member | None) -> Person | None:
    if member and member.bot:
        raise RefusalError("record-bot", name=member.display_name)
    return Person(member.id, member.display_name) if member else None


def date_of(text: str | None) -> When | None:
    return read_date(text, now()) if text else None


def described(prefix: str, *options: str) -> dict[str, app_commands.locale_str]:
    """Arguments for `app_commands.describe`: each option by the message `prefix-option`."""
    return {option: localised(f"{prefix}-{option}") for option in options}


async def suggest_seasons(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    say = (await reader_for(interaction)).say
    async with interaction.client.db.reading() as tx:
        calendar = await Calendar.load(tx, interaction.guild_id or 0)
    named = {ALL_TIME: say("season-all-time")}
    named |= {season.name: season.name for season in calendar.seasons if season.name}
    return [
        app_commands.Choice(name=name, value=value)
        for value, name in named.items()
        if name_key(current) in name_key(name)
    ][:MOST_SUGGESTIONS]
