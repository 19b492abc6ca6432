"""What people type into a tournament: its name, its guests, and a table's scores."""

import re
from collections.abc import Sequence

from bot.club.model import Participant
from bot.club.names import read_name
from bot.club.typed import read_extras
from bot.errors import RefusalError
from bot.reading.numbers import read_number
from bot.reading.scores import in_full
from bot.riichi.rules import Rules
from bot.riichi.scoring.points import STICK
from bot.tournaments.model import TableScores

_MENTION = re.compile(r"<@[!&]?\d+>")
_SEPARATOR = re.compile("[,;，；、\n]")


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
    sticks, chombos = read_extras(extras, people)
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
