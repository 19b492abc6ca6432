"""Waking games when their clocks fall due, and giving back time when the bot was down."""

import logging
import math

from bot.store import StoreUnavailableError, games, memos
from bot.tables import clocks, play
from bot.tables.service import NoSuchGameError, Tables

log = logging.getLogger(__name__)

_LAST_ALIVE = "games:last-alive"
_GAMES_AT_A_TIME = 20
_RETRY_SECONDS = 10


class Timekeeper:
    """After a crash the last sign of life is a little early, so players only ever gain time."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._is_running = False
        self._noted_at = -math.inf

    async def tick(self, now: float) -> float:
        """Do some of what is due, and return when to be called again."""
        try:
            return await self._tick(now)
        except StoreUnavailableError:
            # Nobody can move meanwhile, so this is time to give back too.
            self._is_running = False
            return now + _RETRY_SECONDS

    async def stop(self, now: float) -> None:
        """The bot cannot hear players from now until the next `tick`."""
        if self._is_running:
            self._is_running = False
            await self._note_alive(now)

    async def _tick(self, now: float) -> float:
        db = self._tables.db
        if not self._is_running:
            await self._give_back(now)
        elif now - self._noted_at >= clocks.MINUTE:
            await self._note_alive(now)
        async with db.reading() as tx:
            due = await games.due(tx, now, _GAMES_AT_A_TIME)
        for game_id in due:
            await self._wake(game_id, now)
        async with db.reading() as tx:
            at = await games.next_wake(tx)
        return math.inf if at is None else min(at, now + clocks.HOUR)

    async def _wake(self, game_id: int, now: float) -> None:
        try:
            async with self._tables.changing(game_id) as (_, table):
                play.wake(table, now)
        except NoSuchGameError:
            pass
        except StoreUnavailableError:
            raise
        except Exception:
            log.exception("Game %d could not move on, and will be tried again", game_id)
            async with self._tables.db.transaction() as tx:
                await games.postpone(tx, game_id, now + clocks.HOUR)

    async def _give_back(self, now: float) -> None:
        async with self._tables.db.transaction() as tx:
            if (last := await memos.recall(tx, _LAST_ALIVE)) and now > float(last):
                await games.give_back(tx, now - float(last))
            await memos.remember(tx, _LAST_ALIVE, repr(now))
        self._is_running, self._noted_at = True, now

    async def _note_alive(self, now: float) -> None:
        async with self._tables.db.transaction() as tx:
            await memos.remember(tx, _LAST_ALIVE, repr(now))
        self._noted_at = now
