"""Keeps standings in step with results.

The newest result is added to the standings in its own transaction. Any change to the past marks
its seasons stale in that transaction instead, and they are counted again from the results, a
little at a time. The mark is cleared last, so a count cut short by a crash is simply made again.
"""

import asyncio
import logging
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Protocol

from bot.club.calendar import Calendar
from bot.club.careers import add_result, table_size
from bot.club.recount import OutdatedError, Recount, owners_of
from bot.club.score_sheet import ScoreSheet
from bot.club.store import checkpoints, results, seasons, standings
from bot.club.store.results import Change, Result
from bot.club.store.seasons import Season
from bot.store import Database, StoreUnavailableError, Tx

log = logging.getLogger(__name__)


class Watcher(Protocol):
    """Whoever books results. Each call is made inside the change, and may refuse it."""

    async def vet(self, tx: Tx, guild_id: int, result: Result, /) -> None:
        """Someone asks that a booked result become this."""

    async def changing(self, tx: Tx, guild_id: int, result: Result, /) -> None:
        """A booked result is about to be stored as this."""

    async def linked(self, tx: Tx, guild_id: int, player_ids: Collection[int], /) -> None:
        """These players have just gained or lost a guest's name."""


class StandingsUpdater:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._counting: dict[int, asyncio.Task[None]] = {}
        self._watchers: list[Watcher] = []

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    async def change(self, tx: Tx, guild_id: int, changed: Sequence[tuple[Result, Change]]) -> None:
        """Store results as they now stand, and see that the boards follow."""
        await self.tell_watchers(tx, guild_id, [new for new, _ in changed if new.booked_as])
        await results.change(tx, guild_id, changed)
        sheets = [sheet for new, log in changed for sheet in (new.sheet, log.before)]
        await self.recount_at(tx, guild_id, [sheet.played_at for sheet in sheets])

    async def tell_watchers(self, tx: Tx, guild_id: int, booked: Iterable[Result]) -> None:
        for result in booked:
            for watcher in self._watchers:
                await watcher.changing(tx, guild_id, result)

    async def vet(self, tx: Tx, guild_id: int, result: Result) -> None:
        """Refuse now what `change` would, before anyone is asked to confirm it."""
        for watcher in self._watchers if result.booked_as else ():
            await watcher.vet(tx, guild_id, result)

    async def linked(self, tx: Tx, guild_id: int, player_ids: Collection[int]) -> None:
        """Call in the transaction that links guests to these players, or unlinks them."""
        for watcher in self._watchers:
            await watcher.linked(tx, guild_id, player_ids)

    async def count(self, tx: Tx, guild_id: int, sheet: ScoreSheet) -> None:
        """Call in the transaction that adds a counted result."""
        calendar = await Calendar.for_results(tx, guild_id)
        covering = [season for season in calendar.seasons if season.covers(sheet.played_at)]
        if sheet.played_at < calendar.last_played_at:
            await self.recount(tx, covering, sheet.played_at)
            return
        owners = await owners_of(tx, [sheet])
        for season in covering:
            if season.stale:
                self.resume(season.id)  # The count under way reads on to the newest result.
                continue
            careers = await standings.careers(tx, season.id, table_size(sheet), owners.values())
            add_result(careers, sheet, owners)
            await standings.save(tx, season.id, careers.items())

    async def recount(self, tx: Tx, changed: Iterable[Season], since: float = 0) -> None:
        """Call in the transaction that changes these seasons' past, from that moment on."""
        for season in changed:
            await seasons.mark_stale(tx, season.id)
            await checkpoints.unseal(tx, season.id, since)
            self.resume(season.id)

    async def recount_at(self, tx: Tx, guild_id: int, moments: Collection[float]) -> None:
        """As `recount`, for the seasons of games played at these moments."""
        for season in (await Calendar.for_results(tx, guild_id)).seasons:
            if inside := [moment for moment in moments if season.covers(moment)]:
                await self.recount(tx, [season], min(inside))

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
                # Waits for the transaction that asked, and holds off the next until we are gone.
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
