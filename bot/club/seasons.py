"""Starting, closing and deleting seasons."""

import math
from collections.abc import Sequence

from bot.club.calendar import ALL_TIME, Calendar, rules_of
from bot.club.model import DEFAULT_LENGTHS, Season, name_key
from bot.club.names import read_name
from bot.club.standings_updater import StandingsUpdater
from bot.club.store import seasons
from bot.errors import RefusalError
from bot.reading.dates import DAY, When, midnight
from bot.riichi.options import RuleChoice


async def start_season(
    updater: StandingsUpdater,
    guild_id: int,
    name: str,
    now: float,
    *,
    first_day: When | None = None,
    last_day: When | None = None,
    preset: str | None = None,
    lengths: Sequence[str] = DEFAULT_LENGTHS,
    min_games: int | None = None,
    best_games: int | None = None,
) -> Season:
    """Open a season or, given its last day, add one that is over."""
    name = read_name(name)
    async with updater.db.transaction() as tx:
        calendar = await (await Calendar.load(tx, guild_id)).with_all_time(tx)
        others, now = calendar.named, calendar.boundary(now)
        starts_at = now if first_day is None else min(midnight(first_day), now)
        ends_at = math.inf if last_day is None else min(midnight(last_day) + DAY, now)
        if name_key(name) in {ALL_TIME, *(name_key(other.name or "") for other in others)}:
            raise RefusalError("season-name-taken", name=name)
        for other in reversed(others):
            if other.ends_at - DAY < starts_at < other.ends_at:
                starts_at = other.ends_at  # Two seasons may share the day of the handover.
            if other.starts_at < ends_at and starts_at < other.ends_at:
                reason = "season-still-open" if other.is_open else "season-overlaps"
                raise RefusalError(reason, name=other.name)
        if ends_at <= starts_at:
            raise RefusalError("season-backwards")
        season = await seasons.add(tx, guild_id, name, (starts_at, ends_at), lengths)
        choice = RuleChoice(preset) if preset else None
        season = season._replace(choice=choice, min_games=min_games, best_games=best_games)
        await seasons.update(tx, season)
        await updater.recount(tx, [season])
    return season


async def close_season(updater: StandingsUpdater, guild_id: int, now: float) -> Season:
    """It keeps the rules that it ended under, whatever the server's become."""
    async with updater.db.transaction() as tx:
        calendar = await Calendar.load(tx, guild_id)
        season, now = calendar.current, calendar.boundary(now)
        if season is None or season.name is None:
            raise RefusalError("season-none-open")
        season = season._replace(ends_at=now, choice=await rules_of(tx, guild_id, season))
        await seasons.update(tx, season)
    return season


async def delete_season(updater: StandingsUpdater, guild_id: int, name: str) -> Season:
    """Forget a season that was set up wrongly. Its results stay."""
    async with updater.db.transaction() as tx:
        season = (await Calendar.load(tx, guild_id)).find(name)
        if season is None or season.name is None:
            raise RefusalError("season-unknown", name=name)
        await seasons.delete(tx, season.id)
    return season
