"""Letting data go: servers that have removed the bot, and traces of what was deleted."""

from collections.abc import Iterable

from bot.store.database import Database, Tx

_CLUB_TABLES = ("results", "result_changes", "proposals", "uploads", "seasons", "club_players")


async def note_departure(tx: Tx, guild_ids: Iterable[int], now: float) -> None:
    """A departure that is already known keeps its date."""
    rows = [(guild_id, now) for guild_id in guild_ids]
    await tx.many("INSERT OR IGNORE INTO departures VALUES (?, ?)", rows)


async def cancel_departure(tx: Tx, guild_id: int) -> bool:
    return await tx.run("DELETE FROM departures WHERE guild_id = ?", guild_id) > 0


async def departures(tx: Tx) -> dict[int, float]:
    return {row["guild_id"]: row["left_at"] for row in await tx.all("SELECT * FROM departures")}


async def servers_with_clubs(tx: Tx) -> set[int]:
    rows = await tx.all(
        "SELECT guild_id FROM club_players UNION SELECT guild_id FROM seasons"
        " UNION SELECT guild_id FROM uploads"
    )
    return {guild_id for (guild_id,) in rows}


async def delete_club(tx: Tx, guild_id: int) -> None:
    await tx.run(
        "DELETE FROM result_players"
        " WHERE player_id IN (SELECT id FROM club_players WHERE guild_id = ?)",
        guild_id,
    )
    for table in _CLUB_TABLES:
        await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


async def drop_old_pages(db: Database) -> None:
    """Empty the write-ahead log, where deleted rows linger until they are written over."""
    async with db.reading() as tx:
        await tx.all("PRAGMA wal_checkpoint(TRUNCATE)")
