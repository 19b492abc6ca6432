"""Keeps games moving between interactions: their clocks, and their messages."""

import math
from contextlib import suppress

from discord.ext import commands

from bot import worker
from bot.games.messages import Due
from bot.games.sights import Backlog
from bot.store import StoreUnavailableError
from cogs.common import Bot
from cogs.common.alarm import Alarm
from cogs.games.channel import ChannelLane
from cogs.games.dms import SeatLane, UpkeepLane


class GameUpkeep(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot, self._clock, self._timekeeper = bot, bot.games.clock, bot.games.timekeeper
        self._alarm = Alarm(self._tick, lambda: self._clock.now().running)
        self._shards_down = set(range(bot.config.shards))
        bot.games.watch(self._follow)

    async def cog_load(self) -> None:
        worker.MOVES.start()
        await self._timekeeper.start()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._timekeeper.catch_up()

    # Not `on_ready`, which does not come again when one shard of several starts a new session.
    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_is_up(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._alarm.wake_at(0)

    @commands.Cog.listener("on_shard_disconnect")
    async def shard_is_down(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._clock.stand()

    async def cog_unload(self) -> None:
        await self._alarm.stop()
        await self._bot.games.stop()
        await self._bot.outbox.stop()
        self._clock.stand()
        with suppress(StoreUnavailableError):
            await self._clock.store()

    def _follow(self, backlog: Backlog) -> None:
        """The seats come first, so that a prompt gets the last free slot and a board edit waits."""
        outbox = self._bot.outbox
        for number, due in enumerate(backlog.seats):
            lane = SeatLane(self._bot, backlog.game_id, number)
            if due is Due.NEWS:
                outbox.serve(lane)
                continue
            outbox.caught_up(lane)
            if due is Due.UPKEEP:
                outbox.serve(UpkeepLane(lane))
        channel = ChannelLane(self._bot, backlog.game_id)
        if backlog.channel:
            outbox.serve(channel)
        else:
            outbox.caught_up(channel)
        if backlog.wake_at is not None:
            self._alarm.wake_at(self._clock.tick_for(backlog.wake_at))

    async def _tick(self) -> float:
        return math.inf if self._shards_down else await self._timekeeper.tick()
