"""The short crash run. `python -m benchmarks.crashes` is the long one."""

import shutil
import sqlite3
import time
from contextlib import closing

from bot.games.daily import store as daily
from bot.games.daily.model import day_of
from bot.riichi.game.actions import PASS
from tests.support import audit
from tests.support.crashes import CrashRun
from tests.support.daily import short_deal
from tests.support.visitors import EVERYONE

RESULT_AGAIN = """INSERT INTO results (guild_id, number, status, played_at, sheet)
    SELECT guild_id, -number, status, played_at, sheet FROM results WHERE game_id IS NULL"""
HAND_AGAIN = """UPDATE scorecards
    SET card = json_insert(card, '$.lines[#]', json_extract(card, '$.lines[0]'))"""
PLACE_AGAIN = """INSERT INTO seats SELECT -game_id, user_id, playing, name FROM seats
    UNION ALL SELECT 0, user_id, 1, name FROM tickets"""
WAITING_FOUR = """INSERT INTO tickets SELECT NULL, value, '', '', NULL, NULL, '', '', 4, 'full',
    'waiting', 1, 1, NULL, NULL, 1, 1, NULL, 0 FROM json_each('[1, 2, 3, 4]')"""
PLANTED = {
    "DELETE FROM tickets; DELETE FROM seats": ["has 0 places", "was shown the tries"],
    PLACE_AGAIN: ["has 2 places"],
    WAITING_FOUR: ["left waiting"],
    "DELETE FROM daily_tries": ["was shown the tries"],
    "UPDATE daily_tries SET points = points + 100": ["points, but showed"],
    "DELETE FROM scorecards": ["has 0 cards"],
    "UPDATE scorecards SET card = json_remove(card, '$.lines[#-1]')": ["were entered"],
    HAND_AGAIN: ["were entered"],
    "DELETE FROM results": ["has 0 results", "0 games of"],
    RESULT_AGAIN: ["has 2 results", "80 games of"],
    "DELETE FROM results WHERE import_id AND number = 1": ["39 games of"],
    "UPDATE standings SET games = 2 * games, points = 2 * points": [
        "each real table once",
        "sum of the files",
        "sum of the games",
    ],
}
"""What the audit must say of each fault."""


def with_fault(database, sql):
    copy = shutil.copyfile(database, database.with_name("planted.sqlite3"))
    with closing(sqlite3.connect(copy)) as connection:
        connection.executescript(sql)
    return copy


async def test_nothing_acknowledged_is_lost_or_doubled(loopback, db, tmp_path):
    kinds = [{"length": "hand"}]
    run = CrashRun(loopback, tmp_path, games=2, kinds=kinds, calls_per_life=25, visitors=EVERYONE)
    for each in run.visitors:
        each.is_closing = True
    async with db.transaction() as tx:  # Or a worker would spend every life drawing deals.
        await daily.add_spare(tx, short_deal())
        await daily.take_spare(tx, day_of(time.time()))
        await daily.add_spare(tx, short_deal())
    await db.close()
    early = shutil.copyfile(db.path, tmp_path / "early.sqlite3")

    assert await run.run(kills=3) == []
    assert run.tally["games counted"] >= 2
    assert run.tally["of them planned"]

    # The audit does notice each thing that it is there for.
    assert any(audit.lost_moves(early, run.crowd))
    finished = await audit.finished_games(db.path)
    for sql, expected in PLANTED.items():
        found = "\n".join(await run.faults_at_rest(with_fault(db.path, sql), finished))
        assert all(each in found for each in expected), (sql, found)
    for question in run.crowd.chosen:
        run.crowd.chosen[question] = PASS
    assert any(any(audit.strayed_moves(record, run.crowd)) for record in finished)
    assert "another way" in "\n".join(await run.faults_at_rest(db.path, finished))
