import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time
from itertools import pairwise, permutations
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import bot.store
from bot.club.rankings import BoardRules, rank
from bot.errors import RefusalError
from bot.quiz.service import Quizzes
from bot.reading.dates import day_of, read_date
from bot.settings import ServerSettings, Settings
from tests.support.club import NOW, Club

ZONES = ["UTC", "Pacific/Auckland", "America/Los_Angeles"]
HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).timestamp()


async def move(db, zone):
    await Settings(db).change_server(1, lambda _: ServerSettings(zone=zone))


def test_yesterday_is_the_day_before_on_the_clubs_calendar():
    london = ZoneInfo("Europe/London")
    after_a_short_day, a_long_day = at("2025-03-31 00:30+01:00"), at("2025-10-26 23:30+00:00")
    for now, day in (after_a_short_day, date(2025, 3, 30)), (a_long_day, date(2025, 10, 25)):
        assert day_of(read_date("yesterday", now, zone=london), london) == day
    with pytest.raises(RefusalError, match="future"):
        read_date("2025-10-27", a_long_day, zone=london)


@pytest.mark.parametrize(("old", "new"), [*permutations(ZONES, 2)])
async def test_seasons_keep_their_days_and_results_in_a_new_zone(db, old, new):
    club = Club(db)

    async def add(name, first, last):
        days = {"first_day": date(2025, *first), "last_day": date(2025, *last)}
        return await club.service.start_season(1, name, NOW, **days)

    async def season_of(*day):
        receipt = await club.record(when=date(2025, *day))
        season = (await club.service.calendar(1)).at(receipt.proposal.sheet.played_at)
        return season.name

    await move(db, old)
    march = await add("March", (3, 1), (3, 31))
    edges = [(2, 28), (3, 1), (3, 31), (4, 1)]
    await move(db, new)
    assert [await season_of(*day) for day in edges] == [None, "March", "March", None]
    before, after = await add("February", (2, 1), (2, 28)), await add("April", (4, 1), (4, 30))
    assert (before.ends_at, after.starts_at) == (march.starts_at, march.ends_at)
    assert [await season_of(*day) for day in edges] == ["February", "March", "March", "April"]


async def test_a_week_begins_on_the_clubs_monday(db):
    club = Club(db)
    await move(db, "Pacific/Auckland")
    await club.record("ABCD", when=date(2025, 6, 9))
    await club.record("EFGH", when=date(2025, 6, 8))
    await club.record(
        "ABIJ", (40000, 30000, 20000, 10000), when=datetime(2025, 6, 8, 13, tzinfo=UTC)
    )

    async def players_this_week():
        season = (await club.service.calendar(1)).current
        week = await rank(db, season, BoardRules(period="week"), at("2025-06-11 12:00Z"))
        return len(week.ranked)

    assert await players_this_week() == 6
    await move(db, "America/Los_Angeles")
    assert await players_this_week() == 4
    async with db.transaction():  # Someone is waiting for this board, so it waits for no writer.
        assert await asyncio.wait_for(players_this_week(), 10) == 4


@pytest.mark.parametrize(("old", "new"), [*permutations(ZONES, 2)])
@pytest.mark.parametrize("hours_later", [1, 23, 25])
async def test_a_new_zone_neither_adds_a_daily_hand_nor_drops_one(db, old, new, hours_later):
    quizzes, zone = Quizzes(db), ZoneInfo(new)
    await move(db, old)
    began = datetime(2025, 3, 7, tzinfo=ZoneInfo(old)).timestamp()
    await quizzes.todays(1, began)
    now = began + hours_later * HOUR
    await move(db, new)
    await quizzes.change_daily(1, lambda daily: daily, now)
    hands = [await quizzes.todays(1, began)]
    for _ in range(2):
        hands.append(await quizzes.todays(1, max(now, hands[-1].closes_at)))
    assert [each.day - hands[0].day for each in hands] == [0, 1, 2]
    ends = [began, *(each.closes_at for each in hands)]
    assert all(later - earlier >= 12 * HOUR for earlier, later in pairwise(ends))
    assert datetime.fromtimestamp(ends[-1], zone).time() == time()


def test_the_upgrade_keeps_the_quizs_zone_and_typed_days():
    (migration,) = Path(bot.store.__file__).with_name("migrations").glob("*_time_zones.sql")
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript("""
            CREATE TABLE server_settings (guild_id INTEGER PRIMARY KEY, preset, changes);
            CREATE TABLE quiz_daily_settings (guild_id, zone, level DEFAULT '', hour DEFAULT 9);
            CREATE TABLE seasons (starts_at REAL, ends_at REAL);
            INSERT INTO server_settings VALUES (1, 'tenhou', '{}');
            INSERT INTO quiz_daily_settings (guild_id, zone)
            VALUES (1, 'Asia/Taipei'), (2, 'UTC-05:00'), (3, 'UTC');
            INSERT INTO seasons VALUES (-9e999, 9e999), (86400, 259200), (259200.5, 9e999);
        """)
        old.executescript(migration.read_text())
        assert old.execute("SELECT preset, zone FROM server_settings").fetchall() == [
            ("tenhou", "Asia/Taipei"),
            (ServerSettings().choice.preset, "UTC-05:00"),
        ]
        days = old.execute("SELECT first_day, last_day FROM seasons").fetchall()
    assert days == [(None, None), ("1970-01-02", "1970-01-03"), (None, None)]
