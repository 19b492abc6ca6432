"""/season: start, close, settle, list and delete."""

from discord import app_commands
from discord.ext import commands

from bot.club.calendar import Calendar
from bot.club.model import DEFAULT_LENGTHS, Resettlement, Season
from bot.club.typed import read_options
from bot.errors import RefusalError
from bot.text import Words
from bot.text.game.rows import dotted
from bot.text.rules import rules_name, value_name
from cogs.club.finale import closing_replies
from cogs.club.options import BestGames, ClubCog, MinGames, date_of
from cogs.club.settling import RULE_OPTIONS, preview_settling
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    choices,
    command,
    in_servers,
    localised,
    preset_choices,
    require_scorekeeper,
    require_server,
    send,
)
from cogs.common.alarm import now
from cogs.common.fitting import content
from cogs.common.members import Typed, described
from cogs.common.score_sheets import local_date, season_name

_LENGTHS: dict[str, tuple[str, ...]] = {
    "usual": DEFAULT_LENGTHS,
    "east": ("east",),
    "south": ("south",),
    "any": ("east", "south", "full", "east_north", "east_east"),
}
_SEASONS_SHOWN = 15


@in_servers
class SeasonCog(
    ClubCog, commands.GroupCog, group_name="season", group_description=localised("season-command")
):
    @app_commands.choices(rules=preset_choices(), lengths=choices("season-lengths", _LENGTHS))
    @command("season-start")
    async def start(
        self,
        interaction: Interaction,
        name: Typed,
        rules: str | None = None,
        lengths: str = "usual",
        first_day: Typed | None = None,
        last_day: Typed | None = None,
        min_games: MinGames | None = None,
        best: BestGames | None = None,
    ) -> None:
        season = await self.club.start_season(
            await require_scorekeeper(interaction),
            name,
            now(),
            first_day=await date_of(interaction, first_day),
            last_day=await date_of(interaction, last_day),
            preset=rules,
            lengths=_LENGTHS[lengths],
            min_games=min_games,
            best_games=best,
        )
        say = (await audience_for(interaction)).say
        message = "season-started" if season.is_open else "season-added"
        lines = [say(message, name=season_name(say, season)), f"-# {_span(say, season)}"]
        if season.is_open:
            lines.append(_what_counts(say, await self.club.calendar(season.guild_id)))
        await send(interaction, Reply(content(lines)))

    @command("season-close")
    async def close(self, interaction: Interaction) -> None:
        season = await self.club.close_season(await require_scorekeeper(interaction), now())
        await interaction.response.defer()
        if season.stale:
            await self.club.standings.counted(season.id)
        for reply in await closing_replies(self.club, await audience_for(interaction), season):
            await send(interaction, reply)

    @app_commands.choices(rules=preset_choices())
    @app_commands.autocomplete(name=ClubCog.suggest_seasons)
    @command("season-settle", RULE_OPTIONS)
    async def settle(
        self,
        interaction: Interaction,
        name: Typed | None = None,
        rules: str | None = None,
        uma: Typed | None = None,
        oka: Typed | None = None,
        options: Typed | None = None,
    ) -> None:
        season = await self.season_named(await require_scorekeeper(interaction), name)
        if season is None:
            raise RefusalError("club-no-games")
        request = Resettlement(None, season.id, rules, read_options(options, uma=uma, oka=oka))
        await preview_settling(interaction, self.club.resettler, request)

    @app_commands.autocomplete(name=ClubCog.suggest_seasons)
    @command("season-delete", described("season-start", "name"))
    async def delete(self, interaction: Interaction, name: Typed) -> None:
        season = await self.club.delete_season(await require_scorekeeper(interaction), name)
        say = (await audience_for(interaction)).say
        text = say("season-deleted", name=season_name(say, season), span=_span(say, season))
        await send(interaction, Reply(text))

    @command("season-list", name="list")
    async def show(self, interaction: Interaction) -> None:
        guild_id, say = require_server(interaction), (await audience_for(interaction)).say
        calendar = await self.club.calendar(guild_id)
        lines = [
            f"## {say('season-title')}",
            say("season-current", name=season_name(say, calendar.current)),
            _what_counts(say, calendar),
        ]
        for season in calendar.named[:_SEASONS_SHOWN]:
            lines.append(f"- {dotted(f'**{season_name(say, season)}**', _span(say, season))}")
        lines.append(f"-# {say('season-hint')}")
        await send(interaction, Reply(content(lines)))


def _what_counts(say: Words, calendar: Calendar) -> str:
    season = calendar.current
    lengths = season.lengths if season else DEFAULT_LENGTHS
    names = [value_name(say, "length", length) for length in lengths]
    lines = [say("season-counts", rules=rules_name(say, calendar.rules_of(season)), lengths=names)]
    if season and season.best_games:
        lines.append(say("season-best", games=season.best_games))
    if season and season.min_games:
        lines.append(say("season-minimum", games=season.min_games))
    return "\n".join(lines)


def _span(say: Words, season: Season) -> str:
    """A day that was typed is shown as typed, whatever the reader's time zone."""
    first = str(season.first_day or local_date(season.starts_at))
    if season.is_open:
        return say("season-since", first=first)
    return say("season-span", first=first, last=str(season.last_day or local_date(season.ends_at)))
