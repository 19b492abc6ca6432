"""Taking seats before a game, and beginning it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.errors import RefusalError
from bot.riichi.rules import Rules
from bot.riichi.tiles import SEATS
from bot.store.game_rows import Role, Seat, Status
from bot.tables import play, walls
from bot.tables.table import Table


class Person(NamedTuple):
    id: int
    name: str
    discord_locale: str


def _seated(person: Person) -> Seat:
    return Seat(
        seat=0,
        role=Role.PLAYER,
        user_id=person.id,
        name=person.name,
        discord_locale=person.discord_locale,
    )


def _reseat(table: Table, seats: Iterable[Seat]) -> None:
    table.seats = [replace(seat, seat=number) for number, seat in enumerate(seats)]


def _require_lobby(table: Table) -> None:
    if table.row.status is not Status.LOBBY:
        raise RefusalError("play-already-begun" if table.is_playing else "play-over")


def require_host(table: Table, user_id: int) -> None:
    _require_lobby(table)
    if user_id != table.row.host_id:
        raise RefusalError("play-host-only")


def open_with(table: Table, host: Person, computers: int, invited: Iterable[int]) -> None:
    guests = [user_id for user_id in dict.fromkeys(invited) if user_id != host.id]
    if 1 + len(guests) + computers > SEATS:
        raise RefusalError("play-too-many-seats", invited=len(guests), computers=computers)
    kept = [Seat(seat=0, role=Role.INVITED, user_id=user_id) for user_id in guests]
    _reseat(table, [_seated(host), *kept, *[Seat(seat=0, role=Role.COMPUTER)] * computers])


def join(table: Table, person: Person, now: float) -> None:
    _require_lobby(table)
    if table.find(person.id):
        raise RefusalError("play-already-seated")
    others = [seat for seat in table.seats if seat.user_id != person.id]
    if len(others) == SEATS:
        raise RefusalError("play-seats-kept")
    _reseat(table, [*others, _seated(person)])
    table.row.active_at = now


def leave(table: Table, user_id: int, now: float) -> None:
    """Give up a seat, or an invitation. The lobby passes to the next person, or closes."""
    _require_lobby(table)
    others = [seat for seat in table.seats if seat.user_id != user_id]
    if len(others) == len(table.seats):
        raise RefusalError("play-not-seated")
    _reseat(table, others)
    if not table.players:
        play.stop(table, Status.CANCELLED, now)
    elif user_id == table.row.host_id:
        table.row.host_id = table.players[0].user_id


def fill(table: Table, user_id: int) -> None:
    require_host(table, user_id)
    taken = [seat for seat in table.seats if seat.role is not Role.INVITED]
    _reseat(table, taken + [Seat(seat=0, role=Role.COMPUTER)] * (SEATS - len(taken)))


def change_rules(table: Table, user_id: int, rules: Rules) -> None:
    require_host(table, user_id)
    table.row.rules = rules


def is_for_people(table: Table) -> bool:
    return all(seat.role is not Role.COMPUTER for seat in table.seats)


def begin_if_full(table: Table, now: float) -> None:
    if sum(seat.role is not Role.INVITED for seat in table.seats) < SEATS:
        return
    _reseat(table, [table.seats[entrant] for entrant in walls.seating()])
    table.row.status = Status.PLAYING
    table.row.started_at = table.row.active_at = now
    play.advance(table, now)
