"""People's requests to be told of tables, and servers' roles for it."""

from bot.store.database import Row, Tx


async def ask(tx: Tx, guild_id: int, user_id: int, discord_locale: str, alerts: int) -> None:
    await tx.run(
        "INSERT INTO table_alerts VALUES (?1, ?2, ?3, ?4, 0)"
        " ON CONFLICT DO UPDATE SET discord_locale = ?3, remaining = ?4",
        guild_id,
        user_id,
        discord_locale,
        alerts,
    )


async def renew(tx: Tx, guild_id: int, user_id: int, alerts: int) -> None:
    sql = "UPDATE table_alerts SET remaining = ? WHERE guild_id = ? AND user_id = ?"
    await tx.run(sql, alerts, guild_id, user_id)


async def stop(tx: Tx, guild_id: int, user_id: int) -> None:
    await tx.run("DELETE FROM table_alerts WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def requests_of(tx: Tx, user_id: int) -> list[Row]:
    return await tx.all("SELECT * FROM table_alerts WHERE user_id = ? ORDER BY guild_id", user_id)


async def untold(tx: Tx, guild_id: int, since: float, limit: int) -> list[int]:
    """Drawn by lot, so that those who cannot see a channel do not crowd the others out."""
    sql = "SELECT user_id FROM table_alerts WHERE guild_id = ? AND told_at <= ?"
    return [
        row[0] for row in await tx.all(f"{sql} ORDER BY random() LIMIT ?", guild_id, since, limit)
    ]


async def use_alert(tx: Tx, guild_id: int, user_id: int, since: float, now: float) -> Row | None:
    """The request as it is afterwards, unless it is gone or its person has been told since."""
    row = await tx.one(
        "UPDATE table_alerts SET remaining = remaining - 1"
        " WHERE guild_id = ? AND user_id = ? AND told_at <= ? RETURNING *",
        guild_id,
        user_id,
        since,
    )
    if row:
        await tx.run("UPDATE table_alerts SET told_at = ? WHERE user_id = ?", now, user_id)
        await tx.run("DELETE FROM table_alerts WHERE user_id = ? AND remaining = 0", user_id)
    return row


async def role(tx: Tx, guild_id: int) -> int | None:
    role_id: int | None = await tx.value(
        "SELECT role_id FROM table_roles WHERE guild_id = ?", guild_id
    )
    return role_id


async def set_role(tx: Tx, guild_id: int, role_id: int | None) -> None:
    sql = "INSERT INTO table_roles VALUES (?1, ?2, 0) ON CONFLICT DO UPDATE SET role_id = ?2"
    await tx.run(sql, guild_id, role_id)


async def use_ping(tx: Tx, guild_id: int, since: float, now: float) -> bool:
    sql = "UPDATE table_roles SET pinged_at = ? WHERE guild_id = ? AND pinged_at <= ?"
    return await tx.run(sql, now, guild_id, since) > 0


async def guilds(tx: Tx) -> set[int]:
    rows = await tx.all("SELECT guild_id FROM table_alerts UNION SELECT guild_id FROM table_roles")
    return {guild_id for (guild_id,) in rows}


async def delete_user(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM table_alerts WHERE user_id = ?", user_id)


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM table_alerts WHERE guild_id = ?", guild_id)
    await tx.run("DELETE FROM table_roles WHERE guild_id = ?", guild_id)
