"""Keeping outgoing calls under Discord's global limit, which discord.py does not do."""

import asyncio
import math

BURST = 10


class Pacer:
    """Hands out evenly spaced slots. Urgent calls book theirs; the rest take what is left.

    Callers only ever sleep: simcord's clock cannot advance past a task that waits on a lock.
    """

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._slack = (BURST - 1) * self._gap
        self._next_slot = -math.inf
        self._standing_by = 0

    def take(self) -> bool:
        """Claim a slot if one is free now."""
        if self._next_slot > _now():
            return False
        self._book()
        return True

    async def turn(self, *, urgent: bool) -> None:
        """Wait until a call may be made."""
        await (self._queue() if urgent else self._stand_by())

    async def _queue(self) -> None:
        while (slot := self._book()) > _now():
            await asyncio.sleep(slot - _now())
            # After a stall, callers that missed their slots book again, to avoid a burst.
            if _now() - slot <= self._slack:
                return

    async def _stand_by(self) -> None:
        self._standing_by += 1
        try:
            while not self.take():
                # Each polls less often as more wait, which keeps the total rate of polls steady.
                others = self._gap * (self._standing_by - 1)
                await asyncio.sleep(self._next_slot - _now() + others)
        finally:
            self._standing_by -= 1

    def _book(self) -> float:
        slot = max(self._next_slot, _now() - self._slack)
        self._next_slot = slot + self._gap
        return slot


def _now() -> float:
    return asyncio.get_running_loop().time()
