"""What is held about a person's DM, as `bot.privacy` exports and erases it."""

from bot.contacts import store
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> object:
    contact = await store.find(tx, user_id)
    return contact and {"channel": str(contact.channel_id), "written_to": contact.is_written_to}


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await store.delete(tx, user_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return set()


async def expire_server(tx: Tx, guild_id: int) -> None:
    """A DM belongs to no server."""
