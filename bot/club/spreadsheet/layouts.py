"""Working out how a grid is arranged: where its header is, and which way its games run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.club.dates import looks_like_date
from bot.club.spreadsheet.cells import is_number
from bot.club.spreadsheet.columns import (
    FEWEST_SEATS,
    LOOK_AHEAD,
    WIDEST_HEADER,
    Arrangement,
    Cells,
    Columns,
    headed_columns,
    is_wordy,
    named_columns,
    shaped_columns,
    shaped_rows,
)
from bot.club.spreadsheet.grids import MOST_GAMES, Grid, Line, too_big
from bot.club.spreadsheet.rows import (
    WrittenGame,
    labels_of,
    names_figure,
    names_game,
    written_games,
)
from bot.errors import RefusalError

_MOST_TITLE_ROWS = 50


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
    upright = not any(len(line.cells) > WIDEST_HEADER for line in grid.lines)
    top = range(min(len(grid.lines), _MOST_TITLE_ROWS) if upright else 0)
    for at in top:
        try:
            columns = headed_columns(grid.lines[at].cells, grid.lines[at + 1 :])
        except RefusalError as flaw:
            nearest = flaw
            continue
        if columns and (found := _read(grid, at + 1, columns, is_guess=False)):
            return found
    if nearest.reason == "import-column-twice":
        raise nearest
    if upright and (found := _by_shape(grid) or _by_names(grid)):
        return found
    if len(grid.lines) <= WIDEST_HEADER and (found := _by_names(grid.turn())):
        return found
    raise nearest


def _by_shape(grid: Grid) -> Transcript | None:
    lines = grid.lines[:_MOST_TITLE_ROWS]
    shapes = [(found, line) for line in lines if (found := shaped_columns({}, line.cells, ()))]
    if shapes:
        # The first game may be flawed, and so have too few players or no shape at all.
        shape, model = max(shapes, key=lambda each: len(each[0].seats))
        start = next(at for at, line in enumerate(lines) if _has_scores(line, shape))
        columns = shaped_columns(_header_above(grid, start), model.cells, grid.lines[start:])
        return _read(grid, start, columns or shape, is_guess=True)
    for at, line in enumerate(grid.lines[:_MOST_TITLE_ROWS]):
        if any(map(is_number, line.cells.values())) and len(line.cells) > 1:
            columns = shaped_rows(_header_above(grid, at), grid.lines[at : at + LOOK_AHEAD])
            return _read(grid, at, columns, is_guess=True) if columns else None
    return None


def _header_above(grid: Grid, at: int) -> Cells:
    cells = grid.lines[at - 1].cells if at else {}
    return cells if is_wordy(cells) else {}


def _by_names(grid: Grid) -> Transcript | None:
    lines = grid.lines
    for at in range(min(len(lines) - 1, _MOST_TITLE_ROWS)):
        columns = named_columns(lines[at].cells, lines[at + 1 :], turned=grid.turned)
        if columns is None or _is_title(lines, at):
            continue
        while not any(columns.seats[0].figures[0] in line.cells for line in lines[at + 1 :]):
            del columns.seats[0]  # A title, or someone who never played, ahead of the labels.
        if _lists_games(columns, lines[at + 1 : at + LOOK_AHEAD]):
            return _read(grid, at + 1, columns, is_guess=True)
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
    if (rows := written_games(grid.lines[start:], columns, date)) is None:
        return None
    transcript.games = [row for row in rows if any(not seat.is_zero for seat in row.seats)]
    transcript.unplayed = len(rows) - len(transcript.games)
    if len(transcript.games) > MOST_GAMES:
        raise too_big()
    return transcript
