"""What to call each seat."""

from collections.abc import Iterable

from bot.store.game_rows import Role, Seat
from bot.text import Words, escape
from bot.text.game import computer_name, former_name


def raw_names(say: Words, seats: Iterable[Seat]) -> list[str]:
    return [
        computer_name(say, seat.seat)
        if seat.role is Role.COMPUTER
        else seat.name or former_name(say)
        for seat in seats
    ]


def escaped_names(say: Words, seats: Iterable[Seat]) -> list[str]:
    return [escape(name) for name in raw_names(say, seats)]
