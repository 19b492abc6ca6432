"""Keeps games moving between interactions: their clocks, and their messages."""

import math
from contextlib import suppress

from discord.ext import commands

from bot.store import StoreUnavailableError
from bot.tables import clocks, delivery
from bot.tables.table import Table
from bot.tables.timekeeper import Timekeeper
from cogs.common import Bot
from cogs.common.alarm import Alarm, now
from cogs.play.courier import Courier


class GameUpkeep(commands.Cog):
    def __init__(self, bot: Bot, courier: Courier) -> None:
        self._db = bot.db
        self._courier = courier
        self._timekeeper = Timekeeper(bot.tables)
        self._alarm = Alarm(self._tick)
        self._shards_down = set(range(bot.config.shards))
        bot.tables.on_change = self._follow

    async def cog_load(self) -> None:
        await delivery.begin_again_if_restored(self._db)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._courier.catch_up()

    # Not `on_ready`, which does not come again when one shard of several starts a new session.
    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_is_up(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._alarm.wake_at(now())

    @commands.Cog.listener("on_shard_disconnect")
    async def shard_is_down(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        await self._stop_clocks()

    async def cog_unload(self) -> None:
        await self._alarm.stop()
        await self._courier.stop()
        await self._stop_clocks()

    async def _stop_clocks(self) -> None:
        with suppress(StoreUnavailableError):
            await self._timekeeper.stop(now())

    def _follow(self, table: Table) -> None:
        self._courier.follow(table)
        if table.row.wake_at is not None:
            self._alarm.wake_at(min(table.row.wake_at, now() + clocks.HOUR))

    async def _tick(self) -> float:
        return math.inf if self._shards_down else await self._timekeeper.tick(now())
