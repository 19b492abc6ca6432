"""The lists that people type beside a game's scores: guests, and chombo."""

import re
from collections.abc import Sequence

from bot.club.cells import SHOWN, read_name, tidy
from bot.club.entries import chombo_cost
from bot.club.headings import seat_named
from bot.errors import RefusalError
from bot.riichi.tiles import SEATS
from bot.store.roster import Person, name_key

_SEPARATOR = re.compile("[,;，；、]")
_NOBODY = {"none", "0", "なし", "無", "无"}


def _items(text: str | None) -> list[str]:
    return [item for item in map(tidy, _SEPARATOR.split(text or "")) if item]


def _guest(name: str) -> Person:
    if re.search(r"<@!?\d+>", name):
        raise RefusalError("record-guest-is-member")
    return Person(None, read_name(name))


def fill_seats(members: Sequence[Person | None], guests: str | None) -> tuple[Person, ...]:
    """Guests take the seats that have no member, in order from East."""
    names, empty = _items(guests), members.count(None)
    if len(names) != empty:
        raise RefusalError("record-guest-count", seats=empty, names=len(names))
    return tuple(member or _guest(names.pop(0)) for member in members)


def guests_by_seat(text: str | None) -> dict[int, Person]:
    """From text such as `west: Bob, north: Eve`."""
    guests = {}
    for item in _items(text):
        word, *name = re.split("[:=：＝]", item, maxsplit=1)
        if (seat := seat_named(word)) is None or not name:
            raise RefusalError("results-guest-seat", text=item[:SHOWN])
        guests[seat] = _guest(name[0])
    return guests


def chombo_adjustments(text: str | None, people: Sequence[Person] = ()) -> tuple[int, ...]:
    """What chombo take off each result. Offenders are named, or given by seat, once per chombo."""
    seats = {name_key(person.name or ""): seat for seat, person in enumerate(people)}
    seats |= {f"<@{person.user_id}>": seat for seat, person in enumerate(people)}
    adjustments = [0] * SEATS
    for item in _items(text):
        for word in [item] if name_key(item) in seats else item.split():
            if word.casefold() in _NOBODY:
                continue
            # A bare number could be a seat, a count or a penalty.
            seat = seats.get(name_key(word), None if word.isdigit() else seat_named(word))
            if seat is None:
                raise RefusalError("record-chombo-unknown", text=item[:SHOWN])
            adjustments[seat] += chombo_cost()
    return tuple(adjustments)
