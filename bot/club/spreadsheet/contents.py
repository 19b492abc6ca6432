"""What a file was understood to hold, and what is still to be asked about it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bot.club.model import Participant
from bot.club.score_sheet import Placing
from bot.club.spreadsheet.answers import Meaning, Role
from bot.club.spreadsheet.columns import Arrangement
from bot.club.spreadsheet.units import Unit
from bot.errors import RefusalError
from bot.reading.dates import When
from bot.riichi.rules import Rules

RulesAt: TypeAlias = Callable[[When | None, int], Rules]
"""Gives the rules of a game played then, by so many people."""


class Origin(NamedTuple):
    """A row of a worksheet or, where games stand side by side, a column."""

    worksheet: str
    line: int
    is_column: bool


class ReadGame(NamedTuple):
    """Where the sheet neither gives nor implies table scores, every seat's score is 0.

    An opening balance, or the sum of several games, is not a game: it is points for each of any
    number of people, who have no places.
    """

    origin: Origin
    when: When | None
    people: tuple[Participant, ...]
    terms: Rules
    sticks: int
    seats: Sequence[Placing]
    note: str | None
    is_game: bool = True

    @property
    def has_scores(self) -> bool:
        return any(seat.score for seat in self.seats)


class Problem(NamedTuple):
    origin: Origin
    error: RefusalError


class Choice(NamedTuple):
    """One answer, with a game as it would then be, and how many games or sums there would be."""

    meaning: Meaning
    example: ReadGame
    games: int
    following: ReadGame | None = None
    """The second game of running totals, for their first is the same as any other's."""


class Question(NamedTuple):
    """What do the figures of these worksheets mean? The likeliest choice is first."""

    worksheets: tuple[str, ...]
    choices: Sequence[Choice]


class Column(NamedTuple):
    """`label` is its letter or, where games stand side by side, its row's number."""

    key: str
    label: str
    heading: str
    example: str
    role: Role
    has_numbers: bool


@dataclass
class FileContents:
    """Nothing may be imported while there is a `question` or a `refusal`.

    `doubts` counts the games of which something had to be assumed, by the message that says so.
    `short` and `undated` count the problems that `short_is_sticks` and `borrow_dates` would mend.
    `fingerprint` stays the same as a sheet grows, whatever the answers.
    """

    games: list[ReadGame] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    question: Question | None = None
    refusal: RefusalError | None = None
    forms: list[tuple[Arrangement, Unit]] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    unused_columns: list[str] = field(default_factory=list)
    unused_worksheets: list[str] = field(default_factory=list)
    doubts: Counter[str] = field(default_factory=Counter)
    short: int = 0
    undated: int = 0
    left_out: bytes = b""
    """The problems' rows under their header, as a CSV file to mend and import."""
    fingerprint: str = ""
