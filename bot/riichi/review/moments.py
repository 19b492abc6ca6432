"""A seat's decisions in a hand, each with the table that its player had before them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.riichi.game.actions import PASS, Action, Move
from bot.riichi.game.ahead import Plan, PlannedMove, left_after
from bot.riichi.game.events import Event, seen_by
from bot.riichi.game.retrace import Choice, retrace
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView
from bot.riichi.rules import Rules


class PlayedHand(NamedTuple):
    """One seat's part in a hand. Other seats' tiles may be hidden, and are never looked at."""

    events: Sequence[Event]
    rules: Rules
    seat: int
    plans: Sequence[PlannedMove] = ()
    unchosen: Collection[int] = ()
    """The ids of the decisions that a timeout or a computer made, or that passed unasked."""
    last: Action | None = None
    """The answer to a decision that the events stop at, as a log's do before its result."""

    @property
    def seen(self) -> list[Event]:
        return [seen_by(event, self.seat) for event in self.events]


class Moment(NamedTuple):
    view: SeatView
    action: Action
    known: int
    """How many of the hand's events had happened when the move was made."""
    is_own: bool = True
    """False for one of the hand's `unchosen`."""
    planned: int | None = None
    """For a move chosen ahead, how many discards at the end of its river were still to come."""


def moments(hand: PlayedHand) -> list[Moment]:
    events = hand.seen
    steps = retrace(events, hand.rules, hand.seat, hand.last).steps
    chosen_at = {plan.at: plan.seen for plan in hand.plans if plan.seat == hand.seat}
    found = []
    for number, step in enumerate(steps):
        assert step.view.decision
        if step.known in chosen_at:
            found.append(_as_planned(events, steps[: number + 1], chosen_at))
        else:
            found.append(Moment(*step, step.view.decision.id not in hand.unchosen))
    return found


def _as_planned(
    events: Sequence[Event], steps: Sequence[Choice], chosen_at: dict[int | None, int]
) -> Moment:
    """The last of the steps, on the table as it was then, with only the seat's own turns since."""
    *earlier, step = steps
    seen = chosen_at[step.known]
    turns: list[Choice] = []
    for each in earlier:
        if each.known < seen or each.action == PASS:
            continue
        if each.known > seen and each.known in chosen_at and each.action.move is Move.DISCARD:
            turns.append(each)
        else:  # They were at the table for this move, so they saw it.
            seen, turns = each.known + 1, []
    if seen >= step.known:
        return Moment(*step)
    tracker = Tracker(step.view.table.rules)
    for event in events[:seen]:
        tracker.apply(event)
    then = tracker.view(step.view.seat)
    draws = [each.view.held[-1] for each in (*turns, step)]
    view = Plan([each.action for each in turns]).foresee(then, draws, next_draw=True)
    table = replace(view.table, turn=view.seat, tiles_left=left_after(then, len(turns)))
    return Moment(replace(view, table=table), step.action, step.known, planned=len(turns))
