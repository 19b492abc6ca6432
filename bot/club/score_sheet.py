"""A game's score sheet, and its stored form. Result points are whole tenths, so sums are exact."""

import json
from typing import NamedTuple

from bot.club.terms import read_terms, spell_terms
from bot.riichi.game.codec import from_json, to_json
from bot.riichi.rules import Rules

_VERSION = 2


class BigHand(NamedTuple):
    points: int
    yaku: tuple[str, ...]


class PlayRecord(NamedTuple):
    """How one seat played its hands. A game that was entered only at its end has none."""

    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    riichis: int = 0
    calls: int = 0
    won_points: int = 0
    yaku: tuple[tuple[str, int], ...] = ()
    best: BigHand | None = None
    real_hands: int = 0
    """Those of `hands` that were played with real tiles, where nobody notes calls."""


class Placing(NamedTuple):
    """One seat's line. `player` is None for a computer.

    `points` includes `adjustment`, which includes whatever the `chombos` cost in result points.
    """

    player: int | None
    score: int
    place: int
    points: int
    adjustment: int = 0
    forfeited: bool = False
    play: PlayRecord | None = None
    chombos: int = 0


class ScoreSheet(NamedTuple):
    """`seats` start with the first dealer, and `terms` come from `terms_of`.

    A game entered by its date alone keeps that as `day`, and `played_at` only puts it in order.
    A sheet with a single seat is no game, but points that a manager gave or took.
    """

    played_at: float
    day: str | None
    terms: Rules
    sticks: int
    seats: tuple[Placing, ...]
    note: str | None = None
    noted_by: int | None = None

    @property
    def is_adjustment(self) -> bool:
        return len(self.seats) == 1

    @property
    def has_scores(self) -> bool:
        """A spreadsheet may give a game's results alone. Every seat's score is then 0."""
        return any(self.scores)

    @property
    def scores(self) -> list[int]:
        return [seat.score for seat in self.seats]

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]


def dump_sheet(sheet: ScoreSheet) -> str:
    written = {"terms": spell_terms(sheet.terms), "seats": [*map(to_json, sheet.seats)]}
    return json.dumps({"version": _VERSION} | sheet._asdict() | written, separators=(",", ":"))


def load_sheet(text: str) -> ScoreSheet:
    stored = json.loads(text)
    if (version := stored.pop("version")) != _VERSION:
        raise ValueError(f"a score sheet has version {version}")
    stored["terms"] = read_terms(stored["terms"])
    stored["seats"] = tuple(from_json(Placing, seat) for seat in stored["seats"])
    return ScoreSheet(**stored)
