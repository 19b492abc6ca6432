"""Scores that each follow a name or a wind, such as `Bo 31000` or `東42000`, in any order."""

import re
from collections.abc import Sequence

from bot.club.model import Participant, name_key
from bot.club.typed import is_extra
from bot.errors import RefusalError
from bot.reading.numbers import SHOWN
from bot.reading.seats import seat_named

_APART = r"\s,;，；、/／|"
_FIGURE = r"[-+−－▲△]?\d(?:[\d万萬千]|[.,](?=\d))*(?:k(?![a-z]))?[点點]?"
_ANY_LABEL = r"[^\W\d][^\d\n,;，；、]*?"


def in_seat_order(text: str, members: Sequence[Participant | None]) -> tuple[str, dict[int, str]]:
    """The text with bare scores, East first, and the names that it gives the guests' seats.

    >>> in_seat_order("S 30, Gran 25, E 50, chombo east", [None] * 4)
    ('50 30 25 chombo east', {2: 'Gran'})
    """
    names = [(each and each.name) or "" for each in members]
    scores, rest = _labelled(text, names)
    if len(scores) < 3:
        return text, {}
    keys, labels = [*map(name_key, names)], [label for label, _ in scores]
    seats = [
        keys.index(key) if keys.count(key := name_key(label)) == 1 else seat_named(label)
        for label in labels
    ]
    free = (seat for seat in range(len(scores)) if not (members[seat] or seat in seats))
    figures: dict[int, str] = {}
    guests = {}
    for (label, figure), seat in zip(scores, seats, strict=True):
        if seat is None and (seat := next(free, None)) is not None:
            guests[seat] = label
        if seat is None or seat in figures:
            raise RefusalError("record-form-whose", name=label[:SHOWN])
        figures[seat] = figure
    if max(figures) >= len(figures):
        raise RefusalError("record-form-north")
    return " ".join([*(figures[seat] for seat in sorted(figures)), rest]), guests


def _labelled(text: str, names: Sequence[str]) -> tuple[list[tuple[str, str]], str]:
    """A member's name is tried first, since it may hold digits."""
    known = map(re.escape, sorted(filter(None, names), key=len, reverse=True))
    labels = "|".join([*known, _ANY_LABEL])
    score = re.compile(rf"@?({labels})(?: [-–] |[ :：=]*+)({_FIGURE})[{_APART}]*", re.IGNORECASE)
    scores: list[tuple[str, str]] = []
    text = text.replace("\u3000", " ").strip()
    while len(scores) < len(names) and (found := score.match(text)):
        if found[1] not in names and is_extra(found[1]):
            break
        scores.append((found[1].strip(), found[2]))
        text = text[found.end() :]
    return scores, text
