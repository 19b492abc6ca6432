"""From han and fu to who pays what."""

from functools import lru_cache

from bot.riichi.rules import Rules
from bot.riichi.scoring.result import Limit, Payer, Payment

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
LIMIT_BASES = {limit: base for _, base, limit in _LIMITS}


def uncapped_base(han: int, fu: int, rules: Rules) -> int:
    return fu << (han + rules.bazoro)


def base_points(han: int, fu: int, rules: Rules) -> tuple[int, Limit | None]:
    """The base of a hand that is no yakuman, and the limit that it reached.

    >>> base_points(3, 30, Rules()), base_points(6, 30, Rules())
    ((960, None), (3000, <Limit.HANEMAN: 'haneman'>))
    """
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


def shares(*, dealer: bool, tsumo: bool, players: int = 4) -> tuple[tuple[Payer, int, int], ...]:
    """Who pays, how many of them there are, and how many times the base each owes."""
    if not tsumo:
        return ((Payer.DISCARDER, 1, 6 if dealer else 4),)
    if dealer:
        return ((Payer.NON_DEALER, players - 1, 2),)
    return ((Payer.NON_DEALER, players - 2, 1), (Payer.DEALER, 1, 2))


def payments(
    base: int, *, dealer: bool, tsumo: bool, honba: int = 0, rules: Rules
) -> tuple[Payment, ...]:
    """What is paid to a winner, who is the `dealer` or not. Non-dealers come first.

    >>> paid = payments(MANGAN, dealer=False, tsumo=True, honba=1, rules=Rules())
    >>> [(each.payer.value, each.count, each.points, each.honba) for each in paid]
    [('non_dealer', 2, 2000, 100), ('dealer', 1, 4000, 100)]
    """
    bonus = honba * rules.honba_value
    return _payments(base, dealer, tsumo, bonus, rules.players, rules.tsumo_loss)


@lru_cache(maxsize=1024)
def _payments(
    base: int, dealer: bool, tsumo: bool, bonus: int, players: int, tsumo_loss: bool
) -> tuple[Payment, ...]:
    each = bonus // (players - 1) if tsumo else bonus
    made_up = 0
    if tsumo and players == 3 and not tsumo_loss:
        absent_share = _round_up(base * (2 if dealer else 1))
        made_up = _round_up(absent_share // 2)
    return tuple(
        Payment(payer, count, _round_up(base * times) + made_up, each)
        for payer, count, times in shares(dealer=dealer, tsumo=tsumo, players=players)
    )


def _round_up(points: int) -> int:
    return -(-points // 100) * 100
