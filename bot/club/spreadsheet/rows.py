"""Picking the games out of the lines under a header. Their cells are still text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from bot.club.model import name_key
from bot.club.spreadsheet.answers import Role
from bot.club.spreadsheet.columns import (
    FEWEST_SEATS,
    LOOK_AHEAD,
    MOST_SEATS,
    Cells,
    Columns,
    SeatColumns,
    are_figures,
    headed_columns,
    in_step,
    is_wordy,
    named_columns,
)
from bot.club.spreadsheet.grids import MOST_GAMES, Line, too_big
from bot.club.spreadsheet.headings import (
    Heading,
    is_game_label,
    is_short_label,
    is_statistic,
    is_summary,
    names_balance,
    names_period,
    read_heading,
    round_named,
)
from bot.club.spreadsheet.roles import with_roles
from bot.errors import RefusalError
from bot.reading.dates import looks_like_date
from bot.reading.numbers import is_blank, is_number, number_in
from bot.reading.seats import seat_named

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
    """Its `fields` have the date of the line above, if it gives none."""

    lines: list[Line]
    columns: Columns
    fields: dict[str, str]
    seats: list[WrittenSeat]
    is_balance: bool = False

    @property
    def labels(self) -> list[str]:
        """The cells that are no player's."""
        theirs = self.columns.of_seats
        return [text for at, text in self.lines[0].cells.items() if at not in theirs]


def written_games(
    lines: Sequence[Line], columns: Columns, date: str, roles: Mapping[str, Role]
) -> list[WrittenGame] | None:
    """The games in these lines, or None if they are standings. `date` is the title's, if any."""
    is_by_player = columns.arrangement == "player-rows"
    most = 2 * MOST_GAMES * (MOST_SEATS if is_by_player else 1)
    rows = list(islice(_rows(lines, columns, date, roles), most + 1))
    if len(rows) > most:
        raise too_big()
    if is_by_player:
        return None if _is_standings(rows) else list(_gathered(rows))
    return _without_totals(rows) if columns.seats[0].name else rows


def labels_of(line: Line, columns: Columns) -> list[str]:
    """The cells ahead of a list of players' scores."""
    first = min(seat.figures[0] for seat in columns.seats)
    return [text for column, text in line.cells.items() if column < first and not is_blank(text)]


def names_game(text: str) -> bool:
    is_label = is_game_label(text) or is_short_label(text) or round_named(text) is not None
    return is_label or names_balance(text) or looks_like_date(text)


def names_figure(text: str) -> bool:
    """Such as `Total` or `Rank`, beside a line that is worked out from the games."""
    return is_statistic(text) or read_heading(text) in (Heading("figure"), Heading("place"))


def adjusts_by_place(games: Sequence[WrittenGame]) -> bool:
    """Whether the "adjustments" are uma, or the scores after it, which the rules add anyway."""
    sample = [game for game in games[:LOOK_AHEAD] if not game.is_balance]
    return 2 * sum(_follow_scores(game.seats) for game in sample) > len(sample)


def _follow_scores(seats: Sequence[WrittenSeat]) -> bool:
    ranked = sorted(
        (number_in(seat.figures[0]) or 0, number_in(seat.others.get("adjustment", "")) or 0)
        for seat in seats
    )
    added = [amount for _, amount in ranked]
    is_graded = len(set(added)) >= FEWEST_SEATS and added == sorted(added)
    return is_graded and added[0] < 0 < added[-1] and added.count(0) <= 1


def _rows(
    lines: Sequence[Line], columns: Columns, date: str, roles: Mapping[str, Role]
) -> Iterator[WrittenGame]:
    """Each line that is not a note, a total or another header, with the seats that it fills."""
    is_first = True
    for at, line in enumerate(lines):
        if (later := _later_header(lines, at, columns)) is not None:
            amended = later if later is columns else with_roles(later, roles)
            columns = amended if amended.is_complete else later
            date = next(filter(looks_like_date, line.cells.values()), date)
            continue
        # Of a list of players, all but a few sat this game out.
        present = (each for each in columns.seats if not each.name or each.is_in(line.cells))
        seats = [_seat(line.cells, each) for each in present]
        fields = {what: line.cells.get(column, "") for what, column in columns.game.items()}
        if not any(seat.has_figure for seat in seats):
            date = next(filter(looks_like_date, line.cells.values()), date)
            if len(line.cells) == 1 and len(seats) > 1:
                continue
        elif _is_balance(line, columns, is_first=is_first) or (
            is_first and _sums_a_period(line, seats, lines[at + 1 : at + 2], columns)
        ):
            owed = [seat for seat in seats if not seat.is_zero]
            day = fields.get("date", "")
            yield WrittenGame([line], columns, {"date": day}, owed, is_balance=True)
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
        if filled or (columns.arrangement == "player-rows" and fields.get("game")):
            is_first = False
            yield WrittenGame([line], columns, fields | {"date": date}, filled)


def _is_balance(line: Line, columns: Columns, *, is_first: bool) -> bool:
    """Points from before the sheet began. Further down, a bare `Balance` is a check."""
    return any(
        names_balance(text) or (is_first and text.casefold() in ("balance", "start"))
        for at, text in line.cells.items()
        if at not in columns.of_seats and (is_first or at != columns.game.get("note"))
    )


def _sums_a_period(
    line: Line, seats: Sequence[WrittenSeat], below: Sequence[Line], columns: Columns
) -> bool:
    """Gains and losses for `Season 1`, where the next line has a date or a game's number."""
    column = columns.game.get("date", columns.game.get("game", min(line.cells)))
    label = line.cells.get(column, "") if column not in columns.of_seats else ""
    following = [each.cells.get(column, "") for each in below]
    is_alone = any(names_game(text) and not names_period(text) for text in following)
    is_nought = sum(number_in(seat.figures[0]) or 0 for seat in seats) == 0
    return is_alone and is_nought and names_period(label) and not looks_like_date(label)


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
        labels = labels_of(line, columns)
        # Under a heading of the club's own, such as "Winner", Max is somebody.
        own = [text for at, text in line.cells.items() if _has_own_heading(at, columns)]
        if any(is_summary(text) if text in own else names_figure(text) for text in labels):
            return True
        is_listed = not labels or any(map(names_game, labels))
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
    return len(columns.seats) > 1 or not seats[0].name or read_heading(figures) is not None


def _without_totals(rows: Sequence[WrittenGame]) -> list[WrittenGame]:
    """A line of totals may have no label. It adds up the lines above, or those since the last."""
    kept: list[WrittenGame] = []
    whole: defaultdict[str, Fraction] = defaultdict(Fraction)
    part, since = whole.copy(), 0
    lines = [
        {seat.name: n for seat in row.seats if (n := number_in(seat.figures[0]))} for row in rows
    ]
    if _has_total_under_each(lines):
        rows, lines = [rows[0], *rows[2:]], [lines[0], *lines[2:]]
    for row, figures in zip(rows, lines, strict=True):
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
    # A total at the top is half of what all the lines come to.
    top = {name: 2 * figure for name, figure in lines[0].items()} if len(kept) > 2 else {}
    if top and not kept[0].is_balance and top == {name: n for name, n in whole.items() if n}:
        return kept[1:]
    return kept


def _has_total_under_each(lines: Sequence[Mapping[str, Fraction]]) -> bool:
    """The first such total repeats the first game, so only the second shows what it is."""
    if len(lines) < 4 or lines[0] != lines[1]:
        return False
    first, _, second, total = lines[:4]
    names = {*first, *second, *total}
    return all(first.get(each, 0) + second.get(each, 0) == total.get(each, 0) for each in names)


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
    yield from (row for row in rows if row.is_balance)
    rows = [row for row in rows if not row.is_balance]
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
    sizes = [_table_size(group) for group in groups.values()]
    # Where each line lists everyone, some will part into tables by chance.
    lists_everyone = 2 * sum(size > MOST_SEATS for size in sizes) > len(sizes)
    for group, own_size in zip(groups.values(), sizes, strict=True):
        size = len(group) if lists_everyone else own_size
        for start in range(0, len(group), size):
            some = group[start : start + size]
            fields = {
                what: text for row in reversed(some) for what, text in row.fields.items() if text
            }
            seats = [seat for row in some for seat in row.seats]
            winds = [seat_named(seat.others.get("seat", "")) for seat in seats]
            if None not in winds:
                seats.sort(key=lambda seat: seat_named(seat.others["seat"]) or 0)
            yield WrittenGame(
                [row.lines[0] for row in some], some[0].columns, {"date": ""} | fields, seats
            )


def _table_size(rows: Sequence[WrittenGame]) -> int:
    """Where nothing parts one game from the next, the right size gives each the same sum."""
    if len(rows) <= MOST_SEATS + 1:
        return len(rows) or MOST_SEATS
    figures = [number_in(row.seats[0].figures[0]) or 0 if row.seats else 0 for row in rows]
    size = max((MOST_SEATS, FEWEST_SEATS), key=lambda size: in_step(figures, size))
    # A line for everyone, with their points for the night or so far, is no set of tables.
    tables = [figures[start : start + size] for start in range(0, len(rows), size)]
    is_each_once = len({seat.name for row in rows for seat in row.seats}) == len(rows)
    if sum(figures) == 0:
        are_tables = not any(map(sum, tables))
    else:
        has_table = any(are_figures([each], may_be_gains=True) for each in tables)
        are_tables = has_table or in_step(figures, size) > size
    return size if are_tables or not is_each_once else len(rows)
