"""Exporting and erasing a person's data, and expiring a server's, across every feature."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Protocol

from bot.errors import RefusalError
from bot.privacy import store
from bot.store import Database, Tx, erasures, files, memos, old_formats

log = logging.getLogger(__name__)

EXPORT_VERSION = 1
DAYS_AFTER_UPGRADE = 30
DAYS_AFTER_REMOVAL = 30
DAYS_WITHOUT_USE = 365
"""For a server that has the commands without the bot. Discord never says when those are removed.

Also for the games that someone played alone in their DMs.
"""

_DAY = 86400
_EXPIRING = "expiring:"


class FeatureData(Protocol):
    """What a feature declares about its data. A module with these four functions will do.

    Each works on the transaction that it is given, and opens no other. Erasing and expiring must be
    safe to begin again: wherever there may be many rows they call `Tx.give_way` or `Tx.delete`,
    and what has been done so far is committed.
    """

    async def export_user(self, tx: Tx, user_id: int, /) -> object:
        """Ready for JSON. It tells nothing of anyone else."""

    async def erase_user(self, tx: Tx, user_id: int, now: float, /) -> None: ...

    async def servers_with_data(self, tx: Tx, /) -> set[int]: ...

    async def expire_server(self, tx: Tx, guild_id: int, /) -> None: ...


class Privacy:
    def __init__(
        self,
        db: Database,
        features: Mapping[str, FeatureData],
        expire_dm_games: Callable[[float], Awaitable[None]],
        erase_guest: Callable[[Tx, int], Awaitable[int | None]],
    ) -> None:
        """Features are named as in an export, and erased in the order given.

        `erase_guest` gives the guest's server, if it still has them.
        """
        self._erase_guest = erase_guest
        self._db = db
        self._expire_dm_games = expire_dm_games
        self._erasing = asyncio.Lock()
        self._features = features

    async def export(self, user_id: int) -> dict[str, object]:
        exported: dict[str, object] = {"version": EXPORT_VERSION, "user": str(user_id)}
        async with self._db.reading() as tx:
            for name, feature in self._features.items():
                exported[name] = await feature.export_user(tx, user_id)
        return exported

    async def erase(self, user_id: int, now: float) -> bool:
        """Say whether it is done, and the disk clean. If not, `resume` and `sweep` carry on."""
        async with self._db.transaction() as tx:
            await memos.remember(tx, f"{erasures.UNFINISHED}{user_id}", "")
        try:
            async with self._erasing:
                await self._erase(user_id, now)
                return await self._wipe_traces(user_id)
        except (RefusalError, OSError) as error:
            log.warning("An erasure is unfinished, and will be taken up again: %r", error)
            return False

    async def resume(self, now: float) -> None:
        """Finish what was interrupted, and repeat the erasures that a restore has undone."""
        async with self._erasing:
            async with self._db.reading() as tx:
                people = await store.unfinished(tx, erasures.UNFINISHED)
                guests = await store.unfinished(tx, erasures.UNFINISHED_GUEST)
                servers = await store.unfinished(tx, _EXPIRING)
            jobs = [partial(self._erase, user_id, now) for user_id in people]
            jobs += [partial(self._finish_guest, guest_id) for guest_id in guests]
            for job in jobs + [partial(self._delete_server, guild_id) for guild_id in servers]:
                try:
                    await job()
                except Exception:  # It must hold up neither the others nor the bot's start.
                    log.exception("An erasure is unfinished, and will be taken up again")
            if people or guests:
                await self._wipe_traces()

    async def note_removal(self, guild_id: int, now: float) -> None:
        async with self._db.transaction() as tx:
            await store.forget_absence(tx, guild_id)
            await store.note_absence(tx, [guild_id], now)

    async def note_return(self, guild_id: int) -> None:
        async with self._db.reading() as tx:
            absent = await store.absence(tx, guild_id)
        if absent:
            async with self._db.transaction() as tx:
                await store.forget_absence(tx, guild_id)

    async def note_use_without_bot(self, guild_id: int, now: float) -> None:
        async with self._db.reading() as tx:
            absent = await store.absence(tx, guild_id)
        if not absent or absent.used_at is None or now > absent.used_at + _DAY:
            async with self._db.transaction() as tx:
                await store.note_use(tx, guild_id, now)

    async def sweep(self, has_bot: Callable[[int], bool], now: float) -> None:
        """Notice the servers that came or went unseen, and delete whatever has had its time."""
        async with self._db.reading() as tx:
            absences = await store.absences(tx)
            stored = [await each.servers_with_data(tx) for each in self._features.values()]
        if gone := [each for each in set().union(*stored) - absences.keys() if not has_bot(each)]:
            async with self._db.transaction() as tx:
                await store.note_absence(tx, gone, now)
        for guild_id, absence in absences.items():
            if has_bot(guild_id):
                await self.note_return(guild_id)
            elif _has_expired(absence, now):
                await self._expire(guild_id, now)
        await self._expire_dm_games(now - DAYS_WITHOUT_USE * _DAY)
        await asyncio.to_thread(files.delete_upgrade_copies, self._db.path, DAYS_AFTER_UPGRADE)
        await self.resume(now)
        async with self._erasing:
            await self._wipe_traces()

    async def _erase(self, user_id: int, now: float) -> None:
        async with self._db.in_turns() as tx:
            for feature in self._features.values():
                await feature.erase_user(tx, user_id, now)
                await tx.give_way()
        await self._record(user_id, f"{erasures.UNFINISHED}{user_id}")

    async def _finish_guest(self, guest_id: int) -> None:
        memo = f"{erasures.UNFINISHED_GUEST}{guest_id}"
        async with self._db.in_turns() as tx:
            if (guild_id := await self._erase_guest(tx, guest_id)) is None:
                await memos.forget(tx, memo)
                return
        await self._record(erasures.guest_mark(guild_id, guest_id), memo)

    async def _record(self, who: int | str, memo: str) -> None:
        async with self._db.reading() as tx:
            last = int(await memos.recall(tx, erasures.LAST) or 0)
        number = await asyncio.to_thread(erasures.add, self._db.path, who, last)
        async with self._db.transaction() as tx:
            await memos.remember(tx, erasures.LAST, str(number))
            await memos.forget(tx, memo)

    async def _expire(self, guild_id: int, now: float) -> None:
        async with self._db.transaction() as tx:
            absence = await store.absence(tx, guild_id)
            if not (absence and _has_expired(absence, now)):  # It was used while we waited.
                return
            await memos.remember(tx, f"{_EXPIRING}{guild_id}", "")
        await self._delete_server(guild_id)

    async def _delete_server(self, guild_id: int) -> None:
        async with self._db.in_turns() as tx:
            for feature in self._features.values():
                await feature.expire_server(tx, guild_id)
            await store.forget_absence(tx, guild_id)
            await memos.forget(tx, f"{_EXPIRING}{guild_id}")

    async def _wipe_traces(self, just_erased: int | None = None) -> bool:
        """Erased rows linger in pages, in the log, and in the copies made at an upgrade."""
        path = self._db.path
        in_copies = await asyncio.to_thread(old_formats.erase_from_copies, path, just_erased)
        return await self._db.wipe_traces() and in_copies


def _has_expired(absence: store.Absence, now: float) -> bool:
    if absence.used_at is None:
        return now >= absence.left_at + DAYS_AFTER_REMOVAL * _DAY
    return now >= absence.used_at + DAYS_WITHOUT_USE * _DAY
