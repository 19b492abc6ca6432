"""The short crash run. `python -m benchmarks.crashes` is the long one."""

import shutil
import sqlite3
from contextlib import closing

from bot.riichi.game.actions import PASS
from tests.support import audit
from tests.support.crashes import CrashRun


async def test_no_move_is_lost_or_doubled_and_every_game_counts_once(loopback, db, tmp_path):
    run = CrashRun(loopback, tmp_path, games=2, kinds=[{"length": "hand"}], calls_per_life=25)
    await db.close()
    early = shutil.copyfile(db.path, tmp_path / "early.sqlite3")

    assert await run.run(kills=3) == []
    assert run.tally["games counted"] == run.tally["games finished"] >= 2
    assert run.tally["of them planned"]

    # The audit does notice each thing that it is there for.
    assert any(audit.lost_moves(early, run.crowd))
    finished = await audit.finished_games(db.path)
    with closing(sqlite3.connect(db.path)) as connection, connection:
        connection.execute("UPDATE standings SET games = 2 * games")
    assert any(audit.miscounted_results(db.path, finished, run.crowd.guild.id))
    first = min(run.crowd.chosen)
    run.crowd.chosen[first] = PASS
    assert any(any(audit.strayed_moves(record, run.crowd)) for record in finished)
