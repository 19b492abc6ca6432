"""The one routine that brings messages up to date: after a commit, at start-up, after a failure."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from bot.riichi.tiles import SEATS
from bot.store import games
from bot.tables import chores
from bot.tables.pacer import Pacer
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
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._pacer = Pacer(bot.config.calls_per_second)
        self._running: dict[Lane, asyncio.Task[None]] = {}
        self._changed: set[Lane] = set()
        self._held: Counter[Lane] = Counter()
        self._retries: dict[Lane, asyncio.TimerHandle] = {}
        self._stopped = False

    def follow(self, table: Table) -> None:
        for seat in table.seats:
            if chores.for_seat(table, seat):
                self._start(Lane(table.id, seat.seat))
        if chores.for_channel(table):
            self._start(Lane(table.id))

    async def catch_up(self) -> None:
        async with self._bot.db.reading() as tx:
            behind = await games.unsent(tx)
        for game_id in behind:
            for seat in (*range(SEATS), None):
                self._start(Lane(game_id, seat))
            await asyncio.sleep(0)

    @contextmanager
    def holding(self, lane: Lane) -> Iterator[None]:
        """Keep off a lane while an interaction's response serves it for free."""
        self._held[lane] += 1
        try:
            yield
        finally:
            self._held -= Counter([lane])
            self._start(lane)

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        for retry in self._retries.values():
            retry.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, lane: Lane, failures: int = 0) -> None:
        if retry := self._retries.pop(lane, None):
            retry.cancel()
        if lane in self._running:
            self._changed.add(lane)
        elif not (self._stopped or lane in self._held):
            self._running[lane] = asyncio.create_task(self._serve(lane, failures))

    async def _serve(self, lane: Lane, failures: int) -> None:
        try:
            while await self._next_chore(lane) or lane in self._changed:
                pass
        except NoSuchGameError:
            pass
        except Exception as error:
            if isinstance(error, mail.FAILURES):
                log.warning("A message of game %d is delayed: %r", lane.game_id, error)
            else:
                log.exception("A message of game %d failed", lane.game_id)
            delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
            loop = asyncio.get_running_loop()
            self._retries[lane] = loop.call_later(delay, self._start, lane, failures + 1)
        finally:
            del self._running[lane]
            self._changed.discard(lane)

    async def _next_chore(self, lane: Lane) -> bool:
        """Do one, and say whether there was one to do."""
        chore = await self._find_chore(lane)
        if chore is None:
            return False
        if not self._pacer.take():
            # The game may move on while we queue, and then one edit covers several moves.
            del chore
            await self._pacer.turn(urgent=lane.seat is not None)
            chore = await self._find_chore(lane)
        if chore:
            await chore()
        return True

    async def _find_chore(self, lane: Lane) -> Callable[[], Awaitable[None]] | None:
        self._changed.discard(lane)
        table = await self._bot.tables.get(lane.game_id)
        if lane in self._held:
            return None
        if lane.seat is None:
            if in_channel := chores.for_channel(table):
                return partial(ChannelMail(self._bot, self._pacer, table).do, in_channel)
        elif lane.seat < len(table.seats):
            seat = table.seats[lane.seat]
            if in_private := chores.for_seat(table, seat):
                return partial(SeatMail(self._bot, self._pacer, table, seat).do, in_private)
        return None
