"""Messages that answer no interaction: sent in order, at Discord's pace, and again after a failure.

What is due is always worked out from what is stored, so a crash or an outage only delays it.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import NamedTuple, Protocol

import discord

from bot.store import StoreUnavailableError
from cogs.common.failures import Failure, failure_of
from cogs.common.mentions import CommandMentions
from cogs.common.pacer import Pacer
from cogs.common.replies import Reply

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 8, 30, 120, 600)
REFUSAL_SECONDS = 3600
"""How long a channel that refused is left alone, unless the bot's permissions there change."""


class Lane(Hashable, Protocol):
    """One audience, whose messages go in order. Each lane is served on its own."""

    @property
    def is_urgent(self) -> bool:
        """Somebody cannot go on without it, so it goes ahead of the others."""

    async def deliver(self) -> None:
        """Send the next message that is due, if any, and store that it went."""


class _Refusal(NamedTuple):
    until: float
    permissions: discord.Permissions | None
    only_files: bool


class Outbox:
    def __init__(self, client: discord.Client, pacer: Pacer, mentions: CommandMentions) -> None:
        self.pacer = pacer
        self._client, self._mentions = client, mentions
        self._running: dict[Lane, asyncio.Task[None]] = {}
        self._held: Counter[Lane] = Counter()
        self._behind: set[Lane] = set()
        """Lanes to be served as soon as they are neither running nor held."""
        self._retries: dict[Lane, asyncio.TimerHandle] = {}
        self._refusals: dict[int, _Refusal] = {}
        self._stopped = False

    def serve(self, lane: Lane, failures: int = 0, *, has_turn: bool = False) -> None:
        """Send what is due in the lane."""
        if retry := self._retries.pop(lane, None):
            retry.cancel()
        if self._stopped or lane in self._running or lane in self._held:
            self._behind.add(lane)
            return
        self._behind.discard(lane)
        self._running[lane] = asyncio.create_task(self._serve(lane, failures, has_turn))

    def caught_up(self, lane: Lane) -> None:
        self._behind.discard(lane)

    @contextmanager
    def holding(self, lane: Lane) -> Iterator[None]:
        """Pause a lane while an interaction's response, which costs no call, updates it."""
        self._held[lane] += 1
        try:
            yield
        finally:
            self._held -= Counter([lane])
            if lane in self._behind:
                self.serve(lane)

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        for retry in self._retries.values():
            retry.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, lane: Lane, failures: int, has_turn: bool) -> None:
        try:
            if not has_turn:
                await self.pacer.turn(urgent=lane.is_urgent)
            # Things may move on while a lane waits its turn, and then one edit covers them all.
            self._behind.discard(lane)
            if lane in self._held:
                self._behind.add(lane)
            else:
                await lane.deliver()
        except Exception as error:
            if failure_of(error) or isinstance(error, StoreUnavailableError):
                log.warning("A message for %r is delayed: %r", lane, error)
            else:
                log.exception("A message for %r failed", lane)
            self._behind.discard(lane)
            delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
            loop = asyncio.get_running_loop()
            self._retries[lane] = loop.call_later(delay, self.serve, lane, failures + 1)
        finally:
            del self._running[lane]
        if lane in self._behind:
            self.serve(lane)

    async def send(self, channel_id: int, reply: Reply, *identity: object) -> int:
        """Discord drops a message with the `identity` of one just sent to the same channel."""
        channel = self._client.get_partial_messageable(channel_id)
        # Discord compares nonces across all channels, so the channel must be part of it.
        nonce = sha256(repr((channel_id, identity)).encode()).hexdigest()[:25]
        try:
            return (await channel.send(**reply.to_send(self._mentions), nonce=nonce)).id
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.GONE:
                raise
        # The message that had this nonce was deleted.
        return (await channel.send(**reply.to_send(self._mentions))).id

    async def post(self, channel_id: int, reply: Reply, *identity: object) -> int | None:
        """As `send`, to a server's channel. None if the channel refuses."""
        if not self.may_post(channel_id):
            return None
        with self._noting_refusal(channel_id, reply):
            return await self.send(channel_id, reply, *identity)
        return None

    async def rewrite(self, channel_id: int, message_id: int, reply: Reply) -> bool:
        """Edit a message, and say whether that could be done."""
        if not self.may_post(channel_id):
            return False
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        with self._noting_refusal(channel_id, reply, is_edit=True):
            await message.edit(**reply.to_edit(self._mentions))
            return True
        return False

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete one of our own messages, if it is still there and can be reached."""
        if self.may_post(channel_id):
            channel = self._client.get_partial_messageable(channel_id)
            with self._noting_refusal(channel_id, Reply(), is_edit=True):
                await channel.get_partial_message(message_id).delete()

    def may_post(self, channel_id: int, *, files: bool = False) -> bool:
        """Costs no call: each refused one counts toward a ban of the bot's address."""
        granted = self.permissions(channel_id)
        refusal = self._refusals.get(channel_id)
        if refusal and refusal.until > time.monotonic() and refusal.permissions == granted:
            return refusal.only_files and not files
        if granted is None:
            return True
        in_thread = isinstance(self._client.get_channel(channel_id), discord.Thread)
        may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
        return may_send and (granted.attach_files or not files)

    def permissions(self, channel_id: int) -> discord.Permissions | None:
        """None where the bot has not been told of any, as in a DM."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return discord.Permissions.none()
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            return channel.permissions_for(channel.guild.me)
        return None

    @contextmanager
    def _noting_refusal(
        self, channel_id: int, reply: Reply, *, is_edit: bool = False
    ) -> Iterator[None]:
        """Swallow errors that a retry cannot mend, and remember which channels refuse the bot."""
        try:
            yield
        except discord.HTTPException as error:
            failure = failure_of(error)
            if failure is Failure.MALFORMED:
                log.error("Discord refused a malformed message: %s", error.text)
            elif failure is Failure.REFUSED or (failure is Failure.ARCHIVED and not is_edit):
                # It may be only Attach Files that we lack, so the lane tries once without.
                only_files = (
                    isinstance(error, discord.Forbidden)
                    and reply.picture is not None
                    and self.may_post(channel_id, files=True)
                )
                now = time.monotonic()
                self._refusals = {at: old for at, old in self._refusals.items() if old.until > now}
                self._refusals[channel_id] = _Refusal(
                    now + REFUSAL_SECONDS, self.permissions(channel_id), only_files
                )
                if only_files:
                    raise
            elif failure not in (Failure.GONE, Failure.ARCHIVED):
                raise
