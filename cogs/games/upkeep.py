"""Keeps games moving between interactions: their clocks, and their messages."""

import math
from contextlib import suppress
from functools import partial

from discord.ext import commands

from bot import worker
from bot.games import messages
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
        bot, match = self._bot, backlog.match
        for seat in match.seats:
            lane = SeatLane(bot, match.id, seat.number)
            if sight := backlog.seats.get(seat.number):
                bot.outbox.serve(lane, partial(lane.deliver, sight))
                continue
            bot.outbox.caught_up(lane)
            if seat.number in backlog.upkeep:
                bot.outbox.serve(UpkeepLane(lane))
        channel = ChannelLane(bot, match.id)
        if messages.for_channel(match):
            bot.outbox.serve(channel, partial(channel.deliver, (match, backlog.board)))
        else:
            bot.outbox.caught_up(channel)
        if backlog.wake_at is not None:
            self._alarm.wake_at(self._clock.tick_for(backlog.wake_at))

    async def _tick(self) -> float:
        return math.inf if self._shards_down else await self._timekeeper.tick()
