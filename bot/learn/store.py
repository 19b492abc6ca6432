"""Each person's place in the lessons."""

import json

from bot.learn.course import Bookmark
from bot.store.database import Tx


async def bookmark(tx: Tx, user_id: int) -> Bookmark:
    row = await tx.one("SELECT * FROM lesson_places WHERE user_id = ?", user_id)
    return Bookmark(row["exercise"], frozenset(json.loads(row["finished"]))) if row else Bookmark()


async def save(tx: Tx, user_id: int, place: Bookmark) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO lesson_places VALUES (?, ?, ?)",
        user_id,
        place.exercise,
        json.dumps(sorted(place.finished)),
    )


async def delete(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM lesson_places WHERE user_id = ?", user_id)
