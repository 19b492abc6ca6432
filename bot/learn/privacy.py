"""What lessons hold, as `bot.privacy` exports and erases it. None of it belongs to a server."""

from bot.learn import store
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> dict[str, object]:
    exercise, finished = await store.bookmark(tx, user_id)
    return {"next_exercise": exercise or None, "finished": sorted(finished)}


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await store.delete(tx, user_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return set()


async def expire_server(tx: Tx, guild_id: int) -> None:
    pass
