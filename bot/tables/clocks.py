"""How long players get, and how long things are kept waiting."""

from typing import NamedTuple

from bot.riichi.game.schedule import scheduled_hands
from bot.riichi.rules import Rules
from bot.store.players import Habits
from bot.tables.match import Match, Pace, Seat, Status
from bot.tables.quiet_hours import after_waking_time

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_DAYS = 3
DESERTED_DAYS = 14
REMIND_AFTER = 0.75
"""Of the clock."""

_DISCARDS_PER_DEAL = 12
_DEALS_PER_DEALER = 1.25


class Allowance(NamedTuple):
    turn: int
    claim: int
    typical: int
    """A guess at how long people really take, for the lobby's estimate."""

    @property
    def is_long(self) -> bool:
        return self.claim >= HOUR


ALLOWANCES = {
    Pace.LIVE: Allowance(60, 15, 8),
    Pace.RELAXED: Allowance(15 * MINUTE, 5 * MINUTE, 2 * MINUTE),
    Pace.HOURS: Allowance(4 * HOUR, HOUR, 30 * MINUTE),
    Pace.DAILY: Allowance(DAY, 8 * HOUR, 2 * HOUR),
}


def likely_duration(rules: Rules, pace: Pace, people: int) -> float | None:
    """In seconds. Someone alone never waits, so their game goes at the live pace."""
    allowed = ALLOWANCES.get(pace if people > 1 else Pace.LIVE)
    deals = 1 if rules.length == "hand" else scheduled_hands(rules) * _DEALS_PER_DEALER
    return allowed and deals * _DISCARDS_PER_DEAL * people * allowed.typical


def deadline(match: Match, seat: Seat, habits: Habits) -> float | None:
    """The seat's deadline, or the one that it will have if its prompt is delivered now."""
    return seat.clock.deadline or _after(match, seat, habits, share=1)


def start(match: Match, seat: Seat, habits: Habits) -> None:
    """Start the clock on the seat's decision, unless it is already running."""
    clock = seat.clock
    if clock.deadline is None and (due := deadline(match, seat, habits)):
        clock.deadline = due
        if clock.on_turn and ALLOWANCES[match.terms.pace].is_long:
            clock.remind_at = _after(match, seat, habits, share=REMIND_AFTER)


def _after(match: Match, seat: Seat, habits: Habits, *, share: float) -> float | None:
    allowed, now = ALLOWANCES.get(match.terms.pace), match.now
    if allowed is None or not match.waits_for(seat) or seat.is_away:
        return None
    seconds = share * (allowed.turn if seat.clock.on_turn else allowed.claim)
    if allowed.is_long:
        seconds = after_waking_time(now.wall, seconds, habits) - now.wall
    return now.running + seconds


def stop(seat: Seat) -> None:
    seat.clock.deadline = seat.clock.remind_at = None


def public_deadline(match: Match) -> float | None:
    """When the next turn could first run out.

    It follows from the last public move alone. A real deadline would show whether a claim is open.
    """
    allowed = ALLOWANCES.get(match.terms.pace)
    return None if allowed is None or match.paused else match.moved_at + allowed.turn


def expiry(match: Match) -> float:
    return match.active_at + DAY * (LOBBY_DAYS if match.status is Status.LOBBY else DESERTED_DAYS)


def next_wake(match: Match) -> float | None:
    times = [at for seat in match.seats for at in (seat.clock.deadline, seat.clock.remind_at) if at]
    return min([expiry(match), *times]) if match.is_open else None
