"""One hand a day for each server."""

from bot.practice.rounds import make_question
from bot.riichi.quiz.rounds import DAY, Mode
from bot.riichi.quiz.skills import Level, Topic
from bot.store import Database, quiz, settings
from bot.store.database import Tx
from bot.store.quiz import Asked, Round


async def todays(db: Database, guild_id: int, now: float) -> Asked:
    """Today's question, which is dealt when it is first wanted and closes at midnight UTC."""
    async with db.reading() as tx:
        if asked := await _still_open(tx, guild_id, now):
            return asked
        choice = (await settings.server_settings(tx, guild_id)).choice
    new = Round(Mode.DAILY, Topic.FU, Level.ADVANCED, 1, None, guild_id, choice)
    question = await make_question(db, new)
    async with db.transaction() as tx:
        if asked := await _still_open(tx, guild_id, now):
            return asked
        today = int(now // DAY)
        asked = Asked(await quiz.add_round(tx, new), 1, question, now, (today + 1) * DAY, today)
        return await quiz.add_question(tx, asked)


async def _still_open(tx: Tx, guild_id: int, now: float) -> Asked | None:
    asked = await quiz.latest_daily(tx, guild_id)
    return asked if asked and asked.closes_at and now < asked.closes_at else None
