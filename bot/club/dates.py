"""Dates as people type them and spreadsheets save them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Literal, TypeAlias

from bot.errors import RefusalError

DateOrder: TypeAlias = Literal["dmy", "mdy", "ymd"]
When: TypeAlias = date | datetime
"""A day, or a moment in UTC. A time without a zone says no more than its day."""

ORDERS: frozenset[DateOrder] = frozenset({"dmy", "mdy", "ymd"})
LONGEST = 60
DAY = 86_400

_EARLIEST = date(1971, 1, 1)
_FURTHEST_EAST = 14 * 3600
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_DAYS_AGO = {
    **dict.fromkeys(["today", "今日", "今天"], 0),
    **dict.fromkeys(["yesterday", "昨日", "昨天"], 1),
}
_WEEKDAY = re.compile(r"\(\D{1,9}\)|(?:星期|週|周).|.曜日?|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_CLOCK = re.compile(
    r"(?:t|at )?(?:[上下]午|午[前後])? ?(?P<hour>\d{1,2}):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d)(?:[.,]\d+)?)? ?(?P<half>[ap]\.?m\.?)? ?"
    r"(?P<zone>z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$"
)
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_PARTS = re.compile(r"(\d{1,4}|[a-z]+)(?:(?<=\d)(?:st|nd|rd|th))?(?:[-/., 年月日号號]+|$)" * 3)


def read_date(text: str, now: float, orders: Iterable[DateOrder] = ORDERS) -> When:
    """The one date that the text can mean in any of `orders`. It has come somewhere on Earth."""
    possible = readings(text, now)
    found = sorted({possible[order] for order in orders if order in possible})
    if not found:
        raise RefusalError("club-date-unreadable", text=text[:LONGEST])
    if day_of(found[0]) > utc(now + _FURTHEST_EAST).date():
        raise RefusalError("club-date-future", text=text)
    if len(found) > 1:
        first, second = (day_of(when).isoformat() for when in found[:2])
        raise RefusalError("club-date-ambiguous", text=text, first=first, second=second)
    return found[0]


def shared_orders(texts: Iterable[str], now: float) -> frozenset[DateOrder]:
    """The orders that suit a whole column: one 25/12/2024 settles what 01/02/2024 means."""
    orders = ORDERS
    for text in set(texts):
        orders = orders.intersection(readings(text, now) or ORDERS)
    return orders or ORDERS


def day_of(when: When) -> date:
    return when.date() if isinstance(when, datetime) else when


def readings(text: str, now: float) -> dict[DateOrder, When]:
    """What the text means in each order that makes sense of it."""
    if len(text) > LONGEST:
        return {}
    text = " ".join(_WEEKDAY.sub(" ", unicodedata.normalize("NFKC", text).casefold()).split())
    if text in _DAYS_AGO:
        return dict.fromkeys(ORDERS, utc(now - DAY * _DAYS_AGO[text]))
    if serial := _SERIAL.fullmatch(text):
        text = str(_SPREADSHEET_EPOCH + timedelta(days=int(serial[1])))
    clock = _CLOCK.search(text)
    days = _days(text[: clock.start()] if clock else text, utc(now).year)
    try:
        return {order: _at(day, clock) for order, day in days.items()}
    except (ValueError, OverflowError):
        return {}


def _days(text: str, this_year: int) -> dict[DateOrder, date]:
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text.strip(" ,."))
    if not (match := _PARTS.fullmatch(text)):
        return {}
    days: dict[DateOrder, date] = {}
    for order in ORDERS:
        part = dict(zip(order, match.groups(), strict=True))
        with suppress(ValueError):
            days[order] = _day(part["y"], part["m"], part["d"])
    if "年" in text or len(match[1]) == 4:
        return dict.fromkeys(ORDERS, days["ymd"]) if "ymd" in days else {}
    if re.search("[a-z]{3}", text):
        # Nobody writes a short year ahead of a month's name: 5-Jan-24 is in 2024.
        named = days.get("dmy") or days.get("mdy")
        return dict.fromkeys(ORDERS, named) if named else {}
    # A year that has not come was never meant: 31/03/24 is not in 2031.
    return {order: day for order, day in days.items() if day.year <= this_year} or days


def _day(year: str, month: str, day: str) -> date:
    if len(year) not in (2, 4):
        raise ValueError(year)
    names = [number for number, name in enumerate(_MONTHS, start=1) if name.startswith(month)]
    found = date(
        int(year) + (2000 if len(year) == 2 else 0),
        names[0] if names and len(month) >= 3 else int(month),
        int(day),
    )
    if found < _EARLIEST:
        raise ValueError(year)
    return found


def _at(day: date, clock: re.Match[str] | None) -> When:
    if clock is None or not clock["zone"]:
        return day
    hour = int(clock["hour"])
    if half := clock["half"]:
        hour = hour % 12 + (12 if half.startswith("p") else 0)
    offset = "Z" if clock["zone"].isalpha() else clock["zone"]
    time = f"{hour:02}:{clock['minute']}:{clock['second'] or '00'}"
    return datetime.fromisoformat(f"{day}T{time}{offset}").astimezone(UTC)


def utc(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)


def midnight(when: When) -> float:
    """When the day begins in UTC."""
    return datetime(when.year, when.month, when.day, tzinfo=UTC).timestamp()
