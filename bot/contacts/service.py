"""Whom the bot has a DM with, and whether Discord lets it open more."""

import logging

from bot.contacts import store
from bot.contacts.model import Contact
from bot.store import Database

log = logging.getLogger(__name__)


class AddressBook:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def find(self, user_id: int) -> Contact | None:
        async with self._db.reading() as tx:
            return await store.find(tx, user_id)

    async def add(self, user_id: int, channel_id: int) -> None:
        async with self._db.transaction() as tx:
            await store.add(tx, user_id, channel_id)

    async def delete(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            await store.delete(tx, user_id)

    async def note_first_message(self, user_id: int) -> None:
        """That it got through shows that any quarantine is over."""
        async with self._db.transaction() as tx:
            await store.note_written(tx, user_id)
            if await store.end_quarantine(tx):
                log.info("The bot is out of quarantine")

    async def note_quarantine(self, day: str) -> None:
        async with self._db.transaction() as tx:
            await store.note_quarantine(tx, day)
