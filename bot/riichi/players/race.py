"""The chance of finishing a hand before someone else does, or the wall runs out.

A hand advances in steps, one for each shanten and a last one for the win. On every turn it takes
the next step with some chance, and with another the hand ends without it.
"""

from collections.abc import Sequence
from typing import NamedTuple

# By shanten, from simulated hands that were drawn alone and discarded for most useful tiles.
USUAL_LIVE = (4.7, 12.0, 22.0, 40.0, 58.0, 70.0, 76.0, 80.0)
_RESHAPING = (0, 4.5, 6.5, 6.5, 6.5, 6.5, 6.5, 6.5)
"""What the chance of a better shape adds to a step, counted as useful tiles."""
_CARRY_OVER = (0.06, 0.13, 0.2, 0.25, 0.25, 0.25, 0.25)
"""How much a step gains from each useful tile above the usual in the step before."""

_SUREST_STEP = 0.9
_HAZARD_PER_TURN = 0.012
_PEAK_TURN = 10


class Race(NamedTuple):
    win: float
    ready: float
    """The chance of being tenpai when the wall runs out."""
    building: float
    """How many turns it can expect to spend short of tenpai."""
    waiting: float
    """And how many in tenpai."""

    def times(self, odds: float) -> "Race":
        return Race(self.win * odds, self.ready * odds, self.building, self.waiting)


LOST = Race(0, 0, 0, 0)


def steps_from(shanten: int, live: float) -> list[float]:
    """The tiles that help at this step, and a guess at those for each later one."""
    steps = [live + _RESHAPING[shanten]]
    for step in reversed(range(shanten)):
        live = USUAL_LIVE[step] + _CARRY_OVER[step] * (live - USUAL_LIVE[step + 1])
        steps.append(live + _RESHAPING[step])
    return steps


def race(steps: Sequence[float], turn: float, turns_left: float, pressure: float) -> Race:
    """`steps` are the chances per turn of each advance, ending with the win.

    `pressure` is the chance per turn that a known threat ends the hand. Others grow with `turn`.
    """
    reach, building = 1.0, 0.0
    for step in steps[:-1]:
        if turns_left < 0.75 or not step:
            return Race(0, 0, building, 0)
        chance = min(step, _SUREST_STEP)
        survives = 1 - _hazard(turn, pressure)
        stays = (1 - chance) * survives
        stuck = stays**turns_left
        spent = (1 - stuck) / (1 - stays)
        building += reach * spent
        reach *= chance * survives * spent
        taken = 1 / (1 - stays) - turns_left * stuck / (1 - stuck)
        turn += taken
        turns_left = max(0, turns_left - taken)
    chance = min(steps[-1], _SUREST_STEP)
    ends = _hazard(turn + 1, pressure)
    stays = (1 - chance) * (1 - ends)
    waiting = reach * (1 - stays**turns_left) / (1 - stays)
    # Wins come early in a wait if they come at all, but a draw has to outlast all of it.
    lasts = (1 - chance) * (1 - _hazard(turn + turns_left / 2, pressure))
    return Race(waiting * chance * (1 - ends / 2), reach * lasts**turns_left, building, waiting)


def _hazard(turn: float, pressure: float) -> float:
    """The chance that someone else ends the hand in one go-round."""
    return pressure + _HAZARD_PER_TURN * min(turn, _PEAK_TURN)
