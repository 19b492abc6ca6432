"""The limits on alerts. Each is counted before it is sent, so a crash can lose one, but no more."""

from typing import NamedTuple

from bot.alerts import store
from bot.store import Database

HOURS_BETWEEN_DMS = 24
HOURS_BETWEEN_PINGS = 6
UNANSWERED_DMS = 3
"""A request lapses after so many in a row."""
DMS_PER_TABLE = 10
_CANDIDATES_PER_TABLE = 50
_HOUR = 3600


class Alert(NamedTuple):
    discord_locale: str
    is_last: bool


class Alerts:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def has_asked(self, guild_id: int, user_id: int) -> bool:
        async with self._db.reading() as tx:
            return any(row["guild_id"] == guild_id for row in await store.requests_of(tx, user_id))

    async def ask(self, guild_id: int, user_id: int, discord_locale: str) -> None:
        async with self._db.transaction() as tx:
            await store.ask(tx, guild_id, user_id, discord_locale, UNANSWERED_DMS)

    async def stop(self, guild_id: int, user_id: int) -> None:
        async with self._db.transaction() as tx:
            await store.stop(tx, guild_id, user_id)

    async def note_join(self, guild_id: int, user_id: int) -> None:
        if await self.has_asked(guild_id, user_id):
            async with self._db.transaction() as tx:
                await store.renew(tx, guild_id, user_id, UNANSWERED_DMS)

    async def candidates(self, guild_id: int, now: float) -> list[int]:
        since = now - HOURS_BETWEEN_DMS * _HOUR
        async with self._db.reading() as tx:
            return await store.untold(tx, guild_id, since, _CANDIDATES_PER_TABLE)

    async def claim_dm(self, guild_id: int, user_id: int, now: float) -> Alert | None:
        since = now - HOURS_BETWEEN_DMS * _HOUR
        async with self._db.transaction() as tx:
            row = await store.use_alert(tx, guild_id, user_id, since, now)
        return Alert(row["discord_locale"], row["remaining"] == 0) if row else None

    async def role(self, guild_id: int) -> int | None:
        async with self._db.reading() as tx:
            return await store.role(tx, guild_id)

    async def set_role(self, guild_id: int, role_id: int | None) -> None:
        async with self._db.transaction() as tx:
            await store.set_role(tx, guild_id, role_id)

    async def claim_ping(self, guild_id: int, now: float) -> bool:
        async with self._db.transaction() as tx:
            return await store.use_ping(tx, guild_id, now - HOURS_BETWEEN_PINGS * _HOUR, now)
