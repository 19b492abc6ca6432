"""Tournaments as they were last read, so that a roomful of taps costs one reading."""

import asyncio
from collections import OrderedDict
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.errors import RefusalError
from bot.store import Database, Tx
from bot.tournaments import store as tournaments
from bot.tournaments.tournament import Tournament

MOST_KEPT = 64


class Copies:
    """A copy is good while its tournament's version stands, which every change raises."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._kept: OrderedDict[int, Tournament] = OrderedDict()
        self._reading: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, tournament_id: int, guild_id: int | None = None) -> Tournament:
        """As it was last committed. With `guild_id`, one of another server is refused."""
        async with (
            self._reading.setdefault(tournament_id, asyncio.Lock()),
            self._db.reading() as tx,
        ):
            event = self._kept[tournament_id] = await self.load(tx, tournament_id, guild_id)
        self._kept.move_to_end(tournament_id)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return event

    async def load(self, tx: Tx, tournament_id: int, guild_id: int | None = None) -> Tournament:
        """As a transaction sees it. That may yet be rolled back, so it is not kept."""
        row = await tournaments.get(tx, tournament_id)
        if row is None or guild_id not in (None, row.guild_id):
            raise RefusalError("event-gone")
        kept = self._kept.get(tournament_id)
        if kept is None or kept.row.version != row.version:
            return await Tournament.load(tx, row, kept)
        return kept if kept.row == row else replace(kept, row=row)
