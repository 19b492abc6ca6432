"""A CSV file or an Excel workbook as grids of text."""

import csv
import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from typing import NamedTuple

import openpyxl

from bot.club.spreadsheet.cells import tidy
from bot.errors import RefusalError

MOST_MEGABYTES = 4
MOST_UNPACKED_MEGABYTES = 30
MOST_GAMES = 5000

_MOST_CELLS = 3_000_000
"""Empty ones included, for a small workbook can claim to have billions."""
_MOST_FILLED = 600_000
_MOST_LINES = 100_000
_MOST_WORKSHEETS = 200
_DELIMITERS = "\t;|,"
_GAME_CELLS = 6
_LAST_COLUMN = 16_384


class Line(NamedTuple):
    """A row's filled cells by column, from 0. It is numbered as a spreadsheet numbers it."""

    number: int
    cells: dict[int, str]


class Grid(NamedTuple):
    """`name` is a worksheet's. A grid that was `turned` has columns for lines."""

    name: str
    lines: Sequence[Line]
    turned: bool = False

    def turn(self) -> "Grid":
        columns: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for number, cells in self.lines:
            for column, text in cells.items():
                columns[column][number - 1] = text
        return Grid(self.name, [Line(at + 1, columns[at]) for at in sorted(columns)], True)


def column_letters(number: int) -> str:
    return str(openpyxl.utils.get_column_letter(number) if number <= _LAST_COLUMN else number)


def too_big() -> RefusalError:
    return RefusalError("import-too-big", megabytes=MOST_MEGABYTES, games=MOST_GAMES)


def require_size(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise too_big()


def read_grids(content: bytes) -> list[Grid]:
    require_size(len(content))
    return _workbook(content) if content.startswith(b"PK\x03\x04") else [_csv(content)]


class _Budget:
    def __init__(self) -> None:
        self._cells = self._filled = self._lines = 0

    def lines(self, rows: Iterable[Sequence[object]]) -> list[Line]:
        lines = []
        for number, row in enumerate(rows, start=1):
            self._cells += len(row) or 1
            self._filled += len(row) - row.count(None) - row.count("")
            if (
                self._cells > _MOST_CELLS
                or self._filled > _MOST_FILLED
                or self._lines > _MOST_LINES
            ):
                raise too_big()
            texts = ((at, _text(value)) for at, value in enumerate(row) if value not in (None, ""))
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
    return tidy(str(value))


def _workbook(content: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MOST_UNPACKED_MEGABYTES * 2**20:
            raise RefusalError("import-too-big-unpacked", megabytes=MOST_UNPACKED_MEGABYTES)
        options = {"read_only": True, "data_only": True, "keep_links": False}
        with closing(openpyxl.load_workbook(io.BytesIO(content), **options)) as workbook:
            shown = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > _MOST_WORKSHEETS:
                raise RefusalError("import-too-many-worksheets", limit=_MOST_WORKSHEETS)
            for sheet in shown:
                sheet.reset_dimensions()  # Some programs understate them.
            budget = _Budget()
            return [Grid(tidy(sheet.title), budget.lines(sheet.values)) for sheet in shown]
    except RefusalError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise nearly anything.
        raise RefusalError("import-bad-workbook") from error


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
