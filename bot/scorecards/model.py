"""A scorecard: who sits where, the hands so far, and the score that follows from them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.club.model import Actor, Player
from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoring.points import STICK
from bot.scorecards.lines import Line, boards_of
from bot.tournaments.model import Pairing, SeatedRound
from bot.tournaments.tournament import Tournament


class Where(NamedTuple):
    """The channel that a card is posted in, and its language unless the server has one."""

    channel_id: int
    locale: str


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    """Stored under these names, so a new field needs a default. People are roster ids."""

    guild_id: int
    locale: str
    choice: RuleChoice
    seats: tuple[int | None, ...]
    """From the first dealer. None is a free seat or, once it has begun, an event's substitute."""
    author: int
    """Who opened it, and then who last changed its hands."""
    changed_at: float
    has_begun: bool = False
    lines: tuple[Line, ...] = ()
    riichi: frozenset[int] = frozenset()
    """Declared in the hand that is being played."""
    is_stopped: bool = False
    """The players ended it before the rules did."""
    revision: int = 0
    """Rises when its seats or hands change, so that a tap made before then is known."""
    tournament_id: int | None = None
    round_id: int | None = None
    table_number: int | None = None
    free_table_id: int | None = None
    result: int | None = None

    @property
    def rules(self) -> Rules:
        return self.choice.rules

    @cached_property
    def boards(self) -> list[Scoreboard]:
        return boards_of(self.lines, self.rules)

    @property
    def board(self) -> Scoreboard:
        return self.boards[-1]

    @property
    def is_over(self) -> bool:
        return self.is_stopped or self.board.is_over

    @property
    def now(self) -> Header:
        """The hand in play, with the sticks that have been put down in it."""
        header, deposit = self.board.header, self.rules.deposit
        scores = tuple(
            score - STICK * deposit * (seat in self.riichi)
            for seat, score in enumerate(header.scores)
        )
        return replace(header, scores=scores, sticks=header.sticks + deposit * len(self.riichi))

    @property
    def can_begin(self) -> bool:
        """Three who leave North free play a game of three."""
        return None not in self.seats[:3]

    def without(self, people: Container[int | None]) -> Self:
        return replace(self, seats=tuple(None if who in people else who for who in self.seats))

    def with_lines(self, lines: Sequence[Line]) -> Self:
        """Without any that would come after the game's end."""
        played = len(boards_of(lines, self.rules)) - 1
        return replace(self, lines=tuple(lines[:played]))


class Posting(NamedTuple):
    """A card's message, which is behind while `shown` is not `version`."""

    channel_id: int
    message_id: int | None
    version: int
    shown: int


@dataclass(frozen=True)
class CardView:
    """A stored card, with the people and the event that it names."""

    id: int
    card: Scorecard
    posting: Posting
    players: Sequence[Player | None]
    author: Player
    tournament: Tournament | None

    @property
    def table(self) -> tuple[SeatedRound, Pairing] | None:
        """Its place in a round, unless that seating was withdrawn."""
        wanted = self.card.round_id, self.card.table_number
        pairings = self.tournament.pairings() if self.tournament else ()
        return next((each for each in pairings if (each[0].id, each[1].number) == wanted), None)

    @property
    def is_ranked(self) -> bool:
        """Whether it is in its event's standings or, before it begins, would be as it is seated."""
        card, seated = self.card, sum(map(bool, self.players))
        if card.has_begun or not self.tournament:
            return bool(self.table or card.free_table_id)
        return self.tournament.ranks_free_table(seated if card.can_begin else len(card.seats))

    @property
    def holds_its_players(self) -> bool:
        """In an event's standings, they are not free until their table has a result."""
        if self.tournament and self.table:
            return not self.tournament.result_of(self.table[1])
        return not self.card.is_over or self.is_ranked

    def seat_of(self, user_id: int) -> int | None:
        users = [player and player.user_id for player in self.players]
        return users.index(user_id) if user_id in users else None

    def require_at_table(self, actor: Actor) -> None:
        """Until it begins, whoever opened it may arrange it too."""
        is_opener = not self.card.has_begun and self.author.user_id == actor.user_id
        if not (actor.is_scorekeeper or is_opener or self.seat_of(actor.user_id) is not None):
            raise RefusalError("table-not-yours")


class StaleTapError(Exception):
    """A tap was made for a card as it no longer is, and so changed nothing."""

    def __init__(self, view: CardView) -> None:
        self.view = view
