"""Dates as people type them and spreadsheets save them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import Literal, TypeAlias

from dateutil import parser

from bot.errors import RefusalError

DateOrder: TypeAlias = Literal["dmy", "mdy", "ymd"]
When: TypeAlias = date | datetime
"""A day, or a moment. A time without a zone says no more than its day."""

ORDERS: frozenset[DateOrder] = frozenset({"dmy", "mdy", "ymd"})
LONGEST = 60
DAY = 86_400

_EARLIEST = date(1971, 1, 1)
_FURTHEST_EAST = 14 * 3600
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LEAP_YEARS = (2000, 2004)
_DAYS_AGO = {
    **dict.fromkeys(["TODAY", "今日", "今天"], 0),
    **dict.fromkeys(["YESTERDAY", "昨日", "昨天"], 1),
}
_ERAS = {"民國": 1911, "民国": 1911, "": 1911, "令和": 2018, "R": 2018, "平成": 1988, "H": 1988}
_ERA_YEAR = re.compile(
    r"^(?:(民[國国]|令和|平成|[RH]) ?(\d{1,3})|(1[0-4]\d))(?=[-/.年] ?\d+[-/.月])"
)
_NOISE = re.compile(
    r"\(\D{1,9}\)|(?:星期|週|周).|.曜日?|\b(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*[.,]?"
    r"|[上下]午|午[前後]|(?:UTC|GMT)(?=[+-])"
)
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_RUN_TOGETHER = re.compile(r"^(\d{4}|1[0-4]\d)(\d\d)(\d\d)$")
_NUMBERS = re.compile(
    r"(\d{1,4})[-/. 年月]+(\d{1,2})(?:[-/., 月]+(\d{1,4}))?[日号號.]?(?![\d:])(.*)"
)
_YEAR = re.compile(r"(?<!\d)(20\d\d)(?!\d)|(民[國国]|令和|平成|) ?(\d{1,3}) ?年")


def read_date(
    text: str,
    now: float,
    orders: Iterable[DateOrder] = ORDERS,
    year: int | None = None,
    zone: tzinfo | None = None,
) -> When:
    """The one date that the text can mean in any of `orders`.

    It has come in `zone` or, without one, somewhere on Earth. Without a year of its own it is in
    `year`, or else the latest such day.
    """
    local = datetime.fromtimestamp(now, zone or UTC)
    today = local.date() if zone else utc(now + _FURTHEST_EAST).date()
    plain = _plain(text)
    if plain in _DAYS_AGO:
        return local - timedelta(_DAYS_AGO[plain])
    possible = _readings(plain, today, year)
    found = sorted({possible[order] for order in orders if order in possible})
    if not found:
        raise RefusalError("club-date-unreadable", text=text[:LONGEST])
    if day_of(found[0], zone or UTC) > today:
        raise RefusalError("club-date-future", text=text)
    if len(found) > 1:
        first, second = (day_of(when).isoformat() for when in found[:2])
        raise RefusalError("club-date-ambiguous", text=text, first=first, second=second)
    return found[0]


@lru_cache(maxsize=4096)
def looks_like_date(text: str, *, serial: bool = False) -> bool:
    """Whether a cell is a date although nothing says so. `35100` and `1-2` are something else.

    Unless a `serial` number is expected, only a recent one that can be no score will do.
    """
    if not re.search(r"\d", text):
        return False
    is_dated_number = serial or re.fullmatch(r"20\d{6}|4\d\d(?!00)\d\d", text)
    if re.fullmatch(r"[\d,]+(?:[-. ]\d+)?-?", text) and not is_dated_number:
        return False
    return bool(_readings(_plain(text), date.max, _LEAP_YEARS[0]))


class DateColumn:
    """Reads a sheet's dates from the top, each in the light of the others and of the title.

    One 25/12/2024 settles what 01/02/2024 means. A date without a year follows the one above.
    """

    def __init__(
        self, texts: Iterable[str], title: Iterable[str], now: float, order: DateOrder | None
    ) -> None:
        self._now = now
        self._year = next(filter(None, map(_year_in, title)), None)
        self._last: date | None = None
        self.years_assumed = 0
        orders, today = ORDERS, utc(now + _FURTHEST_EAST).date()
        for text in set(texts):
            orders = orders.intersection(_readings(_plain(text), today, None) or ORDERS)
        self._orders = frozenset([order]) if order else orders or ORDERS

    def read(self, text: str) -> When:
        plain = _plain(text)
        one, other = (_readings(plain, date.max, year) for year in _LEAP_YEARS)
        if one != other and self._year and self._last:
            month = min((one[order].month for order in self._orders if order in one), default=12)
            self._year += month < self._last.month - 6  # From December to January.
        when = read_date(text, self._now, self._orders, self._year)
        if one == other or self._year:
            self._year, self._last = when.year, day_of(when)
        else:
            self.years_assumed += 1
        return when


def _year_in(title: str) -> int | None:
    for western, era, number in _YEAR.findall(unicodedata.normalize("NFKC", title)):
        if western or era or int(number) >= 100:
            return int(western) if western else _ERAS[era] + int(number)
    return None


def _plain(text: str) -> str:
    if len(text) > LONGEST:
        return ""
    text = " ".join(_NOISE.sub(" ", unicodedata.normalize("NFKC", text).upper()).split())
    if serial := _SERIAL.fullmatch(text):
        return str(_SPREADSHEET_EPOCH + timedelta(days=int(serial[1])))
    text = _RUN_TOGETHER.sub(r"\1-\2-\3", text.replace("元年", "1年"))
    return _ERA_YEAR.sub(lambda era: str(_ERAS[era[1] or ""] + int(era[2] or era[3])), text)


@lru_cache(maxsize=1024)
def _readings(text: str, today: date, year: int | None) -> dict[DateOrder, When]:
    """What the text means in each order that makes sense of it."""
    found: dict[DateOrder, When] = {}
    for order, spelled in _spellings(text).items():
        for each in [year] if year else [today.year, today.year - 1]:
            if when := _parsed(spelled, each):
                found[order] = when
                if day_of(when) <= today:
                    break
    # A year that has not come was never meant: 31/03/24 is not in 2031.
    return {order: when for order, when in found.items() if when.year <= today.year} or found


def _spellings(text: str) -> dict[DateOrder, str]:
    """The text with its month by name, for dateutil would swap numbers that do not fit an order."""
    if not (match := _NUMBERS.fullmatch(text)):
        return dict.fromkeys(ORDERS, text) if re.search(r"[A-Z]{3}", text) else {}
    *numbers, rest = match.groups("")
    is_year_first = len(numbers[0]) == 4 or "月" in text
    spellings: dict[DateOrder, str] = {}
    for order in ORDERS:
        letters = "ymd" if is_year_first else order
        part = dict(zip(letters if numbers[2] else letters.replace("y", ""), numbers, strict=False))
        year = part.get("y", "")
        if len(year) in (0, 2, 4) and 1 <= int(part["m"]) <= 12 and 1 <= int(part["d"]) <= 31:
            month = parser.parserinfo.MONTHS[int(part["m"]) - 1][0]
            spellings[order] = f"{int(part['d'])} {month} {'20' * (len(year) == 2)}{year} {rest}"
    return spellings


@lru_cache(maxsize=1024)
def _parsed(text: str, year: int) -> When | None:
    """Read twice with different defaults, which shows whether it has a day and a month."""
    with suppress(ValueError, ArithmeticError):
        one, other = (
            parser.parse(text, default=default, dayfirst=True, tzinfos=lambda _, offset: offset)
            for default in (datetime.combine(date(year, n, n), datetime.min.time()) for n in (1, 3))
        )
        if one == other and one.date() >= _EARLIEST:
            return one.astimezone(UTC) if one.tzinfo else one.date()
    return None


def day_of(when: When, zone: tzinfo = UTC) -> date:
    return when.astimezone(zone).date() if isinstance(when, datetime) else when


def utc(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)


def day_span(day: date, zone: tzinfo) -> tuple[float, float]:
    """When the day begins and ends, which is not always 24 hours later."""
    midnight = datetime(day.year, day.month, day.day, tzinfo=zone)
    return midnight.timestamp(), (midnight + timedelta(1)).timestamp()
