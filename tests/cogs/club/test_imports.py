import csv
import io
import json

import pytest

from bot import worker
from bot.club.store import results
from tests.support.club import HEADER, Table, press
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of
from tests.support.sheets import SAMPLES

ROWS = [
    "2024-03-25,Ann,42000,Bo,31000,Cy,18000,Grandma,9000",
    "2024-03-25,Bo,36000,Ann,29000,Grandma,24000,Cy,11000",
]


@pytest.fixture
def table(server):
    return Table(server)


async def preview(table, rows, header=HEADER, **options):
    file = "club.csv", "\n".join([header, *rows]).encode()
    return await table.run("results import", file=file, **options)


async def load(table, rows, header=HEADER):
    return await press(table.manager, await preview(table, rows, header), "Import")


async def points(table, **options):
    return {name: float(figure) for _, name, figure in await table.board(**options)}


async def test_a_workbooks_preview_shows_how_it_was_read_and_its_totals_reach_the_board(server):
    await server.restart(down_for=400 * 86400)
    table, name = Table(server), "column-per-player.xlsx"
    shown = await table.run("results import", file=(name, (SAMPLES / name).read_bytes()))
    for expected in (
        "a column for each player, with final scores in full",
        "Ann 35,100 (+15.1)",
        "Ann **+191.9** · Bo **+4.8**",
    ):
        assert expected in text_of(shown)
    await press(table.manager, shown, "Import")
    assert await points(table) == json.loads((SAMPLES / "totals.json").read_text())


async def test_a_csv_in_another_encoding_is_told_to_send_the_workbook(table):
    file = "成績.csv", "日付,名前,素点".encode("cp932")
    assert "Send the workbook" in text_of(await table.run("results import", file=file))


async def test_each_row_is_settled_by_its_own_season(table):
    days = {"first_day": "2024-01-01", "last_day": "2024-03-31"}
    await table.run("season start", name="Winter", rules="majsoul", **days)
    await table.run("season start", name="Now", rules="mleague")
    await load(table, [ROWS[0], ROWS[0].replace("03-25", "05-25")])
    assert (await points(table, season="Winter"))["Ann"] == 32
    assert (await points(table, season="all"))["Ann"] == 32 + 52


async def test_an_edited_row_is_offered_as_a_correction_or_as_a_new_game(table):
    await load(table, ROWS)
    edited = [ROWS[0].replace("42000", "43000").replace(",9000", ",8000"), ROWS[1]]
    shown = await preview(table, edited)
    assert "Row 2 → #1" in text_of(shown) and "Ann 42,000" in text_of(shown)
    await press(table.manager, shown, "Import")
    assert (await points(table))["Ann"] == 53 + 9
    assert "Corrected by Manager" in text_of(await table.run("results list", number=1))
    assert "Nothing new" in text_of(await preview(table, edited))
    shown = await preview(
        table, [edited[0], ROWS[1].replace("36000", "37000").replace("11000", "10000")]
    )
    await press(table.manager, shown, "Add edited rows as new games")
    assert (await points(table))["Ann"] == 53 + 9 + 9


async def test_a_near_name_is_asked_about_once(server, table):
    await load(table, ROWS)
    later = [
        row.replace("03-25", "04-01")
        .replace("Grandma", "Granma")
        .replace("000,", "100,", 1)
        .replace(",9000", ",8900")
        for row in ROWS[:1]
    ]
    asked = await preview(table, later)
    assert "Is **Granma** the same person as **Grandma**?" in text_of(asked)
    assert not controls_of(asked, "import-yes")
    (menu,) = controls_of(asked, "import-same")
    shown = await table.manager.select(
        asked.response, [menu.options[0].value], custom_id=menu.custom_id
    )
    assert "Granma → Grandma" in text_of(shown)
    await press(table.manager, shown, "Import")
    assert (await points(table)).keys() == {"Ann", "Bo", "Cy", "Grandma"}
    assert "Nothing new" in text_of(await preview(table, later))
    await table.run("results link", guest="Grandma", member=table.players[0])
    assert (await points(table)).keys() == {"Ann", "Bo", "Cy", "Alice"}
    await table.run("results link", guest="Grandma")
    assert (await points(table)).keys() == {"Ann", "Bo", "Cy", "Grandma"}


async def test_near_names_may_be_different_people(table):
    asked = await preview(table, [ROWS[0], ROWS[1].replace("Grandma", "Grandpa")])
    await press(
        table.manager, await press(table.manager, asked, "All are different people"), "Import"
    )
    assert {"Grandma", "Grandpa"} < (await points(table)).keys()


async def test_the_export_has_the_standings_and_the_adjustments(table):
    await table.record()
    await table.record((50000, 35000, 20000), players=table.players[:3])
    await table.run("results adjust", member=table.players[0], points=-2.5, reason="=late")
    export = await table.run("results export")
    messages = [export.response, *export.followups]
    files = {each.filename: await each.read() for shown in messages for each in shown.attachments}
    lines = {name: file.decode("utf-8-sig").splitlines() for name, file in files.items()}
    assert lines["standings.csv"][1].startswith(",4,1,Alice,49.5,1,49.50,1.00,1,0,0,0,")
    assert lines["standings.csv"][5].startswith(",3,1,Alice,45.0,1,45.00,1.00,1,0,0,,")
    assert lines["adjustments.csv"][1].endswith(",4,Alice,-2.5,'=late")
    again = await table.run("results import", file=("results.csv", files["results.csv"]))
    assert "every game in the file (2) is stored" in text_of(again)


REAL = SAMPLES.with_name("real-sheets")
ANSWERS = json.loads((REAL / "answers.json").read_text())
TAPS = {
    "running-results.csv": "Running totals, after uma",
    "running-gains.csv": "Running totals, before uma",
    "running-row-per-player.csv": "Running totals, after uma",
    "hand-by-hand.csv": "Hands of one game",
    "hand-by-hand-two-headers.csv": "Hands of one game",
    "results-in-full-one-night.csv": "Results, after uma",
    "results-oka-only.csv": "Results, after uma",
    "night-totals.csv": "Several games to a row",
    "sticks-unrecorded.csv": "Take missing thousands as sticks (2)",
    "date-unknown.csv": "Date them like their neighbours (2)",
    "gain-and-loss.csv": "Gains, before uma",
}
"""What a manager who knows the sheet taps before Import."""


@pytest.fixture
async def later(server):
    """A table at a time when the samples' games are past."""
    await server.restart(down_for=400 * 86400)
    return Table(server)


async def upload(table, path, rows=None, **options):
    content = b"".join(path.read_bytes().splitlines(keepends=True)[:rows])
    return await table.run("results import", file=(path.name, content), **options)


async def choose(table, shown, prefix, label):
    (menu,) = controls_of(shown, prefix)
    (value,) = (each.value for each in menu.options if each.label == label)
    return await table.manager.select(shown.response, [value], custom_id=menu.custom_id)


@pytest.mark.parametrize(
    "path",
    sorted(each for each in [*SAMPLES.iterdir(), *REAL.iterdir()] if each.suffix != ".json"),
    ids=lambda path: path.name,
)
async def test_each_sample_gives_its_totals_in_two_taps_and_is_then_known(server, later, path):
    right = ANSWERS.get(path.name) or {"totals": json.loads((SAMPLES / "totals.json").read_text())}
    for option, value in right.get("settings", ()):
        await later.run("settings", option=option, value=value)
    shown = await upload(later, path)
    if "refusal" in right:
        assert "places only" in text_of(shown) and not controls_of(shown, "import-yes")
        return
    if path.name in TAPS:
        assert not (controls_of(shown, "import-meaning") and controls_of(shown, "import-yes"))
        shown = await press(later.manager, shown, TAPS[path.name])
    done = await press(later.manager, shown, "Import")
    assert await points(later) == right["totals"]
    if "games" in right:
        assert f"imported {right['games']} game" in text_of(done)
    if "first_game_scores" in right:
        async with server.db.reading() as tx:
            first = await results.get(tx, server.guild.id, 1)
        assert first.sheet.scores == right["first_game_scores"]
    assert "Nothing new" in text_of(await upload(later, path))
    await press(later.manager, done, "Undo this import")
    assert await points(later) == {}


async def test_answers_last_as_a_sheet_grows_and_until_its_import_is_undone(later):
    path = REAL / "running-results.csv"
    shown = await press(later.manager, await upload(later, path, rows=6), TAPS[path.name])
    await press(later.manager, shown, "Import")
    shown = await upload(later, path)
    assert "last import were used again" in text_of(shown)
    assert controls_of(await upload(later, REAL / "night-totals.csv"), "import-meaning")
    afresh = await press(later.manager, await upload(later, path), "Clear my answers")
    assert controls_of(afresh, "import-meaning")
    done = await press(later.manager, await upload(later, path), "Import")
    assert await points(later) == ANSWERS[path.name]["totals"]
    await press(later.manager, done, "Undo this import")
    assert controls_of(await upload(later, path), "import-meaning")


@pytest.mark.parametrize(
    ("name", "scores"),
    [("results-oka-only.csv", "results"), ("running-gains.csv", "running-gains")],
)
async def test_the_scores_option_answers_in_advance(later, name, scores):
    await press(later.manager, await upload(later, REAL / name, scores=scores), "Import")
    assert await points(later) == ANSWERS[name]["totals"]


async def test_a_game_without_table_scores_shows_none(later):
    shown = await upload(later, REAL / "results-oka-only.csv", scores="results")
    await press(later.manager, shown, "Import")
    assert "1st Ada (East) · **+28.6**" in text_of(await later.run("results list", number=1))


async def test_a_column_is_given_another_role_from_a_menu(table):
    shown = await preview(
        table, [f"{ROWS[0]},0", ROWS[1].replace("11000", "9000,2")], f"{HEADER},x"
    )
    assert "not used: x" in text_of(shown) and "Rows left out: **1**" in text_of(shown)
    roles = await choose(table, shown, "import-column", "J · x")
    roles = await choose(table, await press(table.manager, roles, "Back"), "import-column", "J · x")
    shown = await choose(table, roles, "import-role", "Leftover sticks")
    assert "**Leftover sticks:** x" in text_of(shown)
    assert "imported 2 games" in text_of(await press(table.manager, shown, "Import"))


async def test_the_menu_reaches_every_column_of_a_wide_sheet(table):
    header = ",".join(["Date", *(f"Guest {number}" for number in range(40))])
    rows = [f"2024-03-25,{',' * at}42000,31000,18000,9000" for at in range(0, 40, 4)]
    shown = await choose(
        table, await preview(table, rows, header), "import-column", "Other columns…"
    )
    assert "Guest 39" in text_of(await choose(table, shown, "import-column", "AO · Guest 39"))


async def test_the_good_rows_are_imported_and_the_others_come_back_as_a_file(table):
    bad = ROWS[1].replace("36000", "36500")
    shown = await preview(table, [ROWS[0], bad, ROWS[0].replace("03-25", "03-26")])
    assert "Row 3: The scores" in text_of(shown)
    done = await press(table.manager, shown, "Import the good rows")
    assert (await points(table))["Ann"] == 104
    (file,) = done.response.attachments
    text = (await file.read()).decode("utf-8-sig")
    assert [row[:9] for row in csv.reader(io.StringIO(text))] == [HEADER.split(","), bad.split(",")]
    mended = "mended.csv", text.replace("36500", "36000").encode()
    await press(table.manager, await table.run("results import", file=mended), "Import")
    assert (await points(table))["Ann"] == 104 + 9


async def test_an_import_is_undone_later_from_the_list_by_a_manager_who_is_sure(server, table):
    await table.record()
    before = await points(table)
    await load(table, ROWS)
    announced = server.channel.last_message
    refused = await press(table.players[0], announced, "Undo this import")
    assert "Manage Server" in text_of(refused)
    await server.restart(down_for=30 * 86400)
    assert not controls_of(await table.run("results list", table.players[0]), "import-undo")
    assert controls_of(await table.run("results list", number=2), "import-undo")
    asked = await press(table.manager, await table.run("results list"), "Undo this import")
    kept = await press(table.manager, asked.followups[0].message, "Cancel")
    assert "The import stays" in text_of(kept)
    asked = await press(table.manager, announced, "Undo this import")
    assert "Ann" in await points(table)
    await press(table.manager, asked.followups[0].message, "Undo all of it")
    assert "Manager undid the import" in text_of(server.channel.last_message)
    assert await points(table) == before
    again = await press(table.manager, announced, "Undo this import")
    assert "undone already" in again.followups[0].content


async def test_double_taps_import_once_and_undo_once(server, table):
    await load(table, ROWS[:1])
    shown = await preview(table, ROWS)
    for label, total in ("Import", 52 + 9), ("Undo this import", 52):
        tapped = id_of(shown, label)
        async with server.simultaneously():
            for _ in range(2):
                await table.manager.click(getattr(shown, "response", shown), custom_id=tapped)
        shown = server.channel.history(viewer=table.players[0])[-1]
        assert (await points(table))["Ann"] == total


async def test_a_question_among_long_names_shows_every_answer(later):
    text = (REAL / "running-results.csv").read_text()
    for name in "Ada", "Bram", "Cleo", "Dov":
        text = text.replace(name, f"{name} of the Thursday_night_club")
    shown = await later.run("results import", file=("long.csv", text.encode()))
    assert all(f"**{each.label}**" in text_of(shown) for each in controls_of(shown, "import-mean"))
    assert "Next game: Ada of the" in text_of(shown) and "**Score:**" in text_of(shown)


async def test_a_file_that_exhausts_the_worker_is_refused_with_what_to_do(table, monkeypatch):
    async def give_up(*_):
        raise worker.TooMuchWorkError

    monkeypatch.setattr(worker.CHORES, "run", give_up)
    assert "copy the games into a new workbook" in text_of(await preview(table, ROWS))


@pytest.mark.parametrize("locale", DISCORD_LOCALES[1:])
async def test_the_whole_way_in_each_language(server, later, locale):
    server.locale = locale
    shown = await upload(later, REAL / "night-totals.csv")
    for prefix in "import-meaning", "import-yes", "import-undo":
        tapped = controls_of(shown, prefix)[0].custom_id
        shown = await later.manager.click(shown.response, custom_id=tapped)
    assert text_of(shown).startswith("Manager") and not controls_of(shown)
