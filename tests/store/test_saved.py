"""What any release stored, this one must open and finish. `tests.support.saved` made the files."""

import asyncio
from pathlib import Path

import pytest

from bot.games.match import Status
from bot.store import files
from tests.support import audit
from tests.support.games import Party, seeded_walls
from tests.support.saved import same_club
from tests.support.server import text_of

SAVED = Path(__file__).with_name("saved")
FINISHED, RUNNING = 1, 2


@pytest.mark.parametrize(("release", "skill"), [("0.1.0", "0% (0/1)"), ("0.2.0", "100% (1/1)")])
async def test_a_releases_database_is_opened_and_its_game_finished(server, release, skill):
    club, path = same_club(server), server.config.database
    alice, bob, carol, _ = club.players
    # simcord's clock starts at the same moment in every run, that which made the file included.
    await server.restart(down_for=3600, restoring=SAVED / f"{release}.db")

    assert "Tenhou with 1 change" in text_of(await club.run("rules"))
    assert "はじめに" in text_of(await club.run("help", carol))
    assert "Tokyo" in text_of(await club.run("play orders", bob))
    assert (await club.board(season="Winter"))[0] == (1, "Alice", "+52.0")
    assert skill in text_of(await club.run("stats", alice))

    party = Party(server, club.players, RUNNING)
    assert any(seat.plan.turns for seat in (await party.table()).seats) is (release != "0.1.0")
    with seeded_walls(1):
        table = await party.play_out()
    assert table.status is Status.FINISHED
    assert "2 games" in text_of(await club.run("stats", alice, season="Winter"))
    finished = await audit.finished_games(path)
    assert [record.game.id for record in finished] == [FINISHED, RUNNING]
    assert not await asyncio.to_thread(list, audit.unreplayable_logs(path, finished))
    assert not files.damage(path)
