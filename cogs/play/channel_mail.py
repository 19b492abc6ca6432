"""Bringing a game's channel up to date, a message at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.store import games
from bot.store.game_rows import HandRow, Seat
from bot.tables import chores
from bot.tables.chores import ChannelChore
from bot.tables.table import Table
from cogs.common import Bot, Reader, Reply, load_reader
from cogs.play import board, mail
from cogs.play.layout import pinging
from cogs.play.seat_mail import SeatMail


async def channel_reader(bot: Bot, table: Table) -> Reader:
    row = table.row
    return await load_reader(bot.db, user_id=None, guild_id=row.guild_id, discord_locale=row.locale)


@dataclass(frozen=True)
class ChannelMail:
    bot: Bot
    table: Table

    async def do(self, chore: ChannelChore) -> None:
        """A channel that refuses us is left behind: the game goes on in DMs."""
        reader = await channel_reader(self.bot, self.table)
        try:
            shown = await self._show(chore, reader)
        except discord.Forbidden:
            await self.bot.pacer.turn(urgent=False)
            shown = await self._show(chore, replace(reader, pictures=False))
        async with self.bot.tables.changing(self.table.id) as (_, table):
            table.row = replace(table.row, **shown)

    async def _show(self, chore: ChannelChore, reader: Reader) -> dict[str, Any]:
        """Do the chore, and return what the game's row should now say was shown."""
        table, row = self.table, self.table.row
        match chore:
            case ChannelChore.RETIRE_BOARD:
                reply = board.last_board(reader, table, await self._hand(row.board_deal))
                await mail.rewrite(self.bot, row.channel_id, row.board_id or 0, reply)
                return {"board_id": None, "board_shown": ""}
            case ChannelChore.ENDING:
                if hand := await self._hand(row.endings_shown):
                    await self._post(board.ending(reader, table, hand), "ending", hand.number)
                return {"endings_shown": row.endings_shown + 1}
            case ChannelChore.BOARD:
                return await self._board(reader)
            case ChannelChore.MOTION:
                waiting = [seat for seat in table.players if not seat.agrees]
                await self._post(board.motion(reader.say, table), "vote", row.motions, to=waiting)
                return {"motions_shown": row.motions}
            case ChannelChore.GAME_END:
                await self._game_end(reader)
                return {"end_shown": True}

    async def _board(self, reader: Reader) -> dict[str, Any]:
        table, row = self.table, self.table.row
        hand = await self._hand(row.deal)
        reply = board.board(reader, table, hand) if hand else board.lobby(reader.say, table)
        board_id = row.board_id
        if not (board_id and await mail.rewrite(self.bot, row.channel_id, board_id, reply)):
            board_id = await self._post(reply, "board", row.deal, board_id)
        return {
            "board_id": board_id,
            "board_deal": row.deal,
            "board_shown": chores.board_version(table),
        }

    async def _game_end(self, reader: Reader) -> None:
        table = self.table
        async with self.bot.db.reading() as tx:
            hands = await games.hands(tx, table.id)
        reply = await board.game_end(reader, table, hands)
        if not await self._post(reply, "end", to=table.players):
            for seat in table.players:
                await self.bot.pacer.turn(urgent=False)
                await SeatMail(self.bot, table, seat).direct(lambda: reply, "end")

    async def _hand(self, number: int) -> HandRow | None:
        async with self.bot.db.reading() as tx:
            return await games.hand(tx, self.table.id, number)

    async def _post(self, reply: Reply, *identity: object, to: Sequence[Seat] = ()) -> int | None:
        row = self.table.row
        try:
            return await mail.post(
                self.bot, row.channel_id, reply, row.id, *identity, pings=pinging(to)
            )
        except discord.HTTPException as error:
            # It may be only Attach Files that we lack, which `do` gets round.
            if not mail.is_final(error) or (reply.picture and isinstance(error, discord.Forbidden)):
                raise
            return None
