"""Finding games that are over."""

from bot.store.database import Tx

_IS_OVER = "status IN ('finished', 'ended')"
_NEWEST_FIRST = "ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?"


async def of_player(tx: Tx, user_id: int, *, limit: int, offset: int) -> list[int]:
    rows = await tx.all(
        f"""
        SELECT id FROM games
        WHERE {_IS_OVER} AND id IN (SELECT game_id FROM seats WHERE user_id = ?) {_NEWEST_FIRST}
        """,
        user_id,
        limit,
        offset,
    )
    return [row["id"] for row in rows]


async def of_server(tx: Tx, guild_id: int | None, *, limit: int, offset: int) -> list[int]:
    rows = await tx.all(
        f"SELECT id FROM games WHERE {_IS_OVER} AND guild_id = ? {_NEWEST_FIRST}",
        guild_id,
        limit,
        offset,
    )
    return [row["id"] for row in rows]


async def played_out(tx: Tx) -> list[int]:
    """Oldest first."""
    rows = await tx.all("SELECT id FROM games WHERE status = 'finished' ORDER BY ended_at, id")
    return [row["id"] for row in rows]
