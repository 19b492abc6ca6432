"""Numbers as people write them, in a form or in a spreadsheet's cell."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from bot.errors import RefusalError
from bot.riichi.scoring.points import STICK

SHOWN = 40
"""How much of a bad value a message quotes."""

_LONGEST = 300
_NEGATIVE = re.compile(r"[-−–—ー▲△](.+)|\((.+)\)|(.+)-")
_UNIT = re.compile(r"(?:pts?|points?|p|[点點分])$")
_GROUPED = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.'’])\d{3}(?:(?P=mark)\d{3})*)(?:[.,]0+)?")
_PLAIN = re.compile(r"(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d\d?)?", re.ASCII)
_NOTHING = re.compile(
    r"[-−–—ー－/／.・]*|n/?a|none|no|false|なし|休み?|欠席?|[無无否]", re.IGNORECASE
)
_THOUSANDS = re.compile(r"([\d.,]+)[k千]")
_MYRIADS = re.compile(r"(\d+(?:\.\d+)?)[万萬w](?:(\d)[千,])?(\d{0,4})", re.ASCII)


def is_blank(text: str) -> bool:
    """Empty, or what people write for someone who sat out."""
    return _NOTHING.fullmatch(text) is not None


@lru_cache(maxsize=4096)
def number_in(text: str) -> Fraction | None:
    """A mark before three digits groups thousands: 25,000 or 25.000. Any other is a point.

    >>> {int(number_in(text)) for text in ("32,400", "32.4k", "3万2400", "3萬24")}
    {32400}
    """
    if len(text) >= _LONGEST:
        return None
    bare = "".join(unicodedata.normalize("NFKC", text).casefold().split()).replace("。", ".")
    bare = _UNIT.sub("", bare.removeprefix("'"))
    negative = _NEGATIVE.fullmatch(bare)
    sign, digits = (-1, "".join(negative.groups(""))) if negative else (1, bare.lstrip("+±"))
    if grouped := _GROUPED.fullmatch(digits):
        return sign * Fraction(grouped["whole"].replace(grouped["mark"], ""))
    if short := _MYRIADS.fullmatch(digits):
        myriads, thousands, rest = short.groups("")
        # One or two digits are the next places down, so 3萬2 is 32,000.
        rest = rest.ljust(4 - len(thousands), "0") if len(rest) < 3 else rest
        return sign * (Fraction(myriads) * 10_000 + int(thousands or 0) * 1000 + int(rest))
    if short := _THOUSANDS.fullmatch(digits):
        sign, digits = 1000 * sign, short[1]
    if not _PLAIN.fullmatch(digits):
        return None
    # A spreadsheet's arithmetic leaves dust: 12.799999999999999.
    return sign * round(Fraction(digits.replace(",", ".")), 6)


def is_number(text: str) -> bool:
    return number_in(text) is not None


def read_number(text: str) -> Fraction:
    if (number := number_in(text)) is None:
        raise RefusalError("club-not-a-number", text=text[:SHOWN])
    return number


def read_sticks(text: str) -> int:
    """How many, or what they are worth."""
    number = 0 if is_blank(text) else read_number(text)
    count = Fraction(number, STICK if number >= STICK else 1)
    if count.denominator != 1 or not 0 <= count < 100:
        raise RefusalError("club-not-a-count", text=text[:SHOWN])
    return int(count)
