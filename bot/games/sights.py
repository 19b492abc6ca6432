"""What leaves this package of a running game: copies that hold only what their reader may know."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.match import Match, UnreadableGameError
from bot.games.messages import Due
from bot.games.seat import Seat
from bot.riichi.game.view import SeatView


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
    """Who is due a message about a game, and when a clock next falls due."""

    game_id: int
    seats: list[Due]
    channel: bool
    wake_at: float | None
