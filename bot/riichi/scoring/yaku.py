"""Which yaku a win has.

Where one yaku is the greater form of another, only the greater is named. Whether the hand is
closed enough for each, and whether the rules know it, is decided in `value_yaku`.
"""

from collections.abc import Iterable, Iterator

from bot.riichi.hand import Condition, Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring.catalogue import YAKU, YAKUMAN_HAN
from bot.riichi.scoring.result import Reading, Shape, Wait
from bot.riichi.tiles import (
    CHUN,
    DRAGONS,
    EAST,
    HAKU,
    HATSU,
    HONORS,
    NORTH,
    ORPHANS,
    TERMINALS,
    WINDS,
    Kind,
    tiles,
)

GREEN = frozenset(each.kind for each in tiles("23468s6z"))
_NINE_GATES = [0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
_OUTSIDE_RUNS = frozenset(each.kind for each in tiles("17m17p17s"))
DRAGON_YAKU = {HAKU: "haku", HATSU: "hatsu", CHUN: "chun"}
# Looking a member up on its enum is slow, and these are tested for every group.
_RUN, _PAIR, _KAN = Shape.RUN, Shape.PAIR, Shape.KAN
_ORDER = {name: place for place, name in enumerate(YAKU)}
_CONDITION_YAKU = {condition: condition.value for condition in Condition}


def hand_yaku(hand: Hand, kinds: list[Kind]) -> list[str]:
    """The yaku that hold however the tiles, of these `kinds`, are grouped."""
    found = [_CONDITION_YAKU[condition] for condition in hand.conditions]
    if "double_riichi" in found and "riichi" in found:
        found.remove("riichi")
    if hand.tsumo:
        found.append("menzen_tsumo")
    found += _tile_yaku(hand, set(kinds))
    return found


def _tile_yaku(hand: Hand, kinds: set[Kind]) -> Iterator[str]:
    if kinds.isdisjoint(ORPHANS):
        yield "tanyao"
    elif kinds <= ORPHANS:
        yield _orphan_yaku(hand, kinds)
    numbers = kinds - HONORS
    if numbers and min(numbers) // 9 == max(numbers) // 9:
        yield "chinitsu" if numbers == kinds else "honitsu"
        if kinds <= GREEN:
            yield "ryuuiisou"
        if len(numbers) == len(kinds) == 9 and not hand.melds:
            yield from _nine_gates(hand)


def _orphan_yaku(hand: Hand, kinds: set[Kind]) -> str:
    if kinds == ORPHANS:
        waited_on_all = {each.kind for each in hand.concealed} == ORPHANS
        return "kokushi_13" if waited_on_all else "kokushi"
    if kinds <= HONORS:
        return "tsuuiisou"
    return "chinroutou" if kinds <= TERMINALS else "honroutou"


def _nine_gates(hand: Hand) -> Iterator[str]:
    numbers = [each.kind % 9 for each in hand.held]
    if sorted(numbers[:-1]) == _NINE_GATES:
        yield "junsei_chuuren"
    elif numbers.count(0) >= 3 and numbers.count(8) >= 3:
        yield "chuuren"


def reading_yaku(hand: Hand, reading: Reading, rules: Rules) -> list[str]:
    """The yaku that come from the groups."""
    if len(reading.groups) != 5:
        return ["chiitoitsu"] if len(reading.groups) == 7 else []
    runs, triplets = [], []
    pair = concealed = kans = 0
    for shape, kind, is_concealed, _ in reading.groups:
        if shape is _RUN:
            runs.append(kind)
        elif shape is _PAIR:
            pair = kind
        else:
            triplets.append(kind)
            concealed += is_concealed
            kans += shape is _KAN
    found: list[str] = []
    if runs:
        found += _run_yaku(runs)
        if pair in ORPHANS and _OUTSIDE_RUNS.issuperset(runs) and ORPHANS.issuperset(triplets):
            found.append("junchan" if HONORS.isdisjoint((pair, *triplets)) else "chanta")
    if triplets:
        if max(triplets) >= EAST:
            found += _honor_yaku(hand, triplets, pair, rules)
        if len(triplets) >= 3:
            found += _triplet_yaku(triplets, concealed, kans, reading.wait)
    elif reading.wait is Wait.TWO_SIDED and not _is_value_tile(hand, pair, rules):
        found.append("pinfu")
    return found


def _is_value_tile(hand: Hand, kind: Kind, rules: Rules) -> bool:
    return kind >= EAST and (
        kind in DRAGONS
        or kind in (hand.seat.kind, hand.round.kind)
        or (kind == NORTH and rules.north_is_yakuhai)
    )


def _run_yaku(runs: list[Kind]) -> Iterator[str]:
    distinct = set(runs)
    if len(distinct) < len(runs):
        doubled = sum(runs.count(kind) // 2 for kind in distinct)
        yield "ryanpeikou" if doubled == 2 else "iipeikou"
    if len(distinct) >= 3:
        for kind in distinct:
            if kind + 9 in distinct and kind + 18 in distinct:
                yield "sanshoku"
            elif kind % 9 == 0 and kind + 3 in distinct and kind + 6 in distinct:
                yield "ittsu"


def _honor_yaku(hand: Hand, triplets: list[Kind], pair: Kind, rules: Rules) -> Iterator[str]:
    if hand.seat.kind in triplets:
        yield "seat_wind"
    if hand.round.kind in triplets:
        yield "round_wind"
    if NORTH in triplets and rules.north_is_yakuhai:
        yield "north"
    dragons = [DRAGON_YAKU[kind] for kind in triplets if kind in DRAGONS]
    yield from dragons
    if len(dragons) == 3:
        yield "daisangen"
    elif len(dragons) == 2 and pair in DRAGONS:
        yield "shousangen"
    if WINDS.issubset((pair, *triplets)):
        yield "shousuushii" if pair in WINDS else "daisuushii"


def _triplet_yaku(triplets: list[Kind], concealed: int, kans: int, wait: Wait) -> Iterator[str]:
    if len(triplets) == 4:
        yield "toitoi"
    if concealed == 4:
        yield "suuankou_tanki" if wait is Wait.PAIR else "suuankou"
    elif concealed == 3:
        yield "sanankou"
    if kans >= 3:
        yield "suukantsu" if kans == 4 else "sankantsu"
    numbers = {kind for kind in triplets if kind < EAST}
    stairs = 0
    for kind in numbers:
        if kind + 9 in numbers and kind + 18 in numbers:
            yield "sanshoku_doukou"
        stairs += kind % 9 < 7 and kind + 1 in numbers and kind + 2 in numbers
    if stairs:
        yield "suurenkou" if stairs == 2 else "sanrenkou"


def value_yaku(names: Iterable[str], closed: bool, rules: Rules) -> dict[str, int]:
    """The han of those yaku that count for this hand under these rules, in announcing order."""
    values = {}
    for name in sorted(names, key=_ORDER.__getitem__):
        _, closed_han, open_han, _, local = YAKU[name]
        han = closed_han if closed else open_han
        if local and name not in rules.local_yaku:
            if name == "suurenkou" and "sanrenkou" in rules.local_yaku:
                values["sanrenkou"] = YAKU["sanrenkou"].closed
        elif han > YAKUMAN_HAN and not rules.double_yakuman:
            values[name] = YAKUMAN_HAN
        elif han and (closed or rules.open_tanyao or name != "tanyao"):
            values[name] = han
    return values
