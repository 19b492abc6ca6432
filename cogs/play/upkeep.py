"""Keeps games moving between interactions: their clocks, and their messages."""

import math
from contextlib import suppress

from discord.ext import commands

from bot.store import StoreUnavailableError
from bot.tables import clocks
from bot.tables.table import Table
from bot.tables.timekeeper import Timekeeper
from cogs.common import Bot
from cogs.common.alarm import Alarm, now
from cogs.play.courier import Courier


class GameUpkeep(commands.Cog):
    def __init__(self, bot: Bot, courier: Courier) -> None:
        self._courier = courier
        self._timekeeper = Timekeeper(bot.tables)
        self._alarm = Alarm(self._tick)
        self._is_connected = False
        bot.tables.on_change = self._follow

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.on_resumed()
        await self._courier.catch_up()

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        self._is_connected = True
        self._alarm.wake_at(now())

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        self._is_connected = False
        with suppress(StoreUnavailableError):
            await self._timekeeper.stop(now())

    async def cog_unload(self) -> None:
        await self._alarm.stop()
        await self._courier.stop()
        await self.on_disconnect()

    def _follow(self, table: Table) -> None:
        self._courier.follow(table)
        if table.row.wake_at is not None:
            self._alarm.wake_at(min(table.row.wake_at, now() + clocks.HOUR))

    async def _tick(self) -> float:
        return await self._timekeeper.tick(now()) if self._is_connected else math.inf
