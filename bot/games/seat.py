"""One seat of a match: who sits there, their orders, their clock, and what they were shown."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, Self, TypeAlias, TypeVar

from bot.games.habits import Habits
from bot.riichi.game.actions import Action
from bot.riichi.game.ahead import Plan, PlannedMove, Reopening
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import Kind, Tile

LOBBY = -1
"""The deal number of a game that has not begun."""
TIMEOUTS_UNTIL_AWAY = 2

_Record = TypeVar("_Record")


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
    EXPIRING = auto()
    QUIET_HOURS = auto()


class Dms(StrEnum):
    """What a DM to a player showed."""

    OPEN = auto()
    CLOSED = auto()
    THROTTLED = auto()
    """Discord is holding back the bot's DMs. That is no choice of the player's."""


@dataclass(frozen=True)
class PlannedDraw:
    """A draw that is shown before its turn. `number` is the seat's `plan_number`."""

    number: int


Question: TypeAlias = int | PlannedDraw
"""What a player is asked: one of the engine's decisions, by its id, or a planned draw."""


class Choice(NamedTuple):
    """A player's answer to a question."""

    seat: int
    question: Question
    action: Action


class Tapped(StrEnum):
    """What came of a choice."""

    PLAYED = auto()
    PLANNED = auto()
    UNCONFIRMED = auto()
    STALE = auto()


class Submission(NamedTuple):
    seat: int
    decision: int
    action: Action


@dataclass
class Orders:
    auto_win: bool | None = None
    calls: Calls | None = None
    """These two are None until the player chooses."""
    auto_riichi: bool = True
    auto_kita: bool = False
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
    bank: float = 0
    """The seconds of overtime that are left for this hand."""


class LatestScreen(NamedTuple):
    """The DM that is kept up to date."""

    dm: int
    deal: int
    version: str
    moves: int | None
    """Those that its table shows. None if it has only the hand."""
    question: Question | None
    """The last one that it asked."""
    is_in_view: bool = True


class Passing(NamedTuple):
    """A notice or a mention, which holds only while its grounds do."""

    channel_id: int
    message_id: int
    notice: Notice | None
    grounds: str
    explains: bool = False
    """It also tells how to play without DMs, and that part stays."""


class Card(NamedTuple):
    """A DM that shows a lobby or a vote, in a game with no channel."""

    dm: int | None
    """None until it is sent."""
    version: str = ""


@dataclass
class Inbox:
    """What a player has been shown."""

    seen: Question | None = None
    seen_moves: int = 0
    """How many of this hand's public events their latest screen showed."""
    alerted: Question | None = None
    """The latest question that we sent them, or tried to."""
    prompts: dict[int, Question | None] = field(default_factory=dict)
    """The DMs that are about a question, and so must change when it is settled."""
    notices: list[Notice] = field(default_factory=list)
    """Those yet to be sent."""
    passing: list[Passing] = field(default_factory=list)
    screen: LatestScreen | None = None
    screens: int = 0
    deal: int = LOBBY
    results: int = 0
    reopenings: int = 0
    ended: bool = False
    new_to_ahead: bool = False
    lobby: Card | None = None
    vote: Card | None = None
    votes: int = 0

    channel_id: int | None = None
    dms: Dms = Dms.OPEN
    """How the last DM about a public event fared. It decides who is mentioned in the channel."""
    secret_dms: Dms | None = None
    """How a later, secret one fared, such as a claim's prompt. The channel must not reveal it."""
    told_closed: bool = False
    mentioned: str = ""

    acted: Submission | None = None
    acted_deal: int = 0
    acted_event: int = 0
    """The first event of `acted_deal` after their last move. Their screen recounts from there."""
    timed_out: Submission | None = None


@dataclass(kw_only=True)
class Seat:
    number: int = 0
    role: Role
    user_id: int | None = None
    name: str = ""
    discord_locale: str = ""
    turns: int = 0
    computer_turns: int = 0
    unchosen: list[int] = field(default_factory=list)
    """What a clock or a computer decided, and the claims passed unasked. No review blames them."""
    agrees: bool = False
    declined_in: int | None = None
    """The last hand in which a vote that they wanted was lost."""
    deserted: bool = False
    """They left others to play on, or were away at the end."""
    orders: Orders = field(default_factory=Orders)
    clock: Clock = field(default_factory=Clock)
    inbox: Inbox = field(default_factory=Inbox)
    is_beginner: bool = False
    was_aided: bool = False
    """They took a hint or used the calculator in a ladder game."""

    plan: Plan = field(default_factory=Plan)
    plan_number: int = 1
    """Grows whenever the plan changes, so that buttons for an earlier draw go stale."""
    reopened: Reopening | None = None
    reopenings: int = 0
    planned: list[PlannedMove] = field(default_factory=list)
    """What its plans have played in this hand."""

    def without_tiles(self) -> Self:
        """A copy for others. Its queue, its plan and its last move would give its hand away."""
        orders = _with(self.orders, queue=())
        inbox = _with(self.inbox, acted=None, timed_out=None)
        clock = _with(self.clock)
        return _with(self, orders=orders, inbox=inbox, clock=clock, plan=Plan(), planned=[])

    @property
    def plan_state(self) -> str:
        """Changes whenever a screen that shows the plan would be out of date."""
        return f"{self.plan_number}:{len(self.plan.turns)}:{self.plan.may_stop}"

    @property
    def is_person(self) -> bool:
        return self.role is not Role.COMPUTER

    @property
    def was_stood_in_for(self) -> bool:
        """A computer or a clock played over a third of its turns."""
        return 3 * self.computer_turns > self.turns

    @property
    def is_away(self) -> bool:
        return self.clock.timeouts >= TIMEOUTS_UNTIL_AWAY

    @property
    def auto_win(self) -> bool:
        """Someone with closed DMs is asked about no claim, unless they have chosen to be."""
        chosen = self.orders.auto_win
        return self.inbox.dms is Dms.CLOSED if chosen is None else chosen

    @property
    def calls(self) -> Calls:
        return self.orders.calls or (Calls.NONE if self.inbox.dms is Dms.CLOSED else Calls.ALL)

    @property
    def takes_claims(self) -> bool:
        return self.calls is not Calls.NONE or not self.auto_win

    def was_not_told(self, decision: int | None, *, because: Dms) -> bool:
        """The DM about this claim failed, and a mention instead would reveal the claim."""
        inbox = self.inbox
        has_failed = inbox.dms is Dms.OPEN and inbox.secret_dms is because
        return has_failed and decision not in (None, inbox.seen)

    @property
    def may_mark(self) -> bool:
        """Marks are secret, so without DMs one must already be mentioned for every discard."""
        return self.calls is not Calls.NONE or self.inbox.dms is Dms.OPEN

    def is_coached(self, habits: Habits) -> bool:
        return self.is_beginner if habits.coach is None else habits.coach

    def is_marked(self, view: SeatView, kind: Kind) -> bool:
        honors = self.calls is not Calls.NONE
        return self.may_mark and self.plan.is_marked(view, kind, honors=honors)


def _with(record: _Record, **changes: object) -> _Record:
    """As `dataclasses.replace`, in a fraction of the time: a move makes dozens of these."""
    changed = object.__new__(type(record))
    changed.__dict__ = vars(record) | changes
    return changed
