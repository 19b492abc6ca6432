"""A game's score sheet, and its stored form. Result points are whole tenths, so sums are exact."""

import json
from typing import Any, NamedTuple

_VERSION = 1


class BigHand(NamedTuple):
    points: int
    yaku: tuple[str, ...]


class Play(NamedTuple):
    """How one seat played its hands. Only a game in the bot has this."""

    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    riichis: int = 0
    calls: int = 0
    won_points: int = 0
    yaku: tuple[tuple[str, int], ...] = ()
    best: BigHand | None = None


class Seat(NamedTuple):
    """`player` is None for a computer. `points` includes `adjustment`: chombo and yakitori."""

    player: int | None
    score: int
    place: int
    points: int
    adjustment: int = 0
    forfeited: bool = False
    play: Play | None = None


class Sheet(NamedTuple):
    """`seats` start with the first dealer. `terms` spells the rules that settled them.

    A game entered by its date alone keeps that as `day`, and `played_at` only puts it in order.
    """

    played_at: float
    day: str | None
    terms: str
    sticks: int
    seats: tuple[Seat, ...]

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]


def dump_sheet(sheet: Sheet) -> str:
    return json.dumps([_VERSION, *sheet], separators=(",", ":"))


def load_sheet(text: str) -> Sheet:
    _version, played_at, day, terms, sticks, seats = json.loads(text)
    return Sheet(played_at, day, terms, sticks, tuple(_load_seat(*seat) for seat in seats))


def load_play(fields: list[Any]) -> Play:
    *counts, yaku, best = fields
    big_hand = best and BigHand(best[0], tuple(best[1]))
    return Play._make([*counts, tuple(map(tuple, yaku)), big_hand])


def _load_seat(*fields: Any) -> Seat:
    *plain, play = fields
    return Seat._make([*plain, play and load_play(play)])
