"""Bringing a game's channel up to date, a message at a time."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.tables import messages, records, votes
from bot.tables.match import Match, NoSuchGameError
from bot.tables.messages import ToChannel
from cogs.common import Bot, Reader, Reply
from cogs.play import board
from cogs.play.dms import send_dm
from cogs.play.layout import pinging, reader_at


@dataclass(frozen=True)
class ChannelLane:
    """A channel that refuses us is left behind: the game goes on in DMs."""

    bot: Bot = field(compare=False, repr=False)
    game_id: int
    is_urgent = False

    def due(self, match: Match) -> ToChannel | None:
        return messages.for_channel(match)

    async def deliver(self, match: Match | None = None) -> None:
        with suppress(NoSuchGameError):
            match = match or await self.bot.tables.get(self.game_id)
            if message := self.due(match):
                reader = await reader_at(self.bot, match)
                if not self.bot.outbox.may_post(match.terms.channel_id, files=True):
                    reader = replace(reader, pictures=False)
                posted = await self._show(match, message, reader)
                await self.bot.tables.posted(match, message, posted)

    async def _show(self, match: Match, message: ToChannel, reader: Reader) -> int | None:
        db, shown = self.bot.db, match.board
        match message:
            case ToChannel.RETIRE_BOARD:
                view = await records.public_ending(db, match, shown.deal)
                proof = await records.wall_hash(db, match, shown.deal)
                await self._rewrite(match, board.board(reader, match, view, proof))
            case ToChannel.ENDING:
                if view := await records.public_ending(db, match, shown.endings):
                    await self._post(match, board.ending(reader, match, view), shown.endings)
            case ToChannel.BOARD:
                view = match.table_view() if match.is_playing else None
                proof = await records.wall_hash(db, match, match.deal)
                reply = board.board(reader, match, view, proof)
                if not await self._rewrite(match, reply):
                    return await self._post(match, reply, match.deal, shown.message_id)
            case ToChannel.VOTE:
                reply = pinging(board.vote(reader.say, match), votes.undecided(match))
                await self._post(match, reply, match.votes)
            case ToChannel.GAME_END:
                reply = await board.game_end(reader, match, await records.headers(db, match))
                if not await self._post(match, pinging(reply, match.players)):
                    for seat in match.players:
                        await self.bot.outbox.pacer.turn(urgent=False)
                        await send_dm(self.bot, seat, lambda: reply, match.id, message)
        return None

    async def _post(self, match: Match, reply: Reply, *which: object) -> int | None:
        identity = match.id, self.due(match), *which
        return await self.bot.outbox.post(match.terms.channel_id, reply, *identity)

    async def _rewrite(self, match: Match, reply: Reply) -> bool:
        channel_id, board_id = match.terms.channel_id, match.board.message_id
        return board_id is not None and await self.bot.outbox.rewrite(channel_id, board_id, reply)
