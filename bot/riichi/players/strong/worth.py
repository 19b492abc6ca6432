"""The han and fu of a win by ron without riichi, leaving out dora.

The scorer judges the hand that is really held. The search meets hundreds of hands that might come
to be, and counts only their common yaku, on sets of kinds, which is many times quicker.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.players.kindsets import HONORS, ORPHANS, SUITS, KindSet, kind_set, members, numbered
from bot.riichi.rules import Rules
from bot.riichi.scoring import score
from bot.riichi.tiles import CHUN, EAST, HAKU, HATSU, Kind

_ANY_YAKU = frozenset({Condition.HOUTEI})
_YAKUMAN_HAN = 13
_DRAGONS = kind_set((HAKU, HATSU, CHUN))
_INNER_RUNS = numbered(2, 3, 4, 5, 6)
_OPEN_BELOW = numbered(1, 2, 3, 4, 5, 6)
_OPEN_ABOVE = numbered(2, 3, 4, 5, 6, 7)
_STRAIGHTS = numbered(1)


@lru_cache(maxsize=1024)
def scored(hand: Hand, rules: Rules) -> tuple[int, int]:
    """Scores a complete hand with a one-han yaku lent to it, and takes that back."""
    won = score(replace(hand, conditions=_ANY_YAKU), _any_han(rules))
    if won.yakuman:
        return _YAKUMAN_HAN, won.fu
    return sum(won.yaku.values()) - 1, won.fu


@lru_cache(maxsize=32)
def _any_han(rules: Rules) -> Rules:
    return replace(rules, min_han=1)


class Melds(NamedTuple):
    """All that the search needs to know of them. A run is known by its lowest kind."""

    runs: KindSet = 0
    triplets: KindSet = 0
    fu: int = 0
    is_open: bool = False

    @classmethod
    def of(cls, melds: tuple[Meld, ...]) -> "Melds":
        runs = kind_set(meld.kind for meld in melds if meld.type is MeldType.CHI)
        triplets = [meld for meld in melds if meld.type is not MeldType.CHI]
        fu = sum(
            2 << (ORPHANS >> meld.kind & 1) + 2 * meld.is_kan + (not meld.is_open)
            for meld in triplets
        )
        is_open = any(meld.is_open for meld in melds)
        return cls(runs, kind_set(meld.kind for meld in triplets), fu, is_open)


@lru_cache(maxsize=4096)
def with_call(melds: Melds, lowest: Kind, is_pon: bool) -> Melds:
    if not is_pon:
        return Melds(melds.runs | 1 << lowest, melds.triplets, melds.fu, True)
    fu = melds.fu + (2 << (ORPHANS >> lowest & 1))
    return Melds(melds.runs, melds.triplets | 1 << lowest, fu, True)


class Valued(NamedTuple):
    """The honors that give at least one han and two, and whether tanyao counts open."""

    single: KindSet
    double: KindSet
    open_tanyao: bool


_Reading: TypeAlias = tuple[int, int, KindSet, KindSet, KindSet]
"""One way to group a complete hand: its han and fu, as if all were drawn and the wait earned
nothing; the kinds that could have completed a run from either side; its concealed triplets; and
the kinds in its concealed runs."""


@lru_cache(maxsize=16384)
def counted(
    concealed: bytes, melds: Melds, waits: KindSet, valued: Valued
) -> tuple[tuple[Kind, int, int], ...]:
    """Each of a tenpai hand's waits, with its han and fu. `concealed` counts each kind."""
    counts, found = bytearray(concealed), []
    closed = not melds.is_open
    for kind in members(waits):
        counts[kind] += 1
        best, winning = (-1, 0), 1 << kind
        for han, fu, two_sided, triplets, in_runs in _readings(bytes(counts), melds, valued):
            if winning & two_sided:
                han += closed and not fu
            elif winning & triplets & ~in_runs:
                han -= 2 * (triplets.bit_count() == 3)
                fu -= 4 if winning & ORPHANS else 2
            else:
                fu += 2
            won = han, 10 * ((29 + 10 * closed + fu) // 10) if fu else 30
            if won > best:
                best = won
        han, fu = best if best[0] >= 0 else _irregular(counts, valued)
        found.append((kind, han, fu))
        counts[kind] -= 1
    return tuple(found)


def _irregular(counts: bytearray, valued: Valued) -> tuple[int, int]:
    """Thirteen orphans or seven pairs."""
    held = kind_set([kind for kind, count in enumerate(counts) if count])
    return (_YAKUMAN_HAN, 30) if held == ORPHANS else (2 + _by_kinds(held, True, valued), 25)


@lru_cache(maxsize=8192)
def _readings(concealed: bytes, melds: Melds, valued: Valued) -> tuple[_Reading, ...]:
    found = []
    for man, pin, sou, honors in product(
        _groupings(concealed[:9], 0),
        _groupings(concealed[9:18], 9),
        _groupings(concealed[18:EAST], 18),
        _groupings(concealed[EAST:], EAST),
    ):
        # The four suits share no bit, so adding them joins them.
        pair = man[3] + pin[3] + sou[3] + honors[3]
        if pair.bit_count() == 1:
            runs, twice = man[0] + pin[0] + sou[0], man[1] + pin[1] + sou[1]
            triplets = man[2] + pin[2] + sou[2] + honors[2]
            found.append(_reading(runs, twice, triplets, pair, melds, valued))
    return tuple(found)


def _reading(
    runs: KindSet, twice: KindSet, hidden: KindSet, pair: KindSet, melds: Melds, valued: Valued
) -> _Reading:
    closed = not melds.is_open
    two_sided = runs & _OPEN_BELOW | (runs & _OPEN_ABOVE) << 2
    in_runs = runs | runs << 1 | runs << 2
    fu = melds.fu + (2 if pair & valued.single else 0)
    runs |= melds.runs
    triplets = hidden | melds.triplets
    held = runs | runs << 1 | runs << 2 | triplets | pair
    han = _by_kinds(held, closed, valued)
    if triplets:
        fu += 4 * (hidden.bit_count() + (hidden & ORPHANS).bit_count())
        han += (triplets & valued.single).bit_count() + (triplets & valued.double).bit_count()
        han += 2 * (not runs) + 2 * (hidden.bit_count() >= 3)
        if not _DRAGONS & ~(triplets | pair):
            han += 2 if pair & _DRAGONS else _YAKUMAN_HAN
    if twice and closed:
        han += 2 * twice.bit_count() - 1
    if runs & runs >> 9 & runs >> 18 or runs & runs >> 3 & runs >> 6 & _STRAIGHTS:
        han += 1 + closed
    if runs and not (runs & _INNER_RUNS or (triplets | pair) & ~ORPHANS):
        han += 1 + closed + (not held & HONORS)
    return han, fu, two_sided, hidden, in_runs


def _by_kinds(held: KindSet, closed: bool, valued: Valued) -> int:
    """Tanyao, honroutou and the flushes."""
    han = 0
    if not held & ORPHANS:
        han = int(closed or valued.open_tanyao)
    elif not held & ~ORPHANS:
        han = 2
    suited = held & ~HONORS
    if not (suited & ~SUITS[0] and suited & ~SUITS[1] and suited & ~SUITS[2]):
        han += closed + (2 if held & HONORS else 5)
    return han


@lru_cache(maxsize=8192)
def _groupings(suit: bytes, first: Kind) -> tuple[tuple[KindSet, KindSet, KindSet, KindSet], ...]:
    """Each way to group a suit: its runs, those held twice, its triplets, and its pair if any."""
    return tuple(set(_group(list(suit), first, 0, 0, 0, 0)))


def _group(
    counts: list[int], first: Kind, runs: KindSet, twice: KindSet, triplets: KindSet, pair: KindSet
) -> Iterator[tuple[KindSet, KindSet, KindSet, KindSet]]:
    at = next((place for place, count in enumerate(counts) if count), None)
    if at is None:
        yield runs, twice, triplets, pair
        return
    bit = 1 << first + at

    def less(*places: int) -> list[int]:
        return [count - places.count(place) for place, count in enumerate(counts)]

    if counts[at] >= 3:
        yield from _group(less(at, at, at), first, runs, twice, triplets | bit, pair)
    if counts[at] >= 2 and not pair:
        yield from _group(less(at, at), first, runs, twice, triplets, bit)
    if first < EAST and at < 7 and counts[at + 1] and counts[at + 2]:
        rest = less(at, at + 1, at + 2)
        yield from _group(rest, first, runs | bit, twice | runs & bit, triplets, pair)
