"""Reading the options that several of the club's commands share."""

import discord
from discord import app_commands

from bot.club.calendar import ALL_TIME, Calendar
from bot.club.careers import MOST_BEST_GAMES
from bot.club.ledger import Actor
from bot.club.store import roster
from bot.club.store.roster import Participant, name_key
from bot.club.store.seasons import Season
from bot.club.typed import LONGEST
from bot.errors import RefusalError
from bot.reading.dates import When, read_date
from bot.text import Locale, Words
from bot.text.markup import plain_name
from cogs.common import Interaction, audience_for, is_manager, localised, require_server
from cogs.common.alarm import now
from cogs.common.limits import MOST_SUGGESTIONS

Sticks = app_commands.Range[int, 0, 99]
Typed = app_commands.Range[str, 1, LONGEST]
Ordinal = app_commands.Range[int, 1, 10**9]
MinGames = app_commands.Range[int, 1, 9999]
BestGames = app_commands.Range[int, 1, MOST_BEST_GAMES]

TABLE_SIZES = [app_commands.Choice(name=str(players), value=players) for players in (4, 3)]


def shown_name(user: discord.User | discord.Member) -> str:
    return plain_name(user.display_name) or plain_name(user.name)


def actor_of(interaction: Interaction) -> Actor:
    user = interaction.user
    guild_id = require_server(interaction)
    return Actor(guild_id, user.id, shown_name(user), is_manager(interaction), now())


def person_of(member: discord.User | discord.Member | None) -> Participant | None:
    if member and member.bot:
        raise RefusalError("record-bot", name=member.display_name)
    return Participant(member.id, shown_name(member)) if member else None


def date_of(text: str | None) -> When | None:
    return read_date(text, now()) if text else None


def described(prefix: str, *options: str) -> dict[str, app_commands.locale_str]:
    """Arguments for `app_commands.describe`: each option by the message `prefix-option`."""
    return {option: localised(f"{prefix}-{option}") for option in options}


def season_of(calendar: Calendar, name: str | None) -> Season | None:
    """A suggestion can arrive as its label, which for all time is in the reader's language."""
    is_label = name in {Words(locale)("season-all-time") for locale in Locale}
    is_taken = any(season.name == name for season in calendar.named)
    return calendar.find(ALL_TIME if is_label and not is_taken else name)


async def suggest_guests(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    async with interaction.client.db.reading() as tx:
        names = await roster.guest_names(tx, interaction.guild_id or 0, current, MOST_SUGGESTIONS)
    return [app_commands.Choice(name=name, value=name) for name in names]


async def suggest_seasons(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    say = (await audience_for(interaction)).say
    async with interaction.client.db.reading() as tx:
        calendar = await Calendar.load(tx, interaction.guild_id or 0)
    named = {ALL_TIME: say("season-all-time")}
    named |= {season.name: season.name for season in calendar.seasons if season.name}
    return [
        app_commands.Choice(name=name, value=value)
        for value, name in named.items()
        if name_key(current) in name_key(name)
    ][:MOST_SUGGESTIONS]
