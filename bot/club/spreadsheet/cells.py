"""Numbers and people as they stand in a spreadsheet's cells."""

import re

from bot.club.entries import POINTS_PER_TENTH, result_chombo
from bot.club.model import Participant
from bot.club.names import read_name
from bot.errors import RefusalError
from bot.reading.numbers import SHOWN, is_blank, number_in, read_number
from bot.riichi.scoring.points import STICK
from bot.text.markup import LONGEST_NAME, without_directions

LONGEST_CELL = 300
"""No number, date or name is longer, and so the rest of a cell is not looked at."""

_TICK = re.compile(r"[x×✓✔○〇●有是]|y|yes|true|あり", re.IGNORECASE)
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_USER_ID = re.compile(r"'?([1-9]\d{14,18})|<@!?([1-9]\d{0,18})>", re.ASCII)
_MOST_CHOMBOS = 9
# A spreadsheet that splits on semicolons would start a new cell in the middle of a name.
_FORMULA_START = r"""(?=[\s"]*['=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(rf"(^|;){_FORMULA_START}")
_GUARDED = re.compile(rf"(^|;)'{_FORMULA_START}")


def tidy(text: str) -> str:
    """One line with single spaces."""
    return " ".join(_INVISIBLE.sub("", without_directions(text.strip()[:LONGEST_CELL])).split())


def read_tenths(text: str) -> int:
    """Result points such as -20 or 12,5."""
    tenths = 0 if is_blank(text) else 10 * read_number(text)
    if tenths.denominator != 1:
        raise RefusalError("club-not-a-number", text=text[:SHOWN])
    return int(tenths)


def read_penalty(text: str) -> int:
    """It costs points whatever its sign, and may be written as 20 or as 20,000."""
    tenths = abs(read_tenths(text))
    return -(tenths // (10 * POINTS_PER_TENTH) if tenths >= 10 * STICK else tenths)


def read_chombo(text: str) -> int:
    """What a tick, a count or a number of points takes off a result, in tenths."""
    if _TICK.fullmatch(text):
        return result_chombo()
    count = number_in(text)
    is_count = count is not None and count.denominator == 1 and 0 <= count <= _MOST_CHOMBOS
    return int(count or 0) * result_chombo() if is_count else read_penalty(text)


def read_person(name: str, user_id: str) -> Participant:
    name = unguard(name)
    if not user_id and name.startswith("<@") and _USER_ID.fullmatch(name):
        name, user_id = "", name
    if not user_id:
        if not name:
            raise RefusalError("import-player-missing")
        return Participant(None, read_name(name))
    match = _USER_ID.fullmatch(user_id)
    if match is None or (number := int(match[1] or match[2])) >= 2**63:
        raise RefusalError("import-bad-id", text=user_id[:SHOWN])
    return Participant(number, read_name(name[:LONGEST_NAME]) if name else None)


def spell_tenths(tenths: int) -> str:
    whole, tenth = divmod(abs(tenths), 10)
    return f"{'-' if tenths < 0 else ''}{whole}.{tenth}"


def guard(text: str) -> str:
    """The text with an apostrophe ahead of whatever a spreadsheet would run as a formula."""
    return _UNGUARDED.sub(r"\1'", tidy(text))


def unguard(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell)
