"""A table's final scores, in whatever unit they were written."""

from collections.abc import Sequence
from fractions import Fraction
from math import inf

from bot.errors import RefusalError
from bot.riichi.rules import Rules
from bot.riichi.scoring.points import STICK


def in_full(figures: Sequence[Fraction | int], rules: Rules, sticks: int = 0) -> tuple[int, ...]:
    """Scores in full, in hundreds or in thousands, whichever comes nearest to adding up.

    Some may be in full beside others that are not. The caller checks the sum.

    >>> in_full([324, 250, 438, -22], Rules(), sticks=1)
    (32400, 25000, 43800, -2200)
    """
    expected = len(figures) * rules.start_points - sticks * STICK
    exact = [*map(Fraction, figures)]
    readings = [exact] + [
        [each if each % 100 == 0 and abs(each) >= least_full else each * unit for each in exact]
        for least_full in (inf, 1000, 100)
        for unit in (100, 1000)
    ]
    best = min(readings, key=lambda scores: abs(sum(scores, Fraction(-expected))))
    if 2 * abs(sum(best, Fraction(-expected))) > expected:
        best = readings[0]
    for figure, score in zip(figures, best, strict=True):
        if score.denominator != 1 or abs(score) >= 10**9:
            raise RefusalError("club-not-a-number", text=f"{float(figure):.12g}")
    return tuple(map(int, best))
