import asyncio
import csv
import io
import unicodedata
from datetime import date

import pytest

from bot.club import privacy
from bot.club.ledger import Correction
from bot.club.model import Participant, Upload
from bot.club.spreadsheet import exporting, planning
from bot.club.spreadsheet.exporting import result_files
from bot.club.store import results, roster
from bot.errors import RefusalError
from bot.reading.dates import DAY, utc
from bot.riichi.rules import PRESETS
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
    assert plan.games == 2
    async with club.db.reading() as tx:
        assert await roster.everyone(tx, 1) == []


async def test_one_bad_row_does_not_stop_the_rest(club):
    plan, upload_id = await club.preview(f"{FILE}\n{ROW.replace('Bo', 'ANN')}")
    assert [(at.line, error.reason) for at, error in plan.contents.problems] == [
        (4, "club-player-repeated")
    ]
    await club.importer.accept(club.manager, upload_id)
    assert (await club.points())["Ann"] == 104


async def test_a_longer_file_adds_only_its_new_rows_even_identical_ones(club):
    await club.load(FILE)
    plan = await club.load(f"{FILE}\n{ROW}")
    assert (plan.known, plan.games) == (2, 1)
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
    assert (await club.preview(file))[0].games == 0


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
        assert (plan.known, plan.games) == (3, 0)


async def test_an_export_in_parts_gives_another_server_the_same_boards(club, monkeypatch):
    monkeypatch.setattr(exporting, "MOST_GAMES", 2)
    await varied_history(club)
    other, files = Club(club.db, 2, club.service), await exported(club)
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


GAMES = [
    ROW,
    "2024-03-25,Bo,36000,Ann,29000,Di,24000,Cy,11000",
    "2024-04-02,Cy,50000,Ed,30000,Ann,15000,Bo,5000",
]
EDITS = {
    "two scores": ("36000,Ann,29000", "37000,Ann,28000"),
    "every score": ("36000,Ann,29000,Di,24000,Cy,11000", "1000,Ann,2000,Di,3000,Cy,94000"),
    "two scores the wrong way round": ("Bo,36000,Ann,29000", "Bo,29000,Ann,36000"),
    "a player and two scores": ("36000,Ann,29000", "37000,Flo,28000"),
    "a player": ("Di,24000", "Flo,24000"),
    "the day": ("2024-04-02", "2024-04-03"),
    "a penalty": ("Cy,11000", "Cy,11000,20"),
}


@pytest.mark.parametrize("edit", EDITS)
async def test_an_edited_file_gives_the_boards_of_importing_it_so_at_first(club, edit):
    file = "\n".join([f"{HEADER},east penalty", *GAMES])
    await club.load(file)
    plan = await club.load(edited := file.replace(*EDITS[edit]))
    assert (plan.games, len(plan.edits), plan.known) == (0, 1, 2)
    other = Club(club.db, 2, club.service)
    await other.load(edited)
    assert await club.careers() == await other.careers()


async def test_another_game_of_the_same_night_is_no_edit(club):
    await club.load(f"{HEADER}\n{GAMES[0]}")
    plan = await club.load(f"{HEADER}\n{GAMES[1]}")
    assert (plan.games, plan.edits) == (1, [])


async def test_a_file_without_dates_can_grow_and_be_edited_days_later(club):
    rows = ["Ann,Bo,Cy,Di", "42000,31000,18000,9000", "9000,42000,31000,18000"]
    await club.load("\n".join(rows))
    rows[1:2] = ["43000,30000,18000,9000", "25100,24900,30000,20000"]
    plan, _ = await club.importer.preview(Upload(1, 9, NOW + 9 * 86400, "\n".join(rows).encode()))
    assert (plan.games, len(plan.edits), plan.known) == (1, 1, 1)


async def test_a_row_that_was_recorded_with_a_penalty_is_not_corrected_by_a_file_without_them(club):
    people, day = ("Ann", "Bo", "Cy", "Di"), date(2024, 3, 25)
    await club.record(people, chombos=(1, 0, 0, 0), rules=PRESETS["mleague"], when=day)
    assert (await club.preview(f"{HEADER}\n{ROW}"))[0].known == 1


async def test_a_huge_name_is_refused_without_being_normalised(club, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    marks = "a" + "\u0301\u0316" * 30_000
    file = f"{marks}\n{HEADER},{marks}\n{ROW.replace('Ann', marks)},{marks}".encode()
    plan = await asyncio.to_thread(planning.preview, club.db.path, Upload(1, 9, NOW, file))
    assert [error.reason for _, error in plan.contents.problems] == ["club-name-length"]
    assert max(lengths) <= 300


@pytest.mark.parametrize(
    ("known", "typed", "is_asked"),
    [
        *(("Grandma", typed, True) for typed in ("Granma", "Grandam", "Grandmà", "Grand-ma.")),
        ("Ann", "Ann.", True),
        ("Ann", "Ana", False),
        ("Guest 1", "Guest 2", False),
        ("陳大文", "陳大明", False),
    ],
)
async def test_a_new_name_is_asked_about_only_if_it_is_a_slip_away(club, known, typed, is_asked):
    rows = [HEADER, ROW.replace("Ann", known), GAMES[1].replace("Ann", typed).replace("Cy", "Jo")]
    assert bool((await club.preview("\n".join(rows)))[0].questions) == is_asked


async def test_a_mistyped_row_of_an_events_game_is_neither_added_nor_corrected(club):
    await club.record(
        ("Ann", "Bo", "Cy", "Di"), (43000, 30000, 18000, 9000), when=date(2024, 3, 25)
    )
    async with club.db.transaction() as tx:
        await results.mark_booked(tx, 1, 1)
    plan, _ = await club.preview(f"{HEADER}\n{ROW}")
    assert [error.reason for _, error in plan.contents.problems] == ["import-not-editable"]
    assert not plan.can_import


@pytest.mark.parametrize(
    ("is_booked", "days_before", "known"),
    [(True, 1, 1), (True, 14, 1), (True, 15, 0), (False, 1, 1), (False, 2, 0)],
)
async def test_a_game_entered_after_the_sheets_day_is_not_added_again(
    club, is_booked, days_before, known
):
    await club.record(("Ann", "Bo", "Cy", "Di"), (42000, 31000, 18000, 9000))
    if is_booked:
        async with club.db.transaction() as tx:
            await results.mark_booked(tx, 1, 1)
    row = f"{utc(NOW - days_before * DAY).date()},Ann,42000,Bo,31000,Cy,18000,Di,9000"
    plan, _ = await club.preview(f"{HEADER}\n{row}")
    assert (plan.known, plan.games) == (known, 0)


NIGHTS = "Date,Ann,Bo,Cy,Di\n2024-03-25,-34.8,3.5,-46.6,77.9\n2024-04-01,7.9,-48.3,-74.6,115.0"


@pytest.mark.parametrize("meaning", ["several", "results"])
async def test_rows_without_table_scores_are_known_again_and_can_be_edited(club, meaning):
    await club.load(NIGHTS, scores=meaning)
    assert not (await club.load(NIGHTS)).can_import
    await club.load(NIGHTS.replace("7.9,-48.3", "8.9,-49.3") + "\n2024-04-08,61.0,9.0,-20.0,-50.0")
    assert await club.points() == {"Ann": 35.1, "Bo": -36.8, "Cy": -141.2, "Di": 142.9}
