"""Picking the games out of a grid, however it is arranged. Their cells are still text."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from bot.club.dates import looks_like_date
from bot.club.spreadsheet.cells import is_blank, is_number, number_in
from bot.club.spreadsheet.columns import (
    FEWEST_SEATS,
    MOST_SEATS,
    Arrangement,
    Cells,
    Columns,
    SeatColumns,
    headed_columns,
    in_step,
    is_wordy,
    named_columns,
    shaped_columns,
    shaped_rows,
)
from bot.club.spreadsheet.grids import MOST_GAMES, Grid, Line, too_big
from bot.club.spreadsheet.headings import (
    Heading,
    is_game_label,
    is_short_label,
    is_statistic,
    is_summary,
    read_heading,
    seat_named,
)
from bot.errors import RefusalError
from bot.store.roster import name_key

_MOST_TITLE_ROWS = 50
_LOOK_AHEAD = 200
_LINES_OF_A_NIGHT = 20
_DITTO = {"〃", '"', "''", "同上", "同", "↑"}


class WrittenSeat(NamedTuple):
    name: str
    figures: Sequence[str]
    others: Mapping[str, str]

    @property
    def has_figure(self) -> bool:
        return not all(map(is_blank, self.figures))

    @property
    def is_zero(self) -> bool:
        return all(is_blank(text) or number_in(text) == 0 for text in self.figures)


@dataclass
class WrittenGame:
    """`line` is where it starts. Its `fields` have the date of the line above, if it gives none."""

    line: int
    fields: dict[str, str]
    seats: list[WrittenSeat]


@dataclass
class Transcript:
    """A grid's games. `is_guess` if no heading said where the scores are.

    `has_seats` if the order of a game's players is that of their winds or their places.
    """

    grid: Grid
    arrangement: Arrangement
    title: list[str]
    is_guess: bool
    has_seats: bool
    figure_headings: list[str]
    unused: list[str]
    games: list[WrittenGame] = field(default_factory=list)
    unplayed: int = 0


def transcribe(grid: Grid) -> Transcript:
    """Try each arrangement, from the most certain. If none fits, say what came nearest."""
    nearest = RefusalError("import-no-header")
    top = range(min(len(grid.lines), _MOST_TITLE_ROWS))
    for at in top:
        try:
            columns = headed_columns(grid.lines[at].cells, grid.lines[at + 1 :])
        except RefusalError as flaw:
            nearest = flaw
            continue
        if columns and (found := _read(grid, at + 1, columns, is_guess=False)):
            return found
    if found := _by_shape(grid) if nearest.reason != "import-column-twice" else None:
        return found
    if found := _by_names(grid) or _by_names(grid.turn()):
        return found
    raise nearest


def _by_shape(grid: Grid) -> Transcript | None:
    for at in range(min(len(grid.lines), _MOST_TITLE_ROWS)):
        header = grid.lines[at - 1].cells if at else {}
        if columns := shaped_columns(header, grid.lines[at : at + _LOOK_AHEAD]):
            # From the top, for a game above this one may be too flawed to have the shape.
            start = next(n for n, line in enumerate(grid.lines) if _has_scores(line, columns))
            return _read(grid, start, columns, is_guess=True)
    for at, line in enumerate(grid.lines[:_MOST_TITLE_ROWS]):
        if any(map(is_number, line.cells.values())) and len(line.cells) > 1:
            header = grid.lines[at - 1].cells if at else {}
            columns = shaped_rows(header, grid.lines[at : at + _LOOK_AHEAD])
            return columns and _read(grid, at, columns, is_guess=True)
    return None


def _by_names(grid: Grid) -> Transcript | None:
    lines = grid.lines
    for at in range(min(len(lines) - 1, _MOST_TITLE_ROWS)):
        columns = named_columns(lines[at].cells, lines[at + 1 :], turned=grid.turned)
        if columns is None or _is_title(lines, at):
            continue
        while not any(columns.seats[0].figures[0] in line.cells for line in lines[at + 1 :]):
            del columns.seats[0]  # A title, or someone who never played, ahead of the labels.
        if _lists_games(columns, lines[at + 1 : at + _LOOK_AHEAD]):
            return _read(grid, at + 1, columns, is_guess=True)
    return None


def _is_title(lines: Sequence[Line], at: int) -> bool:
    """Whether the line below is a list of players too, with no scores between."""
    below = lines[at + 1].cells
    is_units = len(set(below.values())) < FEWEST_SEATS
    return not is_units and named_columns(below, lines[at + 2 :], turned=False) is not None


def _has_scores(line: Line, columns: Columns) -> bool:
    return sum(is_number(line.cells.get(seat.figures[0], "")) for seat in columns.seats) >= 2


def _labels(line: Line, columns: Columns) -> list[str]:
    """The cells ahead of a list of players' scores."""
    first = min(seat.figures[0] for seat in columns.seats)
    return [text for column, text in line.cells.items() if column < first and not is_blank(text)]


def _is_game_label(text: str) -> bool:
    return is_game_label(text) or is_short_label(text) or looks_like_date(text)


def _lists_games(columns: Columns, lines: Sequence[Line]) -> bool:
    """Standings have names down the side, where games have dates, numbers or nothing."""
    if "date" in columns.game:
        return True
    sides = [_labels(line, columns) for line in lines if _has_scores(line, columns)]
    sides = [side for side in sides if not any(map(_names_figure, side))]
    repeated = Counter(text for side in sides for text in side)
    fitting = sum(
        all(_is_game_label(text) or repeated[text] > 1 for text in side) for side in sides
    )
    return 2 * fitting > len(sides)


def _names_figure(text: str) -> bool:
    """Such as `Total` or `Rank`, beside a line that is worked out from the games."""
    return is_statistic(text) or read_heading(text) in (Heading("figure"), Heading("place"))


def _read(grid: Grid, start: int, columns: Columns, *, is_guess: bool) -> Transcript | None:
    title = [grid.name, *(text for line in grid.lines[:start] for text in line.cells.values())]
    first = columns.seats[0]
    transcript = Transcript(
        grid,
        columns.arrangement,
        title,
        is_guess,
        has_seats=columns.arrangement == "game-rows" or "seat" in first.others,
        figure_headings=[columns.header.get(at, "") * (not first.name) for at in first.figures],
        unused=columns.unused,
    )
    date = next((text for text in reversed(title) if looks_like_date(text)), "")
    rows = list(_rows(grid.lines[start:], columns, date))
    if columns.arrangement == "player-rows":
        if _is_standings(rows):
            return None
        rows = list(_gathered(rows))
    elif first.name:
        rows = _at_the_table(_without_totals(rows))
    transcript.games = [row for row in rows if any(not seat.is_zero for seat in row.seats)]
    transcript.unplayed = len(rows) - len(transcript.games)
    if len(transcript.games) > MOST_GAMES:
        raise too_big()
    return transcript


def _rows(lines: Sequence[Line], columns: Columns, date: str) -> Iterator[WrittenGame]:
    """Each line that is not a note, a total or another header, with the seats that it fills."""
    for at, line in enumerate(lines):
        if (later := _later_header(lines, at, columns)) is not None:
            columns = later
            date = next(filter(looks_like_date, line.cells.values()), date)
            continue
        seats = [_seat(line.cells, each) for each in columns.seats]
        fields = {what: line.cells.get(column, "") for what, column in columns.game.items()}
        if not any(seat.has_figure for seat in seats):
            date = next(filter(looks_like_date, line.cells.values()), date)
            if seats[0].others.get("player") and len(line.cells) == 1 and len(seats) > 1:
                continue
        elif _is_total(line, columns, seats) or _is_remark(line, columns, seats):
            continue
        elif not is_blank(written := fields.get("date", "")) and written not in _DITTO:
            date = written
        if columns.seats[0].name:
            filled = [seat for seat in seats if seat.has_figure]
        else:
            filled = [
                each for each in seats if each.name or each.others.get("id") or not each.is_zero
            ]
        if filled or (len(seats) == 1 and fields.get("game")):
            yield WrittenGame(line.number, fields | {"date": date}, filled)


def _later_header(lines: Sequence[Line], at: int, columns: Columns) -> Columns | None:
    """A header may come again: for each night, with that night's players."""
    cells = lines[at].cells
    if cells == columns.header:
        return columns
    texts = [cells.get(seat.figures[0], "") for seat in columns.seats]
    if any(map(is_number, texts)) or all(map(is_blank, texts)):
        return None
    below = lines[at + 1 : at + _LINES_OF_A_NIGHT]
    with suppress(RefusalError):
        if not columns.seats[0].name:
            return headed_columns(cells, below) if is_wordy(cells) else None
        if later := named_columns(cells, below, turned=columns.arrangement == "game-columns"):
            return replace(later, game=columns.game | later.game)
    return None


def _seat(cells: Cells, columns: SeatColumns) -> WrittenSeat:
    others = {what: cells.get(column, "") for what, column in columns.others.items()}
    name = columns.name or others.get("player", "")
    is_nobody = not any(map(str.isalnum, name)) and is_blank(name)
    figures = [cells.get(column, "") for column in columns.figures]
    return WrittenSeat("" if is_nobody or name == "0" else name, figures, others)


def _is_total(line: Line, columns: Columns, seats: Sequence[WrittenSeat]) -> bool:
    if any(
        is_statistic(line.cells.get(columns.game.get(what, -1), "")) for what in ("date", "game")
    ):
        return True
    if columns.seats[0].name:
        labels = _labels(line, columns)
        # Under a heading of the club's own, such as "Winner", Max is somebody.
        own = [text for at, text in line.cells.items() if _has_own_heading(at, columns)]
        if any(is_summary(text) if text in own else _names_figure(text) for text in labels):
            return True
        is_listed = not labels or any(map(_is_game_label, labels))
        is_everyone = sum(not seat.is_zero for seat in seats) > MOST_SEATS
        return columns.arrangement == "game-columns" and is_everyone and not is_listed
    label = line.cells[min(line.cells)]
    names = [seat.name for seat in seats]
    is_someones_name = label in names and sum(map(bool, names)) >= FEWEST_SEATS
    return not is_someones_name and (is_summary(label) or all(map(is_summary, names)))


def _has_own_heading(column: int, columns: Columns) -> bool:
    heading = columns.header.get(column, "")
    return column == columns.game.get("note") or bool(heading and not read_heading(heading))


def _is_remark(line: Line, columns: Columns, seats: Sequence[WrittenSeat]) -> bool:
    """Words where the scores would be, such as their units, and not a digit among them."""
    figures = "".join(text for seat in seats for text in seat.figures)
    if any(map(str.isdigit, figures)) or "#" in figures or not is_wordy(line.cells):
        return False
    return len(seats) > 1 or not seats[0].name or read_heading(figures) is not None


def _without_totals(rows: Sequence[WrittenGame]) -> list[WrittenGame]:
    """A line of totals may have no label. It adds up the lines above, or those since the last."""
    kept: list[WrittenGame] = []
    whole: defaultdict[str, Fraction] = defaultdict(Fraction)
    part, since = whole.copy(), 0
    for row in rows:
        figures = {seat.name: n for seat in row.seats if (n := number_in(seat.figures[0]))}
        if any(
            count > 1 and figures and figures == {name: n for name, n in sums.items() if n}
            for sums, count in ((whole, len(kept)), (part, since))
        ):
            part, since = defaultdict(Fraction), 0
            continue
        kept.append(row)
        since += 1
        for name, figure in figures.items():
            whole[name] += figure
            part[name] += figure
    return kept


def _at_the_table(rows: list[WrittenGame]) -> list[WrittenGame]:
    """Some sheets give a nought to everyone who sat out."""
    always_one = len(rows) > 1 and all(any(seat.is_zero for seat in row.seats) for row in rows)
    playing = [[seat for seat in row.seats if not seat.is_zero] for row in rows]
    size = max(map(len, playing), default=0)
    for row, seats in zip(rows, playing, strict=True):
        has_extra = len(row.seats) > MOST_SEATS or (always_one and len(row.seats) > FEWEST_SEATS)
        # With fewer than usual, one of the noughts is a real score, and nothing says which.
        if has_extra and len(seats) >= min(size, MOST_SEATS):
            row.seats = seats
    return rows


def _is_standings(rows: Sequence[WrittenGame]) -> bool:
    """Each player once, with nothing to say that they met in a game."""
    seats = [seat for row in rows for seat in row.seats]
    if not seats or len({seat.name for seat in seats}) < len(seats) or "seat" in seats[0].others:
        return False
    labels = {row.fields.get("game", "") for row in rows} - {""}
    if labels:
        return FEWEST_SEATS * len(labels) > len(seats)
    return not rows[0].fields["date"]


def _gathered(rows: Sequence[WrittenGame]) -> Iterator[WrittenGame]:
    """The rows of a game share its date, number and table, which the first alone may give."""
    groups: defaultdict[tuple[str, ...], list[WrittenGame]] = defaultdict(list)
    labels = {"game": "", "table": ""}
    for row in rows:
        for what in labels:
            if (text := row.fields.get(what, "")) and text not in _DITTO:
                labels[what] = str(number_in(text) or name_key(text))
        if any(seat.has_figure or len(row.fields) > 1 for seat in row.seats):
            groups[row.fields["date"], *labels.values()].append(row)
    if all(len(group) < FEWEST_SEATS for group in groups.values()):
        groups = defaultdict(
            list, {(): [row for row in rows if row.seats]}
        )  # They number the rows.
    for group in groups.values():
        size = _table_size(group)
        for start in range(0, len(group), size):
            some = group[start : start + size]
            fields = {
                what: text for row in reversed(some) for what, text in row.fields.items() if text
            }
            seats = [seat for row in some for seat in row.seats]
            winds = [seat_named(seat.others.get("seat", "")) for seat in seats]
            if None not in winds:
                seats.sort(key=lambda seat: seat_named(seat.others["seat"]) or 0)
            yield WrittenGame(some[0].line, {"date": ""} | fields, seats)


def _table_size(rows: Sequence[WrittenGame]) -> int:
    """Where nothing parts one game from the next, the right size gives each the same sum."""
    if len(rows) <= MOST_SEATS + 1:
        return len(rows) or MOST_SEATS
    figures = [number_in(row.seats[0].figures[0]) or 0 for row in rows]
    return max((MOST_SEATS, FEWEST_SEATS), key=lambda size: in_step(figures, size))
