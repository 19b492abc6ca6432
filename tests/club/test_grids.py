import io
import sys
import zipfile
from datetime import date

import openpyxl
import pytest
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from bot import worker
from bot.club.spreadsheet.grids import Grid, Line, column_letters, read_grids
from bot.errors import RefusalError

OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def saved(cells, epoch=CALENDAR_WINDOWS_1900, swap=(b"", b"")):
    """A workbook, with one piece of its XML changed as another program would write it."""
    book, plain, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.epoch = epoch
    for at, value in cells.items():
        book.active[at] = value
        if isinstance(value, date):
            book.active[at].number_format = "mm-dd-yy"
    book.create_sheet("Empty")
    book.create_sheet("Hidden").sheet_state = "hidden"
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        assert any(swap[0] in old.read(name) for name in old.namelist())
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(*swap))
    return changed.getvalue()


def test_cells_keep_their_places_and_errors_their_text():
    assert read_grids(saved({"C4": "Ann", "E4": 25000, "D6": "#REF!", "E6": 0})) == [
        Grid("Sheet", [Line(4, {2: "Ann", 4: "25000"}), Line(6, {3: "#REF!", 4: "0"})]),
        Grid("Empty", []),
    ]


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904])
@pytest.mark.parametrize("built_in", [14, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58])
def test_east_asian_date_formats_are_dates_in_either_calendar(epoch, built_in):
    swap = b'numFmtId="14"', f'numFmtId="{built_in}"'.encode()
    sheet, _ = read_grids(saved({"A1": date(2024, 3, 25)}, epoch, swap))
    assert sheet.lines == [Line(1, {0: "2024-03-25"})]


@pytest.mark.parametrize(
    "swap",
    [
        (b"</fills>", b"<fill/></fills>"),
        (b'<family val="2"', b'<family val="34"'),
        (b">Ann<", b">Ann_x000D_<"),
        (b"</sheetData>", b'<row r="2">' + b"<c/>" * 20_000 + b"</row></sheetData>"),
    ],
    ids=["empty fill", "font family", "carriage return", "heavy row"],
)
def test_what_excel_opens_is_read(swap):
    assert read_grids(saved({"A1": "Ann"}, swap=swap))[0].lines == [Line(1, {0: "Ann"})]


def test_an_open_document_is_read():
    spaces = " ".join(f'xmlns:{n}="{OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        '<table:table table:name="Games"><table:table-row>'
        '<table:table-cell office:value-type="date" office:date-value="2024-03-25"/>'
        '<table:table-cell office:value-type="float" office:value="32400"/>'
        "</table:table-row></table:table></office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    assert read_grids(file.getvalue()) == [Grid("Games", [Line(1, {0: "2024-03-25", 1: "32400"})])]


def test_a_stray_cell_in_the_last_row_is_read_like_any_other():
    sheet, _ = read_grids(saved({"A1": "Ann", "B1048576": "stray"}))
    assert sheet.lines == [Line(1, {0: "Ann"}), Line(1048576, {1: "stray"})]


@pytest.mark.parametrize("corners", [("A1048575", "AZ1048576"), ("A1", "XFD100000")])
def test_a_cell_too_far_off_is_refused(corners):
    with pytest.raises(RefusalError, match="import-too-heavy"):
        read_grids(saved(dict.fromkeys(corners, "Ann")))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep no limit on memory")
async def test_a_range_past_all_memory_costs_only_a_worker():
    with pytest.raises(worker.TooMuchWorkError):
        await worker.CHORES.run(1, read_grids, saved({"A1": "Ann", "AZ1048576": "stray"}))
    assert await worker.CHORES.run(1, read_grids, b"Ann") == [Grid("", [Line(1, {0: "Ann"})])]


def test_a_damaged_or_swollen_workbook_is_refused():
    file = io.BytesIO(saved({"A1": "Ann"}))
    for damaged in (file.getvalue()[:-200], b"\xd0\xcf\x11\xe0" + bytes(600)):
        with pytest.raises(RefusalError, match="import-bad-workbook"):
            read_grids(damaged)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/image1.png", bytes(31 * 2**20))
    with pytest.raises(RefusalError, match="import-too-big-unpacked"):
        read_grids(file.getvalue())


def test_columns_are_lettered_as_a_spreadsheet_does():
    assert all(column_letters(at) == get_column_letter(at) for at in range(1, 800))
