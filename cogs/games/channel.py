"""Bringing a game's channel or thread up to date, a message at a time."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord

from bot.games import messages
from bot.games.match import Match, NoSuchGameError, Place
from bot.games.messages import ToChannel
from bot.games.seat import LOBBY, Dms
from bot.riichi.game.view import TableView
from bot.text.markup import shorten
from cogs.common import Audience, Bot, Reply
from cogs.common.failures import Failure, failure_of
from cogs.common.limits import LONGEST_THREAD_NAME
from cogs.games import board, results
from cogs.games.layout import audience_at, mention, pinging, title

_THREAD_EXISTS = 160004


@dataclass(frozen=True)
class ChannelLane:
    """A channel that refuses us is left behind: the game goes on in DMs."""

    bot: Bot = field(compare=False, repr=False)
    game_id: int
    is_urgent = False

    async def deliver(self) -> None:
        with suppress(NoSuchGameError):
            match, view = await self.bot.games.for_channel(self.game_id)
            if match.terms.place and (message := messages.for_channel(match)):
                await GameChannel(self.bot, match, match.terms.place).show(message, view)


@dataclass(frozen=True)
class GameChannel:
    """A game's thread while that takes messages, or else the channel where it was opened."""

    bot: Bot
    match: Match
    place: Place

    @property
    def id(self) -> int:
        thread = self.match.board.thread_id
        return thread if thread and self.bot.outbox.may_post(thread) else self.place.channel_id

    async def post(self, reply: Reply, identity: object) -> int | None:
        """If the thread now turns out to be locked or gone, the channel gets it instead."""
        posted = await self.bot.outbox.post(first := self.id, reply, identity)
        if posted is None and self.id != first:
            return await self.bot.outbox.post(self.id, reply, identity)
        return posted

    async def show(self, message: ToChannel, view: TableView | None) -> None:
        bot, match = self.bot, self.match
        if message is ToChannel.BOARD and match.is_playing and view is None:
            return  # Its hand cannot be read.
        audience = await audience_at(bot, match)
        if not bot.outbox.may_post(self.id, files=True):
            audience = replace(audience, pictures=False)
        made = await self._make(message, audience, view)
        is_lost = match.board.thread_id not in (None, self.id) and bot.outbox.may_post(self.id)
        await bot.games.posted(match, message, made, thread_is_lost=is_lost)

    async def _make(
        self, message: ToChannel, audience: Audience, view: TableView | None
    ) -> int | None:
        records, match, shown = self.bot.games.records, self.match, self.match.board
        match message:
            case ToChannel.THREAD:
                return await self._open_thread(audience)
            case ToChannel.RETIRE_BOARD:
                view = await records.public_ending(match, shown.deal)
                proof = await records.wall_hash(match, shown.deal)
                await self._rewrite(board.board(audience, match, view, proof))
            case ToChannel.RESULT:
                if view := await records.public_ending(match, shown.results):
                    await self._post(results.hand_result(audience, match, view), shown.results)
            case ToChannel.BOARD:
                proof = await records.wall_hash(match, match.deal)
                reply = board.board(audience, match, view, proof)
                if not await self._rewrite(reply):
                    return await self._post(reply, match.deal, shown.message_id)
            case ToChannel.VOTE:
                reply = pinging(board.vote(audience.say, match), match.undecided)
                return await self._post(reply, match.votes)
            case ToChannel.SETTLE_VOTE if shown.vote_id:
                reply = board.settled_vote(audience.say, match, shown.votes)
                await self.bot.outbox.rewrite(self.id, shown.vote_id, reply)
            case ToChannel.GAME_END:
                await self._game_end(audience)
        return None

    async def _open_thread(self, audience: Audience) -> int | None:
        """It is opened on the lobby's message, and shares its id, so a retry cannot make two."""
        match, say, channel = self.match, audience.say, self.bot.get_channel(self.place.channel_id)
        granted = self.bot.outbox.permissions(self.place.channel_id) or discord.Permissions()
        may_open = granted.create_public_threads and granted.send_messages_in_threads
        if not (isinstance(channel, discord.TextChannel) and may_open):
            return None
        lobby_id = match.board.message_id or await self._post(board.lobby(say, match))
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
        await self._add_players(lobby_id)
        return lobby_id

    async def _add_players(self, thread_id: int) -> None:
        """A thread is listed only for its members. Someone may have left the server."""
        for user_id in self.match.by_user_id:
            await self.bot.outbox.pacer.turn(urgent=False)
            try:
                await self.bot.http.add_user_to_thread(thread_id, user_id)
            except discord.HTTPException as error:
                if failure_of(error) is Failure.OUTAGE:
                    raise

    async def _game_end(self, audience: Audience) -> None:
        """In the thread, and where the game was opened. Those with DMs are alerted there."""
        match = self.match
        unreached = [seat for seat in match.players if seat.inbox.dms is not Dms.OPEN]
        note = " ".join(map(mention, unreached))
        reply = await results.game_result(self.bot, audience, match, note)
        if self.id != self.place.channel_id:
            await self._post(reply)
            await self.bot.outbox.pacer.turn(urgent=False)
        await self.bot.outbox.post(self.place.channel_id, pinging(reply, unreached), match.id)

    async def _post(self, reply: Reply, *which: object) -> int | None:
        return await self.post(reply, (self.match.id, messages.for_channel(self.match), which))

    async def _rewrite(self, reply: Reply) -> bool:
        is_lobby, board_id = self.match.board.deal == LOBBY, self.match.board.message_id
        channel_id = self.place.channel_id if is_lobby else self.id
        return board_id is not None and await self.bot.outbox.rewrite(channel_id, board_id, reply)
