"""Bringing a game's channel or thread up to date, a message at a time."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord

from bot.games import messages, records, votes
from bot.games.match import Match, NoSuchGameError, UnreadableGameError
from bot.games.messages import ToChannel
from bot.games.seat import LOBBY, Dms
from bot.text.markup import shorten
from cogs.common import Audience, Bot, Reply
from cogs.common.failures import Failure, failure_of
from cogs.common.limits import LONGEST_THREAD_NAME
from cogs.games import board, results
from cogs.games.layout import audience_at, mention, pinging, title

_THREAD_EXISTS = 160004


def table_channel(bot: Bot, match: Match) -> int:
    """The game's own thread, for as long as that takes messages."""
    thread_id = match.board.thread_id
    return thread_id if thread_id and bot.outbox.may_post(thread_id) else match.terms.channel_id


async def post_at_table(bot: Bot, match: Match, reply: Reply, identity: object) -> int | None:
    """If it is only now that the thread turns out to be locked or gone, the channel gets it."""
    first = table_channel(bot, match)
    posted = await bot.outbox.post(first, reply, identity)
    if posted is None and (instead := table_channel(bot, match)) != first:
        return await bot.outbox.post(instead, reply, identity)
    return posted


@dataclass(frozen=True)
class ChannelLane:
    """A channel that refuses us is left behind: the game goes on in DMs."""

    bot: Bot = field(compare=False, repr=False)
    game_id: int
    is_urgent = False

    def due(self, match: Match) -> ToChannel | None:
        return messages.for_channel(match)

    async def deliver(self, match: Match | None = None) -> None:
        with suppress(NoSuchGameError, UnreadableGameError):
            match = match or await self.bot.games.get(self.game_id)
            if message := self.due(match):
                audience = await audience_at(self.bot, match)
                if not self.bot.outbox.may_post(table_channel(self.bot, match), files=True):
                    audience = replace(audience, pictures=False)
                made = await self._show(match, message, audience)
                if self._has_lost_its_thread(match):
                    await self.bot.games.leave_thread(match.id)
                await self.bot.games.posted(match, message, made)

    def _has_lost_its_thread(self, match: Match) -> bool:
        at = table_channel(self.bot, match)
        return match.board.thread_id not in (None, at) and self.bot.outbox.may_post(at)

    async def _show(self, match: Match, message: ToChannel, audience: Audience) -> int | None:
        db, shown = self.bot.db, match.board
        match message:
            case ToChannel.THREAD:
                return await self._open_thread(match, audience)
            case ToChannel.RETIRE_BOARD:
                view = await records.public_ending(db, match, shown.deal)
                proof = await records.wall_hash(db, match, shown.deal)
                await self._rewrite(match, board.board(audience, match, view, proof))
            case ToChannel.RESULT:
                if view := await records.public_ending(db, match, shown.results):
                    await self._post(
                        match, results.hand_result(audience, match, view), shown.results
                    )
            case ToChannel.BOARD:
                view = match.table_view() if match.is_playing else None
                proof = await records.wall_hash(db, match, match.deal)
                reply = board.board(audience, match, view, proof)
                if not await self._rewrite(match, reply):
                    return await self._post(match, reply, match.deal, shown.message_id)
            case ToChannel.VOTE:
                reply = pinging(board.vote(audience.say, match), votes.undecided(match))
                await self._post(match, reply, match.votes)
            case ToChannel.GAME_END:
                await self._game_end(match, audience)
        return None

    async def _open_thread(self, match: Match, audience: Audience) -> int | None:
        """On the lobby's message, whose id it takes, so that a second try makes no second one."""
        channel, say = self.bot.get_channel(match.terms.channel_id), audience.say
        granted = self.bot.outbox.permissions(match.terms.channel_id) or discord.Permissions()
        may_open = granted.create_public_threads and granted.send_messages_in_threads
        if not (isinstance(channel, discord.TextChannel) and may_open):
            return None
        lobby_id = match.board.message_id or await self._post(match, board.lobby(say, match))
        if lobby_id is None:
            return None
        name = shorten(f"{title(say, match)} · {say.join(match.names(say))}", LONGEST_THREAD_NAME)
        try:
            lobby = channel.get_partial_message(lobby_id)
            await lobby.create_thread(name=name, auto_archive_duration=10080)
        except discord.HTTPException as error:
            if failure_of(error) is Failure.OUTAGE:
                raise
            if error.code != _THREAD_EXISTS:
                return None
        await self._add_players(match, lobby_id)
        return lobby_id

    async def _add_players(self, match: Match, thread_id: int) -> None:
        """A thread is listed only for its members. Someone may have left the server."""
        for seat in match.players:
            await self.bot.outbox.pacer.turn(urgent=False)
            try:
                await self.bot.http.add_user_to_thread(thread_id, seat.user_id or 0)
            except discord.HTTPException as error:
                if failure_of(error) is Failure.OUTAGE:
                    raise

    async def _game_end(self, match: Match, audience: Audience) -> None:
        """In the thread, and where the game was opened. Those with DMs are alerted there."""
        unreached = [seat for seat in match.players if seat.inbox.dms is not Dms.OPEN]
        headers, note = await records.headers(self.bot.db, match), " ".join(map(mention, unreached))
        reply = await results.game_result(audience, match, headers, note)
        if table_channel(self.bot, match) != match.terms.channel_id:
            await self._post(match, reply)
            await self.bot.outbox.pacer.turn(urgent=False)
        await self.bot.outbox.post(match.terms.channel_id, pinging(reply, unreached), match.id)

    async def _post(self, match: Match, reply: Reply, *which: object) -> int | None:
        return await post_at_table(self.bot, match, reply, (match.id, self.due(match), which))

    async def _rewrite(self, match: Match, reply: Reply) -> bool:
        is_lobby, board_id = match.board.deal == LOBBY, match.board.message_id
        channel_id = match.terms.channel_id if is_lobby else table_channel(self.bot, match)
        return board_id is not None and await self.bot.outbox.rewrite(channel_id, board_id, reply)
