"""Points and names, as the daily deal's messages give them."""

from collections.abc import Sequence

from bot.text.markup import escape, shorten
from bot.text.words import Words

_LONGEST_NAME = 20
_MOST_NAMES = 3


def signed(points: int) -> str:
    return f"{points:+,}" if points else "±0"


def short_name(name: str) -> str:
    return escape(shorten(name, _LONGEST_NAME))


def yesterdays_best(say: Words, names: Sequence[str], points: int) -> str:
    named = [short_name(name) for name in names[:_MOST_NAMES]]
    if more := len(names) - len(named):
        named.append(say("daily-more", count=more))
    return say("daily-yesterday", names=named, points=signed(points))
