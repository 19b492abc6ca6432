"""Taking seats before a game, and beginning it."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.errors import RefusalError
from bot.games import codes, turns, walls
from bot.games.habits import Habits
from bot.games.match import Match, Pace, Status
from bot.games.seat import Card, Notice, Role, Seat
from bot.games.table import Table


class Person(NamedTuple):
    id: int
    name: str
    discord_locale: str
    dm: tuple[int, int] | None = None
    """A channel and a message that has just reached them, to show a lobby that has no channel."""


def _seated(person: Person) -> Seat:
    user_id, name, locale, dm = person
    seat = Seat(role=Role.PLAYER, user_id=user_id, name=name, discord_locale=locale)
    if dm:
        seat.inbox.channel_id, seat.inbox.lobby = dm[0], Card(dm[1])
    return seat


def _computers(count: int) -> list[Seat]:
    return [Seat(role=Role.COMPUTER) for _ in range(count)]


def _reseat(table: Table, seats: Iterable[Seat]) -> None:
    table.seats = [replace(seat, number=number) for number, seat in enumerate(seats)]
    table.note_activity()


def _require_lobby(match: Match) -> None:
    if match.status is not Status.LOBBY:
        raise RefusalError("play-already-begun" if match.is_playing else "play-over")


def require_host(match: Match, user_id: int) -> None:
    _require_lobby(match)
    if user_id != match.host_id:
        raise RefusalError("play-host-only")


def open_with(table: Table, host: Person, computers: int, invited: Iterable[int]) -> None:
    guests = [user_id for user_id in dict.fromkeys(invited) if user_id != host.id]
    if 1 + len(guests) + computers > table.rules.players:
        raise RefusalError("play-too-many-seats", invited=len(guests), computers=computers)
    kept = [Seat(role=Role.INVITED, user_id=user_id) for user_id in guests]
    table.host_id = host.id
    _reseat(table, [_seated(host), *kept, *_computers(computers)])
    if table.terms.place is None and not is_full(table):
        table.code = codes.new_code()


def invite_by_dm(table: Table, past: Match, uninvited: Container[int]) -> None:
    """To a rematch with no channel. Only the first one is offered, so nobody can be pestered."""
    for seat in table.seats:
        if seat.role is Role.INVITED and seat.user_id:
            before = next(each for each in past.seats if each.user_id == seat.user_id)
            seat.name, seat.discord_locale = before.name, before.discord_locale
            if past.rematch_id is None and seat.user_id not in uninvited:
                seat.inbox.lobby = Card(None)


def seat_together(table: Table, people: Sequence[Person]) -> None:
    """Computers take the seats that are left."""
    _reseat(table, [*map(_seated, people), *_computers(table.rules.players - len(people))])


def arrange(table: Table, people: Sequence[Person | None]) -> None:
    """In the order of their seats, from East. None is a computer."""
    table.arranged = True
    _reseat(table, (_seated(each) if each else Seat(role=Role.COMPUTER) for each in people))


def seat_alone(table: Table, person: Person, number: int) -> None:
    computers = _computers(table.rules.players - 1)
    table.host_id = person.id
    _reseat(table, [*computers[:number], _seated(person), *computers[number:]])


def join(table: Table, person: Person) -> None:
    _require_lobby(table)
    if person.id in table.by_user_id:
        raise RefusalError("play-already-seated")
    others = [seat for seat in table.seats if seat.user_id != person.id]
    if len(others) == table.rules.players:
        raise RefusalError("play-seats-kept")
    seat = _seated(person)
    if person.dm is None and (kept := table.number_of(person.id)) is not None:
        seat.inbox = table.seats[kept].inbox
    _reseat(table, [*others, seat])


def leave(table: Table, user_id: int) -> None:
    """Give up a seat, or an invitation. The lobby passes to the next person, or closes."""
    _require_lobby(table)
    others = [seat for seat in table.seats if seat.user_id != user_id]
    if len(others) == len(table.seats):
        raise RefusalError("play-not-seated")
    _reseat(table, others)
    if not table.players:
        turns.stop(table, Status.CANCELLED)
    elif user_id == table.host_id:
        table.host_id = table.players[0].user_id


def fill(table: Table, user_id: int) -> None:
    require_host(table, user_id)
    taken = [seat for seat in table.seats if seat.role is not Role.INVITED]
    _reseat(table, taken + _computers(table.rules.players - len(taken)))


def is_full(table: Table) -> bool:
    return sum(seat.role is not Role.INVITED for seat in table.seats) == table.rules.players


def welcome(match: Match, seat: Seat, habits: Habits) -> Habits:
    """Queue what a person is told only once, and return their habits with that noted."""
    seat.inbox.notices = []
    if match.ahead and not habits.told_of_ahead:
        seat.inbox.new_to_ahead, habits = True, replace(habits, told_of_ahead=True)
    is_long = match.terms.pace in (Pace.HOURS, Pace.DAILY) and not match.is_solo
    if is_long and habits.quiet_from is None and not habits.told_of_quiet_hours:
        seat.inbox.notices.append(Notice.QUIET_HOURS)
        habits = replace(habits, told_of_quiet_hours=True)
    return habits


def begin(table: Table) -> None:
    if not (table.arranged or table.terms.is_on_the_spot):
        _reseat(table, [table.seats[entrant] for entrant in walls.seating(table.rules)])
    table.status = Status.PLAYING
    table.board.wants_thread = table.terms.place is not None and not table.is_solo
    turns.advance(table)
