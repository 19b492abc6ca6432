"""How many ways a hand has to be completed, each counted for less the more tiles it needs.

This is shanten made smooth. It sees what a count of useful tiles does not: good shapes, spare
tiles that may grow, and routes that are a step longer. Each suit is counted once and remembered,
as a table by the number of sets that it supplies and whether it supplies the pair.
"""

from functools import lru_cache
from math import comb
from operator import mul
from typing import TypeAlias

from bot.riichi.players.kindsets import ORPHANS, SUIT_STARTS, KindSet, members
from bot.riichi.tiles import COPIES, EAST

PER_TILE = 0.07
"""What a way counts for if it needs one more tile, of which all four copies are unseen."""
_BY_PON = 3
_VALUED = 2.5
"""How much more a triplet of yakuhai counts, for the calls that it allows."""

Tally: TypeAlias = tuple[float, ...]
"""Indexed by twice the number of sets, plus one with the pair."""
_SHAPES = 10
_NOTHING: Tally = (1.0,) + (0.0,) * (_SHAPES - 1)
_SUIT = 0b111111111


def _getting(wanted: int, held: int, unseen: int) -> float:
    missing = max(0, wanted - held)
    return comb(unseen, missing) * (PER_TILE / COPIES) ** missing


_GETTING = [
    [_getting(wanted, held, COPIES - held) for wanted in range(COPIES + 1)]
    for held in range(COPIES + 1)
]


def ways(
    counts: bytes, allowed: KindSet, unseen: bytes, yakuhai: KindSet, *, closed: bool, sets: int
) -> float:
    """The ways to make so many sets and a pair from `allowed` kinds."""
    man, pin, sou = [_suit(counts[at : at + 9], allowed >> at & _SUIT) for at in SUIT_STARTS]
    honors = _honors(counts[EAST:], unseen[EAST:], yakuhai >> EAST) if allowed >> EAST else _NOTHING
    found: float = sum(map(mul, _join(man, honors), _join(pin, sou)[2 * sets + 1 :: -1]))
    if closed and sets == 4:
        singles = counts.count(1)
        wanted = max(0, 7 - (len(counts) - counts.count(0) - singles))
        found += comb(singles, wanted) * _GETTING[1][2] ** wanted
        if singles > 6:
            orphans = [counts[kind] for kind in members(ORPHANS)]
            found += PER_TILE ** orphans.count(0) * (1 if max(orphans) > 1 else 9 * PER_TILE)
    return found


@lru_cache(maxsize=512)
def _join(left: Tally, right: Tally) -> Tally:
    joined = [0.0] * _SHAPES
    for shape, each, other in _JOINS:
        joined[shape] += left[each] * right[other]
    return tuple(joined)


_JOINS = [
    (each + other, each, other)
    for each in range(_SHAPES)
    for other in range(_SHAPES - each)
    if not each & other & 1
]


@lru_cache(maxsize=2048)
def _honors(counts: bytes, unseen: bytes, yakuhai: KindSet) -> Tally:
    tally = [*_NOTHING]
    for place, (held, left) in enumerate(zip(counts, unseen, strict=True)):
        pair, triplet = _getting(2, held, left), _getting(3, held, left)
        if yakuhai >> place & 1:
            triplet *= _VALUED * (_BY_PON if held < 3 else 1)
        for shape in range(_SHAPES - 1, 0, -1):
            tally[shape] += pair * tally[shape - 1] * (shape & 1)
            tally[shape] += triplet * tally[shape - 2] * (shape > 1)
    return tuple(tally)


@lru_cache(maxsize=16384)
def _suit(counts: bytes, allowed: KindSet) -> Tally:
    if not allowed:
        return _NOTHING
    if counts[::-1] < counts:  # Every `allowed` reads the same from either end.
        return _suit(counts[::-1], allowed)
    totals = {0: 1.0}
    for place, held in enumerate(counts):
        getting = _GETTING[held] if allowed >> place & 1 else (1, 0, 0, 0, 0)
        following = [0.0] * len(_MOVES)
        for state, total in totals.items():
            for after, used in _MOVES[state]:
                following[after] += total * getting[used]
        totals = {state: total for state, total in enumerate(following) if total}
    return tuple(totals.get(shape, 0.0) for shape in range(_SHAPES))


def _moves(state: int) -> list[tuple[int, int]]:
    """What can begin at a number: the state that it leads to, and the copies that it takes.

    A state is the shape so far, and the runs that began one and two numbers back.
    """
    (ending, middle), shape = divmod(state // _SHAPES, 3), state % _SHAPES
    return [
        ((3 * middle + runs) * _SHAPES + shape + 2 * runs + added, used)
        for runs in range(3)
        for added, copies in ((0, 0), (1, 2), (2, 3))
        if (used := ending + middle + runs + copies) <= COPIES
        and shape + 2 * runs + added < _SHAPES
        and not shape & added & 1
    ]


_MOVES = [_moves(state) for state in range(9 * _SHAPES)]
