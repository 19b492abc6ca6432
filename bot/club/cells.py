"""Numbers and names as they stand in a spreadsheet's cells."""

import re
import unicodedata
from decimal import Decimal

from bot.errors import RefusalError

LONGEST_NAME = 32
SHOWN = 40
"""How much of a bad value a message quotes."""

_LONGEST_NUMBER = 120
_NEGATIVE = re.compile(r"[-−–—▲△](.+)|\((.+)\)|(.+)-")
_UNIT = re.compile(r"(?:pts?|points?|[点點分])$")
_GROUPED = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.'’])\d{3}(?:(?P=mark)\d{3})*)(?:[.,]0+)?")
_PLAIN = re.compile(r"\d+(?:[.,]\d+)?(?:e[+-]?\d\d?)?")
# A spreadsheet that splits on semicolons would start a new cell in the middle of a name.
_FORMULA_START = r"""(?=[\s"]*['=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(rf"(^|;){_FORMULA_START}")
_GUARDED = re.compile(rf"(^|;)'{_FORMULA_START}")


def read_score(text: str) -> int:
    """A whole number, in which a mark before three digits groups thousands: 25,000 or 25.000."""
    sign, digits = _split_sign(text)
    if grouped := _GROUPED.fullmatch(digits):
        return sign * int(grouped["whole"].replace(grouped["mark"], ""))
    return sign * _whole(digits, text, scale=1)


def read_count(text: str) -> int:
    """How many sticks or fouls. An empty cell is none."""
    count = 0 if text in ("", "-") else read_score(text)
    if not 0 <= count < 100:
        raise RefusalError("club-not-a-count", text=text[:SHOWN])
    return count


def read_tenths(text: str) -> int:
    """Result points such as -20 or 12,5. An empty cell is none."""
    if text in ("", "-"):
        return 0
    sign, digits = _split_sign(text)
    return sign * _whole(digits, text, scale=10)


def spell_tenths(tenths: int) -> str:
    whole, tenth = divmod(abs(tenths), 10)
    return f"{'-' if tenths < 0 else ''}{whole}.{tenth}"


def _split_sign(text: str) -> tuple[int, str]:
    if len(text) > _LONGEST_NUMBER:
        raise RefusalError("club-not-a-number", text=text[:SHOWN])
    bare = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    bare = _UNIT.sub("", bare.removeprefix("'"))
    if negative := _NEGATIVE.fullmatch(bare):
        return -1, "".join(negative.groups(""))
    return 1, bare.removeprefix("+")


def _whole(digits: str, text: str, scale: int) -> int:
    if _PLAIN.fullmatch(digits):
        numerator, denominator = Decimal(digits.replace(",", ".")).as_integer_ratio()
        if numerator * scale % denominator == 0:
            return numerator * scale // denominator
    raise RefusalError("club-not-a-number", text=text[:SHOWN])


def tidy(text: str) -> str:
    """One line with single spaces, and without characters that cannot be seen."""
    visible = re.sub(r"[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]", "", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def read_name(text: str) -> str:
    name = tidy(text)
    if not 0 < len(name) <= LONGEST_NAME:
        raise RefusalError("club-name-length", text=name[:SHOWN], limit=LONGEST_NAME)
    return name


def guard(name: str) -> str:
    """The name with an apostrophe ahead of whatever a spreadsheet would run as a formula."""
    return _UNGUARDED.sub(r"\1'", tidy(name))


def unguard(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell)
