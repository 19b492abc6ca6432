"""The rows that could not be imported, as a file to mend."""

import re
from collections.abc import Iterator, Sequence

from bot.club.spreadsheet.cells import guard
from bot.club.spreadsheet.columns import Cells
from bot.club.spreadsheet.exporting import csv_file, csv_text
from bot.club.spreadsheet.rows import WrittenGame

_PLAIN_NUMBER = re.compile(r"[-+]?[\d.,]+", re.ASCII)


def left_out_file(worksheets: Sequence[Sequence[WrittenGame]]) -> bytes:
    """Each game under its own header, and with its date, which may have stood further up."""
    rows: list[Sequence[str]] = []
    for games in filter(None, worksheets):
        lines = list(_lines(games))
        used = sorted({at for cells in lines for at in cells})
        table = [[_inert(cells.get(at, "")) for at in used] for cells in lines]
        is_turned = games[0].columns.arrangement == "game-columns"
        rows += zip(*table, strict=True) if is_turned else table
    return csv_file(rows[0], [csv_text(rows[1:])]) if rows else b""


def _lines(games: Sequence[WrittenGame]) -> Iterator[Cells]:
    above = None
    for game in games:
        columns, date = game.columns, game.fields["date"]
        dated = columns.game.get("date", -1)
        if columns is not above and columns.header:
            yield {dated: "Date"} | dict(columns.header) if date else columns.header
            yield from filter(None, [columns.subheader])
        above = columns
        for line in game.lines:
            yield line.cells | {dated: date} if date else line.cells


def _inert(text: str) -> str:
    return text if _PLAIN_NUMBER.fullmatch(text) else guard(text)
