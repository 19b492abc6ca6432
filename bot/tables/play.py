"""Moving a game on: by its players, their orders, its computers and its clocks."""

from bot.errors import RefusalError
from bot.riichi.game.actions import DISCARDS, Action, Decision, Move
from bot.riichi.game.codec import to_json
from bot.riichi.game.events import announced
from bot.riichi.players import Level, decide
from bot.store.game_rows import Calls, Notice, Role, Seat, Status
from bot.tables import clocks, orders, walls
from bot.tables.table import Table, is_away

MOVES_AT_A_TIME = 24
"""Automatic moves per transaction, so that a table of computers cannot hold up the others."""


def move(table: Table, seat: Seat, action: Action, now: float) -> None:
    """A person's own move."""
    if table.row.paused:
        raise RefusalError("play-paused")
    decision = table.game.decisions.get(seat.seat)
    if decision is None or action not in decision.actions:
        raise table.game.refusal(seat.seat, action)
    attend(table, seat, now)
    orders.cross_off(seat, action)
    seat.acted_deal = table.row.deal
    seat.acted_event = len(announced(table.game.events, seat.seat))
    _act(table, seat, action)
    advance(table, now)


def attend(table: Table, seat: Seat, now: float) -> None:
    """The player is here: the game is not deserted, and the seat is theirs again."""
    table.row.active_at = now
    seat.timeouts, seat.notice = 0, None


def advance(table: Table, now: float) -> None:
    """Make every move that needs nobody, then note who is waited for."""
    if not table.is_playing or table.row.paused:
        return
    game = table.game
    is_waiting = False
    for _ in range(MOVES_AT_A_TIME):
        if game.needs_deal:
            _deal(table)
        if game.standings or (is_waiting := not _make_automatic_move(table)):
            break
    if game.standings:
        table.row.standings = [to_json(standing) for standing in game.standings]
        stop(table, Status.FINISHED, now)
        return
    if game.needs_deal:
        _deal(table)
    for seat in table.seats:
        _ask(seat, game.decisions.get(seat.seat) if is_waiting else None)
    moves = len(announced(game.events))
    if moves != table.row.moves:
        table.row.moves, table.row.moved_at = moves, now


def stop(table: Table, status: Status, now: float) -> None:
    row = table.row
    row.status, row.ended_at, row.paused, row.motion = status, now, False, None
    for seat in table.seats:
        _ask(seat, None)


def leave(table: Table, seat: Seat, now: float) -> None:
    seat.role, seat.notice = Role.LEFT, None
    _ask(seat, None)
    if not table.players:
        table.row.paused = False
        # A counted game is played out, so that the last to leave cannot void it.
        if not table.row.counted:
            stop(table, Status.ENDED, now)
    advance(table, now)


def close_dms(table: Table, seat: Seat, now: float) -> None:
    """A claim cannot be announced without a DM, so at first the seat wins and passes unasked."""
    if not (seat.dms_closed or seat.told_closed):
        seat.auto_win, seat.calls = True, Calls.NONE
    seat.dms_closed = True
    advance(table, now)


def wake(table: Table, now: float) -> None:
    """Do whatever has fallen due."""
    if table.is_open and now >= clocks.expiry(table):
        stop(table, Status.ENDED if table.is_playing else Status.CANCELLED, now)
    for seat in table.seats:
        if seat.deadline is not None and now >= seat.deadline:
            _time_out(table, seat)
        elif seat.remind_at is not None and now >= seat.remind_at:
            seat.remind_at, seat.notice = None, Notice.REMINDER
    advance(table, now)


def _time_out(table: Table, seat: Seat) -> None:
    decision = table.game.decisions.get(seat.seat)
    if decision is None or decision.id != seat.asked:
        return
    # Nobody is counted absent for missing a claim that they could not be told of.
    seat.timeouts += seat.on_turn or not seat.dms_closed
    table.game.time_out(seat.seat)
    _note(table, seat, decision.fallback, by_computer=True)
    if is_away(seat):
        seat.notice = Notice.AWAY


def _make_automatic_move(table: Table) -> bool:
    for number, decision in table.game.decisions.items():
        seat, view = table.seats[number], table.view(number)
        if level := _computer_for(table, seat):
            _act(table, seat, decide(view, level).action, by_computer=True)
            return True
        if action := orders.ordered_action(seat, view, decision):
            _act(table, seat, action)
            return True
    return False


def _computer_for(table: Table, seat: Seat) -> Level | None:
    if seat.role is Role.COMPUTER:
        return table.row.level
    # With everyone away the game waits, or it would be over before anyone came back.
    if seat.role is Role.LEFT or (is_away(seat) and table.present):
        return Level.NORMAL
    return None


def _act(table: Table, seat: Seat, action: Action, *, by_computer: bool = False) -> None:
    table.game.act(seat.seat, action)
    _note(table, seat, action, by_computer=by_computer)


def _note(table: Table, seat: Seat, action: Action, *, by_computer: bool) -> None:
    game = table.game
    table.progress.moved = True
    _ask(seat, None)
    if action.move in DISCARDS or action.move is Move.TSUMO:
        seat.turns += 1
        seat.computer_turns += by_computer
    if action.move is Move.RIICHI:
        orders.stop_for_riichi(table.seats)
    if game.needs_deal or game.standings:
        table.progress.ended[table.row.deal] = game.events


def _deal(table: Table) -> None:
    row, wall = table.row, walls.shuffled(table.rules)
    table.game.deal(wall)
    row.deal, row.moves = row.deal + 1, 0
    table.progress.moved = True
    table.progress.dealt[row.deal] = wall
    for seat in table.seats:
        seat.queue, seat.queue_stop = (), None
        # Worth one more try each hand: only a send shows whether DMs are open.
        seat.dms_closed = False


def _ask(seat: Seat, decision: Decision | None) -> None:
    asked = decision.id if decision else None
    if asked != seat.asked:
        seat.asked, seat.on_turn = asked, decision is not None and decision.offer is None
        clocks.stop(seat)
        if seat.notice is Notice.REMINDER:
            seat.notice = None
