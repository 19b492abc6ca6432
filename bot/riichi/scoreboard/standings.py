"""Places and result points from final scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.riichi.rules import Rules
from bot.riichi.scoring.points import STICK
from bot.riichi.uma import uma_by_place

_POINTS_PER_TENTH = 100
_TENTHS = 10
_CHOMBO_COST = 20


@dataclass(frozen=True, slots=True)
class Standing:
    """How a seat finished. `score` includes leftover sticks; all after it is in tenths."""

    seat: int
    place: int
    """From 1. Players who split a tie share the better place."""
    score: int
    uma: int
    oka: int
    yakitori: int
    chombo: int
    result: int


def ranking(scores: Sequence[int], first_dealer: int = 0) -> list[int]:
    """The seats from first to last, ties going to whoever dealt earlier."""
    return sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat < first_dealer))


def final_results(
    scores: Sequence[int],
    rules: Rules,
    *,
    sticks: int = 0,
    chombos: Sequence[int] = (),
    yakitori: Sequence[bool] = (),
    first_dealer: int = 0,
) -> tuple[Standing, ...]:
    """Everyone's standing, by seat.

    `sticks` are still on the table, `chombos` are those not paid in points, and `yakitori` says
    who never won.
    """
    players = rules.players
    chombos, yakitori = chombos or [0] * players, yakitori or [False] * players
    oka = round(_TENTHS * rules.oka)
    leftover = sticks * STICK // _POINTS_PER_TENTH if rules.leftover_sticks == "first" else 0
    places = _ties(scores, ranking(scores, first_dealer), rules)
    prize = leftover * _POINTS_PER_TENTH // len(places[0])
    final = [score + prize * (seat in places[0]) for seat, score in enumerate(scores)]
    uma = [round(_TENTHS * each) * (rules.length != "hand") for each in uma_by_place(rules, final)]

    standings: list[Standing] = []
    for tied in places:
        above = len(standings)
        is_first = above == 0
        for index, seat in enumerate(tied):
            amounts = (sum(uma[above : above + len(tied)]), oka * is_first, leftover * is_first)
            own_uma, own_oka, own_sticks = _shares(amounts, len(tied), index)
            score = scores[seat] + own_sticks * _POINTS_PER_TENTH
            marker = _TENTHS * rules.yakitori * (sum(yakitori) - players * yakitori[seat])
            chombo = -_TENTHS * _CHOMBO_COST * chombos[seat]
            result = (score - rules.return_points) // _POINTS_PER_TENTH
            result += own_uma + own_oka + marker + chombo
            standings.append(
                Standing(seat, above + 1, score, own_uma, own_oka, marker, chombo, result)
            )
    return tuple(sorted(standings, key=lambda standing: standing.seat))


def _ties(scores: Sequence[int], order: list[int], rules: Rules) -> list[list[int]]:
    """The seats that share each place, best first."""
    if rules.ties == "seat":
        return [[seat] for seat in order]
    return [list(tied) for _, tied in groupby(order, key=scores.__getitem__)]


def _shares(amounts: Sequence[int], sharers: int, index: int) -> list[int]:
    """One player's part of each amount.

    Odd tenths are dealt round from the earliest seat, so none is lost and no two totals differ
    by more than one.
    """
    shares = []
    for amount in amounts:
        even, odd = divmod(amount, sharers)
        shares.append(even + (index < odd))
        index = (index - odd) % sharers
    return shares
