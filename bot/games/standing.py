"""Messages that stay where they were sent, and when they no longer say what is so.

A player's latest screen is redrawn. A reminder, a warning or a mention is taken back.
"""

from bot.games import clocks
from bot.games.match import Match, Pace
from bot.games.seat import Notice, Passing, Role, Seat

_MOST_SECONDS_UNALERTED = 30


def is_in_play(match: Match, seat: Seat) -> bool:
    """The seat has a latest screen, and it is of the hand being played."""
    screen = seat.inbox.screen
    is_playing = match.is_playing and seat.role is Role.PLAYER
    return is_playing and screen is not None and screen.deal == match.deal


def version(match: Match, seat: Seat) -> str:
    """All that a screen says but the others' moves."""
    shift = clocks.downtime(match) if match.waits_for(seat) else 0
    plan = seat.plan_state, seat.plan.may_call
    return repr((match.question(seat), seat.turns, plan, match.paused, shift))


def is_outdated(match: Match, seat: Seat) -> bool:
    if not (screen := seat.inbox.screen) or not is_in_play(match, seat):
        return False
    if seat.clock.asked not in (None, screen.question) and not is_watching(match, seat):
        return False  # An edit alerts nobody, so it may not bring them a new question.
    # Their own turn comes next, and an edit now would be made only if a claim were open.
    has_moved = screen.moves not in (None, match.moves) and match.turn != seat.number
    return has_moved or screen.version != version(match, seat)


def is_at_the_table(match: Match, seat: Seat) -> bool:
    """They are keeping up with a live game, and so need no notification."""
    inbox = seat.inbox
    has_played = inbox.acted is not None and inbox.seen is not None
    return match.terms.pace is Pace.LIVE and has_played and not seat.clock.timeouts


def is_watching(match: Match, seat: Seat) -> bool:
    """They play from their latest screen, so their next question can be put there."""
    is_in_view = seat.inbox.screen is not None and seat.inbox.screen.is_in_view
    return is_in_view and is_in_play(match, seat) and is_at_the_table(match, seat)


def alert_later(match: Match, seat: Seat) -> None:
    """A question that came without a notification gets one if half its time passes."""
    if deadline := seat.clock.deadline:
        now = match.now.running
        seat.clock.remind_at = now + min((deadline - now) / 2, _MOST_SECONDS_UNALERTED)


def grounds(match: Match, seat: Seat, notice: Notice | None) -> str:
    """What a notice or, for None, a mention rests on. A mention's are public facts alone."""
    facts: dict[Notice | None, object] = {
        None: (match.deal, match.moves, match.nudges, match.paused),
        Notice.REMINDER: (seat.clock.asked, seat.clock.deadline),
        Notice.AWAY: seat.is_away,
        Notice.EXPIRING: match.warned_at,
    }
    return repr((match.is_open, seat.role is Role.PLAYER, facts.get(notice)))


def lapsed(match: Match, seat: Seat) -> Passing | None:
    passing = seat.inbox.passing
    return next((it for it in passing if it.grounds != grounds(match, seat, it.notice)), None)
