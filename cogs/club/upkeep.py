"""The club's housekeeping: unfinished counts, and confirmations that nobody answered."""

from contextlib import suppress

from discord.ext import tasks

from bot.store import StoreUnavailableError
from cogs.club.options import ClubCog
from cogs.common.alarm import now


class UpkeepCog(ClubCog):
    async def cog_load(self) -> None:
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()
        await self.club.standings.stop()

    @tasks.loop(hours=6)
    async def tidy(self) -> None:
        with suppress(StoreUnavailableError):  # The next round does it.
            await self.club.tidy(now())
