"""Review: the decisions in a hand that the strong player would most have liked to change."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.riichi.game.actions import WINS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players.reasons import Advice, Why, because, speed
from bot.riichi.players.strong.explanations import risk_reason
from bot.riichi.players.valuation import weigh

_LEAST_COST = 100
_LEAST_EXTRA_RISK = 0.025
_NARROWER = 0.85


class LapseKind(StrEnum):
    EFFICIENCY = auto()
    RISK = auto()


@dataclass(frozen=True, slots=True)
class Lapse:
    """`index` counts the moves reviewed, and `cost` is an estimate in points."""

    index: int
    kind: LapseKind
    played: Advice
    better: Advice
    cost: int


def review(moves: Iterable[tuple[SeatView, Action]], limit: int = 3) -> tuple[Lapse, ...]:
    """The costliest lapses among one seat's moves, each given with the view that it answered.

    They come in playing order. A move is judged by what could be seen, not by how it turned out.
    """
    lapses = [
        lapse
        for index, (view, action) in enumerate(moves)
        if (lapse := _lapse(index, view, action))
    ]
    worst = sorted(lapses, key=lambda lapse: -lapse.cost)[:limit]
    return tuple(sorted(worst, key=lambda lapse: lapse.index))


def _lapse(index: int, view: SeatView, action: Action) -> Lapse | None:
    if view.decision is None or action.move in WINS or len(view.decision.fair) < 2:
        return None
    valuation = weigh(view)
    played, best = valuation.of(action), valuation.best
    if played is None or (cost := round(best.worth - played.worth, -1)) < _LEAST_COST:
        return None
    pace, risk = speed(played.shanten, played.live), risk_reason(played.discard, played.risk)
    if played.risk - best.risk >= _LEAST_EXTRA_RISK:
        safety = next((each for each in valuation.shelters if each.tile == best.discard), None)
        better = because(best.action, *dict.fromkeys((safety, *best.reasons)))
        return Lapse(index, LapseKind.RISK, because(action, risk, pace), better, cost)
    better = best.advice
    if action.move is best.action.move is Move.DISCARD:
        if (played.shanten, -played.live) <= (best.shanten, -_NARROWER * best.live):
            return None
        # Both moves are counted alike here, whichever yaku the better one is heading for.
        others = (each for each in best.reasons if each.why not in (Why.EFFICIENCY, Why.TENPAI))
        better = because(best.action, speed(best.shanten, best.live), *others)
    return Lapse(index, LapseKind.EFFICIENCY, because(action, pace, risk), better, cost)
