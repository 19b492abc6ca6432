"""Places during a game, and the least win that would better one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.riichi.game.results import ranking
from bot.riichi.game.view import TableView
from bot.riichi.game.wins import deltas
from bot.riichi.rules import Rules
from bot.riichi.scoring import Payer, Payment, base_points, payments, yakuman_base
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


def comebacks(table: TableView, seat: int) -> list[Comeback]:
    """One for each place that someone holds above a seat's, the nearest first."""
    scores = [player.score for player in table.players]
    rivals = {place_of(other, scores, table.rules): other for other in ranking(scores)}
    own = place_of(seat, scores, table.rules)
    return [
        _comeback(table, seat, place, rival)
        for place, rival in reversed(rivals.items())
        if place < own
    ]


def _comeback(table: TableView, seat: int, place: int, rival: int) -> Comeback:
    def payer(other: int, source: int) -> Payer:
        if other == source:
            return Payer.DISCARDER
        return Payer.DEALER if other == table.header.dealer else Payer.NON_DEALER

    def reaches(due: Iterable[Payment], source: int) -> bool:
        owed = {payment.payer: payment.points + payment.honba for payment in due}
        debts = [owed.get(payer(player.seat, source), 0) for player in table.players]
        debts[seat] = 0
        changes = deltas(debts, seat, table.sticks)
        scores = [player.score + changes[player.seat] for player in table.players]
        return place_of(seat, scores, table.rules) <= place

    def least(sources: Sequence[int]) -> tuple[Payment, ...]:
        values = _values(table, seat, tsumo=seat in sources)
        return next((due for due in values if all(reaches(due, each) for each in sources)), ())

    ron = least([player.seat for player in table.players if player.seat != seat])
    tsumo = least([seat])
    cheapest = [next(_values(table, seat, tsumo=by)) for by in (False, True)]
    return Comeback(place, rival, ron, least([rival]), tsumo, [ron, tsumo] == cheapest)


def _values(table: TableView, seat: int, *, tsumo: bool) -> Iterator[tuple[Payment, ...]]:
    """What a seat's wins can be paid, from the least."""
    rules, header = table.rules, table.header
    bases = {
        base_points(han, fu, rules)[0]
        for han in range(rules.min_han, _MOST_HAN + 1)
        for fu in FU_VALUES
        if fu <= _MOST_FU and can_occur(han, fu, tsumo=tsumo)
    }
    is_dealer = seat == header.dealer
    for base in sorted(bases | {yakuman_base(1, rules)}):
        yield payments(base, dealer=is_dealer, tsumo=tsumo, honba=header.honba, rules=rules)
