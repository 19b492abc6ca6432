"""Moving a game on. Players, their orders, computers and clocks all move through `submit`."""

from enum import Enum, auto

from bot.errors import RefusalError
from bot.riichi.game.actions import DISCARDS, Decision, Move
from bot.riichi.game.events import announced
from bot.riichi.players import Level
from bot.tables import clocks, orders, walls
from bot.tables.match import Calls, Match, Notice, Role, Seat, Status, Submission
from bot.tables.table import Table


class Mover(Enum):
    PLAYER = auto()
    ORDER = auto()
    COMPUTER = auto()
    CLOCK = auto()


def submit(table: Table, move: Submission, by: Mover) -> bool:
    """Make a move, unless its decision has been settled already. Follow it with `advance`."""
    if table.paused:
        raise RefusalError("play-paused")
    game, seat, action = table.game, table.seats[move.seat], move.action
    decision = game.decisions.get(seat.number)
    if decision is None or decision.id != move.decision:
        return False
    if by is Mover.PLAYER:
        attend(table, seat)
        orders.cross_off(seat.orders, action)
        seat.inbox.acted_deal = table.deal
        seat.inbox.acted_event = len(announced(game.events, seat.number))
    if by is Mover.CLOCK:
        game.time_out(seat.number)
    else:
        game.act(seat.number, action)
    table.moved = True
    _ask(seat, None)
    if action.move in DISCARDS or action.move is Move.TSUMO:
        seat.turns += 1
        seat.computer_turns += by in (Mover.COMPUTER, Mover.CLOCK)
    if action.move is Move.RIICHI:
        orders.stop_for_riichi(table.seats)
    if game.needs_deal or game.standings:
        table.closed[table.deal] = game.events
    return True


def attend(match: Match, seat: Seat) -> None:
    """The player is here: the game is not deserted, and the seat is theirs again."""
    match.active_at = match.now.running
    seat.clock.timeouts, seat.inbox.notices = 0, []


def advance(table: Table) -> None:
    """Follow standing orders as far as they go, then note who is waited for."""
    if not table.is_playing or table.paused:
        return
    game = table.game
    while game.needs_deal or _follow_an_order(table):
        if game.needs_deal:
            _deal(table)
    if game.standings:
        table.standings = game.standings
        stop(table, Status.FINISHED)
        return
    decisions = game.decisions
    table.thinking = not decisions.keys().isdisjoint(computers(table))
    for seat in table.seats:
        decision = decisions.get(seat.number)
        # A computer's claim may settle the matter, so nobody is asked anew until it has decided.
        is_early = table.thinking and decision and decision.id != seat.clock.asked
        _ask(seat, None if is_early else decision)
    if (moves := len(announced(game.events))) != table.moves:
        table.moves, table.moved_at = moves, table.now.running


def computers(match: Match) -> dict[int, Level]:
    """The seats that computers play now.

    With everyone away the game waits, or it would be over before anyone came back.
    """
    return {
        seat.number: match.terms.level if seat.role is Role.COMPUTER else Level.NORMAL
        for seat in match.seats
        if seat.role is not Role.PLAYER or (seat.is_away and match.present)
    }


def stop(table: Table, status: Status) -> None:
    if status is Status.ENDED:
        table.closed[table.deal], table.moved = table.game.events, True
    table.status, table.ended_at, table.vote = status, table.now.wall, None
    table.paused = table.thinking = False
    for seat in table.seats:
        _ask(seat, None)


def leave(table: Table, seat: Seat) -> None:
    seat.role, seat.inbox.notices = Role.LEFT, []
    _ask(seat, None)
    if not table.players:
        table.paused = False
        # A counted game is played out, so that the last to leave cannot void it.
        if not table.counted:
            stop(table, Status.ENDED)
    advance(table)


def close_dms(table: Table, seat: Seat) -> None:
    """A claim cannot be announced without a DM, so at first the seat wins and passes unasked."""
    if not (seat.inbox.closed or seat.inbox.told_closed):
        seat.orders.auto_win, seat.orders.calls = True, Calls.NONE
    seat.inbox.closed = True
    advance(table)


def wake(table: Table) -> None:
    """Do whatever has fallen due."""
    now = table.now.running
    if table.is_open and now >= clocks.expiry(table):
        stop(table, Status.ENDED if table.is_playing else Status.CANCELLED)
    for seat in table.seats:
        clock = seat.clock
        if clock.deadline is not None and now >= clock.deadline:
            _time_out(table, seat)
        elif clock.remind_at is not None and now >= clock.remind_at:
            clock.remind_at = None
            seat.inbox.notices.append(Notice.REMINDER)
    advance(table)


def _time_out(table: Table, seat: Seat) -> None:
    decision = table.game.decisions.get(seat.number)
    if decision is None or decision.id != seat.clock.asked:
        return
    # Nobody is counted absent for missing a claim that they could not be told of.
    seat.clock.timeouts += seat.clock.on_turn or not seat.inbox.closed
    submit(table, Submission(seat.number, decision.id, decision.fallback), Mover.CLOCK)
    if seat.is_away:
        seat.inbox.notices.append(Notice.AWAY)


def _follow_an_order(table: Table) -> bool:
    covered = computers(table)
    for number, decision in table.game.decisions.items():
        seat = table.seats[number]
        if number not in covered and (action := orders.ordered(seat, table.view(number), decision)):
            return submit(table, Submission(number, decision.id, action), Mover.ORDER)
    return False


def _deal(table: Table) -> None:
    table.deal, table.moves, table.moved = table.deal + 1, 0, True
    table.dealt[table.deal] = walls.shuffled(table.rules)
    table.game.deal(table.dealt[table.deal])
    for seat in table.seats:
        seat.orders.queue, seat.orders.queue_stop = (), None
        # Worth one more try each hand: only a send shows whether DMs are open.
        seat.inbox.closed = False


def _ask(seat: Seat, decision: Decision | None) -> None:
    asked, clock = decision.id if decision else None, seat.clock
    if asked != clock.asked:
        clock.asked, clock.on_turn = asked, decision is not None and decision.offer is None
        clocks.stop(seat)
        seat.inbox.notices = [each for each in seat.inbox.notices if each is not Notice.REMINDER]
