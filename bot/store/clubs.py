"""A server's club as a whole."""

from bot.store.database import Tx

_TABLES = (
    "results",
    "result_changes",
    "proposals",
    "uploads",
    "imports",
    "sheet_answers",
    "resettlements",
    "seasons",
    "club_players",
)


async def servers(tx: Tx) -> set[int]:
    rows = await tx.all(
        "SELECT guild_id FROM club_players UNION SELECT guild_id FROM seasons"
        " UNION SELECT guild_id FROM uploads"
    )
    return {guild_id for (guild_id,) in rows}


async def delete(tx: Tx, guild_id: int) -> None:
    await tx.run(
        "DELETE FROM result_players"
        " WHERE player_id IN (SELECT id FROM club_players WHERE guild_id = ?)",
        guild_id,
    )
    for table in _TABLES:
        await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
