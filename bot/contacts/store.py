"""Each person's DM with the bot, and whether Discord lets the bot open more."""

from pathlib import Path

from bot.contacts.model import Contact
from bot.store import files, memos
from bot.store.database import Tx

_QUARANTINED = "quarantined"


async def find(tx: Tx, user_id: int) -> Contact | None:
    row = await tx.by_key("SELECT * FROM dm_channels WHERE user_id = ?", user_id)
    return Contact(row["channel_id"], bool(row["is_written_to"])) if row else None


async def add(tx: Tx, user_id: int, channel_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO dm_channels VALUES (?, ?, 0)", user_id, channel_id)


async def note_written(tx: Tx, user_id: int) -> None:
    await tx.run("UPDATE dm_channels SET is_written_to = 1 WHERE user_id = ?", user_id)


async def delete(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM dm_channels WHERE user_id = ?", user_id)


async def note_quarantine(tx: Tx, day: str) -> None:
    await memos.remember(tx, _QUARANTINED, day)


async def end_quarantine(tx: Tx) -> bool:
    """Say whether there was one."""
    return await memos.forget(tx, _QUARANTINED)


def quarantined_on(path: Path) -> str | None:
    """The last day on which Discord said so, unless a first DM has got through since."""
    with files.connected(path) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'memos'").fetchone():
            return None
        found = connection.execute("SELECT value FROM memos WHERE name = ?", [_QUARANTINED])
        return next((day for (day,) in found), None)
