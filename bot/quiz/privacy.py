"""What quizzes hold, as `bot.privacy` exports, erases and expires it."""

from bot.quiz.store import records as quiz_records
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> dict[str, object]:
    return await quiz_records.export_user(tx, user_id)


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await quiz_records.erase_user(tx, user_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return await quiz_records.servers_with_quizzes(tx)


async def expire_server(tx: Tx, guild_id: int) -> None:
    await quiz_records.delete_guild(tx, guild_id)
