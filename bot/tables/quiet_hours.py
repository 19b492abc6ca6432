"""The hours in which a person's long clocks stand still."""

import re
import unicodedata
from dataclasses import replace
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import count
from zoneinfo import ZoneInfo, available_timezones

from bot.errors import RefusalError
from bot.store.players import Habits

LONGEST_HOURS = 12
_MINUTES_A_DAY = 24 * 60
_TIME = r"(\d{1,2})(?:[:.]?(\d\d))?[時时點点h]?(am|pm)?"
_SPAN = re.compile(rf"{_TIME}(?:[-–—~〜到至]|to|から){_TIME}(?:まで)?")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?")
_OFF = {"off", "none", "no", "無", "无", "なし"}


def _tidy(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).lower().split())


@cache
def zone_names() -> dict[str, str]:
    """Every zone, by its name and by its city, both without case or spaces."""
    names = sorted(available_timezones(), reverse=True)
    keys = {name: name.lower().replace("_", "") for name in names}
    return {key.rpartition("/")[2]: name for name, key in keys.items()} | {
        key: name for name, key in keys.items()
    }


def read_zone(text: str) -> str:
    """A zone's name, or a fixed offset such as `UTC+09:00`."""
    typed = _tidy(text).replace("_", "")
    if (offset := _OFFSET.fullmatch(typed)) and int(offset[2]) <= 14:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    if typed not in zone_names():
        raise RefusalError("play-unknown-zone", zone=text)
    return zone_names()[typed]


def _zone(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(span if offset[1] == "+" else -span)
    return ZoneInfo(name)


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
    zone = _zone(habits.zone)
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
