"""Letting computers move: outside any transaction, and one game after another."""

import asyncio
import logging

from bot import worker
from bot.games import thinking, turns
from bot.games.daily import tries
from bot.games.match import NoSuchGameError
from bot.games.seat import Submission
from bot.games.table import Table
from bot.games.turns import Mover
from bot.games.writer import Writer
from bot.riichi.players import Level
from bot.store import StoreUnavailableError

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
_UNWATCHED = 0
"""Games that nobody is waiting on share one place in the line."""


class Computers:
    def __init__(self, writer: Writer, decide: thinking.Decide) -> None:
        self._writer, self._decide = writer, decide
        writer.watchers.append(self._follow)
        self._due: dict[int, Table] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def _follow(self, table: Table) -> None:
        if not table.thinking:
            self._due.pop(table.id, None)
            return
        self._due[table.id] = table
        if table.id not in self._tasks:
            self._tasks[table.id] = asyncio.create_task(self._play(table.id))

    async def moved(self, game_id: int, seconds: float) -> None:
        """Wait until no computer is to move in a game, but no longer than this."""
        if task := self._tasks.get(game_id):
            await asyncio.wait([task], timeout=seconds)

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _play(self, game_id: int) -> None:
        """Each commit comes back through `_follow`, which says whether more is due."""
        while table := self._due.get(game_id):
            try:
                await self._submit(game_id, await self._think(table) if table.is_readable else [])
            except NoSuchGameError:
                self._due.pop(game_id, None)
            except Exception as error:
                if not isinstance(error, StoreUnavailableError):
                    log.exception("A computer in game %d could not move", game_id)
                await asyncio.sleep(RETRY_SECONDS)
        del self._tasks[game_id]

    async def _think(self, table: Table) -> list[Submission]:
        owner = table.owner if table.players else _UNWATCHED
        position = self._decide, table.snapshot or ""
        try:
            moves = await worker.MOVES.run(owner, thinking.next_moves, *position, table.computers)
        except worker.TooMuchWorkError:  # It may be this position that a level cannot finish.
            hasty = dict.fromkeys(table.computers, Level.NORMAL)
            moves = await worker.MOVES.run(owner, thinking.next_moves, *position, hasty)
        return [Submission(*move) for move in moves]

    async def _submit(self, game_id: int, moves: list[Submission]) -> None:
        """As many of them as are still a computer's to make."""
        async with self._writer.changing(game_id) as (tx, table):
            for move in moves:
                if not (table.thinking and move.seat in table.computers):
                    break
                made = await tries.as_for_everyone(tx, table, move)
                # The later moves were worked out from this one.
                if not turns.submit(table, made, Mover.COMPUTER) or made != move:
                    break
            turns.advance(table)
