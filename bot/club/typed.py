"""What people type beside a game's scores: guests, chombo, a note and corrected rules."""

import re
from collections.abc import Sequence

from bot.club.model import Participant, name_key
from bot.club.names import read_name
from bot.club.spreadsheet.cells import tidy
from bot.club.terms import TERMS
from bot.errors import RefusalError
from bot.reading.numbers import SHOWN
from bot.reading.seats import seat_named
from bot.riichi.options import option_named

LONGEST = 200

_SEPARATOR = re.compile("[,;，；、]")
_NOBODY = {"none", "0", "なし", "無", "无"}


def _items(text: str | None) -> list[str]:
    return [item for item in map(tidy, _SEPARATOR.split(text or "")) if item]


def read_note(text: str | None) -> str | None:
    """An empty note, which `none` gives, clears the one before."""
    if text is None:
        return None
    return "" if text.casefold() in _NOBODY else tidy(text)[:LONGEST]


def read_adjustment(points: float, reason: str) -> tuple[int, str]:
    """The points in tenths, and the reason."""
    tenths = round(10 * points)
    if not tenths or abs(10 * points - tenths) > 1e-6 or not tidy(reason):
        raise RefusalError("results-bad-adjustment")
    return tenths, tidy(reason)[:LONGEST]


def read_options(text: str | None, **named: str | None) -> tuple[str, ...]:
    """Assignments such as `uma=10-20`, from a list of them and from options given by name."""
    listed = re.split(r"[\s,;]+(?=\w+\s*[=＝])", (text or "").strip())
    pairs = [re.split("[=＝]", item, maxsplit=1) for item in listed if item]
    assignments = []
    for option, *value in pairs + [[name, typed] for name, typed in named.items() if typed]:
        if not value or option_named(option) not in (*TERMS, "oka"):
            raise RefusalError("settle-not-a-term", text=option[:SHOWN], choices=TERMS)
        assignments.append(f"{option_named(option)}={re.sub(' +', '/', _closed_up(value[0]))}")
    return tuple(assignments)


def _closed_up(value: str) -> str:
    """Without the spaces that separate nothing, as in `10 - 20` or `30, 10`."""
    return re.sub(r" *([,/]) *| +(-) +", r"\1\2", " ".join(value.split()))


def _guest(name: str) -> Participant:
    if re.search(r"<@!?\d+>", name):
        raise RefusalError("record-guest-is-member")
    return Participant(None, read_name(name))


def fill_seats(
    members: Sequence[Participant | None], guests: str | None
) -> tuple[Participant, ...]:
    """Guests take the seats that have no member, in order from East."""
    names, empty = _items(guests), members.count(None)
    if len(names) != empty:
        raise RefusalError("record-guest-count", seats=empty, names=len(names))
    return tuple(member or _guest(names.pop(0)) for member in members)


def guests_by_seat(text: str | None) -> dict[int, Participant]:
    """From text such as `west: Bob, north: Eve`."""
    guests = {}
    for item in _items(text):
        word, *name = re.split("[:=：＝]", item, maxsplit=1)
        if (seat := seat_named(word)) is None or not name:
            raise RefusalError("results-guest-seat", text=item[:SHOWN])
        guests[seat] = _guest(name[0])
    return guests


def read_chombos(text: str | None, people: Sequence[Participant] = ()) -> dict[int, int]:
    """How many each seat made. Offenders are named, or given by seat, once per chombo."""
    seats = {name_key(person.name or ""): seat for seat, person in enumerate(people)}
    seats |= {f"<@{person.user_id}>": seat for seat, person in enumerate(people)}
    chombos: dict[int, int] = {}
    for item in _items(text):
        for word in [item] if name_key(item) in seats else item.split():
            if word.casefold() in _NOBODY:
                continue
            # A bare number could be a seat, a count or a penalty.
            seat = seats.get(name_key(word), None if word.isdigit() else seat_named(word))
            if seat is None or (people and seat >= len(people)):
                raise RefusalError("record-chombo-unknown", text=item[:SHOWN])
            chombos[seat] = chombos.get(seat, 0) + 1
    return chombos
