"""What puzzles and polls hold, as `bot.privacy` exports, erases and expires it."""

from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> dict[str, object]:
    """A puzzle's answer is left out, since it may still be open."""
    puzzles = await tx.all(
        "SELECT kind, level, preset, number, asked_at, given FROM puzzles"
        " WHERE user_id = ? ORDER BY id",
        user_id,
    )
    votes = await tx.all(
        """SELECT cast(p.guild_id AS TEXT) AS server, p.asked_at, v.given
        FROM poll_votes v JOIN polls p ON p.id = v.poll_id WHERE v.user_id = ? ORDER BY p.id""",
        user_id,
    )
    return {"asked": [*map(dict, puzzles)], "votes": [*map(dict, votes)]}


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await tx.delete("puzzles", "user_id = ?", user_id)
    await tx.run("DELETE FROM poll_votes WHERE user_id = ?", user_id)


async def expire_server(tx: Tx, guild_id: int) -> None:
    await tx.delete("polls", "guild_id = ?", guild_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return {guild_id for (guild_id,) in await tx.all("SELECT DISTINCT guild_id FROM polls")}
