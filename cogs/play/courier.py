"""The one routine that brings messages up to date: after a commit, at start-up, after a failure."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from bot.store import games
from bot.tables import chores
from bot.tables.service import NoSuchGameError
from bot.tables.table import Table
from cogs.common import Bot
from cogs.play import mail
from cogs.play.channel_mail import ChannelMail
from cogs.play.seat_mail import SeatMail

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 8, 30, 120, 600)


class Lane(NamedTuple):
    """One audience of one game: a seat, or the channel. Each is served in order, and on its own."""

    game_id: int
    seat: int | None = None


class Courier:
    """Every chore ends in a commit, and `follow` then finds the lane's next one."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._running: dict[Lane, asyncio.Task[None]] = {}
        self._held: Counter[Lane] = Counter()
        self._behind: set[Lane] = set()
        """Lanes that are to be served as soon as they are neither running nor held."""
        self._retries: dict[Lane, asyncio.TimerHandle] = {}
        self._stopped = False

    def follow(self, table: Table) -> None:
        """`table` has just been committed, so a lane that can go at once need not read it."""
        for lane in _lanes(table):
            if self._chore(lane, table):
                self._start(lane, table)
            else:
                self._behind.discard(lane)

    async def catch_up(self) -> None:
        async with self._bot.db.reading() as tx:
            unsent = await games.unsent(tx)
        for game_id in unsent:
            try:
                table = await self._bot.tables.get(game_id)
            except NoSuchGameError:
                pass
            except Exception:
                log.exception("Game %d could not be read", game_id)
            else:
                for lane in _lanes(table):
                    if self._chore(lane, table):
                        self._start(lane)

    @contextmanager
    def holding(self, lane: Lane) -> Iterator[None]:
        """Keep off a lane while an interaction's response serves it for free."""
        self._held[lane] += 1
        try:
            yield
        finally:
            self._held -= Counter([lane])
            if lane in self._behind:
                self._start(lane)

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        for retry in self._retries.values():
            retry.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, lane: Lane, table: Table | None = None, failures: int = 0) -> None:
        if retry := self._retries.pop(lane, None):
            retry.cancel()
        if self._stopped or lane in self._running or lane in self._held:
            self._behind.add(lane)
            return
        self._behind.discard(lane)
        # The game may move on while a lane waits its turn, and then one edit covers several moves.
        at_once = table if table and self._bot.pacer.take() else None
        self._running[lane] = asyncio.create_task(self._serve(lane, at_once, failures))

    async def _serve(self, lane: Lane, table: Table | None, failures: int) -> None:
        try:
            table = table or await self._read_in_turn(lane)
            if lane in self._held:
                self._behind.add(lane)
            elif chore := self._chore(lane, table):
                await chore()
        except NoSuchGameError:
            self._behind.discard(lane)
        except Exception as error:
            self._retry(lane, error, failures)
        finally:
            del self._running[lane]
        if lane in self._behind:
            self._start(lane)

    async def _read_in_turn(self, lane: Lane) -> Table:
        await self._bot.pacer.turn(urgent=lane.seat is not None)
        self._behind.discard(lane)
        return await self._bot.tables.get(lane.game_id)

    def _retry(self, lane: Lane, error: Exception, failures: int) -> None:
        if isinstance(error, mail.FAILURES):
            log.warning("A message of game %d is delayed: %r", lane.game_id, error)
        else:
            log.error("A message of game %d failed", lane.game_id, exc_info=error)
        self._behind.discard(lane)
        delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
        loop = asyncio.get_running_loop()
        self._retries[lane] = loop.call_later(delay, self._start, lane, None, failures + 1)

    def _chore(self, lane: Lane, table: Table) -> Callable[[], Awaitable[None]] | None:
        if lane.seat is None:
            if in_channel := chores.for_channel(table):
                return partial(ChannelMail(self._bot, table).do, in_channel)
        elif lane.seat < len(table.seats):
            seat = table.seats[lane.seat]
            if in_private := chores.for_seat(table, seat):
                return partial(SeatMail(self._bot, table, seat).do, in_private)
        return None


def _lanes(table: Table) -> list[Lane]:
    """The seats first, so that a prompt gets the last free slot and a board edit waits."""
    return [Lane(table.id, seat) for seat in (*range(len(table.seats)), None)]
