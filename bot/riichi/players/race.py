"""The chance of finishing a hand before someone else does, or the wall runs out.

A hand advances in steps, one for each shanten and a last one for the win. On every turn it takes
the next step with some chance, and with another the hand ends without it.
"""

from collections.abc import Sequence
from typing import NamedTuple

TYPICAL_LIVE = (5.5, 17.0, 30.0, 45.0, 58.0, 68.0, 75.0, 80.0, 80.0, 80.0)
"""Useful tiles of an ordinary hand, by shanten."""

_CARRY_OVER = 0.5
_WAIT_CARRY_OVER = 0.3
_SUREST_STEP = 0.9
_HAZARD_PER_TURN = 0.011
_HIGHEST_HAZARD = 0.11


class Race(NamedTuple):
    win: float
    ready: float
    """The chance of being tenpai when the wall runs out."""
    building: float
    """How many turns it can expect to spend short of tenpai."""
    waiting: float
    """And how many in tenpai."""


LOST = Race(0, 0, 0, 0)


def later_steps(shanten: int, live: float) -> list[float]:
    """A guess at the useful tiles for each step after this one: good shapes stay good."""
    quality = max(live, 1) / TYPICAL_LIVE[shanten]
    return [
        TYPICAL_LIVE[step] * quality ** (_CARRY_OVER if step else _WAIT_CARRY_OVER)
        for step in reversed(range(shanten))
    ]


def hazard(turn: float, pressure: float) -> float:
    """The chance that a go-round ends the hand. `pressure` is the part due to known threats."""
    return pressure + min(_HIGHEST_HAZARD, _HAZARD_PER_TURN * turn)


def race(steps: Sequence[float], turn: float, turns_left: float, pressure: float) -> Race:
    """`steps` are the chances per turn of each advance, ending with the win."""
    reach, building = 1.0, 0.0
    for step in steps[:-1]:
        if turns_left < 0.75 or not step:
            return Race(0, 0, building, 0)
        chance = min(step, _SUREST_STEP)
        survives = 1 - hazard(turn, pressure)
        stays = (1 - chance) * survives
        stuck = stays**turns_left
        spent = (1 - stuck) / (1 - stays)
        building += reach * spent
        reach *= chance * survives * spent
        taken = 1 / (1 - stays) - turns_left * stuck / (1 - stuck)
        turn += taken
        turns_left = max(0, turns_left - taken)
    chance = min(steps[-1], _SUREST_STEP)
    ends = hazard(turn + 1, pressure)
    stays = (1 - chance) * (1 - ends)
    stuck = stays**turns_left
    waiting = reach * (1 - stuck) / (1 - stays)
    return Race(waiting * chance * (1 - ends / 2), reach * stuck, building, waiting)
