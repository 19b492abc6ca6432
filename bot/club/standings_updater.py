"""Keeps standings in step with results.

The newest result is added to the standings in its own transaction. Any change to the past marks
its seasons stale in that transaction instead, and they are counted again from the results, a
little at a time. The mark is cleared last, so a count cut short by a crash is simply made again.
"""

import asyncio
import logging
from collections.abc import Collection, Iterable
from contextlib import suppress

from bot.club.calendar import Calendar
from bot.club.careers import add_result, table_size
from bot.club.model import Season
from bot.club.recount import OutdatedError, Recount, owners_of
from bot.club.score_sheet import ScoreSheet
from bot.club.store import seasons, standings
from bot.store import Database, StoreUnavailableError, Tx

log = logging.getLogger(__name__)


class StandingsUpdater:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._counting: dict[int, asyncio.Task[None]] = {}

    async def count(self, tx: Tx, calendar: Calendar, sheet: ScoreSheet) -> None:
        """Call in the transaction that adds a counted result."""
        calendar = await calendar.with_all_time(tx)
        covering = [season for season in calendar.seasons if season.covers(sheet.played_at)]
        if sheet.played_at < calendar.last_played_at:
            await self.recount(tx, covering)
            return
        owners = await owners_of(tx, [sheet])
        for season in covering:
            if season.stale:
                self.resume(season.id)  # The count under way reads on to the newest result.
                continue
            careers = await standings.careers(tx, season.id, table_size(sheet), owners.values())
            add_result(careers, sheet, owners)
            await standings.save(tx, season.id, careers.items())

    async def recount(self, tx: Tx, changed: Iterable[Season]) -> None:
        """Call in the transaction that changes these seasons' past."""
        for season in changed:
            await seasons.mark_stale(tx, season.id)
            self.resume(season.id)

    async def recount_at(self, tx: Tx, guild_id: int, moments: Collection[float]) -> None:
        """As `recount`, for the seasons of games played at these moments."""
        calendar = await (await Calendar.load(tx, guild_id)).with_all_time(tx)
        await self.recount(
            tx, [each for each in calendar.seasons if any(map(each.covers, moments))]
        )

    def resume(self, season_id: int) -> None:
        if season_id not in self._counting:
            self._counting[season_id] = asyncio.create_task(self._catch_up(season_id))

    async def resume_all(self) -> None:
        async with self.db.reading() as tx:
            for season_id in await seasons.stale(tx):
                self.resume(season_id)

    async def settled(self) -> None:
        """Wait until nothing is being counted."""
        while self._counting:
            await asyncio.wait(self._counting.values())

    async def counted(self, season_id: int) -> None:
        """Wait until this season's standings are up to date."""
        self.resume(season_id)
        await asyncio.wait([self._counting[season_id]])

    async def stop(self) -> None:
        tasks = list(self._counting.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._counting.clear()

    async def _catch_up(self, season_id: int) -> None:
        try:
            while True:
                # A write lock, so that no season is marked stale between this check and our exit.
                async with self.db.transaction() as tx:
                    season = await seasons.get(tx, season_id)
                    if season is None or not season.stale:
                        del self._counting[season_id]
                        return
                with suppress(OutdatedError):
                    await Recount(self.db, season).run()
        except StoreUnavailableError:
            self._counting.pop(season_id, None)  # The next look at its board tries again.
        except Exception:
            self._counting.pop(season_id, None)
            log.exception("Season %d could not be counted", season_id)
