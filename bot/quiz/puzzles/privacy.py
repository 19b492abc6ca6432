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
    retried = await tx.all(
        "SELECT game_id, hand, step, is_settled, tried_at FROM retried_mistakes WHERE user_id = ?",
        user_id,
    )
    parts = {"asked": puzzles, "retried_mistakes": retried, "votes": votes}
    return {name: [*map(dict, rows)] for name, rows in parts.items()}


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    for table in ("puzzles", "retried_mistakes", "poll_votes"):
        await tx.delete(table, "user_id = ?", user_id)


async def expire_server(tx: Tx, guild_id: int) -> None:
    await tx.delete("polls", "guild_id = ?", guild_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return {guild_id for (guild_id,) in await tx.all("SELECT DISTINCT guild_id FROM polls")}
