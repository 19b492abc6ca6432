from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.errors import RefusalError
from bot.games.habits import Habits, after_waking_time, with_quiet_hours
from bot.zones import read_zone

HOUR = 3600
LONDON = Habits(zone="Europe/London")


@pytest.mark.parametrize(
    "typed",
    [
        "23-7",
        "23:00 – 07:00",
        "2300-0700",
        "11pm to 7AM",
        "２３時〜７時",
        "23点到7点",
        "23時から7時まで",
    ],
)
def test_a_span_is_read_however_it_is_written(typed):
    habits = with_quiet_hours(LONDON, typed)
    assert (habits.quiet_from, habits.quiet_until) == (23 * 60, 7 * 60)


@pytest.mark.parametrize("typed", ["", "night", "7-7", "6-23", "25-3", "13pm-2am", "23:60-7"])
def test_a_span_that_is_unclear_or_too_long_is_refused(typed):
    with pytest.raises(RefusalError, match="play-bad-quiet-hours"):
        with_quiet_hours(LONDON, typed)


def test_quiet_hours_need_a_zone_and_can_be_turned_off():
    with pytest.raises(RefusalError, match="play-needs-zone"):
        with_quiet_hours(Habits(), "23-7")
    assert with_quiet_hours(with_quiet_hours(LONDON, "23-7"), "Off") == LONDON


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("asia/tokyo", "Asia/Tokyo"),
        ("New York", "America/New_York"),
        ("UTC+8", "UTC+08:00"),
        ("gmt -3:30", "UTC-03:30"),
        ("＋９", "UTC+09:00"),
        ("utc", "UTC"),
        ("東京", "Asia/Tokyo"),
        ("Beijing", "Asia/Shanghai"),
        ("EST", "America/New_York"),
    ],
)
def test_a_zone_is_a_name_a_city_or_an_offset(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize("typed", ["Atlantis", "+15", "../etc", ""])
def test_an_unknown_zone_is_refused(typed):
    with pytest.raises(RefusalError, match="play-unknown-zone"):
        read_zone(typed)


def london(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/London")).timestamp()


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2027-01-05 12:00", 4, "2027-01-05 16:00"),
        ("2027-01-05 21:00", 4, "2027-01-06 09:00"),
        ("2027-01-06 03:00", 1, "2027-01-06 08:00"),
        ("2027-01-05 21:00", 24, "2027-01-07 13:00"),
        ("2027-03-27 22:00", 4, "2027-03-28 10:00"),
    ],
)
def test_a_clock_stands_still_overnight_even_as_the_clocks_change(start, hours, end):
    habits = with_quiet_hours(LONDON, "23-7")
    assert after_waking_time(london(start), hours * HOUR, habits) == london(end)
