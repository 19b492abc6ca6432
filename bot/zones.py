"""Time zones, as people name them."""

import re
import unicodedata
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.errors import RefusalError

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?")
_ALSO_CALLED = {
    "Asia/Tokyo": "jst japan osaka kyoto 日本 日本時間 東京 东京 大阪 京都",
    "Asia/Shanghai": "china beijing 中国 中國 北京 北京时间 北京時間 上海",
    "Asia/Taipei": "taiwan 台灣 臺灣 台湾 台北 臺北",
    "Asia/Hong_Kong": "hkt 香港",
    "Asia/Macau": "澳門 澳门",
    "Asia/Singapore": "sgt 新加坡",
    "Asia/Seoul": "kst korea",
    "America/New_York": "et est edt",
    "America/Los_Angeles": "pt pst pdt",
}
"""People say EST all year, but the zone of that name has no summer time. CST could be China's."""


@cache
def zone_names() -> dict[str, str]:
    """Every zone, by its name, its city and what else it is called, without case or spaces."""
    names = sorted(available_timezones(), reverse=True)
    keys = {name: name.lower().replace("_", "") for name in names}
    return {
        **{key.rpartition("/")[2]: name for name, key in keys.items()},
        **{key: name for name, key in keys.items()},
        **{key: name for name, others in _ALSO_CALLED.items() for key in others.split()},
    }


def read_zone(text: str) -> str:
    """A zone's name, or a fixed offset such as `UTC+09:00`."""
    typed = "".join(unicodedata.normalize("NFKC", text).lower().split()).replace("_", "")
    if (offset := _OFFSET.fullmatch(typed)) and int(offset[2]) <= 14:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    if typed not in zone_names():
        raise RefusalError("play-unknown-zone", zone=text)
    return zone_names()[typed]


def zone_of(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(span if offset[1] == "+" else -span)
    return ZoneInfo(name)
