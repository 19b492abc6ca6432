"""How long players get, and how long things are kept waiting."""

import math
from typing import NamedTuple

from bot.games.habits import Habits, after_waking_time
from bot.games.match import Match, Pace, Status
from bot.games.seat import Dms, Seat
from bot.riichi.scoreboard.schedule import scheduled_hands

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_DAYS, LOBBY_WARNING_DAYS = 3, 1
DESERTED_DAYS, DESERTED_WARNING_DAYS = 14, 3
REMIND_AFTER = 0.75
"""Of the clock."""

_SHORTEST_NUDGE = 30
_DISCARDS_PER_DEAL = 12
_DEALS_PER_DEALER = 1.25
_SECONDS_PER_DISCARD = {Pace.LIVE: 8, Pace.RELAXED: 2 * MINUTE}
_DAYS_BY_TURNS_AHEAD = (28.5, 10.7, 7.2, 5.5, 4.8, 4.4, 4.1, 3.9, 3.7)
"""An East game, from `benchmarks.waiting`. The figures for 2, 4, 6 and 7 are interpolated."""


class Allowance(NamedTuple):
    turn: int
    claim: int
    bank: int = 0
    """Overtime, for a whole hand."""


ALLOWANCES = {
    Pace.LIVE: Allowance(60, 15, bank=30),
    Pace.RELAXED: Allowance(15 * MINUTE, 5 * MINUTE),
    Pace.HOURS: Allowance(4 * HOUR, HOUR),
    Pace.DAILY: Allowance(DAY, 8 * HOUR),
}


def likely_duration(match: Match) -> float:
    """In seconds. Someone alone never waits, so their game goes at the live pace."""
    rules, pace = match.rules, Pace.LIVE if match.is_solo else match.terms.pace
    deals = 1 if rules.length == "hand" else scheduled_hands(rules) * _DEALS_PER_DEALER
    if not pace.takes_days:
        return deals * _DISCARDS_PER_DEAL * match.people * _SECONDS_PER_DISCARD[pace]
    share_of_east_game = deals / (4 * _DEALS_PER_DEALER) * match.people / 4
    return share_of_east_game * _DAYS_BY_TURNS_AHEAD[match.ahead] * DAY


def deadline(match: Match, seat: Seat, habits: Habits) -> float | None:
    """The seat's deadline, or the one that it will have if its prompt is delivered now."""
    return seat.clock.deadline or _after(match, seat, habits, share=1)


def start(match: Match, seat: Seat, habits: Habits) -> None:
    """Start the clock on the seat's decision, unless it is already running."""
    clock = seat.clock
    if clock.deadline is None and (due := deadline(match, seat, habits)):
        clock.deadline = due
        # Without DMs there are nudges instead, whose times tell nothing.
        if match.terms.pace.takes_days and seat.inbox.dms is Dms.OPEN:
            clock.remind_at = _after(match, seat, habits, share=REMIND_AFTER)


def _after(match: Match, seat: Seat, habits: Habits, *, share: float) -> float | None:
    allowed, now = ALLOWANCES.get(match.terms.pace), match.now
    if allowed is None or not match.waits_for(seat) or seat.is_away:
        return None
    seconds = share * (allowed.turn if seat.clock.on_turn else allowed.claim)
    if match.terms.pace.takes_days:
        seconds = after_waking_time(now.wall, seconds, habits) - now.wall
    return now.running + seconds + seat.clock.bank


def stop(seat: Seat) -> None:
    seat.clock.deadline = seat.clock.remind_at = None


def fill_bank(match: Match, seat: Seat) -> None:
    allowed = ALLOWANCES.get(match.terms.pace)
    seat.clock.bank = allowed.bank if allowed else 0


def spend_bank(match: Match, seat: Seat) -> None:
    """The player has moved."""
    if seat.clock.deadline is not None:
        seat.clock.bank = max(min(seat.clock.bank, seat.clock.deadline - match.now.running), 0)


def downtime(match: Match) -> int:
    """Changes when the bot has been down for long enough that a deadline already shown is wrong."""
    allowed, now = ALLOWANCES.get(match.terms.pace), match.now
    return round((now.wall - now.running) / max(allowed.turn / 24, MINUTE)) if allowed else 0


def public_deadline(match: Match) -> float | None:
    """When the next turn could first run out.

    It follows from the last public move alone. A real deadline would show whether a claim is open.
    """
    allowed = ALLOWANCES.get(match.terms.pace)
    return None if allowed is None or match.paused else match.moved_at + allowed.turn


def idle_until(match: Match) -> float:
    """When its players are to be warned or, once they have been, when it expires."""
    is_agreed_pause = match.paused and (len(match.players) == match.people or not match.is_binding)
    if not (match.is_open and match.players) or (is_agreed_pause and not match.ranked):
        return math.inf
    in_lobby = match.status is Status.LOBBY
    days = LOBBY_DAYS if in_lobby else DESERTED_DAYS
    warning = LOBBY_WARNING_DAYS if in_lobby else DESERTED_WARNING_DAYS
    if match.warned_at is None:
        return match.active_at + (days - warning) * DAY
    return match.warned_at + warning * DAY


def next_nudge(match: Match) -> float:
    """Someone without DMs is told to look again after a claim's time, then ever more seldom."""
    if match.paused or not (match.is_held_up or any(map(match.may_need, match.present))):
        return math.inf
    period = max(ALLOWANCES.get(match.terms.pace, ALLOWANCES[Pace.DAILY]).claim, _SHORTEST_NUDGE)
    return match.moved_at + period * ((2 << match.nudges) - 1)


def next_wake(match: Match) -> float | None:
    times = [at for seat in match.seats for at in (seat.clock.deadline, seat.clock.remind_at) if at]
    soonest = min(idle_until(match), next_nudge(match), *times)
    return soonest if soonest < math.inf else None
