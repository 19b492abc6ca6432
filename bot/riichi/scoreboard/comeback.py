"""Places during a game, and the least win that would better one."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.riichi.rules import Rules
from bot.riichi.scoreboard.endings import Win
from bot.riichi.scoreboard.payments import for_win, total
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoreboard.standings import ranking
from bot.riichi.scoring import Payment, base_points, payments, yakuman_base
from bot.riichi.scoring.points import FU_VALUES, can_occur

_MOST_HAN = 13
_MOST_FU = 70
"""Nobody plays for more, and a target such as 1 han 110 fu would be no help."""


class Comeback(NamedTuple):
    """The payments, before honba and sticks, of the least wins that reach a place.

    `ron` is enough whoever deals in, and `direct` when the `rival` now in that place does. Each is
    empty where a single yakuman falls short.
    """

    place: int
    rival: int
    ron: tuple[Payment, ...]
    direct: tuple[Payment, ...]
    tsumo: tuple[Payment, ...]
    any_win: bool


def place_of(seat: int, scores: Sequence[int], rules: Rules) -> int:
    """From 1. Where ties are split, equal scores share the better place."""
    if rules.ties == "split":
        return 1 + sum(score > scores[seat] for score in scores)
    return 1 + ranking(scores).index(seat)


def comebacks(now: Header, seat: int, rules: Rules) -> list[Comeback]:
    """One for each place above a seat's, the nearest first. `now` has the scores and sticks."""
    rivals = {place_of(other, now.scores, rules): other for other in ranking(now.scores)}
    own = place_of(seat, now.scores, rules)
    return [
        _comeback(now, seat, rules, *each) for each in reversed(rivals.items()) if each[0] < own
    ]


def _comeback(now: Header, seat: int, rules: Rules, place: int, rival: int) -> Comeback:
    def reaches(base: int, source: int) -> bool:
        paid = for_win(Win(seat, source, base), now.dealer, rules, now.honba, now.sticks)
        return place_of(seat, total([now.scores, paid]), rules) <= place

    def due(base: int, tsumo: bool) -> tuple[Payment, ...]:
        return payments(base, dealer=seat == now.dealer, tsumo=tsumo, honba=now.honba, rules=rules)

    def least(*sources: int) -> tuple[Payment, ...]:
        tsumo = seat in sources
        enough = (base for base in _bases(rules, tsumo) if all(reaches(base, e) for e in sources))
        return next((due(base, tsumo) for base in enough), ())

    ron, tsumo = least(*set(range(rules.players)) - {seat}), least(seat)
    cheapest = [due(_bases(rules, by)[0], by) for by in (False, True)]
    return Comeback(place, rival, ron, least(rival), tsumo, [ron, tsumo] == cheapest)


def _bases(rules: Rules, tsumo: bool) -> list[int]:
    """What a win can be worth, from the least."""
    bases = {
        base_points(han, fu, rules)[0]
        for han in range(rules.min_han, _MOST_HAN + 1)
        for fu in FU_VALUES
        if fu <= _MOST_FU and can_occur(han, fu, tsumo=tsumo)
    }
    return sorted(bases | {yakuman_base(1, rules)})
