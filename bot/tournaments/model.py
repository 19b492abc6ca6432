"""The parts of a tournament: its format, entrants, rounds and tables. Players are roster ids."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice, differences, write_value
from bot.riichi.rules import PRESETS, Rules


@dataclass(frozen=True)
class Substitute:
    """Fills a seat, and has no standing. They are numbered from 1 in each round."""

    number: int


Occupant: TypeAlias = int | Substitute


def players_in(seats: Iterable[Occupant]) -> list[int]:
    return [who for who in seats if not isinstance(who, Substitute)]


class Venue(StrEnum):
    REAL = auto()
    BOT = auto()
    EITHER = auto()


class Matching(StrEnum):
    MIXED = auto()
    STANDINGS = auto()


class Final(StrEnum):
    NONE = auto()
    FRESH = auto()
    """Only the final game ranks the finalists."""
    CARRIED = auto()
    """The final game adds to their points."""


class Presence(StrEnum):
    IN = auto()
    LEFT = auto()
    DROPPED = auto()
    """By a manager, so only a manager can undo it."""


@dataclass(frozen=True, kw_only=True)
class Format:
    """Stored under these names, so a new field needs a default."""

    name: str
    rounds: int | None
    """Without the final. A club night has no set number."""
    preset: str
    rules: Rules
    pace: str
    locale: str
    venue: Venue = Venue.REAL
    matching: Matching = Matching.MIXED
    substitutes: bool = False
    final: Final = Final.NONE
    counted: bool = False
    minutes: int = 0
    """How long a round lasts, if it has a timer."""

    def __post_init__(self) -> None:
        if self.is_night and self.final is not Final.NONE:
            raise RefusalError("event-final-needs-rounds")

    @property
    def is_night(self) -> bool:
        return self.rounds is None

    @property
    def choice(self) -> RuleChoice:
        changed = differences(PRESETS[self.preset], self.rules)
        return RuleChoice(self.preset, {n: write_value(getattr(self.rules, n)) for n in changed})


@dataclass(frozen=True)
class Announced:
    """What a tournament's channel has been shown."""

    version: int = 0
    board_id: int | None = None
    old_board: tuple[int, int] | None = None
    """The channel and message of a replaced board, until it links to the new one."""
    round_id: int | None = None
    lines: int = 0
    """How many lines of that round's seating have been posted."""
    finished_round_id: int | None = None
    winners_id: int | None = None
    winners_version: int = 0
    timed_out_round_id: int | None = None


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    is_open: bool
    version: int
    format: Format
    announced: Announced


class Entrant(NamedTuple):
    player_id: int
    presence: Presence
    discord_locale: str | None
    """None unless they have agreed to games by DM."""


class Pairing(NamedTuple):
    """One table of one round. `seats` start with East."""

    id: int
    number: int
    seats: tuple[Occupant, ...]
    game_id: int | None
    result: int | None
    report_id: int | None

    @property
    def players(self) -> list[int]:
        return players_in(self.seats)


class Seating(NamedTuple):
    """One round as it is planned. Each table is in order from East."""

    tables: tuple[tuple[Occupant, ...], ...]
    byes: tuple[int, ...] = ()

    @property
    def players(self) -> set[int]:
        return {who for group in (*self.tables, self.byes) for who in players_in(group)}


class SeatedRound(NamedTuple):
    id: int
    number: int
    is_final: bool
    byes: tuple[int, ...]
    pairings: tuple[Pairing, ...]
    ends_at: float | None = None
    is_time_up: bool = False

    @property
    def seating(self) -> Seating:
        return Seating(tuple(each.seats for each in self.pairings), self.byes)


class FreeTable(NamedTuple):
    """A club night's table that belongs to no round. Without a `result` it is still playing."""

    id: int
    seats: tuple[int, ...]
    result: int | None


class TableScores(NamedTuple):
    scores: tuple[int, ...]
    sticks: int = 0
    chombos: tuple[int, ...] = ()
