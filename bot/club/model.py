"""What a club is made of: its players, seasons and results, and what waits to be confirmed."""

import math
import unicodedata
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from bot.club.score_sheet import ScoreSheet
from bot.riichi.game.codec import Json
from bot.riichi.options import RuleChoice

ResultStatus: TypeAlias = Literal["counted", "casual", "void"]
Position: TypeAlias = tuple[float, int]
"""A result's place in history: its time, then its number."""
ProposalKind: TypeAlias = Literal["record", "correct", "void", "restore"]

DEFAULT_LENGTHS = ("east", "south")
_LONGEST_KEYED = 200


class Actor(NamedTuple):
    """Who is asking, where and when."""

    guild_id: int
    user_id: int
    name: str
    is_scorekeeper: bool
    now: float


class Participant(NamedTuple):
    """A member or, without a `user_id`, a guest."""

    user_id: int | None
    name: str | None


class Player(NamedTuple):
    id: int
    guild_id: int
    user_id: int | None
    name: str | None

    @property
    def erased(self) -> bool:
        return self.user_id is None and self.name is None

    @property
    def is_guest(self) -> bool:
        return self.user_id is None and self.name is not None


class Listing(NamedTuple):
    """`owner` is the id of whom the row stands for. A guest is `known` once they have played."""

    player: Player
    owner: int
    known: bool


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, width, spacing and apostrophe."""
    plain = unicodedata.normalize("NFKC", name[:_LONGEST_KEYED]).casefold()
    return "".join(plain.split()).replace("’", "'")


class Season(NamedTuple):
    """The one without a name is all time. `stale` counts changes that its standings lack.

    Without a `choice` of its own it follows the server's rules. `first_day` and `last_day` are
    set where it begins or ends with a whole day, in the time zone that the server then had.
    """

    id: int
    guild_id: int
    name: str | None
    starts_at: float
    ends_at: float
    choice: RuleChoice | None
    lengths: tuple[str, ...]
    stale: int
    min_games: int | None
    best_games: int | None
    first_day: date | None = None
    last_day: date | None = None

    @property
    def is_open(self) -> bool:
        return self.ends_at == math.inf

    def covers(self, moment: float) -> bool:
        return self.starts_at <= moment < self.ends_at


class Result(NamedTuple):
    """`booked_as` is set if a tournament booked it, to the status that it has unless it is void."""

    number: int
    game_id: int | None
    status: ResultStatus
    revision: int
    booked_as: ResultStatus | None
    sheet: ScoreSheet

    @property
    def position(self) -> Position:
        return self.sheet.played_at, self.number


class Change(NamedTuple):
    number: int
    kind: str
    changed_at: float
    author: int
    approver: int
    before: ScoreSheet


class Proposal(NamedTuple):
    """`repeat` is set on a new result that looks like another; `id` is 0 until it is stored.

    While there is a `doubted_seat`, the author is asked whether its guest is the `likely_player`.
    A `report_id` attaches it to a tournament's table. It then waits for as long as that report.
    """

    guild_id: int
    kind: ProposalKind
    author: int
    proposed_at: float
    sheet: ScoreSheet
    number: int | None = None
    revision: int | None = None
    repeat: Literal["suspected", "intended"] | None = None
    doubted_seat: int | None = None
    likely_player: int | None = None
    report_id: int | None = None
    id: int = 0

    @property
    def asks_author(self) -> bool:
        return self.repeat == "suspected" or self.doubted_seat is not None


class Resettlement(NamedTuple):
    """Rules to settle one result or one season by. With neither rules nor options, the server's."""

    number: int | None
    season_id: int | None
    preset: str | None
    options: tuple[str, ...]


@dataclass(frozen=True)
class ImportHints:
    """What a manager has said about a file, first in the command's options.

    `same_names` answers questions by their ids, and `answers` are all that it is read by.
    """

    rules: str | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    scores: str | None = None
    same_names: dict[str, bool] = field(default_factory=dict)
    rest_differ: bool = False
    answers: Json = field(default_factory=dict)


class Upload(NamedTuple):
    guild_id: int
    user_id: int
    uploaded_at: float
    content: bytes
    hints: ImportHints = ImportHints()


class Import(NamedTuple):
    """`id` is 0 until it is stored."""

    guild_id: int
    author: int
    imported_at: float
    fingerprint: str
    games: int
    adjustments: int
    corrections: int
    id: int = 0


class RecordForm(NamedTuple):
    """What was put in /record's form, by seat from East. `id` is 0 until it is stored."""

    members: tuple[Participant | None, ...]
    scores: str = ""
    guests: tuple[str, ...] = ("",) * 4
    id: int = 0
