"""What a hand is likely to pay."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.riichi.hand import Condition, Hand
from bot.riichi.players.kindsets import HONORS, ORPHANS, SUITS, KindSet
from bot.riichi.players.plans import RUN_PATTERNS
from bot.riichi.rules import Rules
from bot.riichi.scoring import base_points, score
from bot.riichi.scoring.points import shares

_MOST_HAN = 26
_TANYAO_BY_ORPHANS = {0: 0.85, 1: 0.45, 2: 0.15}
_PATTERN_BY_MISSING = {0: 1.7, 1: 0.65, 2: 0.15}
_FLUSH_BY_STRAYS = {0: 2.7, 1: 1.2}
_ANY_YAKU = frozenset({Condition.HOUTEI})


class Worth(NamedTuple):
    """A win by ron without riichi, even if it has no yaku."""

    yaku: int
    dora: int
    fu: int


@lru_cache(maxsize=32)
def price_list(rules: Rules, dealer: bool) -> tuple[int, ...]:
    """What a ron pays for each number of han, at 30 fu and before rounding."""
    [(_, _, times)] = shares(dealer=dealer, tsumo=False)
    return tuple(times * base_points(han, 30, rules)[0] for han in range(_MOST_HAN + 2))


def price(prices: tuple[int, ...], han: float, fu: int = 30) -> float:
    """The points for an average number of han. Ten more fu are worth about 0.4 han."""
    if han < 4:
        han = min(4.2, han + 0.04 * (min(fu, 50) - 30))
    whole, part = divmod(max(0, min(han, _MOST_HAN)), 1)
    low, high = prices[int(whole) : int(whole) + 2]
    # A fraction of a han is a gamble, so it still counts between two hands of the same limit.
    return (low + (high - low) * part) * (1 + 0.04 * max(0, min(han, 8) - 4))


@lru_cache(maxsize=1024)
def worth(hand: Hand, rules: Rules) -> Worth:
    """Scores a complete hand with a one-han yaku lent to it, and takes that back."""
    won = score(replace(hand, conditions=_ANY_YAKU), _any_han(rules))
    dora = won.dora + won.red + won.kita
    return Worth(won.han - dora - (not won.yakuman), dora, won.fu)


@lru_cache(maxsize=32)
def _any_han(rules: Rules) -> Rules:
    return replace(rules, min_han=1)


def closed_promise(held: KindSet, paired: KindSet, patterns: list[KindSet]) -> float:
    """The han that a closed hand of these kinds tends to end with, beside riichi and dora."""
    orphans = (held & ORPHANS).bit_count()
    if orphans >= 10:
        return 11
    han = _TANYAO_BY_ORPHANS.get(orphans + 2 * (paired & ORPHANS).bit_count(), 0)
    han += 0.4 if paired.bit_count() <= 2 else 1.3 if paired.bit_count() >= 5 else 0.25
    han += max(
        (_PATTERN_BY_MISSING.get((kinds & ~held).bit_count(), 0) for kinds in patterns), default=0
    )
    suited = held & ~HONORS
    strays = min([(suited & ~suit).bit_count() for suit in SUITS])
    return han + _FLUSH_BY_STRAYS.get(strays, 0)


def near_patterns(held: KindSet) -> list[KindSet]:
    """The kinds of each sanshoku and ittsu that is at most two tiles away."""
    return [kinds for _, _, kinds in RUN_PATTERNS if (kinds & ~held).bit_count() <= 2]
