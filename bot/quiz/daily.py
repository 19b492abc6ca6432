"""One hand a day for each server."""

from datetime import datetime, time, timedelta

from bot.quiz.questions.rounds import DAY, Mode
from bot.quiz.questions.skills import Topic
from bot.quiz.rounds import make_question
from bot.quiz.store import posts as quiz_posts
from bot.quiz.store import rounds as quiz
from bot.quiz.store.posts import DailyChannel, DailySettings
from bot.quiz.store.rounds import Asked, Round
from bot.store import Database, settings
from bot.store.database import Tx
from bot.zones import zone_of


async def todays(db: Database, guild_id: int, now: float) -> Asked:
    """Today's question, which is dealt when it is first wanted and closes at the server's hour."""
    async with db.reading() as tx:
        if asked := await _still_open(tx, guild_id, now):
            return asked
        choice = (await settings.server_settings(tx, guild_id)).choice
        level = (await quiz_posts.daily_settings(tx, guild_id)).level
    new = Round(Mode.DAILY, Topic.FU, level, 1, None, guild_id, choice)
    question = await make_question(db, new, 1)
    async with db.transaction() as tx:
        if asked := await _still_open(tx, guild_id, now):
            return asked
        begins, ends = day_around(now, await quiz_posts.daily_settings(tx, guild_id))
        day = _day_after(await quiz.latest_daily(tx, guild_id), begins)
        asked = Asked(await quiz.add_round(tx, new), 1, question, now, ends, day)
        return await quiz.add_question(tx, asked)


def day_around(now: float, chosen: DailySettings) -> tuple[float, float]:
    """When the server's day began, and when it ends."""
    local = datetime.fromtimestamp(now, zone_of(chosen.zone))
    today = datetime.combine(local, time(chosen.hour), local.tzinfo)
    before, then, after = ((today + timedelta(days)).timestamp() for days in (-1, 0, 1))
    return (then, after) if then <= now else (before, then)


def _day_after(last: Asked | None, begins: float) -> int:
    """Days are counted on from the last question, so that moving the hour breaks no streak."""
    if last is None or last.day is None or last.closes_at is None:
        return int(begins // DAY)
    # A day is an hour short when the clocks go forward.
    return last.day + 1 + max(0, int((begins - last.closes_at + 3600) // DAY))


async def _still_open(tx: Tx, guild_id: int, now: float) -> Asked | None:
    asked = await quiz.latest_daily(tx, guild_id)
    return asked if asked and asked.closes_at and now < asked.closes_at else None


async def change_settings(tx: Tx, guild_id: int, chosen: DailySettings, now: float) -> float:
    """Today's hand stays, and runs until the new hour. Returns when that is."""
    _, ends = day_around(now, chosen)
    await quiz_posts.save_daily_settings(tx, guild_id, chosen)
    if asked := await _still_open(tx, guild_id, now):
        await quiz.move_deadline(tx, asked.id, ends)
    channel = await quiz_posts.daily_channel(tx, guild_id)
    if channel and channel.due_at > now:
        await quiz_posts.save_daily_channel(tx, channel._replace(due_at=ends))
    return ends


async def note_posted(tx: Tx, channel: DailyChannel, now: float) -> float:
    """Nothing more is due there until the time returned. A move to another channel stands."""
    asked = await _still_open(tx, channel.guild_id, now)
    due_at = asked.closes_at if asked and asked.closes_at else now
    if await quiz_posts.daily_channel(tx, channel.guild_id) == channel:
        await quiz_posts.save_daily_channel(tx, channel._replace(due_at=due_at))
    return due_at
