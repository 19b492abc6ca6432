"""The running clock, on which every deadline is kept.

It counts only time in which players could have moved. It stands while the bot is stopped, suspended
or cut off, and a change of the system's clock does not touch it.
"""

import math
import time
from collections.abc import Callable

from bot.games.clocks import HOUR, MINUTE
from bot.games.match import Moment
from bot.store import Database, memos

_LAST_READING = "games:last-alive"
_LATE_SECONDS = 5
_SHORT_SECONDS = 40


class RunningClock:
    """After a crash the stored reading is a little early, so players only ever gain time."""

    def __init__(self, db: Database, wall: Callable[[], float]) -> None:
        self._db, self._wall = db, wall
        self._running = wall()
        self._stored: float | None = None
        self._read_at: tuple[float, float] | None = None
        self._next_tick = math.inf

    async def load(self) -> None:
        async with self._db.reading() as tx:
            self._running = float(await memos.recall(tx, _LAST_READING) or self._running)

    def now(self) -> Moment:
        wall, steady = self._wall(), time.monotonic()
        if self._read_at:
            spans = (wall - self._read_at[0], steady - self._read_at[1])
            running = self._running + min((span for span in spans if span >= 0), default=0)
            self._read_at = wall, steady
            # A tick that is overdue shows that the process slept, for any part of this time.
            if running <= self._next_tick + _LATE_SECONDS < math.inf:
                self._running = running
        return Moment(self._running, wall)

    def tick_for(self, wake_at: float) -> float:
        """When to look again. Dividing the wait shows up a sleep that ends before the deadline."""
        now = self.now().running
        wait = max(wake_at - now, 0)
        tick = now + (wait if wait <= _SHORT_SECONDS else min(wait / 2, max(wait / 24, HOUR)))
        self._next_tick = min(self._next_tick, tick)
        return tick

    async def tick(self) -> None:
        """A clock that stood runs again only if the database takes a write."""
        running = self.now().running
        if not self._read_at or self._stored is None or running - self._stored >= MINUTE:
            await self.store()
        self._read_at, self._next_tick = (self.now().wall, time.monotonic()), math.inf

    def stand(self, *, since_stored: bool = False) -> None:
        """Until the next tick."""
        self.now()
        self._read_at = None
        if since_stored and self._stored is not None:
            self._running = self._stored

    async def store(self) -> None:
        async with self._db.transaction() as tx:
            await memos.remember(tx, _LAST_READING, repr(self._running))
        self._stored = self._running
