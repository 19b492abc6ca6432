"""How a person likes to play in all their games, and the hours in which their clocks stop."""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta, timezone
from itertools import count

from bot.errors import RefusalError
from bot.zones import zone_of

LONGEST_HOURS = 12
USUAL_QUIET_HOURS = "23-8"
_LONGEST_TEXT = 100
_MINUTES_A_DAY = 24 * 60
_TIME = r"(\d{1,2})(?:[:.]?(\d\d))?[時时點点h]?(am|pm)?"
_SPAN = re.compile(rf"{_TIME}(?:[-–—~〜到至]|to|から){_TIME}(?:まで)?")
_OFF = {"off", "none", "no", "無", "无", "なし"}


@dataclass(frozen=True)
class Habits:
    confirm: bool = False
    quiet_from: int | None = None
    """In minutes after midnight in `zone`, as is `quiet_until`."""
    quiet_until: int | None = None
    zone: str | None = None
    coach: bool | None = None
    """None coaches them only in their first few solo games."""
    told_of_ahead: bool = False
    told_of_quiet_hours: bool = False


def _tidy(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).lower().split())


def with_quiet_hours(habits: Habits, text: str) -> Habits:
    """Read a span such as `23-7`, `23:30-07:00` or `11pm-7am`, or `off`."""
    if _tidy(text) in _OFF:
        return replace(habits, quiet_from=None, quiet_until=None)
    span = _SPAN.fullmatch(_tidy(text))
    times = [_minutes(*span.group(at, at + 1, at + 2)) for at in (1, 4)] if span else [None] * 2
    start, end = times
    if start is None or end is None or not 0 < (end - start) % _MINUTES_A_DAY <= LONGEST_HOURS * 60:
        raise RefusalError("play-bad-quiet-hours", text=text, hours=LONGEST_HOURS)
    if habits.zone is None:
        raise RefusalError("play-needs-zone")
    return replace(habits, quiet_from=start, quiet_until=end)


def local_times(now: float) -> list[tuple[int, str]]:
    """The time of day in minutes, and the zone, for each whole hour from UTC and for India."""
    offsets = [*range(-10 * 60, 14 * 60, 60), 5 * 60 + 30]
    zones = {each: str(timezone(timedelta(minutes=each))) for each in offsets}
    return sorted(((int(now // 60) + each) % _MINUTES_A_DAY, zones[each]) for each in offsets)


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    hours, minutes = int(hour), int(minute or 0)
    if hours > (12 if half else 24) or minutes >= 60:
        return None
    if half:
        hours = hours % 12 + 12 * (half == "pm")
    return hours % 24 * 60 + minutes


def after_waking_time(now: float, seconds: float, habits: Habits) -> float:
    """When so many seconds will have passed outside the quiet hours."""
    if habits.quiet_from is None or habits.quiet_until is None or habits.zone is None:
        return now + seconds
    zone = zone_of(habits.zone)
    midnight = datetime.combine(datetime.fromtimestamp(now, zone), time(), zone)
    length = timedelta(minutes=(habits.quiet_until - habits.quiet_from) % _MINUTES_A_DAY)
    for day in count(-1):
        begins = midnight + timedelta(days=day, minutes=habits.quiet_from)
        awake = max(begins.timestamp() - now, 0)
        if seconds <= awake:
            break
        seconds -= awake
        now = max(now, (begins + length).timestamp())
    return now + seconds
