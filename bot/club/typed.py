"""What people type about a game: its scores, guests, chombo, a note and corrected rules."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from bot.club.model import Participant, name_key
from bot.club.names import read_name
from bot.club.spreadsheet.cells import tidy
from bot.club.terms import TERMS
from bot.errors import RefusalError
from bot.reading.numbers import SHOWN, is_blank, is_number, read_number, read_sticks
from bot.reading.seats import seat_named
from bot.riichi.options import option_named

LONGEST = 200

_SEPARATOR = re.compile("[,;，；、]")
_NOBODY = {"none", "0", "なし", "無", "无"}
_CHOMBO = re.compile(r"chombos?|chonbos?|チョンボ|ちょんぼ|[錯错詐诈][和胡]", re.IGNORECASE)
_EXTRAS_APART = re.compile(
    rf"(?!(?<=\d),\d{{3}})[,;，；、]"
    rf"|(?:(?<=[\d本根支])|(?<=stick)|(?<=sticks)) +(?={_CHOMBO.pattern})",
    re.IGNORECASE,
)
_STICK_WORDS = re.compile(
    r"riichi|sticks?|left(?: ?over)?|立直棒|リーチ棒|リー棒|供[託托]|[本根支:：]", re.IGNORECASE
)
_APART = r"\s;，；、/／|"
_FIGURES = [
    re.compile(rf"[^{_APART}]*[^{_APART},]"),
    re.compile(rf"(?:[^{_APART},]|(?<=\d)(?<!\d{{3}}),(?=\d00(?!\d)))+"),
    re.compile(rf"[^{_APART},]+"),
]
"""A comma stands within a figure; or only before its hundreds; or never."""
_BRACKETS = re.compile(r"^\s*[(（](.*)[)）]\s*$")
_DASHED = re.compile(r"[\d.,]+k?(-| - )[\d.,]+k?(?:\1[\d.,]+k?){1,2}")
_LOOSE_MINUS = re.compile(r"(?<!\S)([-−－▲△]) +(?=\d)")
_STICKS_FIRST = re.compile(rf"(?:(?:{_STICK_WORDS.pattern})\s*)+\d", re.IGNORECASE)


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


def read_guest(name: str) -> Participant:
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
    return tuple(member or read_guest(names.pop(0)) for member in members)


def guests_by_seat(text: str | None) -> dict[int, Participant]:
    """From text such as `west: Bob, north: Eve`."""
    guests = {}
    for item in _items(text):
        word, *name = re.split("[:=：＝]", item, maxsplit=1)
        if (seat := seat_named(word)) is None or not name:
            raise RefusalError("results-guest-seat", text=item[:SHOWN])
        guests[seat] = read_guest(name[0])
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


def is_extra(text: str) -> bool:
    """Whether it speaks of sticks or a chombo, and so is nobody's name."""
    return bool(_CHOMBO.match(text)) or not _STICK_WORDS.sub("", text).strip()


def read_extras(text: str, people: Sequence[Participant]) -> tuple[int, dict[int, int]]:
    """The sticks left over, and each seat's chombo, from such as `1, chombo west, north`."""
    counts: list[str] = []
    offenders: list[str] = []
    for item in filter(str.strip, _EXTRAS_APART.split(_BRACKETS.sub(r"\1", text))):
        count = _STICK_WORDS.sub("", item).strip()
        if _CHOMBO.search(item) or (offenders and not is_number(count)):
            offenders.append(_CHOMBO.sub(" ", item).strip(" :：") or item)
        elif is_blank(item.strip()) or is_number(count):
            counts.append(count)
        else:
            raise RefusalError("event-bad-extras", text=item.strip()[:SHOWN])
    if len(counts) > 1:
        raise RefusalError("event-bad-extras", text=text[:SHOWN])
    return sum(map(read_sticks, counts)), read_chombos(",".join(offenders), people)


def split_scores(text: str) -> tuple[list[Fraction], str]:
    """The three or four figures that the text begins with, and the extras that follow them.

    >>> figures, extras = split_scores("42,000, 31,000, 26,000, 1 stick")
    >>> [*map(int, figures)], extras
    ([42000, 31000, 26000], '1 stick')
    """
    if _DASHED.fullmatch(text.strip()):
        text = text.replace("-", " ")
    text = _LOOSE_MINUS.sub(r"\1", text)
    for pattern in _FIGURES:
        words = [*pattern.finditer(text)]
        count = len([*takewhile(lambda word: is_number(word[0]), words)])
        rest = text[words[count].start() :] if count < len(words) else ""
        if _STICK_WORDS.match(rest) and not _STICKS_FIRST.match(rest):
            count -= 1  # The last number was how many sticks.
        if count in (3, 4):
            extras = text[words[count].start() :] if count < len(words) else ""
            return [read_number(word[0]) for word in words[:count]], extras.replace("\n", ";")
    raise RefusalError("record-form-unreadable")
