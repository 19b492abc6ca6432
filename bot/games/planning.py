"""A player's planned turns at a table: seeing a draw, choosing for it, and choosing again."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum

from bot.errors import RefusalError
from bot.games.match import Match
from bot.games.orders import tiles_or_none
from bot.games.seat import Seat
from bot.games.table import Table
from bot.riichi.game.actions import Action
from bot.riichi.game.ahead import Plan, Reopening
from bot.riichi.game.events import Event
from bot.riichi.tiles import KINDS, Kind

_OWN_DOING = (Reopening.OWN_CALL, Reopening.PASSED_RON)


class Request(Enum):
    """What may be typed beside moves."""

    NEXT_DRAW = "ahead|play ahead|plan|next|先打ち|先打|提前出牌|提前"
    UNMARK = "unmark|予約解除|解除|取消標記|取消标记"
    MARK = "mark|鳴き予約|予約|標記|标记"


def read_request(text: str) -> tuple[Request | None, list[Kind]]:
    """`ahead`, or `mark` or `unmark` and some tiles. `unmark` alone is for all of them."""
    for request in Request:
        if typed := re.fullmatch(rf"\s*(?:{request.value})[\s:：]*(.*)", text, re.I | re.S):
            kinds = [tile.kind for tile in tiles_or_none(typed[1])]
            if request is Request.MARK and not kinds:
                raise RefusalError("ahead-mark-what")
            return request, kinds or [*KINDS]
    return None, []


def show_next_draw(table: Table, seat: Seat) -> None:
    if table.may_plan(seat):
        seat.plan.seen = max(seat.plan.seen, len(seat.plan.turns) + 1)


def choose(table: Table, seat: Seat, action: Action) -> None:
    """Commit to a turn with the draw that is showing."""
    decision = table.view_ahead(seat).decision
    if decision is None or action not in decision.actions:
        raise RefusalError("ahead-not-a-choice")
    seat.plan.turns.append(action)
    seat.plan_number += 1
    seat.reopened = None


def mark(match: Match, seat: Seat, wanted: Iterable[Kind], unwanted: Iterable[Kind]) -> None:
    require_ahead(match)
    seat.plan.marks |= dict.fromkeys(unwanted, False) | dict.fromkeys(wanted, True)


def require_ahead(match: Match) -> None:
    if not match.ahead:
        raise RefusalError("ahead-is-off")


def follow(table: Table, events: Sequence[Event]) -> None:
    """Bring each plan up to date with a move's events."""
    if events and (planners := [seat for seat in table.seats if seat.plan.seen]):
        view = table.game.table_view()
        for seat in planners:
            if why := seat.plan.follow(seat.number, events, view, table.game.pile(seat.number)):
                reopen(seat, why)


def reopen(seat: Seat, why: Reopening) -> None:
    """Clear the plan. Its player is alerted only if they had chosen turns in it."""
    if seat.plan.turns or why not in _OWN_DOING:
        seat.reopened = why
    seat.reopenings += bool(seat.plan.turns)
    seat.plan.turns.clear()
    seat.plan_number += 1


def drop(seat: Seat) -> None:
    seat.plan, seat.reopened = Plan(), None
    seat.plan_number += 1
