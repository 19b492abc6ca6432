"""The club's housekeeping: unfinished counts, and confirmations that nobody answered."""

from contextlib import suppress

from discord.ext import commands, tasks

from bot.club.ledger import PREVIEW_DAYS, PROPOSAL_DAYS
from bot.club.service import Club
from bot.club.store import proposals
from bot.reading.dates import DAY
from bot.store import StoreUnavailableError
from cogs.common.alarm import now


class UpkeepCog(commands.Cog):
    def __init__(self, club: Club) -> None:
        self.club = club

    async def cog_load(self) -> None:
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()
        await self.club.standings.stop()

    @tasks.loop(hours=6)
    async def tidy(self) -> None:
        with suppress(StoreUnavailableError):  # The next round does it.
            await self.club.standings.resume_all()
            async with self.club.db.transaction() as tx:
                await proposals.expire(
                    tx,
                    proposed_before=now() - PROPOSAL_DAYS * DAY,
                    previewed_before=now() - PREVIEW_DAYS * DAY,
                )
