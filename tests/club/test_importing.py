import asyncio
import csv
import io
from datetime import date

import pytest

from bot.club import privacy
from bot.club.ledger import Correction
from bot.club.spreadsheet import exporting
from bot.club.spreadsheet.exporting import result_files
from bot.errors import RefusalError
from bot.riichi.rules import PRESETS
from bot.store import roster
from bot.store.proposals import Upload
from bot.store.roster import Participant
from tests.support.club import HEADER, NOW, Club, member

ROW = "2024-03-25,Ann,42000,Bo,31000,Cy,18000,Di,9000"
FILE = f"{HEADER}\n{ROW}\n{ROW.replace('03-25', '03-26')}"


@pytest.fixture
async def club(db):
    club = Club(db)
    yield club
    await club.keeper.stop()


async def exported(club):
    return [file async for _, file in result_files(club.db, club.guild_id, "Anonymous")]


async def varied_history(club):
    await club.record((1, 2, "=1+1", "@everyone"))
    await club.record((1, 2, 3, 4), (40000, 40000, 10000, 9000), sticks=1, rules=PRESETS["mleague"])
    await club.record(
        ("'quoted", '"A";=B', 3, 4),
        chombos=(0, 1, 0, 0),
        rules=PRESETS["mleague"],
        when=date(2024, 1, 1),
    )


async def test_a_preview_stores_no_result_and_no_player(club):
    plan, _ = await club.preview(FILE)
    assert len(plan.new) == 2
    async with club.db.reading() as tx:
        assert await roster.everyone(tx, 1) == []


async def test_one_bad_row_stops_the_whole_file(club):
    plan, upload_id = await club.preview(f"{FILE}\n{ROW.replace('Bo', 'ANN')}")
    assert [(at.line, error.reason) for at, error in plan.problems] == [(4, "club-player-repeated")]
    assert upload_id is None


async def test_a_longer_file_adds_only_its_new_rows_even_identical_ones(club):
    await club.load(FILE)
    plan = await club.load(f"{FILE}\n{ROW}")
    assert (plan.known, len(plan.new)) == (2, 1)
    assert (await club.points())["Ann"] == 3 * 52


async def test_a_repeat_adds_nothing_whatever_happened_to_the_games_since(club):
    await club.record((1, 2, 3, 4))
    file = FILE.replace("Cy", "player 3")
    await club.load(file)
    assert (await club.points())["Player 3"] == 3 * -22
    await club.ledger.void(club.manager, 2)
    await club.ledger.correct(club.manager, 3, Correction(scores={0: 43000, 1: 30000}))
    await club.ledger.link(1, "Ann", member(7))
    async with club.db.transaction() as tx:
        await roster.enrol(tx, 1, Participant(member(3).user_id, "Renamed"))
        await privacy.erase_user(tx, member(7).user_id, NOW)
    assert (await club.preview(file))[0].new == []


async def test_two_previews_of_one_file_accepted_together_add_it_once(club):
    uploads = [Upload(1, user, NOW, FILE.encode()) for user in (8, 9)]
    ids = [(await club.importer.preview(upload))[1] for upload in uploads]
    await asyncio.gather(*(club.importer.accept(club.manager, each) for each in ids))
    assert (await club.points())["Ann"] == 104


async def test_a_preview_cannot_be_accepted_in_another_server_or_days_later(club):
    _, upload_id = await club.preview(FILE)
    for guild_id, now in [(2, NOW), (1, NOW + 2 * 86400)]:
        with pytest.raises(RefusalError, match="import-gone"):
            await club.importer.accept(club.manager._replace(guild_id=guild_id, now=now), upload_id)


async def test_an_export_imports_back_as_nothing_new_even_after_someone_is_erased(club):
    await varied_history(club)
    (before,) = await exported(club)
    async with club.db.transaction() as tx:
        await privacy.erase_user(tx, member(3).user_id, NOW)
    (after,) = await exported(club)
    for file in (before, after):
        plan = await club.load(file)
        assert (plan.known, plan.new) == (3, [])


async def test_an_export_in_parts_gives_another_server_the_same_boards(club, monkeypatch):
    monkeypatch.setattr(exporting, "MOST_GAMES", 2)
    await varied_history(club)
    other, files = Club(club.db, 2, club.keeper), await exported(club)
    assert len(files) == 2
    for file in files:
        await other.load(file)
    assert await other.careers() == await club.careers()


async def test_exported_names_are_never_formulas(club):
    await varied_history(club)
    (file,) = await exported(club)
    rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
    assert (rows[1]["west"], rows[1]["north"]) == ("'=1+1", "'@everyone")
    assert rows[0]["south"] == '"A";\'=B'
