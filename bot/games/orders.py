"""Standing orders: the moves that a player has asked not to be asked about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.errors import RefusalError
from bot.games.habits import Habits, with_quiet_hours
from bot.games.match import Match
from bot.games.seat import Calls, Dms, Orders, QueueStop, Seat
from bot.games.table import Table
from bot.reading.hands import read_tiles
from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import DISCARDS, KITA, PASS, WINS, Action, Decision, Move
from bot.riichi.game.ahead import valued_honors
from bot.riichi.game.finality import win_could_end_game
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import Kind, Tile, count_kinds, dora_of
from bot.zones import read_zone

_NO_TILES = {"", "none", "off", "clear", "無", "无", "なし", "清除", "クリア"}


@dataclass(frozen=True, kw_only=True)
class NewOrders:
    """For one game, and for a person's habits in all. None leaves a thing as it is."""

    auto_win: bool | None = None
    riichi_win: bool | None = None
    """True goes back to the default for wins, and False is `auto_win=False`."""
    calls: str | None = None
    auto_riichi: bool | None = None
    auto_kita: bool | None = None
    queue: str | None = None
    queue_next: str | None = None
    confirm: bool | None = None
    coach: bool | None = None
    quiet_hours: str | None = None
    zone: str | None = None

    def habits(self, habits: Habits) -> Habits:
        if self.confirm is not None:
            habits = replace(habits, confirm=self.confirm)
        if self.coach is not None:
            habits = replace(habits, coach=self.coach)
        if self.zone is not None:
            habits = replace(habits, zone=read_zone(self.zone))
        if self.quiet_hours is not None:
            habits = with_quiet_hours(habits, self.quiet_hours)
        return habits

    def give(self, table: Table, seat: Seat) -> None:
        orders = seat.orders
        orders.auto_win = orders.auto_win if self.auto_win is None else self.auto_win
        if self.riichi_win is not None:
            orders.auto_win = None if self.riichi_win else False
        orders.auto_riichi = orders.auto_riichi if self.auto_riichi is None else self.auto_riichi
        orders.auto_kita = orders.auto_kita if self.auto_kita is None else self.auto_kita
        orders.calls = Calls(self.calls) if self.calls else orders.calls
        if self.queue_next:
            _set_queue(table, seat, (*orders.queue, *read_tiles(self.queue_next)))
        elif self.queue is not None:
            _set_queue(table, seat, tiles_or_none(self.queue))


def tiles_or_none(text: str) -> tuple[Tile, ...]:
    return () if text.strip().lower() in _NO_TILES else read_tiles(text)


def _set_queue(table: Table, seat: Seat, tiles: tuple[Tile, ...]) -> None:
    table.require_playing()
    if tiles and table.ahead:
        raise RefusalError("ahead-has-no-queue")
    view = table.game.view(seat.number)
    if tiles and view.me.riichi:
        raise RefusalError("illegal-in-riichi")
    if missing := Counter(tiles) - Counter(view.held):
        raise RefusalError("illegal-not-held", tiles=tuple(missing.elements()))
    seat.orders.queue, seat.orders.queue_stop = tiles, None


def ordered(match: Match, seat: Seat, view: SeatView, decision: Decision) -> Action | None:
    """What the seat's orders say to do, or None if the player must be asked."""
    orders = seat.orders
    if decision.offer and seat.was_not_told(decision.id, because=Dms.CLOSED):
        return decision.fallback
    if wins := [action for action in decision.actions if action.move in WINS]:
        _stop_queue(orders, QueueStop.CHOICE)
        if wins[0] in decision.fair:
            return wins[0] if seat.auto_win or _wins_in_riichi(match, seat, view) else None
        return PASS if decision.offer and not seat.takes_claims else None
    if decision.offer:
        return None if _wants_call(seat, view, decision.offer.tile.kind) else PASS
    if orders.auto_kita and KITA in decision.actions:
        return KITA
    if len(decision.actions) == 1:
        return decision.actions[0] if orders.auto_riichi or not view.me.riichi else None
    # A queue begins with the next turn: this one is already in front of the player.
    if orders.queue and seat.clock.asked != decision.id:
        return _from_queue(orders, view, decision)
    return None


def _wins_in_riichi(match: Match, seat: Seat, view: SeatView) -> bool:
    is_ordered = match.is_slow and seat.orders.auto_win is None
    return is_ordered and view.me.riichi and not win_could_end_game(view)


def _wants_call(seat: Seat, view: SeatView, kind: Kind) -> bool:
    if seat.plan.seen:
        has_no_order = seat.calls is Calls.ALL
        return seat.plan.asks_about(view, kind) if has_no_order else seat.is_marked(view, kind)
    return (
        kind in valued_honors(view) if seat.calls is Calls.VALUE_PONS else seat.calls is Calls.ALL
    )


def _from_queue(orders: Orders, view: SeatView, decision: Decision) -> Action | None:
    queue = tuple(tile for tile in orders.queue if tile in view.concealed)
    if stop := _reason_to_stop(queue, view, decision):
        orders.queue, orders.queue_stop = (), stop
        return None
    orders.queue, orders.queue_stop = queue[1:], None if queue[1:] else QueueStop.EMPTY
    return Action(Move.DISCARD, queue[0])


def _reason_to_stop(queue: Sequence[Tile], view: SeatView, decision: Decision) -> QueueStop | None:
    if not queue:
        return QueueStop.EMPTY
    if view.drawn is None or any(action.move not in DISCARDS for action in decision.actions):
        return QueueStop.CHOICE
    rules = view.table.rules
    before, after = (
        shanten(count_kinds(row), identical_pairs=rules.identical_pairs, players=rules.players)
        for row in (view.concealed, view.held)
    )
    if after < before:
        return QueueStop.PROGRESS
    dora = {dora_of(indicator.kind, rules.players) for indicator in view.table.indicators}
    return QueueStop.DORA if queue[0].red or queue[0].kind in dora else None


def _stop_queue(orders: Orders, reason: QueueStop) -> None:
    if orders.queue:
        orders.queue, orders.queue_stop = (), reason


def stop_for_riichi(seats: Sequence[Seat]) -> None:
    for seat in seats:
        _stop_queue(seat.orders, QueueStop.RIICHI)


def cross_off(orders: Orders, action: Action) -> None:
    """Take out of the queue the tiles that the player has just parted with themselves."""
    queue = list(orders.queue)
    for tile in action.consumed or [action.tile]:
        if tile in queue and not action.tsumogiri:
            queue.remove(tile)
    orders.queue, orders.queue_stop = tuple(queue), None
