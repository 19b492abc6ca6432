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
    melded: Groups = ()
    for meld in hand.melds:
        melded += (_meld_group(meld.type, meld.kind),)
    completions = _completions(winning, hand.tsumo)
    readings = []
    for groups in _groupings(tuple(kinds)):
        for index, group in enumerate(groups):
            if group in completions and groups.index(group) == index:
                completed, wait = completions[group]
                shown = (*groups[:index], completed, *groups[index + 1 :], *melded)
                readings.append(Reading(shown, index, wait))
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


def _groupings(kinds: tuple[Kind, ...]) -> list[Groups]:
    """Every division of sorted tiles into sets and one pair."""
    groupings: list[Groups] = [()]
    start = pairs = 0
    while start < len(kinds):
        end = bisect_left(kinds, kinds[start] // 9 * 9 + 9)
        pairs += (end - start) % 3 == 2
        splits = _split(kinds[start:end])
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
    copies = kinds.count(low)
    splits = []
    for groups, runs in _openings(low, copies, len(kinds) % 3 == 2):
        rest = kinds[copies:]
        if runs:
            middles = rest.count(low + 1)
            if middles < runs or rest.count(low + 2) < runs:
                continue
            rest = rest[runs:middles] + rest[middles + runs :]
        for others in _split(rest):
            splits.append(groups + others)
    return tuple(splits)


@cache
def _openings(kind: Kind, copies: int, needs_pair: bool) -> list[tuple[Groups, int]]:
    """The groups that could use up every copy of the lowest tile, and how many are runs."""
    pair, run, triplet = (
        (Group(shape, kind, True, False),) for shape in (Shape.PAIR, Shape.RUN, Shape.TRIPLET)
    )
    ways = [(pair + run * (copies - 2), copies - 2)] if needs_pair else []
    ways += [(run * copies, copies), (run * (copies - 3) + triplet, copies - 3)]
    return [(groups, runs) for groups, runs in ways if runs == 0 or (runs > 0 and kind < EAST)]


_MELD_SHAPES = dict.fromkeys(MeldType, Shape.KAN) | {
    MeldType.CHI: Shape.RUN,
    MeldType.PON: Shape.TRIPLET,
}


@cache
def _meld_group(meld: MeldType, kind: Kind) -> Group:
    return Group(_MELD_SHAPES[meld], kind, meld is MeldType.CLOSED_KAN, True)


@cache
def _completions(winning: Kind, tsumo: bool) -> dict[Group, tuple[Group, Wait]]:
    """Each concealed group that could hold the winning tile: what it counts as, and its wait."""
    pair = Group(Shape.PAIR, winning, True, False)
    triplet = Group(Shape.TRIPLET, winning, True, False)
    found = {pair: (pair, Wait.PAIR), triplet: (triplet._replace(concealed=tsumo), Wait.TWO_PAIRS)}
    for place in range(3):
        run = Group(Shape.RUN, winning - place, True, False)
        is_edge = (run.kind % 9, place) in ((0, 2), (6, 0))
        found[run] = run, Wait.CLOSED if place == 1 else Wait.EDGE if is_edge else Wait.TWO_SIDED
    return found
