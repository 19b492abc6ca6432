"""Reading the options that several of the club's commands share."""

from discord import app_commands

from bot.club.calendar import ALL_TIME, Calendar
from bot.club.careers import MOST_BEST_GAMES
from bot.club.model import Season, name_key
from bot.club.store import roster
from bot.reading.dates import When, read_date
from bot.text import Locale, Words
from cogs.common import Interaction, audience_for
from cogs.common.alarm import now
from cogs.common.limits import MOST_SUGGESTIONS

Sticks = app_commands.Range[int, 0, 99]
Ordinal = app_commands.Range[int, 1, 10**9]
MinGames = app_commands.Range[int, 1, 9999]
BestGames = app_commands.Range[int, 1, MOST_BEST_GAMES]


def date_of(text: str | None) -> When | None:
    return read_date(text, now()) if text else None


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
