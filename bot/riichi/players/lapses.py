"""Review: the decisions in a hand that the strong player would most have liked to change."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.game.actions import DISCARDS, KITA, PASS, WINS, Action
from bot.riichi.game.view import SeatView
from bot.riichi.players.levels import decide
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.situation import Situation, discards, without
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.moves import (
    explain,
    risk_reason,
    weigh_calls,
    weigh_discards,
    weigh_pass,
)
from bot.riichi.tiles import NORTH, Tile, count_kinds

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
    if view.decision is None or action.move in WINS:
        return None
    actions = view.decision.fair
    if len(actions) < 2 or action not in actions:
        return None
    judge = Judge(Situation(view))
    if any(each.move in WINS for each in actions):
        return _missed_win(index, view, action)
    if action.tile == Tile(NORTH) and action.move in DISCARDS and KITA in actions:
        return _missed_kita(index, judge, action) or _poor_discard(index, judge, actions, action)
    if action.move in DISCARDS:
        return _poor_discard(index, judge, actions, action)
    return _poor_call(index, judge, action)


def _missed_win(index: int, view: SeatView, action: Action) -> Lapse:
    waiting = speed(TENPAI, sum(wait.live for wait in view.waits))
    points = weigh_pass(Judge(Situation(view))).prospect.points
    cost = max(1000, round(points / 100) * 100)
    return Lapse(index, LapseKind.EFFICIENCY, because(action, waiting), decide(view), cost)


def _missed_kita(index: int, judge: Judge, action: Action) -> Lapse | None:
    """A North that was thrown away, for which extracting it would have given a han and a draw."""
    view, north = judge.situation.view, Tile(NORTH)
    better = decide(view)
    if better.action != KITA:
        return None
    row = tuple(sorted(without(view.held, north)))
    players = tuple(
        replace(each, kita=each.kita + (each is view.me)) for each in view.table.players
    )
    after = replace(view, table=replace(view.table, players=players), concealed=row, drawn=None)
    extracted = Judge(Situation(after)).standing_pat(row, view.me.melds, 0)
    thrown = judge.standing_pat(row, view.me.melds, len(players) - 1)
    cost = round((extracted.worth - thrown.worth) / 10) * 10
    if cost < _LEAST_COST:
        return None
    made = because(action, speed(thrown.prospect.shanten, thrown.prospect.live))
    return Lapse(index, LapseKind.EFFICIENCY, made, better, cost)


def _poor_discard(
    index: int, judge: Judge, actions: tuple[Action, ...], action: Action
) -> Lapse | None:
    if action.tile not in discards(actions):
        return None
    weighed = weigh_discards(judge, actions, also=action.tile)
    best = weighed[0]
    played = next(each for each in weighed if each.tile == action.tile)
    cost = round((best.worth - played.worth) / 10) * 10
    if cost < _LEAST_COST:
        return None
    better = explain(judge, actions, weighed)
    shanten, live = _pace(judge, played)
    best_shanten, best_live = _pace(judge, best)
    if played.risk - best.risk >= _LEAST_EXTRA_RISK:
        assert best.tile
        safety = (judge.threat or judge.opponents[0]).shelter(best.tile)
        better = because(better.action, *dict.fromkeys((safety, *better.reasons)))
        made = because(action, risk_reason(played), speed(shanten, live))
        return Lapse(index, LapseKind.RISK, made, better, cost)
    if shanten > best_shanten or (shanten == best_shanten and live < _NARROWER * best_live):
        # Both moves are counted alike here, whichever yaku the better one is heading for.
        others = (each for each in better.reasons if each.why not in (Why.EFFICIENCY, Why.TENPAI))
        better = because(better.action, speed(best_shanten, best_live), *others)
        made = because(action, speed(shanten, live), risk_reason(played))
        return Lapse(index, LapseKind.EFFICIENCY, made, better, cost)
    return None


def _pace(judge: Judge, candidate: Candidate) -> tuple[int, int]:
    """The shanten and the live useful tiles that a discard leaves, whatever the yaku."""
    assert candidate.tile
    shanten, useful = useful_bits(count_kinds(without(judge.situation.view.held, candidate.tile)))
    return shanten, judge.situation.live(useful)


def _poor_call(index: int, judge: Judge, action: Action) -> Lapse | None:
    """A call that left the hand with no yaku in reach."""
    call = weigh_calls(judge, (action,)).get(action)
    if call is None or call.prospect.points:
        return None
    cost = round((weigh_pass(judge).worth - call.worth) / 10) * 10
    if cost < _LEAST_COST:
        return None
    made = because(action, speed(call.prospect.shanten, call.prospect.live))
    return Lapse(index, LapseKind.EFFICIENCY, made, because(PASS, Reason(Why.PASS_NO_YAKU)), cost)
