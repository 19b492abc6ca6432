"""What any release stored, this one must open and finish. `tests.support.saved` made the files."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.games.match import Status
from bot.games.seat import PlannedDraw
from bot.riichi.game.actions import Action
from bot.riichi.game.codec import from_json
from bot.store import Database, files
from tests.support import audit
from tests.support.games import Party, force_click, seeded_walls
from tests.support.narration import unwatched_tables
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


async def test_a_planned_draw_that_0_2_0_had_shown_can_still_be_answered(server, tmp_path):
    """One planned turn is taken back, and its draw and a reopening noted as 0.2.0 noted it."""
    club, old = same_club(server), shutil.copyfile(SAVED / "0.2.0.db", tmp_path / "old.db")
    with closing(sqlite3.connect(old)) as connection, connection:
        (body,) = connection.execute("SELECT body FROM games WHERE id = ?", [RUNNING]).fetchone()
        game = json.loads(body)
        seat = next(each for each in game["seats"] if len(each["plan"]["turns"]) > 1)
        action, number = from_json(Action, seat["plan"]["turns"].pop()), seat["plan_number"]
        seat["reopened"] = "third_meld"
        seat["inbox"] |= {"seen": -number, "alerted": -number, "prompts": {"7": -number}}
        connection.execute("UPDATE games SET body = ? WHERE id = ?", [json.dumps(game), RUNNING])
    db, at = await Database(old).open(), seat["number"]
    try:
        inbox = (await unwatched_tables(db).get(RUNNING)).seats[at].inbox
    finally:
        await db.close()
    assert (inbox.seen, inbox.alerted, inbox.prompts[7]) == (PlannedDraw(number),) * 3
    await server.restart(down_for=3600, restoring=old)
    party = Party(server, club.players, RUNNING)
    member = next(each for each in club.players if each.id == seat["user_id"])
    era = (await party.table()).era

    screen = (await member.user.slash("play hand")).response
    await force_click(member.user, screen, f"move:{RUNNING}:-{number}:{at}:{action.code}:0:{era}")

    assert (await party.table()).seats[at].plan.turns[len(seat["plan"]["turns"]) :] == [action]
