"""A game among people and computers: its terms, its seats, and what each has been shown.

It is stored whole, under these field names, so a new field needs a default. Times are on the
running clock, but for `ended_at`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.errors import RefusalError
from bot.games.seat import LOBBY, Dms, Role, Seat
from bot.riichi.game.actions import CLAIMS, Move
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.players import Level
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import Standing
from bot.text import Words
from bot.text.game import computer_name, former_name

USUAL_TURNS_AHEAD = 5


class NoSuchGameError(RefusalError):
    def __init__(self) -> None:
        super().__init__("play-no-such-game")


class UnreadableGameError(RefusalError):
    def __init__(self) -> None:
        super().__init__("play-unreadable")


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

    @property
    def takes_days(self) -> bool:
        return self not in (Pace.LIVE, Pace.RELAXED)


class Vote(StrEnum):
    PAUSE = auto()
    END = auto()


class Moment(NamedTuple):
    """One instant on both clocks. The running one stands still whenever nobody could move."""

    running: float
    wall: float

    def on_the_wall(self, running: float) -> float:
        return round(self.wall + running - self.running)


@dataclass(frozen=True, kw_only=True)
class Terms:
    guild_id: int | None
    """None for someone alone in their DMs."""
    channel_id: int
    preset: str
    rules: Rules
    pace: Pace
    level: Level
    locale: str
    """Discord's locale for the channel, used unless the server has set a language."""
    ahead: int | None = None
    """How many turns may be planned. None leaves it to the pace and the number of people."""


@dataclass
class Board:
    """What the channel has been shown."""

    message_id: int | None = None
    deal: int = LOBBY
    version: str = ""
    results: int = 0
    votes: int = 0
    ended: bool = False
    wants_thread: bool = False
    thread_id: int | None = None


@dataclass(kw_only=True)
class Match(ABC):
    """A private copy, as it was when read. Only `Games` can change the game itself."""

    id: int
    terms: Terms
    host_id: int | None
    status: Status = Status.LOBBY
    counted: bool = False
    arranged: bool = False
    """An organiser seated it, and waits for its result."""
    rematch_id: int | None = None
    era: int = 0
    """New at each restore. Decisions' ids recur then, so a control that plays names this too."""
    seats: list[Seat] = field(default_factory=list)
    board: Board = field(default_factory=Board)

    active_at: float = 0
    """When a person last did anything."""
    warned_at: float | None = None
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
    mover: int | None = None
    turn: int | None = None
    """Who made the last public move, and who plays next if nobody calls."""
    nudges: int = 0
    """How often since then those without DMs have been told to look."""
    thinking: bool = False
    """A computer is to move."""

    now: Moment = field(init=False, default=Moment(0, 0))

    @abstractmethod
    def view(self, seat: int) -> SeatView: ...

    @abstractmethod
    def table_view(self) -> TableView: ...

    @abstractmethod
    def view_ahead(self, seat: Seat) -> SeatView:
        """The hand after its planned turns, with the next draw if the player has asked for it."""

    @abstractmethod
    def may_plan(self, seat: Seat) -> bool: ...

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
    def people(self) -> int:
        """In a lobby, free seats are taken to be for people."""
        return self.rules.players - sum(seat.role is Role.COMPUTER for seat in self.seats)

    @property
    def is_solo(self) -> bool:
        return self.people == 1

    @property
    def ahead(self) -> int:
        usual = USUAL_TURNS_AHEAD if self.terms.pace.takes_days and not self.is_solo else 0
        return usual if self.terms.ahead is None else self.terms.ahead

    @property
    def hands_finished(self) -> int:
        return self.deal + (self.status is Status.FINISHED)

    @property
    def is_binding(self) -> bool:
        return self.counted or self.arranged

    @property
    def must_be_played_out(self) -> bool:
        """Someone who has no say any more is due its result."""
        return self.arranged or (self.counted and len(self.players) < self.people)

    @property
    def players(self) -> list[Seat]:
        """The people who have not left."""
        return [seat for seat in self.seats if seat.role is Role.PLAYER]

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.players if not seat.is_away]

    @property
    def computers(self) -> dict[int, Level]:
        """The seats that computers play now.

        With everyone away the game waits, or it would be over before anyone came back.
        """
        return {
            seat.number: self.terms.level if seat.role is Role.COMPUTER else Level.NORMAL
            for seat in self.seats
            if seat.role is not Role.PLAYER or (seat.is_away and self.present)
        }

    def note_activity(self) -> None:
        self.active_at, self.warned_at = self.now.running, None

    def awaits_verdict(self, seat: Seat) -> bool:
        """They have made a claim that another player's may yet beat."""
        inbox = seat.inbox
        has_claimed = inbox.acted is not None and inbox.acted.action.move in CLAIMS - {Move.PASS}
        is_unsettled = (inbox.acted_deal, inbox.acted_event) == (self.deal, self.moves)
        return has_claimed and is_unsettled and self.is_playing

    def question(self, seat: Seat) -> int | None:
        """What the player's screen is about: a decision, their open claim, or a draw ahead."""
        if seat.clock.asked is not None:
            return seat.clock.asked
        if seat.inbox.acted and self.awaits_verdict(seat):
            return seat.inbox.acted.decision
        return -seat.plan_number if seat.plan.shows_a_draw else None

    def takes_answer(self, seat: Seat, question: int | None) -> bool:
        """A draw ahead can still be answered once its turn has come."""
        if question != -seat.plan_number:
            return question is not None and question == seat.clock.asked
        return seat.clock.on_turn or (seat.plan.shows_a_draw and self.may_plan(seat))

    def may_need(self, seat: Seat) -> bool:
        """Whether, for all that anyone else knows, it waits for this player who has no DMs."""
        if seat.inbox.dms is Dms.OPEN or not self.is_playing or seat.number in self.computers:
            return False
        may_claim = seat.takes_claims and self.mover not in (None, seat.number)
        return self.turn == seat.number or may_claim

    @property
    def is_held_up(self) -> bool:
        """By a claim whose prompt Discord has held back."""
        return any(s.was_not_told(s.clock.asked, because=Dms.THROTTLED) for s in self.seats)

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

    def require_era(self, era: int) -> None:
        if era != self.era:
            raise RefusalError("play-stale")

    def require_unpaused(self) -> None:
        if self.paused:
            raise RefusalError("play-paused")

    @property
    def owner(self) -> int:
        """Whose turn its work takes in a worker: its server's, or outside any, its channel's."""
        return self.terms.guild_id or self.terms.channel_id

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
