"""A game among people and computers: its terms, its seats, and what each has been shown.

It is stored whole, under these field names, so a new field needs a default. Times are on the
running clock, but for `ended_at`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.errors import RefusalError
from bot.riichi.game.actions import Action
from bot.riichi.game.results import Standing
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.players import Level
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile
from bot.text import Words
from bot.text.game import computer_name, former_name

LOBBY = -1
"""The deal number of a game that has not begun."""
TIMEOUTS_UNTIL_AWAY = 2


class NoSuchGameError(RefusalError):
    def __init__(self) -> None:
        super().__init__("play-no-such-game")


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    """Played out."""
    ENDED = auto()
    """Stopped early: by agreement, by a manager, or for want of players."""
    CANCELLED = auto()


class Pace(StrEnum):
    LIVE = auto()
    RELAXED = auto()
    HOURS = auto()
    DAILY = auto()
    NONE = auto()


class Vote(StrEnum):
    PAUSE = auto()
    END = auto()


class Role(StrEnum):
    PLAYER = auto()
    LEFT = auto()
    COMPUTER = auto()
    INVITED = auto()


class Calls(StrEnum):
    """Which calls a player wants to be asked about."""

    ALL = auto()
    VALUE_PONS = auto()
    NONE = auto()


class QueueStop(StrEnum):
    EMPTY = auto()
    PROGRESS = auto()
    CHOICE = auto()
    DORA = auto()
    RIICHI = auto()


class Notice(StrEnum):
    REMINDER = auto()
    AWAY = auto()


class Submission(NamedTuple):
    seat: int
    decision: int
    action: Action


class Moment(NamedTuple):
    """One instant on both clocks. The running one stands still whenever nobody could move."""

    running: float
    wall: float

    def on_the_wall(self, running: float) -> float:
        return round(self.wall + running - self.running)


@dataclass(frozen=True, kw_only=True)
class Terms:
    guild_id: int
    channel_id: int
    preset: str
    rules: Rules
    pace: Pace
    level: Level
    locale: str
    """Discord's locale for the channel, used unless the server has set a language."""


@dataclass
class Orders:
    auto_win: bool = False
    calls: Calls = Calls.ALL
    auto_riichi: bool = True
    queue: tuple[Tile, ...] = ()
    queue_stop: QueueStop | None = None


@dataclass
class Clock:
    asked: int | None = None
    """The decision that waits for this person: a turn if `on_turn`, else a claim."""
    on_turn: bool = False
    deadline: float | None = None
    remind_at: float | None = None
    timeouts: int = 0
    """In a row."""


@dataclass
class Inbox:
    """What a player has been shown."""

    seen: int | None = None
    alerted: int | None = None
    """The latest decision that they were told of, as far as that was possible."""
    prompts: dict[int, int | None] = field(default_factory=dict)
    """The DMs that still have moves to tap, and the decision of each."""
    notices: list[Notice] = field(default_factory=list)
    """Those yet to be sent."""
    channel_id: int | None = None
    closed: bool = False
    told_closed: bool = False
    acted_deal: int = 0
    acted_event: int = 0
    """With `acted_deal`, where the story since their last move begins."""


@dataclass(kw_only=True)
class Seat:
    number: int = 0
    role: Role
    user_id: int | None = None
    name: str = ""
    discord_locale: str = ""
    turns: int = 0
    computer_turns: int = 0
    agrees: bool = False
    orders: Orders = field(default_factory=Orders)
    clock: Clock = field(default_factory=Clock)
    inbox: Inbox = field(default_factory=Inbox)

    @property
    def is_away(self) -> bool:
        return self.clock.timeouts >= TIMEOUTS_UNTIL_AWAY


@dataclass
class Board:
    """What the channel has been shown."""

    message_id: int | None = None
    deal: int = LOBBY
    version: str = ""
    endings: int = 0
    votes: int = 0
    ended: bool = False


@dataclass(kw_only=True)
class Match(ABC):
    """A private copy, as it was when read. Only `Tables` can change the game itself."""

    id: int
    terms: Terms
    host_id: int | None
    status: Status = Status.LOBBY
    counted: bool = False
    seats: list[Seat] = field(default_factory=list)
    board: Board = field(default_factory=Board)

    active_at: float = 0
    """When a person last did anything."""
    ended_at: float | None = None
    standings: tuple[Standing, ...] = ()
    """By seat. Empty unless the game was played out."""

    paused: bool = False
    vote: Vote | None = None
    votes: int = 0

    deal: int = LOBBY
    moves: int = 0
    """How many events of this deal spectators have been allowed to know."""
    moved_at: float = 0
    thinking: bool = False
    """A computer is to move."""

    now: Moment = field(init=False, default=Moment(0, 0))

    @abstractmethod
    def view(self, seat: int) -> SeatView: ...

    @abstractmethod
    def table_view(self) -> TableView: ...

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def is_playing(self) -> bool:
        return self.status is Status.PLAYING

    @property
    def is_open(self) -> bool:
        return self.is_playing or self.status is Status.LOBBY

    @property
    def is_solo(self) -> bool:
        return sum(seat.role is not Role.COMPUTER for seat in self.seats) == 1

    @property
    def players(self) -> list[Seat]:
        """The people who have not left."""
        return [seat for seat in self.seats if seat.role is Role.PLAYER]

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.players if not seat.is_away]

    def waits_for(self, seat: Seat) -> bool:
        return seat.clock.asked is not None and not self.paused

    def find(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.players if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.find(user_id):
            return seat
        raise RefusalError("play-not-seated")

    def require_playing(self) -> None:
        if not self.is_playing:
            raise RefusalError("play-not-begun" if self.is_open else "play-over")

    def playing_seat_of(self, user_id: int) -> Seat:
        seat = self.seat_of(user_id)
        self.require_playing()
        return seat

    def names(self, say: Words) -> list[str]:
        """By seat, and not yet escaped."""
        computers = [seat for seat in self.seats if seat.role is Role.COMPUTER]
        return [
            computer_name(say, computers.index(seat) + 1)
            if seat.role is Role.COMPUTER
            else seat.name or former_name(say)
            for seat in self.seats
        ]
