"""A server's days, each of which has one daily question."""

from datetime import datetime, time, timedelta

from bot.quiz.model import DAY, Asked, DailySettings
from bot.quiz.store import rounds
from bot.store import Tx
from bot.zones import zone_of


def day_around(now: float, chosen: DailySettings) -> tuple[float, float]:
    """When the server's day began, and when it ends."""
    local = datetime.fromtimestamp(now, zone_of(chosen.zone))
    today = datetime.combine(local, time(chosen.hour), local.tzinfo)
    before, then, after = ((today + timedelta(days)).timestamp() for days in (-1, 0, 1))
    return (then, after) if then <= now else (before, then)


def end_near(moment: float, now: float, chosen: DailySettings) -> float:
    """Of the days' ends still to come, the nearest. So a new zone adds no day, and drops none."""
    ends = [end for end in day_around(max(moment, now), chosen) if end > now]
    return min(ends, key=lambda end: abs(end - moment))


def next_end(last: Asked | None, now: float, chosen: DailySettings) -> float:
    """When a question asked now closes."""
    due = last.closes_at + DAY if last and last.closes_at else now
    return end_near(due, now, chosen)


def day_after(last: Asked | None, begins: float) -> int:
    """Days are counted on from the last question, so that moving the hour breaks no streak."""
    if last is None or last.day is None or last.closes_at is None:
        return int(begins // DAY)
    return last.day + 1 + days_missed(last.closes_at, begins)


def days_missed(closed_at: float, begins: float) -> int:
    """Whole days, of which one is an hour short when the clocks go forward."""
    return max(0, int((begins - closed_at + 3600) // DAY))


async def still_open(tx: Tx, guild_id: int, now: float) -> Asked | None:
    asked = await rounds.latest_daily(tx, guild_id)
    return asked if asked and asked.closes_at and now < asked.closes_at else None
