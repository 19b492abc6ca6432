"""Standing orders: the moves that a player has asked not to be asked about."""

from collections import Counter
from collections.abc import Sequence

from bot.errors import RefusalError
from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import DISCARDS, PASS, WINS, Action, Decision, Move
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import DRAGONS, Tile, count_kinds, dora_of
from bot.store.game_rows import Calls, QueueStop, Seat


def ordered_action(seat: Seat, view: SeatView, decision: Decision) -> Action | None:
    """What the seat's orders say to do, or None if the player must be asked."""
    if wins := [action for action in decision.actions if action.move in WINS]:
        _stop_queue(seat, QueueStop.CHOICE)
        return wins[0] if seat.auto_win and wins[0] in decision.fair else None
    if decision.offer:
        return None if _wants_call(seat, view, decision) else PASS
    if len(decision.actions) == 1:
        return decision.actions[0] if seat.auto_riichi or not view.me.riichi else None
    # A queue begins with the next turn: this one is already in front of the player.
    if seat.queue and seat.asked != decision.id:
        return _from_queue(seat, view, decision)
    return None


def _wants_call(seat: Seat, view: SeatView, decision: Decision) -> bool:
    if seat.calls is not Calls.VALUE_PONS:
        return seat.calls is Calls.ALL
    valuable = DRAGONS | {view.me.wind.kind, view.table.header.round.kind}
    return any(action.tile and action.tile.kind in valuable for action in decision.actions)


def _from_queue(seat: Seat, view: SeatView, decision: Decision) -> Action | None:
    seat.queue = tuple(tile for tile in seat.queue if tile in view.concealed)
    if stop := _reason_to_stop(seat.queue, view, decision):
        seat.queue, seat.queue_stop = (), stop
        return None
    action = Action(Move.DISCARD, seat.queue[0])
    seat.queue = seat.queue[1:]
    seat.queue_stop = None if seat.queue else QueueStop.EMPTY
    return action


def _reason_to_stop(queue: Sequence[Tile], view: SeatView, decision: Decision) -> QueueStop | None:
    if not queue:
        return QueueStop.EMPTY
    if view.drawn is None or any(action.move not in DISCARDS for action in decision.actions):
        return QueueStop.CHOICE
    pairs = view.table.rules.identical_pairs
    before, after = (
        shanten(count_kinds(row), identical_pairs=pairs) for row in (view.concealed, view.held)
    )
    if after < before:
        return QueueStop.PROGRESS
    dora = {dora_of(indicator.kind) for indicator in view.table.indicators}
    return QueueStop.DORA if queue[0].red or queue[0].kind in dora else None


def _stop_queue(seat: Seat, reason: QueueStop) -> None:
    if seat.queue:
        seat.queue, seat.queue_stop = (), reason


def stop_for_riichi(seats: Sequence[Seat]) -> None:
    for seat in seats:
        _stop_queue(seat, QueueStop.RIICHI)


def cross_off(seat: Seat, action: Action) -> None:
    """Take out of the queue the tiles that the player has just parted with themselves."""
    queue = list(seat.queue)
    for tile in action.consumed or [action.tile]:
        if tile in queue and not action.tsumogiri:
            queue.remove(tile)
    seat.queue, seat.queue_stop = tuple(queue), None


def set_queue(seat: Seat, view: SeatView, tiles: Sequence[Tile]) -> None:
    if tiles and view.me.riichi:
        raise RefusalError("illegal-in-riichi")
    if missing := Counter(tiles) - Counter(view.held):
        raise RefusalError("illegal-not-held", tiles=tuple(missing.elements()))
    seat.queue, seat.queue_stop = tuple(tiles), None
