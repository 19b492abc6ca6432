"""Where and when quiz questions are shown: their messages, and each server's daily quiz."""

from bot.quiz.model import DailyChannel, DailySettings, Mode, Post
from bot.quiz.questions.skills import Difficulty
from bot.store import settings
from bot.store.database import Tx


async def save_post(tx: Tx, post: Post) -> None:
    """Does nothing if the question has been deleted since its message was sent."""
    await tx.run(
        "INSERT OR REPLACE INTO quiz_posts SELECT ?, ?, ?, ?, ?, ?, ?"
        " WHERE EXISTS (SELECT 1 FROM quiz_questions WHERE id = ?)",
        *post,
        post.question_id,
    )


async def post(tx: Tx, message_id: int) -> Post | None:
    row = await tx.one("SELECT * FROM quiz_posts WHERE message_id = ?", message_id)
    return None if row is None else Post(*row)


async def mark_revealed(tx: Tx, message_id: int) -> None:
    await tx.run("UPDATE quiz_posts SET awaits_reveal = 0 WHERE message_id = ?", message_id)


async def messages_to_reveal(tx: Tx, mode: Mode) -> list[int]:
    """Messages that still ask a race or daily question that has closed."""
    rows = await tx.all(
        "SELECT message_id FROM quiz_posts p JOIN quiz_questions q ON q.id = p.question_id"
        " WHERE p.awaits_reveal AND q.closed AND (q.day IS NOT NULL) = ?",
        mode is Mode.DAILY,
    )
    return [message_id for (message_id,) in rows]


async def save_daily_channel(tx: Tx, channel: DailyChannel) -> None:
    await tx.run("INSERT OR REPLACE INTO quiz_daily_channels VALUES (?, ?, ?, ?)", *channel)


async def daily_channel(tx: Tx, guild_id: int) -> DailyChannel | None:
    row = await tx.one("SELECT * FROM quiz_daily_channels WHERE guild_id = ?", guild_id)
    return None if row is None else DailyChannel(*row)


async def delete_daily_channel(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM quiz_daily_channels WHERE guild_id = ?", guild_id)


async def daily_channels(tx: Tx) -> list[DailyChannel]:
    return [DailyChannel(*row) for row in await tx.all("SELECT * FROM quiz_daily_channels")]


async def daily_settings(tx: Tx, guild_id: int) -> DailySettings:
    row = await tx.one("SELECT * FROM quiz_daily_settings WHERE guild_id = ?", guild_id)
    chosen = DailySettings(Difficulty(row["level"]), row["hour"]) if row else DailySettings()
    return chosen._replace(zone=(await settings.server_settings(tx, guild_id)).zone or chosen.zone)


async def save_daily_settings(tx: Tx, guild_id: int, chosen: DailySettings) -> None:
    sql = "INSERT OR REPLACE INTO quiz_daily_settings VALUES (?, ?, ?)"
    await tx.run(sql, guild_id, chosen.level, chosen.hour)
