"""What so many han and fu pay, with no hand to show them."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.riichi.rules import Rules
from bot.riichi.scoring.fu import round_fu
from bot.riichi.scoring.points import (
    FU_VALUES,
    LIMIT_BASES,
    STICK,
    base_points,
    can_occur,
    payments,
    yakuman_base,
)
from bot.riichi.scoring.result import Limit, Payment

MOST_HAN = 200
LEAST_FU, MOST_FU = 20, 170
_MANGAN_HAN = 5


class Value(NamedTuple):
    """Han and perhaps fu, or else a limit by name. `dealer` and `tsumo` are None if unsaid."""

    han: int | None = None
    fu: int | None = None
    limit: Limit | None = None
    yakuman: int = 0
    dealer: bool | None = None
    tsumo: bool | None = None
    honba: int = 0
    sticks: int = 0

    def fu_matter(self, rules: Rules) -> bool:
        return self.han is not None and (self.han < _MANGAN_HAN or rules.aotenjou)

    def base(self, fu: int | None, rules: Rules) -> tuple[int, Limit | None]:
        if self.han:
            return base_points(self.han, fu or LEAST_FU, rules)
        if self.limit in LIMIT_BASES:
            return LIMIT_BASES[self.limit], self.limit
        return yakuman_base(self.yakuman, rules), Limit.YAKUMAN


class Payout(NamedTuple):
    dealer: bool
    tsumo: bool
    fu: int | None
    base: int
    limit: Limit | None
    payments: tuple[Payment, ...]
    points: int
    total: int


def payouts(value: Value, rules: Rules) -> Iterator[Payout]:
    """One for each case that the value leaves open.

    >>> [each.points for each in payouts(Value(3, 40, tsumo=False), Rules())]
    [5200, 7700]
    """
    extras = value.honba * rules.honba_value + value.sticks * STICK
    for dealer in _either(value.dealer):
        for fu, tsumo in _wins(value, rules):
            base, limit = value.base(fu, rules)
            paid = payments(base, dealer=dealer, tsumo=tsumo, honba=value.honba, rules=rules)
            points = sum(each.count * each.points for each in paid)
            yield Payout(dealer, tsumo, fu, base, limit, paid, points, points + extras)


def _wins(value: Value, rules: Rules) -> list[tuple[int | None, bool]]:
    ways = _either(value.tsumo)
    if value.han and value.fu is None and value.fu_matter(rules):
        return [
            (fu, way) for fu in FU_VALUES for way in ways if can_occur(value.han, fu, tsumo=way)
        ]
    return [(value.fu and round_fu(value.fu), way) for way in ways]


def _either(said: bool | None) -> tuple[bool, ...]:
    return (False, True) if said is None else (said,)
