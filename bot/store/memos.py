"""What the bot remembers about itself between runs."""

from bot.store.database import Tx


async def recall(tx: Tx, name: str) -> str | None:
    value: str | None = await tx.value("SELECT value FROM memos WHERE name = ?", name)
    return value


async def remember(tx: Tx, name: str, value: str) -> None:
    await tx.run("INSERT OR REPLACE INTO memos VALUES (?, ?)", name, value)


async def forget(tx: Tx, name: str) -> bool:
    """Say whether there was such a memo."""
    return await tx.run("DELETE FROM memos WHERE name = ?", name) > 0
