"""Exporting and erasing a person's data, and letting a server's go, across every feature."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Protocol

from bot.store import Database, StoreUnavailableError, Tx, files, memos, retention, settings

EXPORT_VERSION = 1
DAYS_AFTER_UPGRADE = 30
DAYS_AFTER_REMOVAL = 30
DAYS_WITHOUT_USE = 365
"""For a server that has the commands without the bot. Discord never says when those are removed."""

_DAY = 86400
_TRACES_REMAIN = "traces-remain"


class FeatureData(Protocol):
    """What a feature declares about its data. A module with these four functions will do.

    Each works on the transaction that it is given, and opens no other.
    """

    async def export_user(self, tx: Tx, user_id: int, /) -> object:
        """Ready for JSON. It tells nothing of anyone else."""

    async def erase_user(self, tx: Tx, user_id: int, now: float, /) -> None: ...

    async def servers_with_data(self, tx: Tx, /) -> set[int]: ...

    async def expire_server(self, tx: Tx, guild_id: int, /) -> None: ...


class _SettingsData:
    async def export_user(self, tx: Tx, user_id: int) -> object:
        return asdict(await settings.preferences(tx, user_id))

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        await settings.delete_preferences(tx, user_id)

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return await settings.servers_with_settings(tx)

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        await settings.delete_server_settings(tx, guild_id)


class Privacy:
    def __init__(self, db: Database, features: Mapping[str, FeatureData]) -> None:
        """Features are named as in an export, and erased in the order given."""
        self._db = db
        self._erasing = asyncio.Lock()
        self._features: dict[str, FeatureData] = {**features, "preferences": _SettingsData()}

    async def export(self, user_id: int) -> dict[str, object]:
        exported: dict[str, object] = {"version": EXPORT_VERSION, "user": str(user_id)}
        async with self._db.reading() as tx:
            for name, feature in self._features.items():
                exported[name] = await feature.export_user(tx, user_id)
        return exported

    async def erase(self, user_id: int, now: float) -> bool:
        """All or nothing. Say whether the disk is clean too; if it is not, `sweep` cleans it."""
        async with self._erasing:
            async with self._db.transaction() as tx:
                for feature in self._features.values():
                    await feature.erase_user(tx, user_id, now)
                await memos.remember(tx, _TRACES_REMAIN, "")
            return await self._wipe_traces()

    async def note_removal(self, guild_id: int, now: float) -> None:
        async with self._db.transaction() as tx:
            await retention.forget_absence(tx, guild_id)
            await retention.note_absence(tx, [guild_id], now)

    async def note_return(self, guild_id: int) -> None:
        async with self._db.reading() as tx:
            absent = await retention.absence(tx, guild_id)
        if absent:
            async with self._db.transaction() as tx:
                await retention.forget_absence(tx, guild_id)

    async def note_use_without_bot(self, guild_id: int, now: float) -> None:
        async with self._db.reading() as tx:
            absent = await retention.absence(tx, guild_id)
        if not absent or absent.used_at is None or now > absent.used_at + _DAY:
            async with self._db.transaction() as tx:
                await retention.note_use(tx, guild_id, now)

    async def sweep(self, has_bot: Callable[[int], bool], now: float) -> None:
        """Notice the servers that came or went unseen, and delete whatever has had its time."""
        async with self._db.reading() as tx:
            absences = await retention.absences(tx)
            stored = [await each.servers_with_data(tx) for each in self._features.values()]
        if gone := [each for each in set().union(*stored) - absences.keys() if not has_bot(each)]:
            async with self._db.transaction() as tx:
                await retention.note_absence(tx, gone, now)
        for guild_id, absence in absences.items():
            if has_bot(guild_id):
                await self.note_return(guild_id)
            elif _has_expired(absence, now):
                await self._expire(guild_id, now)
        await asyncio.to_thread(files.delete_upgrade_copies, self._db.path, DAYS_AFTER_UPGRADE)
        async with self._erasing:
            async with self._db.reading() as tx:
                remain = await memos.recall(tx, _TRACES_REMAIN) is not None
            if remain:
                await self._wipe_traces()

    async def _expire(self, guild_id: int, now: float) -> None:
        async with self._db.transaction() as tx:
            absence = await retention.absence(tx, guild_id)
            if absence and _has_expired(absence, now):  # It may have been used while we waited.
                for feature in self._features.values():
                    await feature.expire_server(tx, guild_id)
                await retention.forget_absence(tx, guild_id)
        await self._db.empty_log()

    async def _wipe_traces(self) -> bool:
        """Erased rows linger in pages, in the log, and in the copy kept at an upgrade."""
        # The copy is in an old format, so nothing can be erased within it.
        deleted = await asyncio.to_thread(files.delete_upgrade_copies, self._db.path, 0)
        try:
            async with self._db.reading() as tx:
                tables = await retention.tables_of_people(tx)
            for table in tables:
                await self._db.rewrite(table)
            if not (await self._db.empty_log() and deleted):
                return False
            async with self._db.transaction() as tx:
                await memos.forget(tx, _TRACES_REMAIN)
        except StoreUnavailableError:
            return False
        return True


def _has_expired(absence: retention.Absence, now: float) -> bool:
    if absence.used_at is None:
        return now >= absence.left_at + DAYS_AFTER_REMOVAL * _DAY
    return now >= absence.used_at + DAYS_WITHOUT_USE * _DAY
