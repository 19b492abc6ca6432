"""Moving a game on. Players, their orders and plans, computers and clocks all use `submit`."""

from enum import Enum, auto

from bot.games import clocks, orders, planning, walls
from bot.games.match import Match, Status
from bot.games.seat import Choice, Dms, Notice, PlannedDraw, Role, Seat, Submission, Tapped
from bot.games.table import Table
from bot.riichi.game.actions import DISCARDS, PASS, RON, Decision, Move
from bot.riichi.game.ahead import Reopening
from bot.riichi.game.events import announced


class Mover(Enum):
    PLAYER = auto()
    PLAN = auto()
    ORDER = auto()
    COMPUTER = auto()
    CLOCK = auto()


def choose(table: Table, choice: Choice) -> Tapped:
    seat, action = table.seats[choice.seat], choice.action
    table.require_unpaused()
    attend(table, seat)
    deal = table.deal
    if (asked := seat.clock.asked) is None:
        planning.choose(table, seat, action)
    else:
        submit(table, Submission(seat.number, asked, action), Mover.PLAYER)
    advance(table)
    if isinstance(choice.question, PlannedDraw) and table.deal == deal:
        planning.show_next_draw(table, seat)
    return Tapped.PLANNED if asked is None else Tapped.PLAYED


def submit(table: Table, move: Submission, by: Mover) -> bool:
    """Make a move, unless its decision has been settled already. Follow it with `advance`."""
    game, seat, action = table.game, table.seats[move.seat], move.action
    decision = game.decisions.get(seat.number)
    if decision is None or decision.id != move.decision:
        return False
    if by is Mover.PLAYER:
        orders.cross_off(seat.orders, action)
        clocks.spend_bank(table, seat)
        seat.inbox.acted, seat.inbox.acted_deal = move, table.deal
        seat.reopened = seat.reopened if decision.offer and seat.plan.stopped else None
        seat.inbox.acted_event = len(announced(game.events, seat.number))
    before = game.table_view()
    events = game.time_out(seat.number) if by is Mover.CLOCK else game.act(seat.number, action)
    table.moved = True
    is_unasked_pass = by is Mover.ORDER and action == PASS
    if seat.user_id and (is_unasked_pass or by in (Mover.COMPUTER, Mover.CLOCK)):
        seat.unchosen.append(decision.id)
    _ask(seat, None)
    if seat.plan.seen and RON in decision.fair and action != RON:
        planning.reopen(seat, Reopening.PASSED_RON)
    if decision.offer is None and by is not Mover.PLAN:
        seat.plan.clear()
        seat.plan_number += 1
    planning.follow(table, events, before)
    if action.move in DISCARDS or action.move is Move.TSUMO:
        seat.turns += 1
        seat.computer_turns += by in (Mover.COMPUTER, Mover.CLOCK)
    if action.move is Move.RIICHI:
        orders.stop_for_riichi(table.seats)
    if game.needs_deal or game.standings:
        _close_hand(table)
    return True


def _close_hand(table: Table) -> None:
    table.closed[table.deal], table.moved = table.game.events, True
    table.plans[table.deal] = [move for seat in table.seats for move in planning.hand_in(seat)]


def attend(match: Match, seat: Seat) -> None:
    """The player is here: the game is not deserted, and the seat is theirs again."""
    match.note_activity()
    if seat.is_away:  # Their prompt started no clock, so it must be sent again.
        seat.inbox.alerted, seat.inbox.mentioned = None, ""
    seat.clock.timeouts = 0
    seat.inbox.notices = [each for each in seat.inbox.notices if each is Notice.QUIET_HOURS]


def advance(table: Table) -> None:
    """Follow plans and standing orders as far as they go, then note who is waited for."""
    table.thinking = False
    if not table.is_playing or table.paused or not table.is_readable:
        return
    game = table.game
    while game.needs_deal or _move_unasked(table):
        if game.needs_deal:
            _deal(table)
    if game.standings:
        table.standings = game.standings
        stop(table, Status.FINISHED)
        return
    decisions = game.decisions
    table.thinking = not decisions.keys().isdisjoint(table.computers)
    for seat in table.seats:
        decision = decisions.get(seat.number)
        # A computer's claim may settle the matter, so nobody is asked anew until it has decided.
        is_early = table.thinking and decision and decision.id != seat.clock.asked
        _ask(seat, None if is_early or seat.number in table.computers else decision)
    view = game.table_view()
    table.turn, table.mover = view.turn, getattr(view.events[-1], "seat", None)
    if len(view.events) != table.moves:
        table.moves, table.moved_at, table.nudges = len(view.events), table.now.running, 0


def stop(table: Table, status: Status) -> None:
    if status is Status.ENDED and table.is_readable:
        _close_hand(table)
    table.status, table.ended_at, table.vote = status, table.now.wall, None
    table.paused = table.thinking = False
    for seat in table.seats:
        _ask(seat, None)
        planning.drop(seat)


def leave(table: Table, seat: Seat) -> None:
    seat.role, seat.inbox.notices = Role.LEFT, []
    _ask(seat, None)
    planning.drop(seat)
    if not table.players:
        table.paused = False
        # Computers finish a binding game, so that the last to leave cannot void its result.
        if not (table.is_binding and table.is_readable):
            stop(table, Status.ENDED)
    advance(table)


def wake(table: Table) -> None:
    """Do whatever has fallen due."""
    now = table.now.running
    if now >= clocks.idle_until(table):
        _when_idle(table)
    if now >= clocks.next_nudge(table):
        _nudge(table)
    for seat in table.seats:
        clock = seat.clock
        if clock.deadline is not None and now >= clock.deadline:
            _time_out(table, seat)
        elif clock.remind_at is not None and now >= clock.remind_at:
            clock.remind_at = None
            seat.inbox.notices.append(Notice.REMINDER)
    advance(table)


def _nudge(table: Table) -> None:
    table.nudges += 1
    is_held_up = table.is_held_up
    for seat in table.players:
        # Everyone is mentioned, since mentioning only the claimant would reveal their claim.
        if is_held_up and seat.inbox.dms is Dms.OPEN:
            seat.inbox.dms = Dms.THROTTLED
        if seat.inbox.dms is Dms.THROTTLED:
            seat.inbox.alerted = None


def _when_idle(table: Table) -> None:
    """The players are warned, and have the whole of the grace period from then."""
    if table.warned_at is None:
        table.warned_at = table.now.running
        for seat in table.players:
            seat.inbox.notices.append(Notice.EXPIRING)
    elif table.is_played_out_when_idle:
        for seat in table.players:
            leave(table, seat)
    else:
        stop(table, Status.ENDED if table.is_playing else Status.CANCELLED)


def _time_out(table: Table, seat: Seat) -> None:
    clocks.stop(seat)
    decision = table.game.decisions.get(seat.number) if table.is_readable else None
    if decision is None or decision.id != seat.clock.asked:
        return
    # Being away is announced in the channel if DMs are closed, and overrides planned turns.
    # So a missed claim counts toward it only where neither would happen.
    counts_claims = seat.inbox.dms is Dms.OPEN and not (seat.plan.turns or seat.plan.plays_safe)
    seat.clock.timeouts += seat.clock.on_turn or counts_claims
    seat.clock.bank = 0
    seat.inbox.timed_out = Submission(seat.number, decision.id, decision.fallback)
    submit(table, seat.inbox.timed_out, Mover.CLOCK)
    if seat.is_away:
        seat.inbox.notices.append(Notice.AWAY)


def _move_unasked(table: Table) -> bool:
    computers = table.computers
    for number, decision in table.game.decisions.items():
        if number in computers:
            continue
        seat, view = table.seats[number], table.game.view(number)
        if decision.offer is None and seat.plan.goes_now(view):
            move = Submission(number, decision.id, planning.take_turn(table, seat))
            return submit(table, move, Mover.PLAN)
        if decision.offer is None and seat.plan.turns:
            planning.reopen(seat, Reopening.CHOICES_CHANGED)
        if action := orders.ordered(table, seat, view, decision):
            return submit(table, Submission(number, decision.id, action), Mover.ORDER)
    return False


def _deal(table: Table) -> None:
    table.deal, table.moves, table.moved = table.deal + 1, 0, True
    piles = table.ahead > 0
    wall = table.coming.pop(0) if table.coming else walls.shuffled(table.rules, piles=piles)
    table.dealt[table.deal] = wall
    table.game.deal(wall)
    for seat in table.seats:
        seat.orders.queue, seat.orders.queue_stop = (), None
        clocks.fill_bank(table, seat)
        planning.drop(seat)


def _ask(seat: Seat, decision: Decision | None) -> None:
    asked, clock = decision.id if decision else None, seat.clock
    if asked != clock.asked:
        clock.asked, clock.on_turn = asked, decision is not None and decision.offer is None
        clocks.stop(seat)
        seat.inbox.notices = [each for each in seat.inbox.notices if each is not Notice.REMINDER]
