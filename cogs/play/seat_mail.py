"""Bringing one player's DMs up to date, a message at a time."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.store.game_rows import Seat
from bot.tables import delivery, play
from bot.tables.chores import SeatChore
from bot.tables.table import Table
from bot.text.play import relative
from cogs.common import Bot, Reply
from cogs.common.alarm import now
from cogs.common.emojis import tile_emojis
from cogs.play import mail
from cogs.play.layout import hand_button, lines, mention, pinging, title
from cogs.play.screen import Screen, reader_at


@dataclass(frozen=True)
class SeatMail:
    bot: Bot
    table: Table
    seat: Seat

    async def do(self, chore: SeatChore) -> None:
        match chore:
            case SeatChore.RETIRE_PROMPT:
                await self._retire_prompt()
            case SeatChore.NOTICE:
                await self._notify()
            case SeatChore.PROMPT if self.seat.dms_closed:
                await self._prompt_in_public()
            case SeatChore.PROMPT:
                await self._prompt()

    async def direct(self, build: Callable[[], Reply], *identity: object) -> int | None:
        """Send a DM and return its id, or None if the player takes none."""

        async def attempt() -> int:
            channel_id = self.seat.dm_channel_id or await self._open_dms()
            return await mail.post(self.bot, channel_id, build(), self.table.id, *identity)

        try:
            return await tile_emojis(self.bot).sending(attempt)
        except discord.HTTPException as error:
            if not mail.is_final(error):
                raise
            return None

    async def _open_dms(self) -> int:
        channel = await self.bot.create_dm(discord.Object(self.seat.user_id or 0))
        async with self.bot.tables.changing(self.table.id) as (_, table):
            if (seat := table.seats[self.seat.seat]).user_id:
                seat.dm_channel_id = channel.id
        await self.bot.pacer.turn(urgent=True)
        return channel.id

    async def _prompt(self) -> None:
        seat = self.seat
        screen = await Screen.load(self.bot, self.table, seat)
        # A resumed game asks the same decision again, and `motions` tells the two apart.
        if dm := await self.direct(screen.full, "prompt", seat.asked, self.table.row.motions):
            await self._prompted(dm)
            return
        async with self.bot.tables.changing(self.table.id) as (_, table):
            play.close_dms(table, table.seats[seat.seat], now())

    async def _prompt_in_public(self) -> None:
        """A turn is public knowledge. A claim is not, and goes unannounced."""
        seat = self.seat
        if seat.on_turn and not (seat.seen == seat.asked and seat.told_closed):
            say = (await reader_at(self.bot, self.table, seat)).say
            text = lines(
                say("play-your-turn", game=title(say, self.table)),
                "" if seat.told_closed else say("play-dms-closed"),
            )
            reply = Reply(text, controls=[hand_button(say, self.table)])
            await self._mention(reply, "turn", seat.asked, self.table.row.motions)
        await self._prompted(None)

    async def _prompted(self, dm: int | None) -> None:
        tables, seat = self.bot.tables, self.seat
        await delivery.prompted(tables, self.table.id, seat.seat, seat.asked, now(), dm=dm)

    async def _notify(self) -> None:
        seat = self.seat
        say = (await reader_at(self.bot, self.table, seat)).say
        when = relative(seat.deadline or now())
        text = say(f"play-notice-{seat.notice}", game=title(say, self.table), when=when)
        reply = Reply(text, controls=[hand_button(say, self.table)])
        identity = (seat.notice, seat.seen, seat.prompted)
        if seat.dms_closed:
            await self._mention(reply, *identity)
        else:
            await self.direct(lambda: reply, *identity)
        async with self.bot.tables.changing(self.table.id) as (_, table):
            if table.seats[seat.seat].notice is seat.notice:
                table.seats[seat.seat].notice = None

    async def _mention(self, reply: Reply, *identity: object) -> None:
        row, seat = self.table.row, self.seat
        addressed = Reply(f"{mention(seat)} {reply.content}", controls=reply.controls)
        try:
            await mail.post(
                self.bot, row.channel_id, addressed, row.id, *identity, pings=pinging([seat])
            )
        except discord.HTTPException as error:
            if not mail.is_final(error):
                raise

    async def _retire_prompt(self) -> None:
        seat = self.seat
        if seat.dm_channel_id and seat.prompt_id:
            screen = await Screen.load(self.bot, self.table, seat)
            note = screen.reader.say("play-timed-out" if seat.timeouts else "play-moved-on")
            reply = screen.spent(note) if seat in self.table.players else Reply(note)
            await mail.rewrite(self.bot, seat.dm_channel_id, seat.prompt_id, reply)
        async with self.bot.tables.changing(self.table.id) as (_, table):
            if table.seats[seat.seat].prompt_id == seat.prompt_id:
                table.seats[seat.seat].prompt_id = table.seats[seat.seat].prompted = None
