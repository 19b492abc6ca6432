"""Keeps standings in step with results.

The newest result is added to the standings in its own transaction. Any change to the past marks
its seasons stale in that transaction instead, and they are counted again from the results, a
little at a time. The mark is cleared last, so a count cut short by a crash is simply made again.
"""

import asyncio
import logging
from collections.abc import Iterable
from itertools import islice

from bot.club.calendar import Calendar
from bot.club.careers import add_game
from bot.store import Database, StoreUnavailableError, Tx, results, roster, seasons, standings
from bot.store.results import Result
from bot.store.seasons import Season
from bot.store.sheets import Sheet
from bot.store.standings import Career

log = logging.getLogger(__name__)

_CAREERS_PER_WRITE = 25


async def _owners(tx: Tx, sheets: Iterable[Sheet]) -> dict[int, int]:
    players = await roster.behind(tx, (player for sheet in sheets for player in sheet.players))
    return {written: player.id for written, player in players.items()}


class _Count:
    """One pass over a season's results."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self.position = (season.starts_at, 0)
        self.careers: dict[int, Career] = {}
        self.unsaved: set[int] = set()

    async def is_outdated(self, tx: Tx) -> bool:
        current = await seasons.get(tx, self.season.id)
        if current is None or current.stale != self.season.stale:
            return True
        self.season = current
        return False

    async def next_piece(self, tx: Tx) -> list[Result]:
        season = self.season
        return await results.following(tx, season.guild_id, self.position, season.ends_at)

    async def advance(self, tx: Tx) -> bool:
        """Count the next piece of history, if there is one."""
        piece = await self.next_piece(tx)
        sheets = [result.sheet for result in piece if result.status == "counted"]
        owners = await _owners(tx, sheets)
        # Checked after reading, for a guest linked meanwhile may now fill two seats of a sheet.
        if not piece or await self.is_outdated(tx):
            return False
        for sheet in sheets:
            add_game(self.careers, sheet, owners)
            await asyncio.sleep(0)
        self.unsaved.update(owners.values())
        self.position = piece[-1].position
        return True

    async def save_some(self, tx: Tx) -> None:
        players = list(islice(self.unsaved, _CAREERS_PER_WRITE))
        await standings.save(tx, self.season.id, [(each, self.careers[each]) for each in players])
        self.unsaved.difference_update(players)


class Scorekeeper:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._counting: dict[int, asyncio.Task[None]] = {}

    async def count(self, tx: Tx, guild_id: int, sheet: Sheet) -> None:
        """Call in the transaction that adds a counted result."""
        calendar = await Calendar.for_results(tx, guild_id)
        covering = [season for season in calendar.seasons if season.covers(sheet.played_at)]
        if sheet.played_at < calendar.last_played_at:
            await self.recount(tx, covering)
            return
        owners = await _owners(tx, [sheet])
        for season in covering:
            if season.stale:
                self.resume(season.id)  # The count under way reads on to the newest result.
                continue
            careers = await standings.careers(tx, season.id, owners.values())
            add_game(careers, sheet, owners)
            await standings.save(tx, season.id, careers.items())

    async def recount(self, tx: Tx, changed: Iterable[Season]) -> None:
        """Call in the transaction that changes these seasons' past."""
        for season in changed:
            await seasons.mark_stale(tx, season.id)
            self.resume(season.id)

    async def recount_at(self, tx: Tx, guild_id: int, moments: Iterable[float]) -> None:
        calendar, moments = await Calendar.for_results(tx, guild_id), set(moments)
        await self.recount(
            tx, (each for each in calendar.seasons if any(map(each.covers, moments)))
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
                await self._count_again(_Count(season))
        except StoreUnavailableError:
            self._counting.pop(season_id, None)  # The next look at its board tries again.
        except Exception:
            self._counting.pop(season_id, None)
            log.exception("Season %d could not be counted", season_id)

    async def _count_again(self, count: _Count) -> None:
        """Make the season fresh, unless its past changes again first."""
        while True:
            async with self.db.reading() as tx:
                if await count.advance(tx):
                    continue
            async with self.db.transaction() as tx:
                if await count.is_outdated(tx):
                    return
                await count.save_some(tx)
                if not count.unsaved and not await count.next_piece(tx):
                    await standings.keep_only(tx, count.season.id, count.careers)
                    await seasons.mark_fresh(tx, count.season.id)
                    return
