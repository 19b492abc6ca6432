"""A server's club as a whole."""

import json
from collections.abc import Sequence

from bot.store.database import ROWS_AT_A_TIME, Tx

_TABLES = (
    "results",
    "result_changes",
    "proposals",
    "imports",
    "sheet_answers",
    "resettlements",
    "record_forms",
    "seasons",
    "club_players",
)


async def servers(tx: Tx) -> set[int]:
    rows = await tx.all(
        "SELECT guild_id FROM club_players UNION SELECT guild_id FROM seasons"
        " UNION SELECT guild_id FROM uploads UNION SELECT guild_id FROM record_forms"
    )
    return {guild_id for (guild_id,) in rows}


async def delete(tx: Tx, guild_id: int) -> None:
    for (player_id,) in await tx.all("SELECT id FROM club_players WHERE guild_id = ?", guild_id):
        await tx.delete("result_players", "player_id = ?", player_id)
        await tx.give_way()
    await delete_uploads_in(tx, guild_id)
    for table in _TABLES:
        await tx.delete(table, "guild_id = ?", guild_id)


async def erase_notes(tx: Tx, guild_id: int, player_ids: Sequence[int]) -> None:
    """Those that these players wrote, and those on their results, which may well name them."""
    theirs = "IN (SELECT value FROM json_each(?2))"
    for table, sheet in ("results", "sheet"), ("proposals", "sheet"), ("result_changes", "before"):
        noted = f"""SELECT id FROM {table} WHERE guild_id = ? AND instr({sheet}, '"note":"')"""
        last = 0
        while rows := await tx.all(
            f"{noted} AND id > ? ORDER BY id LIMIT ?", guild_id, last, ROWS_AT_A_TIME
        ):
            await tx.run(
                f"UPDATE {table} SET {sheet} = json_remove({sheet}, '$.note', '$.noted_by')"
                " WHERE id IN (SELECT value FROM json_each(?1))"
                f" AND (json_extract({sheet}, '$.noted_by') {theirs} OR EXISTS (SELECT 1 FROM"
                f" json_each({sheet}, '$.seats') seat"
                f" WHERE json_extract(seat.value, '$.player') {theirs}))",
                json.dumps([each for (each,) in rows]),
                json.dumps(player_ids),
            )
            last = rows[-1]["id"]
            await tx.give_way()


async def delete_uploads_in(tx: Tx, guild_id: int) -> None:
    for (upload_id,) in await tx.all("SELECT id FROM uploads WHERE guild_id = ?", guild_id):
        await tx.run("DELETE FROM uploads WHERE id = ?", upload_id)
        await tx.give_way()


async def delete_uploads_about(tx: Tx, user_id: int) -> None:
    """Those that the person sent, or that give their id. Each may be megabytes."""
    theirs = "user_id = ?2 OR instr(content, CAST(?2 AS BLOB))"
    for (upload_id,) in await tx.all("SELECT id FROM uploads"):
        await tx.run(f"DELETE FROM uploads WHERE id = ?1 AND ({theirs})", upload_id, user_id)
        await tx.give_way()
