"""A server's seasons: which one a game falls in, and under what rules it counts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple, Self

from bot.club.model import DEFAULT_LENGTHS, Season, name_key
from bot.club.store import results, seasons
from bot.errors import RefusalError
from bot.reading.dates import DAY, When, day_of, day_span
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.store import Tx, settings

ALL_TIME = "*"
"""Stands for all time where a season's name is expected."""

_ONE_DAY = timedelta(1)


class Span(NamedTuple):
    starts_at: float
    ends_at: float
    first_day: date | None
    last_day: date | None


@dataclass(frozen=True)
class Calendar:
    """`seasons` are newest first. All time comes last, once the server has had a result."""

    guild_id: int
    seasons: Sequence[Season]
    last_played_at: float
    server_rules: RuleChoice
    zone: tzinfo

    @classmethod
    async def load(cls, tx: Tx, guild_id: int) -> Self:
        server = await settings.server_settings(tx, guild_id)
        return cls(
            guild_id,
            await seasons.of_server(tx, guild_id),
            await results.last_played_at(tx, guild_id),
            server.choice,
            server.clock,
        )

    async def with_all_time(self, tx: Tx) -> Self:
        """For a transaction that is about to count results, which all time must hold."""
        if self.all_time:
            return self
        return replace(self, seasons=[*self.seasons, await seasons.add(tx, self.guild_id)])

    @property
    def named(self) -> list[Season]:
        return [season for season in self.seasons if season.name is not None]

    @property
    def all_time(self) -> Season | None:
        return next((season for season in self.seasons if season.name is None), None)

    @property
    def current(self) -> Season | None:
        return next((season for season in self.seasons if season.is_open), None)

    def present(self, now: float) -> float:
        """`now`, but never before what has already happened, should the clock stall or go back."""
        bounds = (each.starts_at if each.is_open else each.ends_at for each in self.seasons)
        return max(now, self.last_played_at, *bounds)

    def boundary(self, now: float) -> float:
        """Where a season begins or ends if it does so now: just after every result so far."""
        return math.nextafter(self.present(now), math.inf)

    def at(self, moment: float) -> Season | None:
        return next((season for season in self.seasons if season.covers(moment)), None)

    def rules_of(self, season: Season | None) -> RuleChoice:
        return season.choice if season and season.choice else self.server_rules

    def rules_at(self, moment: float, players: int | None) -> Rules:
        """For a table of so many, or else of the usual size."""
        choice = self.rules_of(self.at(moment))
        return choice.for_players(players or choice.rules.players).rules

    def numbered(self, season_id: int | None) -> Season | None:
        return next((season for season in self.seasons if season.id == season_id), None)

    def is_closed_at(self, moment: float) -> bool:
        season = self.at(moment)
        return season is not None and not season.is_open

    def missed_by(self, moment: float) -> Season | None:
        """The current season, if a game played then is too early for it."""
        season = self.current
        return season if season and not season.covers(moment) else None

    def find(self, name: str | None) -> Season | None:
        """The season of this name, or without one the current season."""
        if name is None:
            return self.current
        for season in self.named:
            if name_key(season.name or "") == name_key(name):
                return season
        if name_key(name) in (ALL_TIME, "all", "alltime"):
            return self.all_time
        raise RefusalError("season-unknown", name=name)

    def place(self, when: When | None, now: float) -> tuple[float, str | None]:
        """A sheet's `played_at` and `day`.

        A game known only by its day goes at noon or, where a season began or ended on that day,
        at the nearest moment inside the season.
        """
        now = self.present(now)
        if when is None:
            return now, None
        if isinstance(when, datetime):
            return min(when.timestamp(), now), None
        start, end = day_span(when, self.zone)
        moment = now if now < end else (start + end) / 2
        for season in self.named:
            has_begun = season.first_day <= when if season.first_day else season.starts_at < end
            is_over = season.last_day < when if season.last_day else season.ends_at <= start
            if has_begun and not is_over:
                last = math.nextafter(season.ends_at, 0)
                return min(max(moment, season.starts_at), last), when.isoformat()
            if season.covers(moment):  # Its days were those of another zone.
                moment = season.ends_at if is_over else math.nextafter(season.starts_at, 0)
        return moment, when.isoformat()

    def span(self, first_day: When | None, last_day: When | None, now: float) -> Span:
        """For a new season. It meets those of the days before and after, whatever their zone."""
        now = self.boundary(now)
        first, last = (each and day_of(each, self.zone) for each in (first_day, last_day))
        starts_at = day_span(first, self.zone)[0] if first else now
        ends_at = day_span(last, self.zone)[1] if last else math.inf
        for other in self.named:
            if other.last_day and other.last_day + _ONE_DAY == first:
                starts_at = other.ends_at
            if other.first_day and other.first_day - _ONE_DAY == last:
                ends_at = other.starts_at
        if starts_at > now:
            starts_at, first = now, None
        if last and ends_at > now:
            ends_at, last = now, None
        for other in reversed(self.named):
            if not other.last_day and other.ends_at - DAY < starts_at < other.ends_at:
                starts_at, first = other.ends_at, None  # They share the day of the handover.
            if other.starts_at < ends_at and starts_at < other.ends_at:
                reason = "season-still-open" if other.is_open else "season-overlaps"
                raise RefusalError(reason, name=other.name)
        if ends_at <= starts_at:
            raise RefusalError("season-backwards")
        return Span(starts_at, ends_at, first, last)


async def will_count(tx: Tx, guild_id: int, rules: Rules) -> bool:
    """Whether a game that people begin now under these rules counts."""
    calendar = await Calendar.load(tx, guild_id)
    season = calendar.current
    required = calendar.rules_of(season).for_players(rules.players).rules
    lengths = season.lengths if season else DEFAULT_LENGTHS
    return rules.length in lengths and rules == replace(required, length=rules.length)
