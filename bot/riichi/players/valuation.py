"""Every choice in a decision, with the worth that `strong` gives it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.riichi.efficiency import useful_bits
from bot.riichi.game.actions import DISCARDS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players.levels import obvious_move
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.situation import Situation, after_call, after_kan, without
from bot.riichi.players.strong import explanations
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.moves import Moves
from bot.riichi.tiles import NORTH, Tile, count_kinds

_LEAST_WIN = 1000
"""For a win whose only yaku is its timing, which the view's waits do not count."""


@dataclass(frozen=True, slots=True)
class Choice:
    """`worth` is in points, and means something only beside the others of its decision.

    `risk` is the chance of dealing in with this move, or with the discard that follows a call.
    `shanten` and `live` count plainly, whatever the yaku, for the hand that is left.
    """

    action: Action
    worth: int
    risk: float
    reasons: tuple[Reason, ...]
    shanten: int
    live: int
    discard: Tile | None = None
    """The tile that it parts with: for a chi or a pon, the best one to."""

    @property
    def advice(self) -> Advice:
        return Advice(self.action, self.reasons)


@dataclass(frozen=True, slots=True)
class Valuation:
    """`choices` come best first, and the first is the move that `strong` makes."""

    choices: tuple[Choice, ...]
    threat: int | None
    """The most fearsome seat that is probably tenpai."""
    shelters: tuple[Reason, ...]
    """For each tile held that has one, what makes it safer against `threat`. Safest first."""

    @property
    def best(self) -> Choice:
        return self.choices[0]

    def of(self, action: Action) -> Choice | None:
        """None for a foul. A discard is the same choice whether or not it is the drawn tile."""
        return next((each for each in self.choices if _same(each.action, action)), None)


def weigh(view: SeatView) -> Valuation:
    """The fair answers to `view.decision`. The same view always gets the same valuation."""
    if view.decision is None:
        raise ValueError("this seat has nothing to decide")
    moves = Moves(view, view.decision.fair)
    advice = obvious_move(view) or moves.best()
    found = [*_choices(view, moves)]
    best = next(each for each in found if _same(each.action, advice.action))
    best = replace(best, action=advice.action, reasons=advice.reasons)
    # Play passes over a move that was only roughly weighed, or that gains less than its margin.
    others = [
        replace(each, worth=min(each.worth, best.worth))
        for each in sorted(found, key=lambda each: -each.worth)
        if not _same(each.action, best.action)
    ]
    threat, danger = moves.judge.threat, moves.judge.race.danger
    held = sorted(dict.fromkeys(view.held), key=danger)
    shelters = filter(None, map(threat.shelter, held)) if threat else ()
    return Valuation((best, *others), threat.seat if threat else None, tuple(shelters))


def _same(one: Action, other: Action) -> bool:
    return one._replace(tsumogiri=False) == other._replace(tsumogiri=False)


def _choices(view: SeatView, moves: Moves) -> Iterator[Choice]:
    assert view.decision
    for each in moves.every_discard():
        advice = explanations.about_discard(moves.judge, moves.action(each), each)
        yield _choice(moves.judge, advice, each, view.held)
    for action in view.decision.fair:
        if action.move not in DISCARDS and (choice := _other_move(view, moves, action)):
            yield choice


def _other_move(view: SeatView, moves: Moves, action: Action) -> Choice | None:
    judge = moves.judge
    match action.move:
        case Move.TSUMO | Move.RON:
            return Choice(action, round(_win(judge)), 0, (Reason(Why.WIN),), -1, 0)
        case Move.CHI | Move.PON:
            call = moves.call(action)
            row = after_call(view, action)[0]
            return call and _choice(judge, explanations.for_call(judge, action, call), call, row)
        case Move.CLOSED_KAN | Move.ADDED_KAN | Move.OPEN_KAN:
            kan = moves.kan(action)
            pace = speed(kan.prospect.shanten, kan.prospect.live)
            advice = because(action, pace, explanations.risk_reason(action.tile, kan.risk))
            return _choice(judge, advice, kan, after_kan(view, action)[0])
        case Move.KITA:
            row = without(view.held, Tile(NORTH))
            return _choice(judge, because(action, Reason(Why.KITA)), _extracted(view, row), row)
        case Move.NINE_TERMINALS:
            worth = round(judge.stakes.redealt() - judge.race.baseline)
            return Choice(action, worth, 0, (), *_pace(judge, view.concealed))
        case _:
            advice = because(action, speed(*_pace(judge, view.concealed)))
            return _choice(judge, advice, moves.stay, view.concealed)


def _choice(judge: Judge, advice: Advice, weighed: Candidate, row: tuple[Tile, ...]) -> Choice:
    pace = _pace(judge, without(row, weighed.tile) if weighed.tile else row)
    worth = round(weighed.worth)
    return Choice(advice.action, worth, weighed.risk, advice.reasons, *pace, weighed.tile)


def _pace(judge: Judge, row: tuple[Tile, ...]) -> tuple[int, int]:
    shanten, useful = useful_bits(count_kinds(row))
    return shanten, judge.situation.live(useful)


def _win(judge: Judge) -> float:
    view = judge.situation.view
    offer = view.decision and view.decision.offer
    tile = offer.tile if offer else view.held[-1]
    paid = [each.ron if offer else each.tsumo for each in view.waits if each.kind == tile.kind]
    return judge.stakes.unseen_win(view.seat, max([_LEAST_WIN, *paid])) - judge.race.baseline


def _extracted(view: SeatView, row: tuple[Tile, ...]) -> Candidate:
    """The hand with one more North beside it, about to draw the replacement."""
    players = tuple(
        replace(each, kita=each.kita + (each is view.me)) for each in view.table.players
    )
    table, row = replace(view.table, players=players), tuple(sorted(row))
    judge = Judge(Situation(replace(view, table=table, concealed=row, drawn=None)))
    return judge.standing_pat(row, view.me.melds, 0, riichi=view.hand.is_closed)
