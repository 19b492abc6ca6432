"""One game as it was just read from the database."""

import json
from dataclasses import dataclass, field
from functools import cached_property

from bot.errors import RefusalError
from bot.riichi.game.events import Event
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall
from bot.riichi.rules import Rules
from bot.store.game_rows import GameRow, Role, Seat, Status

TIMEOUTS_UNTIL_AWAY = 2


def is_away(seat: Seat) -> bool:
    return seat.timeouts >= TIMEOUTS_UNTIL_AWAY


@dataclass
class Progress:
    """What the engine has done since the table was read, and the store has yet to be told."""

    moved: bool = False
    dealt: dict[int, Wall] = field(default_factory=dict)
    ended: dict[int, list[Event]] = field(default_factory=dict)


class Table:
    """A private copy. Changes last only if made inside `Tables.changing`."""

    def __init__(self, row: GameRow, seats: list[Seat], snapshot: str | None = None) -> None:
        self.row = row
        self.seats = seats
        self.progress = Progress()
        self._snapshot = snapshot

    @cached_property
    def game(self) -> Game:
        """Restored only when asked for, since most bookkeeping does without it."""
        return Game.restore(json.loads(self._snapshot)) if self._snapshot else Game(self.rules)

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def rules(self) -> Rules:
        return self.row.rules

    @property
    def is_playing(self) -> bool:
        return self.row.status is Status.PLAYING

    @property
    def is_open(self) -> bool:
        return self.is_playing or self.row.status is Status.LOBBY

    @property
    def is_solo(self) -> bool:
        return sum(seat.role is not Role.COMPUTER for seat in self.seats) == 1

    @property
    def players(self) -> list[Seat]:
        """The people who have not left."""
        return [seat for seat in self.seats if seat.role is Role.PLAYER]

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.players if not is_away(seat)]

    def find(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.players if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.find(user_id):
            return seat
        raise RefusalError("play-not-seated")

    def playing_seat_of(self, user_id: int) -> Seat:
        seat = self.seat_of(user_id)
        if not self.is_playing:
            raise RefusalError("play-not-begun" if self.is_open else "play-over")
        return seat

    def view(self, seat: int) -> SeatView:
        return self.game.view(seat)
