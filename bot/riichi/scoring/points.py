"""From han and fu to who pays what."""

from functools import lru_cache

from bot.riichi.rules import Rules
from bot.riichi.scoring.result import Limit, Payer, Payment
from bot.riichi.tiles import SEATS

MANGAN = 2000
YAKUMAN = 8000
STICK = 1000
FU_VALUES = (20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110)
_KIRIAGE = 1920
_LIMITS = (
    (11, 6000, Limit.SANBAIMAN),
    (8, 4000, Limit.BAIMAN),
    (6, 3000, Limit.HANEMAN),
    (5, MANGAN, Limit.MANGAN),
)


def uncapped_base(han: int, fu: int, rules: Rules) -> int:
    return fu << (han + rules.bazoro)


def base_points(han: int, fu: int, rules: Rules) -> tuple[int, Limit | None]:
    """The base of a hand that is no yakuman, and the limit that it reached."""
    base = uncapped_base(han, fu, rules)
    if rules.aotenjou:
        return base, None
    if han >= 13 and rules.counted_yakuman:
        return YAKUMAN, Limit.COUNTED_YAKUMAN
    for least, capped, limit in _LIMITS:
        if han >= least:
            return capped, limit
    if base >= MANGAN or (rules.kiriage and base == _KIRIAGE):
        return MANGAN, Limit.MANGAN
    return base, None


def can_occur(han: int, fu: int, *, tsumo: bool) -> bool:
    """20 fu is pinfu with tsumo, and 25 is seven pairs, to which a tsumo adds a han."""
    if fu == 20:
        return tsumo and han >= 2
    return fu != 25 or han >= 2 + tsumo


def yakuman_base(multiple: int, rules: Rules) -> int:
    return YAKUMAN + round((multiple - 1) * rules.extra_yakuman * YAKUMAN)


def shares(*, dealer: bool, tsumo: bool) -> tuple[tuple[Payer, int, int], ...]:
    """Who pays, how many of them there are, and how many times the base each owes."""
    if not tsumo:
        return ((Payer.DISCARDER, 1, 6 if dealer else 4),)
    if dealer:
        return ((Payer.NON_DEALER, SEATS - 1, 2),)
    return ((Payer.NON_DEALER, SEATS - 2, 1), (Payer.DEALER, 1, 2))


def payments(
    base: int, *, dealer: bool, tsumo: bool, honba: int = 0, rules: Rules
) -> tuple[Payment, ...]:
    """What is paid to a winner, who is the `dealer` or not. Non-dealers come first."""
    return _payments(base, dealer, tsumo, honba * rules.honba_value)


@lru_cache(maxsize=1024)
def _payments(base: int, dealer: bool, tsumo: bool, bonus: int) -> tuple[Payment, ...]:
    each = bonus // (SEATS - 1) if tsumo else bonus
    return tuple(
        Payment(payer, count, -(-base * times // 100) * 100, each)
        for payer, count, times in shares(dealer=dealer, tsumo=tsumo)
    )
