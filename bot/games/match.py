"""A game among people and computers: its terms, its seats, and what each has been shown.

It is stored whole, under these field names, so a new field needs a default. Times are on the
running clock, but for `ended_at`.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from bot.errors import RefusalError
from bot.games.seat import LOBBY, Dms, PlannedDraw, Question, Role, Seat
from bot.riichi.game.actions import CLAIMS, Move
from bot.riichi.game.ahead import USUAL_TURNS
from bot.riichi.players import Level
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoreboard.standings import Standing
from bot.text import Words
from bot.text.game import computer_name, former_name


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


class Place(NamedTuple):
    guild_id: int
    channel_id: int


class SameWalls(NamedTuple):
    """Those of another game's finished hands, from this one on. Later hands are shuffled."""

    game_id: int
    first_hand: int = 0


@dataclass(frozen=True, kw_only=True)
class Terms:
    place: Place | None = None
    """None for a game that is played wholly by DM."""
    matched: bool = False
    """A queue chose its people. With no place they are strangers, under `MATCHED_RULES`."""
    walls: SameWalls | None = None
    """None shuffles each one. It names them, and holds no tile, since terms are public."""
    daily: int | None = None
    """For a try at the daily deal, its day: UTC's, counted from 1970."""
    opening: Header | None = None
    """For one hand taken out of another game, how that game stood."""
    preset: str
    rules: Rules
    pace: Pace
    level: Level
    locale: str
    """Discord's locale for the channel, used unless the server has set a language."""
    ahead: int | None = None
    """How many turns may be planned. None leaves it to the pace and the number of people."""

    @property
    def guild_id(self) -> int | None:
        return self.place.guild_id if self.place else None

    @property
    def has_own_walls(self) -> bool:
        """False where others have played them, or may. Such a game enters no board or record."""
        return self.walls is None and self.daily is None

    @property
    def is_on_the_spot(self) -> bool:
        """One hand alone, played in the private reply that began it. Nothing is sent about it."""
        return self.daily is not None or self.opening is not None


@dataclass
class Board:
    """What the channel has been shown."""

    message_id: int | None = None
    deal: int = LOBBY
    version: str = ""
    results: int = 0
    votes: int = 0
    vote_id: int | None = None
    vote_state: str = ""
    ended: bool = False
    wants_thread: bool = False
    thread_id: int | None = None


@dataclass(kw_only=True)
class Match:
    """A copy, as it was when read. Only `Games` can change the game itself."""

    id: int
    terms: Terms
    host_id: int | None
    status: Status = Status.LOBBY
    counted: bool = False
    ranked: bool = False
    """It moves the ladder."""
    arranged: bool = False
    """An organiser seated it, and waits for its result."""
    code: str | None = None
    """What friends join its lobby by, if it has no channel."""
    rematch_id: int | None = None
    era: int = 0
    """Changes when a backup is restored. Decisions' ids recur then, so buttons carry it too."""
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
        return self.rules.players - sum(not seat.is_person for seat in self.seats)

    @property
    def is_solo(self) -> bool:
        return self.people == 1

    @property
    def allows_help(self) -> bool:
        """Hints, the coach and the calculator."""
        return self.is_solo and self.terms.daily is None

    @property
    def is_slow(self) -> bool:
        """Any question may keep someone else waiting for hours."""
        return self.terms.pace.takes_days and not self.is_solo

    @property
    def ahead(self) -> int:
        usual = USUAL_TURNS if self.is_slow else 0
        return usual if self.terms.ahead is None else self.terms.ahead

    @property
    def hands_finished(self) -> int:
        return self.deal + (self.status is Status.FINISHED)

    @property
    def is_binding(self) -> bool:
        return self.counted or self.ranked or self.arranged

    @property
    def must_be_played_out(self) -> bool:
        """It cannot be ended by a vote, since an organiser or a player who left needs a result.

        Nor can a ladder game by its only player, who would void every loss.
        """
        has_leaver = len(self.players) < self.people
        return self.arranged or (self.is_binding and (has_leaver or self.is_solo))

    @property
    def is_played_out_when_idle(self) -> bool:
        return self.is_playing and (self.must_be_played_out or self.ranked)

    def would_forfeit(self, seat: Seat) -> bool:
        """Whether help would now cost this player a gain on the ladder."""
        return self.ranked and not seat.was_aided

    @property
    def players(self) -> list[Seat]:
        """The people who have not left."""
        return [seat for seat in self.seats if seat.role is Role.PLAYER]

    @property
    def by_user_id(self) -> dict[int, Seat]:
        return {seat.user_id: seat for seat in self.players if seat.user_id}

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.players if not seat.is_away]

    def others_than(self, user_id: int) -> dict[int, Seat]:
        """By user id, with those who have left."""
        return {
            seat.user_id: seat for seat in self.seats if seat.user_id and seat.user_id != user_id
        }

    @property
    def undecided(self) -> list[Seat]:
        """Players who are away need agree only to end a binding game."""
        voters = self.players if self.is_binding and self.vote is Vote.END else self.present
        return [seat for seat in voters if not seat.agrees]

    def vote_state(self, number: int) -> str:
        if self.status is Status.ENDED:
            return "ended"
        if not self.is_playing or self.votes != number:
            return "closed"
        return "open" if self.vote else "paused" if self.paused else "declined"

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

    def question(self, seat: Seat) -> Question | None:
        """What the player's screen is about: a decision, their open claim, or a draw ahead."""
        if seat.clock.asked is not None:
            return seat.clock.asked
        if seat.inbox.acted and self.awaits_verdict(seat):
            return seat.inbox.acted.decision
        return PlannedDraw(seat.plan_number) if seat.plan.shows_a_draw else None

    def may_need(self, seat: Seat) -> bool:
        """Whether a player without DMs may be waited for, judging by public facts alone."""
        if seat.inbox.dms is Dms.OPEN or not self.is_playing or seat.number in self.computers:
            return False
        may_claim = seat.takes_claims and self.mover not in (None, seat.number)
        return self.turn == seat.number or may_claim

    @property
    def is_held_up(self) -> bool:
        """It waits for a claim whose prompt Discord has held back."""
        return any(s.was_not_told(s.clock.asked, because=Dms.THROTTLED) for s in self.seats)

    def waits_for(self, seat: Seat) -> bool:
        return seat.clock.asked is not None and not self.paused

    def number_of(self, user_id: int) -> int | None:
        """The seat that a person has, or had before they left."""
        return next((seat.number for seat in self.seats if seat.user_id == user_id), None)

    def usual_seat(self, own: int | None) -> int:
        """Whence a past game is watched: one's own seat, a lone player's, or the first dealer's."""
        if own is None and self.is_solo:
            return next(seat.number for seat in self.seats if seat.is_person)
        return own or 0

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.by_user_id.get(user_id):
            return seat
        raise RefusalError("play-not-seated")

    def require_playing(self) -> None:
        if not self.is_playing:
            raise RefusalError("play-not-begun" if self.is_open else "play-over")

    def require_unpaused(self) -> None:
        if self.paused:
            raise RefusalError("play-paused")

    @property
    def owner(self) -> int:
        """Whose share of a worker it uses: its server's or, outside any, its host's."""
        return self.terms.guild_id or self.host_id or self.id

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
