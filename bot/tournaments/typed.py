"""What people type into a tournament: its name, its guests, and a table's scores."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from bot.club.names import SHOWN, read_name
from bot.club.spreadsheet.cells import is_blank, is_number, number_in, read_sticks
from bot.club.store.roster import Participant
from bot.club.typed import read_chombos
from bot.errors import RefusalError
from bot.riichi.rules import Rules
from bot.riichi.scoring.points import STICK
from bot.tournaments.store import TableScores

_MENTION = re.compile(r"<@[!&]?\d+>")
_SEPARATOR = re.compile("[,;，；、\n]")
_SHORTHAND = re.compile(
    r"(?P<sign>[-−–—ー▲△]?)(?:(?P<thousands>[\d.,]+)[k千]"
    r"|(?P<myriads>[\d.]+)[万萬w](?:(?P<more>\d)千)?(?P<rest>[\d,]*))[点點分]?"
)
_CHOMBO = re.compile(r"chombos?|chonbos?|チョンボ|ちょんぼ|[錯错詐诈][和胡]", re.IGNORECASE)
_EXTRAS_APART = re.compile(
    rf"(?!(?<=\d),\d{{3}})[,;，；、]|(?<=\d) +(?={_CHOMBO.pattern})", re.IGNORECASE
)
_STICK_WORDS = re.compile(
    r"riichi|sticks?|left(?: ?over)?|立直棒|リーチ棒|リー棒|供[託托]|[本根支:：]", re.IGNORECASE
)


def read_guests(text: str) -> list[Participant]:
    if _MENTION.search(text):
        raise RefusalError("event-guest-is-member")
    return [Participant(None, read_name(name)) for name in _SEPARATOR.split(text) if name.strip()]


def read_scores(
    typed: Sequence[str], extras: str, people: Sequence[Participant], rules: Rules
) -> TableScores:
    """Scores in full, in hundreds or in thousands, whichever adds up. `settle` checks the rest.

    >>> read_scores(["32.4", "25", "43.8", "-2.2"], "1 stick", (), Rules()).scores
    (32400, 25000, 43800, -2200)
    """
    sticks, chombos = _read_extras(extras, people)
    numbers = [_read_score(text) for text in typed]
    expected = rules.players * rules.start_points - sticks * STICK
    readings = [
        [value if is_exact else value * unit for value, is_exact in numbers]
        for unit in (1, 100, 1000)
    ]
    # Only thousands have a decimal point, so 32.4 beside 25000 is clear too.
    readings.append([value if value.denominator == 1 else value * 1000 for value, _ in numbers])
    if sum(readings[0]) == 0:
        raise RefusalError("event-scores-are-results")
    best = min(readings, key=lambda scores: abs(sum(scores, Fraction(-expected))))
    for text, score in zip(typed, best, strict=True):
        if score.denominator != 1 or abs(score) >= 10**9:
            raise RefusalError("club-not-a-number", text=text[:SHOWN])
    short = int(expected - sum(best))
    if short in range(STICK, 10 * STICK, STICK):
        raise RefusalError("event-scores-short", by=short)
    if short and rules.players == 3:  # The club would ask after a fourth score.
        reason = "club-sum-short" if short > 0 else "club-sum-over"
        whole = rules.players * rules.start_points
        total, by = whole - short, abs(short)
        raise RefusalError(reason, total=total, expected=whole, by=by, start=rules.start_points)
    by_seat = tuple(chombos.get(seat, 0) for seat in range(len(typed))) if chombos else ()
    return TableScores(tuple(map(int, best)), sticks, by_seat)


def _read_score(text: str) -> tuple[Fraction, bool]:
    """The number, and whether it came with its own unit, as 32.4k and 3万2400 do."""
    bare = "".join(unicodedata.normalize("NFKC", text).casefold().split()).replace("。", ".")
    value = number_in(bare)
    if short := _SHORTHAND.fullmatch(bare.removeprefix("+")):
        parts = [number_in(short[name] or "0") for name in ("myriads", "thousands", "more", "rest")]
        # 3萬2 is 32,000 and 3萬24 is 32,400. After 千, a lone digit is hundreds.
        digits = len(short["rest"] or "")
        last = 10 ** (4 - bool(short["more"]) - digits) if digits < 3 else 1
        if all(part is not None for part in parts):
            units = 10_000, 1000, 1000, last
            size = sum((part or 0) * unit for part, unit in zip(parts, units, strict=True))
            return Fraction(-size if short["sign"] else size), True
    if value is None:
        raise RefusalError("club-not-a-number", text=text[:SHOWN])
    return value, False


def _read_extras(text: str, people: Sequence[Participant]) -> tuple[int, dict[int, int]]:
    """The sticks left over, and each seat's chombo, from such as `1, chombo west, north`."""
    counts: list[str] = []
    offenders: list[str] = []
    for item in filter(str.strip, _EXTRAS_APART.split(text)):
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
