"""What happens to games with nobody tapping: at start-up, and when their clocks fall due."""

import asyncio
import logging
import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.games import clocks, messages, store, turns, votes
from bot.games.match import NoSuchGameError
from bot.games.running_clock import RunningClock
from bot.games.table import Table
from bot.games.writer import Writer
from bot.store import StoreUnavailableError, files, memos

log = logging.getLogger(__name__)

_GAMES_AT_A_TIME = 20
_RETRY_SECONDS = 10


@dataclass(frozen=True)
class Timekeeper:
    writer: Writer
    clock: RunningClock

    async def start(self) -> None:
        """After a restore, ask everyone again, since the backup's prompts are out of date."""
        async with self.writer.db.transaction() as tx:
            if await memos.forget(tx, files.IS_BACKUP):
                for game_id in await store.open_games(tx):
                    async with self.writer.changing_in(tx, game_id) as table:
                        messages.prompt_again(table)
                        table.era = 1 + secrets.randbelow(2**32)
                        # Buttons of votes put since the backup must match no new vote's number.
                        table.board.version, table.votes = "", int(table.now.wall)

    async def catch_up(self) -> None:
        """Take up each game with a message due, or a computer to move.

        Downtime moves deadlines, and so may have outdated the messages of any open game.
        """
        async with self.writer.db.reading() as tx:
            pending, others = await store.pending(tx), await store.open_games(tx)
        await self._advance(pending)
        await self._advance([each for each in others if await self._is_pending(each)])

    async def _is_pending(self, game_id: int) -> bool:
        try:
            async with self.writer.db.reading() as tx:
                table = await Table.load(tx, game_id)
        except Exception as error:  # One damaged game must hold up no other.
            log.warning("Game %d cannot be read: %s", game_id, type(error).__name__)
            return False
        table.now = self.clock.now()
        return table.pending

    async def _advance(self, game_ids: list[int]) -> None:
        for game_id in game_ids:
            while True:
                with suppress(StoreUnavailableError):
                    await self._change(game_id, turns.advance)
                    break
                await asyncio.sleep(_RETRY_SECONDS)

    async def tick(self) -> float:
        """Do some of what has fallen due, and return when to be called again."""
        try:
            await self.clock.tick()
            async with self.writer.db.reading() as tx:
                for game_id in await store.due(tx, self.clock.now().running, _GAMES_AT_A_TIME):
                    await self._change(game_id, _wake)
                at = await store.next_wake(tx)
        except StoreUnavailableError:
            self.clock.stand(since_stored=True)  # Nobody could move, for all we know.
            return self.clock.now().running + _RETRY_SECONDS
        return math.inf if at is None else self.clock.tick_for(at)

    async def _change(self, game_id: int, change: Callable[[Table], None]) -> None:
        """A fault in one game holds up no other."""
        try:
            with suppress(NoSuchGameError):
                async with self.writer.changing(game_id) as (_, table):
                    change(table)
        except StoreUnavailableError:
            raise
        except Exception:
            log.exception("Game %d could not move on, and will be tried again", game_id)
            async with self.writer.db.transaction() as tx:
                await store.postpone(tx, game_id, self.clock.now().running + clocks.HOUR)


def _wake(table: Table) -> None:
    turns.wake(table)
    votes.count(table)  # The last undecided player may now be away.
