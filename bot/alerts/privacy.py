"""What table alerts hold, as `bot.privacy` exports, erases and expires it."""

from bot.alerts import store
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> list[dict[str, object]]:
    return [
        {
            "server": row["guild_id"],
            "discord_locale": row["discord_locale"],
            "remaining": row["remaining"],
            "told_at": row["told_at"] or None,
        }
        for row in await store.requests_of(tx, user_id)
    ]


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await store.delete_user(tx, user_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return await store.guilds(tx)


async def expire_server(tx: Tx, guild_id: int) -> None:
    await store.delete_guild(tx, guild_id)
