"""What people type into a tournament: its name, its guests, and a table's scores."""

import re
from collections.abc import Sequence

from bot.club.model import Participant
from bot.club.names import read_name
from bot.club.typed import read_chombos
from bot.errors import RefusalError
from bot.reading.numbers import SHOWN, is_blank, is_number, read_number, read_sticks
from bot.reading.scores import in_full
from bot.riichi.rules import Rules
from bot.riichi.scoring.points import STICK
from bot.tournaments.model import TableScores

_MENTION = re.compile(r"<@[!&]?\d+>")
_SEPARATOR = re.compile("[,;，；、\n]")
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
    figures = [read_number(text) for text in typed]
    if sum(figures) == 0:
        raise RefusalError("event-scores-are-results")
    scores = in_full(figures, rules, sticks)
    short = rules.players * rules.start_points - sticks * STICK - sum(scores)
    if short in range(STICK, 10 * STICK, STICK):
        raise RefusalError("event-scores-short", by=short)
    if short and rules.players == 3:  # The club would ask after a fourth score.
        reason = "club-sum-short" if short > 0 else "club-sum-over"
        whole = rules.players * rules.start_points
        total, by = whole - short, abs(short)
        raise RefusalError(reason, total=total, expected=whole, by=by, start=rules.start_points)
    by_seat = tuple(chombos.get(seat, 0) for seat in range(len(typed))) if chombos else ()
    return TableScores(scores, sticks, by_seat)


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
