"""A CSV file or a workbook as grids of text.

Read them in a worker only. A worksheet is held as one rectangle, so a single far-off cell can ask
for more memory than there is, which ends the process.
"""

import csv
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from string import ascii_uppercase
from typing import NamedTuple

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from bot.club.spreadsheet.cells import tidy
from bot.errors import RefusalError

MOST_MEGABYTES = 4
MOST_UNPACKED_MEGABYTES = 30
MOST_GAMES = 5000

_MOST_CELLS = 30_000_000
"""Empty ones included, for a small workbook can claim to have billions."""
_MOST_FILLED = 600_000
_MOST_LINES = 100_000
_MOST_WORKSHEETS = 200
_DELIMITERS = "\t;|,"
_GAME_CELLS = 6
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLSX_1904 = re.compile(rb"""date1904\s*=\s*["'](?:1|true)["']""")
_XLS_1904 = bytes.fromhex("2200 0200 0100 0e00 0200")
"""The Date1904 record, set, and the start of CalcPrecision, which follows it."""
_SERIAL = re.compile(r"(\d{5})(?:\.\d+)?")


class Line(NamedTuple):
    """A row's filled cells by column, from 0. It is numbered as a spreadsheet numbers it."""

    number: int
    cells: dict[int, str]


class Grid(NamedTuple):
    """`name` is a worksheet's. A grid that was `turned` has columns for lines."""

    name: str
    lines: Sequence[Line]
    turned: bool = False
    counts_from_1904: bool = False

    def date_in(self, text: str) -> str:
        """A date that lost its format is a count of days, which elsewhere runs from 1900."""
        serial = self.counts_from_1904 and _SERIAL.fullmatch(text)
        return str(date(1904, 1, 1) + timedelta(int(serial[1]))) if serial else text

    def turn(self) -> "Grid":
        columns: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for number, cells in self.lines:
            for column, text in cells.items():
                columns[column][number - 1] = text
        lines = [Line(at + 1, columns[at]) for at in sorted(columns)]
        return self._replace(lines=lines, turned=True)


def column_letters(number: int) -> str:
    """From 1: A, and after Z, AA."""
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (column_letters(before) if before else "") + ascii_uppercase[last]


def too_big() -> RefusalError:
    return RefusalError("import-too-big", megabytes=MOST_MEGABYTES, games=MOST_GAMES)


def require_size(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise too_big()


def read_grids(content: bytes) -> list[Grid]:
    require_size(len(content))
    return _workbook(content) if content.startswith((_ZIP, _XLS)) else [_csv(content)]


class _Budget:
    def __init__(self) -> None:
        self._cells = self._filled = self._lines = 0

    def grid(self, sheet: CalamineSheet) -> Grid:
        name = tidy(sheet.name)
        if sheet.start is None or sheet.end is None:
            return Grid(name, [])
        self._cells += (sheet.end[0] + 1) * sheet.width
        if self._cells > _MOST_CELLS:
            raise RefusalError("import-too-heavy")
        # The rows start at the top of the sheet, but the cells at its first filled column.
        return Grid(name, self.lines(sheet.iter_rows(preserve_errors=True), sheet.start[1]))

    def lines(self, rows: Iterable[Sequence[object]], first_column: int = 0) -> list[Line]:
        lines = []
        for number, row in enumerate(rows, start=1):
            if not (filled := len(row) - row.count("")):
                continue
            self._filled += filled
            if self._filled > _MOST_FILLED or self._lines > _MOST_LINES:
                raise too_big()
            texts = ((at, _text(each)) for at, each in enumerate(row, first_column) if each != "")
            if cells := {at: text for at, text in texts if text}:
                lines.append(Line(number, cells))
                self._lines += 1
        return lines


def _text(value: object) -> str:
    match value:
        case float():
            return f"{value:.15g}"  # All the digits that a spreadsheet keeps.
        case datetime():
            return value.date().isoformat()
        case CellError():
            return value.value
    return tidy(str(value))


def _workbook(content: bytes) -> list[Grid]:
    try:
        if content.startswith(_ZIP):
            _require_unpacked_size(content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            shown = [
                at
                for at, sheet in enumerate(workbook.sheets_metadata)
                if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            ]
            if len(shown) > _MOST_WORKSHEETS:
                raise RefusalError("import-too-many-worksheets", limit=_MOST_WORKSHEETS)
            budget = _Budget()
            sheets = (workbook.get_sheet_by_index(at, load_merged_cells=False) for at in shown)
            is_1904 = _counts_from_1904(content)
            return [grid._replace(counts_from_1904=is_1904) for grid in map(budget.grid, sheets)]
    except (RefusalError, MemoryError):
        raise
    except Exception as error:  # A damaged archive can make zipfile raise nearly anything.
        is_heavy = str(error).startswith("Cell limit exceeded")
        raise RefusalError("import-too-heavy" if is_heavy else "import-bad-workbook") from error


def _counts_from_1904(content: bytes) -> bool:
    """calamine allows for it in cells that are formatted as dates, but does not tell."""
    if content.startswith(_XLS):
        return _XLS_1904 in content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        books = (name for name in archive.namelist() if name.endswith("workbook.xml"))
        return any(_XLSX_1904.search(archive.read(name)) for name in books)


def _require_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
            raise RefusalError("import-too-big-unpacked", megabytes=MOST_UNPACKED_MEGABYTES)


def _csv(content: bytes) -> Grid:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RefusalError("import-not-utf8") from None
    top = text.splitlines()[:200]
    # Commas come last, for they also stand in numbers: 12,8;35,1
    counts = {mark: sum(mark in line for line in top) for mark in _DELIMITERS}
    delimiter = next(mark for mark in _DELIMITERS if counts[mark] >= 0.75 * max(counts.values()))
    return Grid("", _Budget().lines(_records(text, delimiter)))


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, values in enumerate(reader, start=1):
            # A quote that is never closed swallows the games below it.
            if any("\n" in value and value.count(delimiter) >= _GAME_CELLS for value in values):
                raise RefusalError("import-open-quote", row=str(number))
            yield values
    except csv.Error:
        raise RefusalError("import-open-quote", row=str(number + 1)) from None
