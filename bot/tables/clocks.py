"""How long players get, and how long things are kept waiting."""

from typing import NamedTuple

from bot.riichi.game.schedule import scheduled_hands
from bot.riichi.rules import Rules
from bot.store.game_rows import Pace, Seat, Status
from bot.store.players import Habits
from bot.tables.quiet_hours import after_waking_time
from bot.tables.table import Table, is_away

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_DAYS = 3
DESERTED_DAYS = 14
REMIND_AFTER = 0.75
"""Of the clock."""

AT_ONCE = 0.0
"""The time to wake a game that can play on by itself."""

_DISCARDS_PER_DEAL = 12
_DEALS_PER_DEALER = 1.25


class Clock(NamedTuple):
    turn: int
    claim: int
    typical: int
    """A guess at how long people really take, for the lobby's estimate."""

    @property
    def is_long(self) -> bool:
        return self.claim >= HOUR


CLOCKS = {
    Pace.LIVE: Clock(60, 15, 8),
    Pace.RELAXED: Clock(15 * MINUTE, 5 * MINUTE, 2 * MINUTE),
    Pace.HOURS: Clock(4 * HOUR, HOUR, 30 * MINUTE),
    Pace.DAILY: Clock(DAY, 8 * HOUR, 2 * HOUR),
}


def likely_duration(rules: Rules, pace: Pace, people: int) -> float | None:
    """In seconds. Someone alone never waits, so their game goes at the live pace."""
    clock = CLOCKS.get(pace if people > 1 else Pace.LIVE)
    deals = 1 if rules.length == "hand" else scheduled_hands(rules) * _DEALS_PER_DEALER
    return clock and deals * _DISCARDS_PER_DEAL * people * clock.typical


def start(table: Table, seat: Seat, habits: Habits, now: float) -> None:
    """Start the clock on the seat's decision, unless it is already running."""
    clock = CLOCKS.get(table.row.pace)
    is_waiting = seat.asked is not None and not (table.row.paused or is_away(seat))
    if clock is None or seat.deadline is not None or not is_waiting:
        return
    seconds = clock.turn if seat.on_turn else clock.claim
    if not clock.is_long:
        seat.deadline = now + seconds
        return
    seat.deadline = after_waking_time(now, seconds, habits)
    if seat.on_turn:
        seat.remind_at = after_waking_time(now, seconds * REMIND_AFTER, habits)


def stop(seat: Seat) -> None:
    seat.deadline = seat.remind_at = None


def public_deadline(table: Table) -> float | None:
    """When the next turn could first run out.

    It follows from the last public move alone. A real deadline would show whether a claim is open.
    """
    clock = CLOCKS.get(table.row.pace)
    return None if clock is None or table.row.paused else table.row.moved_at + clock.turn


def expiry(table: Table) -> float:
    days = LOBBY_DAYS if table.row.status is Status.LOBBY else DESERTED_DAYS
    return table.row.active_at + days * DAY


def next_wake(table: Table) -> float | None:
    if not table.is_open:
        return None
    is_waiting = table.row.paused or any(seat.asked is not None for seat in table.seats)
    if table.is_playing and not is_waiting:
        return AT_ONCE
    times = [at for seat in table.seats for at in (seat.deadline, seat.remind_at) if at is not None]
    return min([expiry(table), *times])
