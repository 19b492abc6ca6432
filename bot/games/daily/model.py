"""Days, tries, and where a try stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from bot.riichi.players import Level

_SECONDS_A_DAY = 86400


def day_of(moment: float) -> int:
    """UTC's, counted from 1970."""
    return int(moment // _SECONDS_A_DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def end_of(day: int) -> int:
    return (day + 1) * _SECONDS_A_DAY


def week_of(day: int) -> range:
    """From Monday."""
    monday = day - date_of(day).weekday()
    return range(monday, monday + 7)


class Try(NamedTuple):
    game_id: int
    day: int
    user_id: int
    is_open: bool
    points: int | None
    """None unless it was played out."""
    is_ranked: bool
    """It was played out on its own day."""
    accuracy: int | None


class Entry(NamedTuple):
    """A ranked try, under its player's name in one server."""

    game_id: int
    day: int
    user_id: int
    name: str
    points: int


@dataclass(frozen=True)
class Field:
    """What a day's deal has paid: how many people got each sum, and what each level got."""

    people: Mapping[int, int]
    levels: Mapping[Level, int]

    @property
    def size(self) -> int:
        return sum(self.people.values())

    def place(self, points: int) -> int:
        return 1 + sum(count for each, count in self.people.items() if each > points)

    def score(self, points: int) -> int:
        """For one of its people: the percentage of the others and the levels beaten, ties half."""
        others = [*self.people.items(), *((each, 1) for each in self.levels.values())]
        halves = sum(count * ((points > each) + (points >= each)) for each, count in others) - 1
        return round(50 * halves / (self.size + len(self.levels) - 1))


class Parting(NamedTuple):
    """Where two tries first differ: the turn, and the position in a replay."""

    turn: int
    at: int


class Rival(NamedTuple):
    entry: Entry
    parting: Parting | None
    """None if they played alike throughout."""


@dataclass(frozen=True)
class Result:
    own: Try
    field: Field
    streak: int
    rivals: list[Rival]
    """The best of a server, in order, with the reader among them if their try is ranked."""
    more_rivals: int


class WeekRow(NamedTuple):
    user_id: int
    name: str
    score: int
    days: int


class Week(NamedTuple):
    days: range
    rows: list[WeekRow]
    """A server's, best first."""
    own: dict[int, int]
    """The reader's score on each day that they played."""
