"""A finished hand as one seat lived it: each choice that it faced, and what it chose."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.riichi.game.actions import KITA, NINE_TERMINALS, PASS, RON, TSUMO, Action, Decision, Move
from bot.riichi.game.events import (
    Discarded,
    DrawReason,
    Drew,
    Event,
    Extracted,
    Foul,
    Fouled,
    HandDrawn,
    IndicatorTurned,
    Melded,
    RiichiAccepted,
    Won,
)
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.hand import MeldType
from bot.riichi.rules import Rules


class Choice(NamedTuple):
    """`known` is how many of the hand's events had happened when the seat saw `view`."""

    view: SeatView
    action: Action
    known: int


class Retraced(NamedTuple):
    steps: list[Choice]
    end: TableView


def retrace(
    events: Sequence[Event], rules: Rules, seat: int, last: Action | None = None
) -> Retraced:
    """A claim that another player's beat is left out, since events do not tell what it was.

    `last` answers a decision that the events stop at.
    """
    tracker = Tracker(rules)
    steps = []
    for known, event in enumerate(events, 1):
        tracker.apply(event)
        if not isinstance(event, Drew | Discarded | Melded | Extracted):
            continue
        view = tracker.view(seat)
        if view.decision and (action := _answer(events[known:], view.decision, last)):
            # Other programs' logs disagree about which of two like tiles was the drawn one.
            twins = action, action._replace(tsumogiri=not action.tsumogiri)
            if offered := [each for each in twins if each in view.decision.actions]:
                steps.append(Choice(view, offered[0], known))
    return Retraced(steps, tracker.table_view())


def _answer(later: Sequence[Event], decision: Decision, last: Action | None) -> Action | None:
    """The seat's choice, as told by what happened next."""
    for event in later:
        if action := _own_action(event, decision.seat):
            return action
        match event:
            case IndicatorTurned() | RiichiAccepted() | Fouled() | Won():
                pass
            case Drew() | HandDrawn():
                return PASS if decision.offer else None
            case Melded(_, meld) if meld.type is MeldType.CHI or RON in decision.actions:
                return PASS  # The claim would have beaten this one.
            case _:
                return None
    return last


def _own_action(event: Event, seat: int) -> Action | None:
    match event:
        case Discarded(actor, tile, tsumogiri, riichi) if actor == seat:
            return Action(Move.RIICHI if riichi else Move.DISCARD, tile, tsumogiri=tsumogiri)
        case Melded(actor, meld) if actor == seat:
            consumed = () if meld.added else meld.consumed
            return Action(Move(meld.type), meld.added or meld.called, consumed)
        case Extracted(actor) if actor == seat:
            return KITA
        case Won(actor, source) if actor == seat:
            return TSUMO if source == seat else RON
        case HandDrawn(reason, seats=seats) if seat in seats:
            return {DrawReason.NINE_TERMINALS: NINE_TERMINALS, DrawReason.TRIPLE_RON: RON}.get(
                reason
            )
        case Fouled(actor, foul) if actor == seat:
            return {Foul.FALSE_TSUMO: TSUMO, Foul.FALSE_RON: RON}.get(foul)
    return None
