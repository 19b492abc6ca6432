import json

import pytest

from tests.support.club import HEADER, Table, press
from tests.support.server import controls_of, text_of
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
