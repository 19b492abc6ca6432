"""What the club's cogs share: its service, and the options of several commands."""

from discord import app_commands
from discord.ext import commands

from bot.club.calendar import ALL_TIME
from bot.club.careers import MOST_BEST_GAMES
from bot.club.model import Season, name_key
from bot.club.service import Club
from bot.reading.dates import When, read_date
from bot.text import Locale, Words
from cogs.common import Interaction, audience_for, require_server
from cogs.common.alarm import now
from cogs.common.limits import MOST_SUGGESTIONS

Suggestions = list[app_commands.Choice[str]]
Sticks = app_commands.Range[int, 0, 99]
Ordinal = app_commands.Range[int, 1, 10**9]
MinGames = app_commands.Range[int, 1, 9999]
BestGames = app_commands.Range[int, 1, MOST_BEST_GAMES]


async def date_of(interaction: Interaction, text: str | None) -> When | None:
    if not text:
        return None
    server = await interaction.client.settings.server(require_server(interaction))
    return read_date(text, now(), zone=server.clock if server.zone else None)


class ClubCog(commands.Cog):
    def __init__(self, club: Club) -> None:
        self.club = club

    async def season_named(self, guild_id: int, name: str | None) -> Season | None:
        """A suggestion can arrive as its label, which for all time is in the reader's language."""
        calendar = await self.club.calendar(guild_id)
        is_label = name in {Words(locale)("season-all-time") for locale in Locale}
        is_taken = any(season.name == name for season in calendar.named)
        return calendar.find(ALL_TIME if is_label and not is_taken else name)

    async def suggest_guests(self, interaction: Interaction, current: str) -> Suggestions:
        guild_id = interaction.guild_id
        names = await self.club.guest_names(guild_id, current, MOST_SUGGESTIONS) if guild_id else []
        return [app_commands.Choice(name=name, value=name) for name in names]

    async def suggest_seasons(self, interaction: Interaction, current: str) -> Suggestions:
        named = {ALL_TIME: (await audience_for(interaction)).say("season-all-time")}
        if interaction.guild_id:
            calendar = await self.club.calendar(interaction.guild_id)
            named |= {season.name: season.name for season in calendar.seasons if season.name}
        return [
            app_commands.Choice(name=name, value=value)
            for value, name in named.items()
            if name_key(current) in name_key(name)
        ][:MOST_SUGGESTIONS]

    def recount_note(self, say: Words, season: Season | None) -> list[str]:
        """If its standings are behind, say so, and see that they are being counted."""
        if not (season and season.stale):
            return []
        self.club.standings.resume(season.id)
        return [f"-# {say('club-recounting')}"]
