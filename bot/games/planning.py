"""A player's planned turns at a table: seeing a draw, choosing for it, and choosing again."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum

from bot.errors import RefusalError
from bot.games.match import Match
from bot.games.orders import tiles_or_none
from bot.games.seat import Calls, Seat
from bot.games.table import Table
from bot.riichi.game.actions import Action
from bot.riichi.game.ahead import Plan, PlannedMove, Reopening
from bot.riichi.game.events import Event
from bot.riichi.game.view import TableView
from bot.riichi.tiles import KINDS, Kind

_OWN_DOING = (Reopening.OWN_CALL, Reopening.PASSED_RON)


class Request(Enum):
    """What may be typed beside moves."""

    NEXT_DRAW = "ahead|play ahead|plan|next|先打ち|先打|提前出牌|提前"
    STOP = "stop|stop my plan|stop plan|ストップ|止める|中止|停止|停"
    KEEP = "keep|keep my plan|keep plan|そのまま|続行|照舊|照旧|保留"
    MAY_CALL = "i may call|may call|鳴くかも|可能鳴牌|可能鸣牌"
    UNMARK = "unmark|予約解除|解除|取消標記|取消标记"
    MARK = "mark|鳴き予約|予約|標記|标记"


def read_request(text: str) -> tuple[Request | None, list[Kind]]:
    """Only `mark` and `unmark` are followed by tiles. `unmark` alone is for all of them."""
    for request in Request:
        rest = "(.*)" if request in (Request.MARK, Request.UNMARK) else r"()[\s.!。！]*"
        pattern = rf"\s*(?:{request.value})[\s:：]*{rest}"
        if typed := re.fullmatch(pattern, " ".join(text.split()), re.I):
            kinds = [tile.kind for tile in tiles_or_none(typed[1])]
            if request is Request.MARK and not kinds:
                raise RefusalError("ahead-mark-what")
            return request, kinds or [*KINDS]
    return None, []


def show_next_draw(table: Table, seat: Seat) -> None:
    if table.may_plan(seat):
        seat.plan.look(table.moves)


def choose(table: Table, seat: Seat, action: Action) -> None:
    """Commit to a turn with the draw that is showing."""
    decision = table.view_ahead(seat).decision
    if decision is None or action not in decision.actions:
        raise RefusalError("ahead-not-a-choice")
    seat.plan.choose(action, _last_seen(seat))
    seat.plan_number += 1
    seat.reopened = None


def stop(table: Table, seat: Seat) -> None:
    """Take back the planned turns, or those that a threat has left to go."""
    require_ahead(table)
    if not (seat.plan.may_stop or seat.plan.plays_safe):
        raise RefusalError("ahead-cannot-stop" if seat.plan.turns else "ahead-nothing-to-stop")
    reopen(seat, Reopening.OWN_STOP)
    seat.inbox.reopenings = seat.reopenings


def keep(table: Table, seat: Seat, reopenings: int) -> bool:
    """Take up the stopped turns, unless more has befallen them than the player has been shown."""
    require_ahead(table)
    if not table.may_keep(seat):
        raise RefusalError("ahead-nothing-to-keep")
    if reopenings != seat.reopenings:
        return False
    seat.plan.keep(_last_seen(seat))
    seat.plan_number += 1
    seat.reopened = None
    return True


def _last_seen(seat: Seat) -> int:
    """The table may have moved on since their screen was drawn."""
    return max(seat.inbox.seen_moves, seat.plan.looked_at)


def take_turn(table: Table, seat: Seat) -> Action:
    if not seat.plan.turns:  # Its draw is on their screen, to be chosen for again.
        seat.plan_number += 1
    action, seen = seat.plan.take()
    seat.planned.append(PlannedMove(seat.number, action, seen, len(table.game.events)))
    return action


def hand_in(seat: Seat) -> list[PlannedMove]:
    """All that was planned in the hand that has just ended."""
    plan, played, seat.planned = seat.plan, seat.planned, []
    left = zip(plan.turns or plan.stopped, plan.chosen_at, strict=True)
    return played + [PlannedMove(seat.number, action, seen) for action, seen in left]


def widen_calls(match: Match, seat: Seat, *, wanted: bool) -> None:
    require_ahead(match)
    if wanted and seat.calls is not Calls.ALL:
        raise RefusalError("ahead-calls-ordered")
    seat.plan.may_call = wanted


def mark(match: Match, seat: Seat, wanted: Iterable[Kind], unwanted: Iterable[Kind]) -> None:
    require_ahead(match)
    seat.plan.marks |= dict.fromkeys(unwanted, False) | dict.fromkeys(wanted, True)


def require_ahead(match: Match) -> None:
    if not match.ahead:
        raise RefusalError("ahead-is-off")


def follow(table: Table, events: Sequence[Event], before: TableView) -> None:
    """Bring each plan up to date with a move's events."""
    if events and (planners := [seat for seat in table.seats if seat.plan.seen]):
        game, after = table.game, table.game.table_view()
        for seat in planners:
            if why := seat.plan.follow(seat.number, events, before, after, game.pile(seat.number)):
                reopen(seat, why)


def reopen(seat: Seat, why: Reopening) -> None:
    """Its player is alerted only if they had chosen turns in the plan."""
    had_turns = bool(seat.plan.turns or seat.plan.stopped)
    if had_turns or why not in _OWN_DOING:
        seat.reopened = why
    seat.reopenings += had_turns
    seat.plan.reopen(why)
    seat.plan_number += 1


def drop(seat: Seat) -> None:
    seat.plan, seat.reopened, seat.inbox.seen_moves = Plan(), None, 0
    seat.plan_number += 1
