"""What leaves this package of a running game: copies that hold only what their reader may know."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.match import Match, UnreadableGameError
from bot.games.seat import Seat
from bot.riichi.game.view import SeatView, TableView


class OwnHand(NamedTuple):
    now: SeatView
    ahead: SeatView
    """After the planned turns, with the next draw if the player has asked for it."""
    may_plan: bool
    may_keep: bool
    reach: int
    """How many turns they may have planned at once."""


@dataclass(frozen=True)
class Sight:
    """A match as one player knows it."""

    match: Match
    seat: Seat
    _hand: OwnHand | None

    @property
    def hand(self) -> OwnHand:
        """Only while they are playing."""
        if self._hand is None:
            raise UnreadableGameError
        return self._hand


class Backlog(NamedTuple):
    """What the messages that are due can be made from, and when a clock next falls due."""

    match: Match
    board: TableView | None
    """The spectators' view of the hand in play, if the channel is due it."""
    seats: dict[int, Sight]
    """Those whose next message is urgent."""
    upkeep: set[int]
    """The other seats that are due one."""
    wake_at: float | None
