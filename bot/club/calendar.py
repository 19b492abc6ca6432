"""A server's seasons: which one a game falls in, and under what rules it counts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from bot.club.model import DEFAULT_LENGTHS, Season, name_key
from bot.club.store import results, seasons
from bot.errors import RefusalError
from bot.reading.dates import DAY, When, midnight
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.store import Tx, settings

ALL_TIME = "*"
"""Stands for all time where a season's name is expected."""


@dataclass(frozen=True)
class Calendar:
    """`seasons` are newest first. All time comes last, once the server has had a result."""

    guild_id: int
    seasons: Sequence[Season]
    last_played_at: float
    server_rules: RuleChoice

    @classmethod
    async def load(cls, tx: Tx, guild_id: int) -> Self:
        return cls(
            guild_id,
            await seasons.of_server(tx, guild_id),
            await results.last_played_at(tx, guild_id),
            (await settings.server_settings(tx, guild_id)).choice,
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
        start = midnight(when)
        moment = now if now < start + DAY else start + DAY / 2
        for season in self.named:
            if season.starts_at < start + DAY and start < season.ends_at:
                last = math.nextafter(season.ends_at, 0)
                return min(max(moment, season.starts_at), last), when.isoformat()
        return moment, when.isoformat()


async def will_count(tx: Tx, guild_id: int, rules: Rules) -> bool:
    """Whether a game that people begin now under these rules counts."""
    calendar = await Calendar.load(tx, guild_id)
    season = calendar.current
    required = calendar.rules_of(season).for_players(rules.players).rules
    lengths = season.lengths if season else DEFAULT_LENGTHS
    return rules.length in lengths and rules == replace(required, length=rules.length)
