"""The ways in which a complete hand can be grouped."""

from bisect import bisect_left
from functools import cache, lru_cache
from typing import TypeAlias

from bot.riichi.hand import Hand, MeldType
from bot.riichi.rules import Rules
from bot.riichi.scoring.result import Group, Reading, Shape, Wait
from bot.riichi.tiles import EAST, ORPHANS, Kind

Groups: TypeAlias = tuple[Group, ...]

_THIRTEEN_ORPHANS = Reading((Group(Shape.ORPHANS, 0, True, False),), 0, Wait.PAIR)


def find_readings(hand: Hand, winning: Kind, rules: Rules) -> list[Reading]:
    """Each grouping, once for every group that the winning tile could have completed."""
    kinds = [each.kind for each in hand.concealed]
    kinds.append(winning)
    kinds.sort()
    melded = tuple([_meld_group(meld.type, meld.kind) for meld in hand.melds])
    readings = []
    for groups in _groupings(kinds):
        for index, group in enumerate(groups):
            wait = _wait(group, winning)
            if wait is None or group in groups[:index]:
                continue
            shown = groups
            if wait is Wait.TWO_PAIRS and not hand.tsumo:
                opened = Group(group.shape, winning, concealed=False, melded=False)
                shown = (*groups[:index], opened, *groups[index + 1 :])
            readings.append(Reading(shown + melded, index, wait))
    if len(kinds) == 14:
        readings += _irregular_readings(kinds, winning, rules)
    return readings


def _irregular_readings(kinds: list[Kind], winning: Kind, rules: Rules) -> list[Reading]:
    pairs = kinds[::2]
    if pairs == kinds[1::2] and (rules.identical_pairs or len(set(pairs)) == 7):
        groups = tuple(Group(Shape.PAIR, kind, True, False) for kind in pairs)
        return [Reading(groups, pairs.index(winning), Wait.PAIR)]
    if kinds[0] == 0 and set(kinds) == ORPHANS:
        return [_THIRTEEN_ORPHANS]
    return []


def _groupings(kinds: list[Kind]) -> list[Groups]:
    """Every division of sorted tiles into sets and one pair."""
    groupings: list[Groups] = [()]
    start = pairs = 0
    while start < len(kinds):
        end = bisect_left(kinds, kinds[start] // 9 * 9 + 9)
        pairs += (end - start) % 3 == 2
        splits = _split(tuple(kinds[start:end]))
        if len(splits) == len(groupings) == 1:
            groupings[0] += splits[0]
        else:
            groupings = [groups + split for groups in groupings for split in splits]
        start = end
    return groupings if pairs == 1 else []


@lru_cache(maxsize=1 << 14)
def _split(kinds: tuple[Kind, ...]) -> tuple[Groups, ...]:
    """Every division of one suit's sorted tiles into sets, with a pair if two are left over."""
    if not kinds:
        return ((),)
    low = kinds[0]
    starts = []
    if len(kinds) % 3 == 2 and kinds[1] == low:
        starts.append((Shape.PAIR, kinds[2:]))
    if kinds.count(low) >= 3:
        starts.append((Shape.TRIPLET, kinds[3:]))
    if low < EAST and low + 1 in kinds and low + 2 in kinds:
        rest = list(kinds[1:])
        rest.remove(low + 1)
        rest.remove(low + 2)
        starts.append((Shape.RUN, tuple(rest)))
    splits = {
        tuple(sorted((Group(shape, low, True, False), *others), key=lambda g: (g.kind, g.shape)))
        for shape, remaining in starts
        for others in _split(remaining)
    }
    return tuple(sorted(splits))


_MELD_SHAPES = dict.fromkeys(MeldType, Shape.KAN) | {
    MeldType.CHI: Shape.RUN,
    MeldType.PON: Shape.TRIPLET,
}


@cache
def _meld_group(meld: MeldType, kind: Kind) -> Group:
    return Group(_MELD_SHAPES[meld], kind, meld is MeldType.CLOSED_KAN, True)


@cache
def _wait(group: Group, winning: Kind) -> Wait | None:
    """The wait that `winning` filled in this group, or None if it is no part of it."""
    place = winning - group.kind
    if not 0 <= place <= (2 if group.shape is Shape.RUN else 0):
        return None
    if group.shape is not Shape.RUN:
        return Wait.PAIR if group.shape is Shape.PAIR else Wait.TWO_PAIRS
    if place == 1:
        return Wait.CLOSED
    return Wait.EDGE if (group.kind % 9, place) in ((0, 2), (6, 0)) else Wait.TWO_SIDED
