"""Whose data is held: the erasures under way, and the servers that are without the bot."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Tx


class Absence(NamedTuple):
    left_at: float
    used_at: float | None
    """When its commands were last used without the bot, to within a day."""


async def unfinished(tx: Tx, kind: str) -> list[int]:
    """The ids that follow this prefix in the names of memos."""
    rows = await tx.all("SELECT name FROM memos WHERE name GLOB ?", f"{kind}*")
    return [int(name.removeprefix(kind)) for (name,) in rows]


async def note_absence(tx: Tx, guild_ids: Iterable[int], now: float) -> None:
    """One that is already known keeps its dates."""
    rows = [(guild_id, now) for guild_id in guild_ids]
    await tx.many("INSERT OR IGNORE INTO departures (guild_id, left_at) VALUES (?, ?)", rows)


async def note_use(tx: Tx, guild_id: int, now: float) -> None:
    await note_absence(tx, [guild_id], now)
    await tx.run("UPDATE departures SET used_at = ? WHERE guild_id = ?", now, guild_id)


async def forget_absence(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM departures WHERE guild_id = ?", guild_id)


async def absence(tx: Tx, guild_id: int) -> Absence | None:
    row = await tx.one("SELECT left_at, used_at FROM departures WHERE guild_id = ?", guild_id)
    return Absence(*row) if row else None


async def absences(tx: Tx) -> dict[int, Absence]:
    rows = await tx.all("SELECT guild_id, left_at, used_at FROM departures")
    return {guild_id: Absence(*dates) for guild_id, *dates in rows}
