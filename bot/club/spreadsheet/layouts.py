"""Working out how a grid is arranged: where its header is, and which way its games run."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.club.spreadsheet.answers import Role
from bot.club.spreadsheet.causes import cause_in_words
from bot.club.spreadsheet.columns import (
    FEWEST_SEATS,
    LOOK_AHEAD,
    WIDEST_HEADER,
    Cells,
    Columns,
    columns_of_names,
    headed_columns,
    is_wordy,
    named_columns,
    shaped_columns,
    shaped_rows,
)
from bot.club.spreadsheet.grids import MOST_GAMES, Grid, Line, too_big
from bot.club.spreadsheet.roles import with_roles
from bot.club.spreadsheet.rows import (
    WrittenGame,
    adjusts_by_place,
    labels_of,
    names_figure,
    names_game,
    written_games,
)
from bot.errors import RefusalError
from bot.reading.dates import looks_like_date
from bot.reading.numbers import is_number

_MOST_TITLE_ROWS = 50


class _Layout(NamedTuple):
    """`start` is the first line under the header. `is_guess` if no heading marks the scores."""

    grid: Grid
    start: int
    columns: Columns
    is_guess: bool = True


@dataclass
class Transcript:
    """A grid's games, from the `lines` under its header, or else why it has none."""

    grid: Grid
    columns: Columns
    title: list[str]
    lines: Sequence[Line]
    is_guess: bool
    games: list[WrittenGame] = field(default_factory=list)
    unplayed: int = 0
    refusal: RefusalError | None = None


def transcribe(grid: Grid, roles: Mapping[str, Role]) -> Transcript:
    """Try each arrangement, from the most certain. If none fits, only `roles` can say."""
    flaws = [RefusalError("import-no-header")]
    for layout in _layouts(grid, flaws):
        if found := _read(layout, {}):
            break
    else:
        top = grid.lines[:_MOST_TITLE_ROWS]
        header = max(top, key=lambda line: is_wordy(line.cells) * len(line.cells))
        cells = header.cells if is_wordy(header.cells) else {}
        layout = _Layout(grid, top.index(header) + bool(cells), Columns("game-rows", cells, {}, []))
        found = _refused(layout, cause_in_words(cells, top, flaws[-1]))
    is_export = "east_adjustment" in layout.columns.header.values()
    if not is_export and adjusts_by_place(found.games):
        layout = layout._replace(columns=_without_adjustments(layout.columns))
        found = _read(layout, {}) or found
    amended = layout._replace(columns=with_roles(layout.columns, roles))
    if not roles or (found.refusal and amended.columns is layout.columns):
        return found
    told = amended.columns.is_complete and _read(amended, roles)
    return told or _refused(amended, RefusalError("sheet-roles-incomplete"))


def _without_adjustments(columns: Columns) -> Columns:
    seats = [
        replace(seat, others={what: at for what, at in seat.others.items() if what != "adjustment"})
        for seat in columns.seats
    ]
    return replace(columns, seats=seats)


def _refused(layout: _Layout, refusal: RefusalError) -> Transcript:
    grid, start, columns, _ = layout
    return Transcript(grid, columns, [], grid.lines[start:], is_guess=True, refusal=refusal)


def _layouts(grid: Grid, flaws: list[RefusalError]) -> Iterator[_Layout]:
    """What is wrong with any header that nearly fits is added to `flaws`."""
    upright = not any(len(line.cells) > WIDEST_HEADER for line in grid.lines)
    for at in range(min(len(grid.lines), _MOST_TITLE_ROWS) if upright else 0):
        try:
            if columns := headed_columns(grid.lines[at].cells, grid.lines[at + 1 :]):
                yield _Layout(grid, at + 1, columns, is_guess=False)
        except RefusalError as flaw:
            flaws.append(flaw)
    if flaws[-1].reason == "import-column-twice":
        return
    if upright:
        shaped, named = _by_shape(grid), _by_names(grid)
        # Under a name may stand words such as "ron", which on some lines look like players.
        is_named = named and named.columns.subheader and not (shaped and _seats_people(shaped))
        yield from filter(None, (named, shaped) if is_named else (shaped, named))
    if len(grid.lines) <= WIDEST_HEADER and (found := _by_names(grid.turn())):
        yield found


def _by_shape(grid: Grid) -> _Layout | None:
    lines = grid.lines[:_MOST_TITLE_ROWS]
    shapes = [(found, line) for line in lines if (found := shaped_columns({}, line.cells, ()))]
    if shapes:
        # The first game may be flawed, and so have too few players or no shape at all.
        shape, model = max(shapes, key=lambda each: len(each[0].seats))
        start = next(at for at, line in enumerate(lines) if _has_scores(line, shape))
        columns = shaped_columns(_header_above(grid, start), model.cells, grid.lines[start:])
        return _Layout(grid, start, columns or shape)
    for at, line in enumerate(grid.lines[:_MOST_TITLE_ROWS]):
        if any(map(is_number, line.cells.values())) and len(line.cells) > 1:
            header, below = _header_above(grid, at), grid.lines[at : at + LOOK_AHEAD]
            columns = columns_of_names(header, below) or shaped_rows(header, below)
            return _Layout(grid, at, columns) if columns else None
    return None


def _seats_people(layout: _Layout) -> bool:
    """Whether most lines have three or four different names."""
    lines = layout.grid.lines[layout.start :][:LOOK_AHEAD]
    columns = [seat.others["player"] for seat in layout.columns.seats]
    names = ({line.cells.get(at) for at in columns} - {None} for line in lines)
    return 2 * sum(len(each) >= FEWEST_SEATS for each in names) > len(lines)


def _header_above(grid: Grid, at: int) -> Cells:
    cells = grid.lines[at - 1].cells if at else {}
    return cells if is_wordy(cells) else {}


def _by_names(grid: Grid) -> _Layout | None:
    lines = grid.lines
    for at in range(min(len(lines) - 1, _MOST_TITLE_ROWS)):
        columns = named_columns(lines[at].cells, lines[at + 1 :], turned=grid.turned)
        if columns is None or _is_title(lines, at):
            continue
        while not any(columns.seats[0].figures[0] in line.cells for line in lines[at + 1 :]):
            del columns.seats[0]  # A title, or someone who never played, ahead of the labels.
        if _lists_games(columns, lines[at + 1 : at + LOOK_AHEAD]):
            return _Layout(grid, at + 1, columns)
    return None


def _is_title(lines: Sequence[Line], at: int) -> bool:
    """Whether the line below is a list of players too, with no scores between."""
    below = lines[at + 1].cells
    is_units = len(set(below.values())) < FEWEST_SEATS
    return not is_units and named_columns(below, lines[at + 2 :], turned=False) is not None


def _has_scores(line: Line, columns: Columns) -> bool:
    return sum(is_number(line.cells.get(seat.figures[0], "")) for seat in columns.seats) >= 2


def _lists_games(columns: Columns, lines: Sequence[Line]) -> bool:
    """Standings have names down the side, where games have dates, numbers or nothing."""
    if "date" in columns.game:
        return True
    sides = [labels_of(line, columns) for line in lines if _has_scores(line, columns)]
    sides = [side for side in sides if not any(map(names_figure, side))]
    repeated = Counter(text for side in sides for text in side)
    fitting = sum(all(names_game(text) or repeated[text] > 1 for text in side) for side in sides)
    return 2 * fitting > len(sides)


def _read(layout: _Layout, roles: Mapping[str, Role]) -> Transcript | None:
    grid, start, columns, is_guess = layout
    title = [grid.name, *(text for line in grid.lines[:start] for text in line.cells.values())]
    transcript = Transcript(grid, columns, title, grid.lines[start:], is_guess)
    date = next((text for text in reversed(title) if looks_like_date(text)), "")
    if (rows := written_games(transcript.lines, columns, date, roles)) is None:
        return None
    for row in rows:
        row.fields["date"] = grid.date_in(row.fields["date"])
    transcript.games = [row for row in rows if any(not seat.is_zero for seat in row.seats)]
    transcript.unplayed = len(rows) - len(transcript.games)
    if len(transcript.games) > MOST_GAMES:
        raise too_big()
    return transcript
