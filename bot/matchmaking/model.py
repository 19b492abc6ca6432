"""A place in a queue, and what it is for."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.games.clocks import DAY, HOUR, MINUTE
from bot.games.lobby import Person
from bot.games.match import Pace, Place, Terms
from bot.games.ranked import LADDER_RULES
from bot.riichi.options import RuleChoice
from bot.riichi.players import Level
from bot.riichi.rules import Length

MATCHED_RULES = LADDER_RULES
"""What strangers play."""

CALL_SECONDS = 2 * MINUTE
_SECONDS_IN_QUEUE = {Pace.LIVE: 30 * MINUTE, Pace.RELAXED: HOUR, Pace.HOURS: DAY}
_LONGEST_IN_QUEUE = 7 * DAY

DESERTIONS, RECENT_GAMES, RECENT_DAYS = 3, 10, 30
"""Whoever deserted so many of their recent games with strangers queues with others who did."""


class Wish(NamedTuple):
    place: Place | None = None
    """Where it was made, if it is for that server's members. None is for anyone."""
    pace: Pace = Pace.DAILY
    length: Length = "east"
    players: int = 4

    @property
    def guild_id(self) -> int | None:
        return self.place.guild_id if self.place else None

    @property
    def is_live(self) -> bool:
        return self.pace is Pace.LIVE

    @property
    def patience(self) -> float:
        return _SECONDS_IN_QUEUE.get(self.pace, _LONGEST_IN_QUEUE)

    def queue(self, *, deserts: bool) -> str:
        """The same for all who may be matched."""
        among = self.guild_id or ("deserters" if deserts else "anyone")
        return f"{among}:{self.pace}:{self.length}:{self.players}"

    def fits(self, terms: Terms) -> bool:
        """Whether a table is the game that is wished for, whatever its other rules."""
        table = terms.guild_id, terms.pace, terms.rules.length, terms.rules.players
        return table == (self.guild_id, self.pace, self.length, self.players)

    def terms(self, choice: RuleChoice, locale: str) -> Terms:
        choice = choice.for_players(self.players).with_option("length", self.length)
        return Terms(
            place=self.place,
            matched=True,
            preset=choice.preset,
            rules=choice.rules,
            pace=self.pace,
            level=Level.STRONG,
            locale=locale,
        )


class State(StrEnum):
    WAITING = auto()
    CALLED = auto()
    """A table has been found. A DM must reach them first, and for a live game they must answer."""
    READY = auto()
    SEATED = auto()
    LEFT = auto()
    LAPSED = auto()
    MISSED = auto()
    """They did not answer the call."""
    REFUSED = auto()
    """They or their server may open no more games, or its rules no longer allow this one."""

    @property
    def is_open(self) -> bool:
        return self in (State.WAITING, State.CALLED, State.READY)


@dataclass(kw_only=True)
class Ticket:
    """A person has one that is open. A closed one is kept until its DM says so."""

    id: int = 0
    person: Person
    wish: Wish
    queue: str
    state: State = State.WAITING
    lapses_at: float
    wake_at: float | None
    """When it lapses, or its call ends. None once it is closed."""
    call: str | None = None
    """Shared by those who are called to one table."""
    game_id: int | None = None
    dm_channel_id: int
    dm: int
    told_of: str | None = None
    """The last call that a DM brought them."""
    changes: int = 0

    @property
    def is_with_deserters(self) -> bool:
        return self.queue != self.wish.queue(deserts=False)

    @property
    def has_news(self) -> bool:
        """It takes a new DM, since an edit notifies nobody and proves nothing."""
        is_uncalled = self.state is State.CALLED and self.told_of != self.call
        return is_uncalled or self.state in (State.LAPSED, State.MISSED, State.REFUSED)


class Status(NamedTuple):
    ticket: Ticket
    waiting: int
    """How many are in its queue, itself included."""
