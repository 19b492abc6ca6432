"""Running a job at the soonest time that anyone has asked for."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

import discord

log = logging.getLogger(__name__)

RETRY_SECONDS = 60


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Alarm:
    """The job never runs twice at once, and returns when it is next needed, or infinity."""

    def __init__(
        self, job: Callable[[], Awaitable[float]], clock: Callable[[], float] = now
    ) -> None:
        self._job, self._now = job, clock
        self._due = math.inf
        self._timer: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None
        self._stopped = False

    def wake_at(self, when: float) -> None:
        if self._timer and when >= self._due:
            return
        self._due = min(self._due, when)
        if self._timer:
            self._timer.cancel()
        if self._running or self._stopped or self._due == math.inf:
            return
        if self._due <= self._now():
            self._ring()
        else:
            self._timer = asyncio.get_running_loop().call_later(self._due - self._now(), self._ring)

    async def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    def _ring(self) -> None:
        self._due, self._timer = math.inf, None
        self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            due = await self._job()
        except Exception:
            log.exception("A timed job failed, and will be tried again")
            due = self._now() + RETRY_SECONDS
        self._running = None
        self.wake_at(due)
