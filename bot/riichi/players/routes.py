"""The ways in which a hand might get a yaku, and how far it is from a win by each."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.riichi.efficiency import useful_bits
from bot.riichi.hand import Meld, MeldType
from bot.riichi.players.kindsets import (
    EVERY_KIND,
    HONORS,
    SIMPLES,
    SUIT_STARTS,
    SUITS,
    KindSet,
    at_least,
    kind_set,
    members,
    numbered,
)
from bot.riichi.players.situation import Situation
from bot.riichi.scoring import YAKU
from bot.riichi.tiles import Counts, Kind

OUT_OF_REACH = 8
_SETS = 4
_LONERS = HONORS | numbered(1, 5, 9)
_THREE_RUNS = (
    *(("sanshoku", tuple(first + low for first in SUIT_STARTS)) for low in range(7)),
    *(("ittsu", (first, first + 3, first + 6)) for first in SUIT_STARTS),
)
RUN_PATTERNS = tuple(
    (yaku, lows, kind_set(low + step for low in lows for step in range(3)))
    for yaku, lows in _THREE_RUNS
)
"""Each yaku of three runs: its id, the lowest kind of each run, and all nine kinds."""


class Route(NamedTuple):
    """Win with `allowed` kinds only, the concealed tiles including `needs`.

    `han` leaves out the valued triplets that the hand already has.
    """

    yaku: str | None
    han: int = 0
    allowed: KindSet = EVERY_KIND
    needs: tuple[Kind, ...] = ()

    @property
    def is_anything(self) -> bool:
        """Any four sets and a pair will do."""
        return self.allowed == EVERY_KIND and not self.needs and self.yaku != "toitoi"


STAY_CLOSED = Route("riichi", 1)
TENPAI_ONLY = Route(None)


class Distance(NamedTuple):
    """`key` is the one tile still missing from a route's `needs`, if any."""

    shanten: int
    useful: KindSet = 0
    key: KindSet = 0


def distance(route: Route, counts: Counts) -> Distance:
    """How far a hand that is about to draw is from tenpai by this route."""
    if route.needs:
        return _distance_with(route.needs, counts)
    if route.yaku == "toitoi":
        return _distance_to_triplets(counts)
    shanten, useful = useful_bits(bytes(_confined(counts, route.allowed)))
    return Distance(shanten, useful & route.allowed)


def _confined(counts: Counts, allowed: KindSet) -> Counts:
    """The hand with each tile that is not allowed exchanged for one that connects to nothing."""
    if allowed == EVERY_KIND:
        return counts
    kept = counts.copy()
    strays = 0
    for kind in members(EVERY_KIND & ~allowed):
        strays += kept[kind]
        kept[kind] = 0
    for kind in members(_LONERS & ~allowed)[::-1][:strays]:
        kept[kind] = 1
    return kept


def _distance_with(needs: tuple[Kind, ...], counts: Counts) -> Distance:
    rest = counts.copy()
    missing = []
    for kind in needs:
        if rest[kind]:
            rest[kind] -= 1
        else:
            missing.append(kind)
    if len(missing) > 1:
        return Distance(OUT_OF_REACH)
    shanten, useful = useful_bits(rest)
    key = kind_set(missing)
    return Distance(shanten + len(missing), useful | key, key)


def _distance_to_triplets(counts: Counts) -> Distance:
    held, paired, tripled = (at_least(copies, counts) for copies in (1, 2, 3))
    wanted = sum(counts) // 3 - tripled.bit_count()
    pairs = paired & ~tripled
    if pairs.bit_count() > wanted:
        return Distance(wanted - 1, pairs)
    return Distance(2 * wanted - pairs.bit_count(), held & ~tripled if wanted else held & ~paired)


def valued_triplets(situation: Situation, counts: Counts, melds: tuple[Meld, ...]) -> list[Kind]:
    melded = [meld.kind for meld in melds]
    return [kind for kind in situation.yakuhai if counts[kind] >= 3 or kind in melded]


def open_routes(situation: Situation, counts: Counts, melds: tuple[Meld, ...]) -> list[Route]:
    """The routes within reach that allow calls and meet the table's least han."""
    triplets = valued_triplets(situation, counts, melds)
    routes = [
        *_by_honors(situation, counts, triplets),
        *_by_kinds(situation, counts, melds),
        *_by_sets(counts, melds),
    ]
    secured = sum(situation.yakuhai[kind] for kind in triplets)
    return [
        route
        for route in routes
        if route.han + (secured if route.allowed & HONORS else 0) >= situation.rules.min_han
    ]


def _by_honors(situation: Situation, counts: Counts, triplets: list[Kind]) -> Iterator[Route]:
    if triplets:
        kind = triplets[0]
        yield Route(situation.yakuhai_id(kind), needs=(kind,) * 3 if counts[kind] >= 3 else ())
    for kind, han in situation.yakuhai.items():
        if counts[kind] == 2 and situation.unseen[kind] and sum(counts) > 3:
            yield Route(situation.yakuhai_id(kind), han, needs=(kind,) * 3)


def _by_kinds(situation: Situation, counts: Counts, melds: tuple[Meld, ...]) -> Iterator[Route]:
    melded = kind_set(each.kind for meld in melds for each in meld.tiles)
    options = [("tanyao", SIMPLES, 4)] if situation.rules.open_tanyao else []
    for suit in SUITS:
        options += [("honitsu", suit | HONORS, 4), ("chinitsu", suit, 3)]
    held = at_least(1, counts)
    for yaku, allowed, most_strays in options:
        if melded & ~allowed or (held & ~allowed).bit_count() > most_strays + bool(melds):
            continue
        if sum(counts[kind] for kind in members(held & ~allowed)) <= most_strays + bool(melds):
            yield Route(yaku, YAKU[yaku].open, allowed)


def _by_sets(counts: Counts, melds: tuple[Meld, ...]) -> Iterator[Route]:
    runs = {meld.kind for meld in melds if meld.type is MeldType.CHI}
    if not runs and at_least(2, counts).bit_count() + len(melds) >= _SETS:
        yield Route("toitoi", YAKU["toitoi"].open)
    held = at_least(1, counts)
    melded = kind_set(low + step for low in runs for step in range(3))
    for yaku, lows, kinds in RUN_PATTERNS:
        if (kinds & ~held & ~melded).bit_count() > 1:
            continue
        needs = tuple(low + step for low in lows if low not in runs for step in range(3))
        if len(needs) // 3 + len(melds) <= _SETS and sum(not counts[kind] for kind in needs) <= 1:
            yield Route(yaku, YAKU[yaku].open, needs=needs)
