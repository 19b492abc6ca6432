"""Reviews finished games in the background."""

from discord.ext import commands

from bot.logbook.service import Logbooks
from bot.store import StoreUnavailableError
from cogs.common.alarm import RETRY_SECONDS, Alarm, now

DELAY_SECONDS: float = 10
"""A game's last messages, and those that a start finds due, go first."""
REST_SECONDS = 0.2
"""Between games, so that years of them take little of the bot's own time."""


class LogbookUpkeep(commands.Cog):
    def __init__(self, logbooks: Logbooks) -> None:
        self._logbooks, self._alarm = logbooks, Alarm(self._work)
        logbooks.watchers.append(self._wake_soon)

    async def cog_load(self) -> None:
        self._wake_soon()

    async def cog_unload(self) -> None:
        await self._alarm.stop()

    def _wake_soon(self) -> None:
        self._alarm.wake_at(now() + DELAY_SECONDS)

    async def _work(self) -> float:
        try:
            return max(await self._logbooks.work(now()), now() + REST_SECONDS)
        except StoreUnavailableError:
            return now() + RETRY_SECONDS
