"""Fu, item by item."""

from collections.abc import Iterable
from functools import cache

from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring.result import FuItem, FuReason, Group, Reading, Shape, Wait
from bot.riichi.tiles import DRAGONS, EAST, NORTH, ORPHANS

_BASE = FuItem(FuReason.BASE, 20)
_CLOSED_RON = FuItem(FuReason.CLOSED_RON, 10)
_TSUMO = FuItem(FuReason.TSUMO, 2)
_OPEN_PINFU = FuItem(FuReason.OPEN_PINFU, 10)
_SEVEN_PAIRS = FuItem(FuReason.SEVEN_PAIRS, 25)
_THIRTEEN_ORPHANS = FuItem(FuReason.THIRTEEN_ORPHANS, 30)

# By shape, concealed and melded; for simples.
_SETS = {
    (Shape.TRIPLET, False, True): (FuReason.OPEN_TRIPLET, 2),
    (Shape.TRIPLET, False, False): (FuReason.RON_TRIPLET, 2),
    (Shape.TRIPLET, True, False): (FuReason.CONCEALED_TRIPLET, 4),
    (Shape.KAN, False, True): (FuReason.OPEN_KAN, 8),
    (Shape.KAN, True, True): (FuReason.CLOSED_KAN, 16),
}
_WAITS = {
    Wait.EDGE: FuReason.EDGE_WAIT,
    Wait.CLOSED: FuReason.CLOSED_WAIT,
    Wait.PAIR: FuReason.PAIR_WAIT,
}


def count_fu(hand: Hand, reading: Reading, closed: bool, rules: Rules) -> tuple[FuItem, ...]:
    groups = reading.groups
    if len(groups) != 5:
        return (_SEVEN_PAIRS if len(groups) == 7 else _THIRTEEN_ORPHANS,)
    earned = []
    for group in groups:
        if item := _set_fu(group):
            earned.append(item)
        elif group.kind >= EAST:
            earned += _pair_fu(hand, group, rules)
    if reading.wait in _WAITS:
        earned.append(FuItem(_WAITS[reading.wait], 2, groups[reading.completed]))

    if hand.tsumo:
        is_pinfu = closed and not earned
        return (_BASE,) if is_pinfu else (_BASE, _TSUMO, *earned)
    if closed:
        return (_BASE, _CLOSED_RON, *earned)
    return (_BASE, *earned) if earned else (_BASE, _OPEN_PINFU)


@cache
def _set_fu(group: Group) -> FuItem | None:
    if group.shape in (Shape.RUN, Shape.PAIR):
        return None
    reason, fu = _SETS[group.shape, group.concealed, group.melded]
    return FuItem(reason, fu * 2 if group.kind in ORPHANS else fu, group)


def _pair_fu(hand: Hand, pair: Group, rules: Rules) -> list[FuItem]:
    if pair.kind in DRAGONS:
        return [FuItem(FuReason.DRAGON_PAIR, 2, pair)]
    is_valued_north = pair.kind == NORTH and rules.north_is_yakuhai
    if pair.kind == hand.round.kind and (pair.kind == hand.seat.kind or is_valued_north):
        return [FuItem(FuReason.DOUBLE_WIND_PAIR, rules.double_wind_fu, pair)]
    if is_valued_north:
        return [FuItem(FuReason.NORTH_PAIR, 2, pair)]
    if pair.kind == hand.seat.kind:
        return [FuItem(FuReason.SEAT_WIND_PAIR, 2, pair)]
    if pair.kind == hand.round.kind:
        return [FuItem(FuReason.ROUND_WIND_PAIR, 2, pair)]
    return []


def total_fu(items: Iterable[FuItem]) -> int:
    fu = 0
    for item in items:
        fu += item.fu
    return round_fu(fu)


def round_fu(fu: int) -> int:
    """Up to the next 10, but for the 25 of seven pairs."""
    return fu if fu == _SEVEN_PAIRS.fu else -(-fu // 10) * 10
