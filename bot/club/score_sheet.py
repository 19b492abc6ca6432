"""A game's score sheet, and its stored form. Result points are whole tenths, so sums are exact."""

import json
import re
from typing import Any, NamedTuple

from bot.club.terms import SheetTerms
from bot.riichi.game.codec import Json, from_json, to_json
from bot.riichi.options import RuleChoice
from bot.riichi.scoreboard.standings import final_results

_VERSION = 2


class BigHand(NamedTuple):
    points: int
    yaku: tuple[str, ...]


class PlayRecord(NamedTuple):
    """How one seat played its hands. Only a game in the bot has this."""

    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    riichis: int = 0
    calls: int = 0
    won_points: int = 0
    yaku: tuple[tuple[str, int], ...] = ()
    best: BigHand | None = None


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
    """`seats` start with the first dealer.

    A game entered by its date alone keeps that as `day`, and `played_at` only puts it in order.
    A sheet with a single seat is no game, but points that a manager gave or took.
    """

    played_at: float
    day: str | None
    terms: SheetTerms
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
    return json.dumps({"version": _VERSION, **to_json(sheet)}, separators=(",", ":"))


def load_sheet(text: str) -> ScoreSheet:
    stored = json.loads(text)
    version = stored[0] if isinstance(stored, list) else stored["version"]
    if version not in (1, _VERSION):
        raise ValueError(f"a score sheet has version {version}")
    return _from_version_1(stored[1:]) if version == 1 else from_json(ScoreSheet, stored)


def _from_version_1(fields: list[Any]) -> ScoreSheet:
    """It kept each record as a list, and every chombo cost result points."""

    def named(kind: Any, values: list[Any] | None) -> Any:
        return values and dict(zip(kind._fields, values, strict=False))

    sheet: Json = named(ScoreSheet, fields)
    sheet["terms"] += " chombo=result"
    sheet["seats"] = [named(Placing, seat) for seat in sheet["seats"]]
    for seat in sheet["seats"]:
        if play := named(PlayRecord, seat["play"]):
            seat["play"] = play | {"best": named(BigHand, play["best"])}
    return _with_uma_in_order(from_json(ScoreSheet, sheet))


def _with_uma_in_order(sheet: ScoreSheet) -> ScoreSheet:
    """Version 1 took `uma=5,15` as it stood, and so gave second place more than first."""
    uma = re.search(r"uma=(\d+),(\d+)", sheet.terms)
    if uma is None or int(uma[1]) >= int(uma[2]):
        return sheet
    terms = sheet.terms.replace(uma[0], f"uma={uma[2]},{uma[1]}")
    rules = RuleChoice(changes=dict(term.split("=") for term in terms.split())).rules
    seats = []
    for seat, right in zip(
        sheet.seats, final_results(sheet.scores, rules, sticks=sheet.sticks), strict=True
    ):
        points = right.result + seat.adjustment
        seats.append(seat._replace(points=min(points, 0) if seat.forfeited else points))
    return sheet._replace(terms=SheetTerms(terms), seats=tuple(seats))
