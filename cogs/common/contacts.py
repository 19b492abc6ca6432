"""The one way to DM someone. Discord quarantines a bot that approaches many people at once.

So each DM is opened once, and both openings and first messages are paced.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import discord

from bot.contacts.model import Contact
from bot.contacts.service import AddressBook
from bot.store import StoreUnavailableError
from cogs.common.failures import CALL_ERRORS, QUARANTINED, Failure, HeldBackError, failure_of
from cogs.common.outbox import Outbox
from cogs.common.pacer import Pacer
from cogs.common.replies import Reply

log = logging.getLogger(__name__)

CALLS_PER_FIRST_CONTACT = 80
"""At the usual pace of calls that is one in two seconds. Discord publishes no limit."""

_TOO_FAST = 40003
_SECONDS_HELD_BACK = {_TOO_FAST: 60, QUARANTINED: 3600}
_SECONDS_TO_USE_A_TURN = 10
_NOT_OUR_CHANNEL = (10003, 50001)


class SentDm(NamedTuple):
    channel_id: int
    message_id: int


class Contacts:
    def __init__(
        self, client: discord.Client, book: AddressBook, outbox: Outbox, calls_per_second: float
    ) -> None:
        self._client, self._book, self._outbox = client, book, outbox
        self._openings = Pacer(calls_per_second / CALLS_PER_FIRST_CONTACT)
        self._first_messages = Pacer(calls_per_second / CALLS_PER_FIRST_CONTACT)
        self._opening: dict[int, asyncio.Task[None]] = {}
        self._turn_ends: dict[int, float] = {}
        """When each person's turn expires. After that, a first message to them queues again."""
        self._held_until = 0.0

    def open_soon(self, user_id: int) -> None:
        """For someone who has just asked for a game. It sends nothing, and returns at once."""
        if user_id not in self._opening:
            task = self._opening[user_id] = asyncio.create_task(self._open_ahead(user_id))
            task.add_done_callback(lambda _: self._opening.pop(user_id))

    def call_off(self, user_id: int) -> None:
        if task := self._opening.get(user_id):
            task.cancel()

    async def stop(self) -> None:
        tasks = list(self._opening.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def wait_turn(self, user_id: int, *, urgent: bool = True) -> bool:
        """Wait until a first DM may be sent, and say whether that meant queueing.

        Call it before building a message that could go stale in the queue. People who are
        approached in bulk are not `urgent`, so that they keep nobody else waiting.
        """
        return await self._wait_turn(user_id, await self._book.find(user_id), urgent=urgent)

    async def send(self, user_id: int, reply: Reply, *identity: object) -> SentDm:
        """As `Outbox.send`. If the trouble is the bot's, it fails as `Failure.THROTTLED`."""
        try:
            return await self._send(user_id, reply, identity)
        except discord.HTTPException as error:
            if error.code not in _NOT_OUR_CHANNEL:
                raise
        # The database has been used with another application's token.
        await self._book.delete(user_id)
        return await self._send(user_id, reply, identity)

    async def _send(self, user_id: int, reply: Reply, identity: object) -> SentDm:
        contact = await self._book.find(user_id)
        await self._wait_turn(user_id, contact, urgent=True)
        self._turn_ends.pop(user_id, None)
        is_first = not (contact and contact.is_written_to)
        async with self._heeding_discord(is_first=is_first):
            channel_id = contact.channel_id if contact else await self._open(user_id, urgent=True)
            message_id = await self._outbox.send(channel_id, reply, identity)
        if is_first:
            await self._book.note_first_message(user_id)
        return SentDm(channel_id, message_id)

    async def _wait_turn(self, user_id: int, contact: Contact | None, *, urgent: bool) -> bool:
        is_known = contact is not None and contact.is_written_to
        if is_known or time.monotonic() < self._turn_ends.get(user_id, 0) or self._is_held_back:
            return False
        if contact is None:
            self.call_off(user_id)
            await self._openings.turn(urgent=urgent)
        await self._first_messages.turn(urgent=urgent)
        self._turn_ends[user_id] = time.monotonic() + _SECONDS_TO_USE_A_TURN
        return True

    async def _open_ahead(self, user_id: int) -> None:
        """If this fails, the first message opens it."""
        try:
            if await self._book.find(user_id) is None:
                await self._openings.turn(urgent=False)
                async with self._heeding_discord(is_first=True):
                    await self._open(user_id, urgent=False)
        except (*CALL_ERRORS, StoreUnavailableError) as error:
            log.info("A DM could not be opened ahead: %r", error)

    async def _open(self, user_id: int, *, urgent: bool) -> int:
        await self._outbox.pacer.turn(urgent=urgent)
        channel = await self._client.create_dm(discord.Object(user_id))
        await self._book.add(user_id, channel.id)
        return channel.id

    @property
    def _is_held_back(self) -> bool:
        return time.monotonic() < self._held_until

    @asynccontextmanager
    async def _heeding_discord(self, *, is_first: bool) -> AsyncIterator[None]:
        """Once Discord has objected, nobody new is approached for a while."""
        if is_first and self._is_held_back:
            raise HeldBackError
        try:
            yield
        except discord.HTTPException as error:
            if failure_of(error) is Failure.THROTTLED:
                await self._hold_back(error.code)
            raise

    async def _hold_back(self, code: int) -> None:
        until = time.monotonic() + _SECONDS_HELD_BACK.get(code, 0)
        self._held_until = max(self._held_until, until)
        if code != QUARANTINED:
            log.warning("Discord is holding back the bot's DMs (error %d)", code)
            return
        log.error(
            "Discord has quarantined the bot (error 20026): it can DM nobody new and join no"
            " server. Appeal at https://dis.gd/contact"
        )
        await self._book.note_quarantine(discord.utils.utcnow().date().isoformat())
