"""Keeping outgoing calls under Discord's global limit, which discord.py does not do."""

import asyncio

BURST = 10


class Pacer:
    """Hands out evenly spaced slots. Urgent calls book theirs; the rest take what is left."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._next_slot = 0.0
        self._standing_by = 0

    def take(self) -> bool:
        """Claim a slot if one is free now."""
        if self._next_slot > _now():
            return False
        self._book()
        return True

    async def turn(self, *, urgent: bool) -> None:
        """Wait until a call may be made."""
        if urgent:
            await asyncio.sleep(self._book() - _now())
            return
        self._standing_by += 1
        try:
            while not self.take():  # noqa: ASYNC110
                # The longer the line, the more seldom each looks, so together they look as often.
                await asyncio.sleep(self._next_slot - _now() + self._gap * (self._standing_by - 1))
        finally:
            self._standing_by -= 1

    def _book(self) -> float:
        slot = max(self._next_slot, _now() - (BURST - 1) * self._gap)
        self._next_slot = slot + self._gap
        return slot


def _now() -> float:
    return asyncio.get_running_loop().time()
