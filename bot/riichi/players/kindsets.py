"""Sets of kinds as integers, one bit a kind, because a decision handles hundreds of them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from bot.riichi import tiles
from bot.riichi.tiles import KINDS, Kind

KindSet: TypeAlias = int


def kind_set(kinds: Iterable[Kind]) -> KindSet:
    found = 0
    for kind in kinds:
        found |= 1 << kind
    return found


@lru_cache(maxsize=4096)
def members(kinds: KindSet) -> tuple[Kind, ...]:
    found = []
    while kinds:
        lowest = kinds & -kinds
        found.append(lowest.bit_length() - 1)
        kinds ^= lowest
    return tuple(found)


def at_least(copies: int, counts: Sequence[int]) -> KindSet:
    return sum([1 << kind for kind, count in enumerate(counts) if count >= copies])


def numbered(*numbers: int) -> KindSet:
    """Those numbers in every suit."""
    return kind_set(first + number - 1 for first in SUIT_STARTS for number in numbers)


SUIT_STARTS = (0, 9, 18)
EVERY_KIND = kind_set(KINDS)
HONORS = kind_set(tiles.HONORS)
ORPHANS = kind_set(tiles.ORPHANS)
SIMPLES = EVERY_KIND & ~ORPHANS
SUITS = tuple(kind_set(range(first, first + 9)) for first in SUIT_STARTS)
_RUN_STARTS = numbered(*range(1, 8))


def run_fillers(held: KindSet) -> KindSet:
    """The kinds that make a run with two of `held`."""
    low, middle, high = held & _RUN_STARTS, held >> 1 & _RUN_STARTS, held >> 2 & _RUN_STARTS
    return (middle & high) | (low & high) << 1 | (low & middle) << 2


def near(held: KindSet) -> KindSet:
    """Those kinds, and all that could share a run with one."""
    starts = (held | held >> 1 | held >> 2) & _RUN_STARTS
    return held | starts | starts << 1 | starts << 2


def is_lone(counts: Sequence[int], kind: Kind) -> bool:
    """Whether one tile of a kind is held, with nothing that could share a set with it."""
    return sum([counts[each] for each in _NEAR[kind]]) == 1


_NEAR = [members(near(1 << kind)) for kind in KINDS]
