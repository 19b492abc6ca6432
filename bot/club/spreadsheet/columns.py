"""Finding a header, and which of its columns holds what."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, TypeAlias

from bot.club.spreadsheet.grids import Line
from bot.club.spreadsheet.headings import (
    GAME_FIELDS,
    SEAT_NAMES,
    Heading,
    is_game_label,
    is_short_label,
    is_summary,
    read_heading,
)
from bot.errors import RefusalError
from bot.reading.dates import looks_like_date
from bot.reading.numbers import is_blank, is_number, number_in
from bot.reading.seats import seat_named

Cells: TypeAlias = Mapping[int, str]
Arrangement: TypeAlias = Literal["game-rows", "player-rows", "player-columns", "game-columns"]

FEWEST_SEATS = 3
MOST_SEATS = 4
LOOK_AHEAD = 200
"""How many lines below a header show what its columns hold."""
WIDEST_HEADER = 3000
_SAMPLE = 20
_STACKS = frozenset(range(60_000, 200_001, 5000))


@dataclass
class SeatColumns:
    """`figures` may be scores, or the same after uma. `name` is set if it heads the columns."""

    name: str = ""
    figures: list[int] = field(default_factory=list)
    others: dict[str, int] = field(default_factory=dict)

    @property
    def columns(self) -> list[int]:
        return [*self.others.values(), *self.figures]

    def is_in(self, cells: Cells) -> bool:
        return not cells.keys().isdisjoint(self.figures)

    def add(self, what: str, column: int, heading: str) -> None:
        if what == "figure":
            self.figures.append(column)
        elif self.others.setdefault(what, column) != column:
            raise RefusalError("import-column-twice", column=heading)


@dataclass
class Columns:
    """Only the first `candidates` of each seat's figures may be its score, if that is set."""

    arrangement: Arrangement
    header: Cells
    game: dict[str, int]
    seats: list[SeatColumns]
    subheader: Cells = field(default_factory=dict)
    candidates: int | None = None

    @cached_property
    def of_seats(self) -> set[int]:
        return {column for seat in self.seats for column in seat.columns}

    @property
    def is_complete(self) -> bool:
        if self.arrangement == "game-rows" and not FEWEST_SEATS <= len(self.seats) <= MOST_SEATS:
            return False
        is_enough = self.arrangement == "player-rows" or len(self.seats) >= FEWEST_SEATS
        return is_enough and all(seat.figures for seat in self.seats)

    def heading(self, column: int) -> str:
        return self.subheader.get(column) or self.header.get(column, "")


def is_wordy(cells: Cells) -> bool:
    """Whether a line has no number and no date, as a header has none."""
    return not any(is_number(text) or looks_like_date(text) for text in cells.values())


def headed_columns(header: Cells, below: Sequence[Line]) -> Columns | None:
    """The columns, if the header gives players and scores columns of their own."""
    if [_is_subheader(line.cells) for line in below[:2]] == [True, False]:
        header = _with_second_row(header, below[0].cells)
    try:
        return _headed(header, below)
    except RefusalError:
        # Standings may be kept beside the games, after an empty column.
        for gap in sorted({at + 1 for at in header} - header.keys(), reverse=True)[1:4]:
            beside = [read_heading(text) for at, text in header.items() if at > gap]
            if sum(each is not None and each.field == "player" for each in beside) == 1:
                found = _headed({at: text for at, text in header.items() if at < gap}, below)
                if found and not {Heading("date"), Heading("game")} & {*beside}:
                    found.header = header
                    return found
        raise


def _is_subheader(cells: Cells) -> bool:
    return is_wordy(cells) and sum(map(bool, map(read_heading, cells.values()))) >= FEWEST_SEATS


def _with_second_row(top: Cells, bottom: Cells) -> Cells:
    """`East` merged over `Name` and `Score` gives `East Name` and `East Score`."""
    joined, above = dict(top), ""
    for column in sorted({*top, *bottom}):
        above = top.get(column, above)
        if column in bottom:
            readings = f"{above} {bottom[column]}", top.get(column, ""), bottom[column]
            joined[column] = next(filter(read_heading, readings), bottom[column])
    return joined


def _headed(header: Cells, below: Sequence[Line]) -> Columns | None:
    headed: defaultdict[Heading, list[int]] = defaultdict(list)
    for column, text in sorted(header.items()):
        if (heading := read_heading(text)) and not is_number(text):
            # Under a second "East" stand East's scores.
            is_again = heading.field == "player" and heading.seat is not None and heading in headed
            if is_again and not _is_text(_under(column, below[:LOOK_AHEAD])):
                heading = heading._replace(field="figure")
            headed[heading].append(column)
    by_seat = [headed.get(Heading("player", seat), []) for seat in range(MOST_SEATS)]
    bare = headed.get(Heading("player"), [])
    if sum(map(bool, by_seat)) >= FEWEST_SEATS:
        players = {seat: found for seat, found in enumerate(by_seat) if found}
    elif len(bare) >= FEWEST_SEATS:
        players = {seat: [column] for seat, column in enumerate(bare)}
    elif bare and Heading("figure") in headed:
        return _one_player_a_row(header, headed, below)
    else:
        return None
    if len(players) > MOST_SEATS:
        raise RefusalError("import-column-twice", column=header[bare[-1]])
    seats, game = _seats(header, headed, players), _game_columns(header, below)
    _add_proven(seats, game, below)
    if missing := [seat for seat, own in zip(players, seats, strict=True) if not own.figures]:
        names = ", ".join(f"{SEAT_NAMES[seat]}_score" for seat in missing)
        raise RefusalError("import-columns-missing", columns=names)
    return Columns("game-rows", header, game, seats)


def alongside(seats: Sequence[SeatColumns], column: int) -> list[list[int]]:
    """Ways to give each seat a column, this one to the leftmost: in step with them, or in a row."""
    anchors = [seat.columns[0] for seat in seats]
    ranks = [sorted(anchors).index(anchor) for anchor in anchors]
    return [[column + at - min(anchors) for at in anchors], [column + rank for rank in ranks]]


def _add_proven(
    seats: Sequence[SeatColumns], game: Mapping[str, int], below: Sequence[Line]
) -> None:
    """Whatever their headings, spare columns hold figures if they add up as a game's do."""
    lines = [line for line in below[:_SAMPLE] if any(map(is_number, line.cells.values()))]
    used = {*game.values(), *(column for seat in seats for column in seat.columns)}
    spare = {at for line in lines for at, text in line.cells.items() if is_number(text)} - used
    for column in sorted(spare)[:LOOK_AHEAD]:
        for found in alongside(seats, column):
            if not spare.issuperset(found):
                continue
            rows = [[number_in(line.cells.get(at, "")) or 0 for at in found] for line in lines]
            is_bare = not any(seat.figures for seat in seats)
            if are_figures(rows, may_be_gains=is_bare):
                spare -= {*found}
                for seat, at in zip(seats, found, strict=True):
                    seat.figures.append(at)


def are_figures(games: Sequence[Sequence[Fraction | int]], *, may_be_gains: bool) -> bool:
    """Whether most add up to something like the starting stacks, in some unit, or to nought."""
    sums = Counter(sum(game) for game in games if len(set(game)) > 1)
    total, times = (*sums.most_common(1), (0, 0))[0]
    is_stacks = any(total * scale in _STACKS for scale in (1, 100, 1000))
    return 2 * times >= len(games) > 0 and (is_stacks or (may_be_gains and total == 0))


def _seats(
    header: Cells, headed: Mapping[Heading, list[int]], players: Mapping[int, list[int]]
) -> list[SeatColumns]:
    seats = {seat: SeatColumns() for seat in players}
    from_left = sorted(players, key=players.__getitem__)
    for seat, found in players.items():
        for column in found:
            seats[seat].add("player", column, header[column])
    for (what, owner), found in headed.items():
        if what == "player" or what in GAME_FIELDS:
            continue
        if owner is not None and owner not in seats and what == "figure":
            raise RefusalError("import-columns-missing", columns=SEAT_NAMES[owner])
        # Columns headed just "Score" go with the players, from the left. Fewer are nobody's.
        each = len(found) if owner in seats else len(found) // len(seats) * (owner is None)
        owners = [owner] * each if owner is not None else _dealt(found, each, players, from_left)
        for seat, column in zip(owners, found, strict=False):
            seats[seat].add(what, column, header[column])
    for seat, (column, *_) in players.items():
        if not seats[seat].figures and column + 1 not in header:
            seats[seat].figures.append(column + 1)  # One heading is merged over name and score.
        seats[seat].figures.sort()
    return list(seats.values())


def _dealt(
    found: Sequence[int], each: int, players: Mapping[int, list[int]], from_left: list[int]
) -> list[int]:
    """The seat of each column: several may follow each player, or come in rounds after them all."""
    if each > 1 and found[1] < players[from_left[1]][0]:
        return [seat for seat in from_left for _ in range(each)]
    return from_left * each


def _one_player_a_row(
    header: Cells, headed: Mapping[Heading, list[int]], below: Sequence[Line]
) -> Columns:
    seat = SeatColumns()
    for (what, owner), found in headed.items():
        if owner is None and what not in GAME_FIELDS:
            for column in found:
                seat.add(what, column, header[column])
    game = _game_columns(header, below)
    game = {what: column for what, column in game.items() if what in GAME_FIELDS}
    lines = [line for line in below[: 3 * _SAMPLE] if seat.others["player"] in line.cells]
    for column in sorted(header.keys() - {*game.values(), *seat.columns}):
        figures = [number_in(line.cells.get(column, "")) or 0 for line in lines]
        for size in (MOST_SEATS, FEWEST_SEATS):
            games = [figures[at : at + size] for at in range(0, len(figures), size)]
            if column not in seat.figures and are_figures(games, may_be_gains=False):
                seat.figures.append(column)
    return Columns("player-rows", header, game, [seat])


def _game_columns(header: Cells, below: Sequence[Line]) -> dict[str, int]:
    """Those that tell of a whole game. A column of dates is known by its cells, too."""
    found: dict[str, int] = {}
    fields = [
        (at, heading) for at, text in sorted(header.items()) if (heading := read_heading(text))
    ]
    for column, (what, seat) in fields:
        names_offender = what == "chombo" and seat is None and _is_text(_under(column, below))
        if what in GAME_FIELDS or names_offender:
            first = found.setdefault(what, column)
            if first != column and what in ("date", "sticks", "rules"):
                raise RefusalError("import-column-twice", column=header[column])
    day = found.pop("day", None)
    if "date" not in found:
        others = sorted({at for line in below[:20] for at in line.cells} - {found.get("note")})
        for column in ([] if day is None else [day]) + others:
            texts = _under(column, below[:LOOK_AHEAD])
            dated = sum(looks_like_date(text, serial=column == day) for text in texts[:20])
            if 2 * dated > len(texts[:20]):
                return found | {"date": column}
    return found


def _under(column: int, lines: Sequence[Line]) -> list[str]:
    texts = (line.cells.get(column, "") for line in lines)
    return [text for text in texts if text and not is_blank(text)]


def _is_text(texts: Sequence[str]) -> bool:
    return 2 * sum(map(is_number, texts)) < len(texts)


def shaped_columns(header: Cells, cells: Cells, lines: Sequence[Line]) -> Columns | None:
    """Under no headings that we know: three or four names evenly spaced, each before a number."""
    names = [
        column
        for column, text in sorted(cells.items())
        if is_wordy({0: text}) and is_number(cells.get(column + 1, ""))
    ][-MOST_SEATS:]
    steps = {after - before for before, after in pairwise(names)}
    if len(names) < FEWEST_SEATS or len(steps) > 1:
        return None
    seats, step = (
        [SeatColumns("", [column + 1], {"player": column}) for column in names],
        steps.pop(),
    )
    for seat, start in zip(seats, names, strict=True):
        for column in range(start + 2, start + step):
            heading = read_heading(header.get(column, ""))
            is_known = heading and heading.field != "player"
            seat.add(heading.field if heading and is_known else "figure", column, "")
    return Columns("game-rows", header, _game_columns(header, lines), seats)


def columns_of_names(header: Cells, lines: Sequence[Line]) -> Columns | None:
    """Under no headings that we know: three or four columns among which the same names move."""
    game, sample = _game_columns(header, lines), lines[:_SAMPLE]
    spare = sorted({at for line in sample for at in line.cells} - {*game.values()})
    texts = {at: _under(at, sample) for at in spare}
    worded = {at: {*found} for at, found in texts.items() if found and _is_text(found)}
    counts = Counter(name for names in worded.values() for name in names)
    moving = {name for name, count in counts.items() if count > 1 and _may_be_name(name)}
    moving -= {*header.values()}
    seats = [SeatColumns(others={"player": at}) for at, names in worded.items() if names & moving]
    is_row = all(after.columns[0] - before.columns[0] == 1 for before, after in pairwise(seats))
    if not (is_row and FEWEST_SEATS <= len(seats) <= MOST_SEATS):
        return None
    _add_proven(seats, game, lines)
    return Columns("game-rows", header, game, seats) if seats[0].figures else None


def shaped_rows(header: Cells, lines: Sequence[Line]) -> Columns | None:
    """Under no headings that we know: a column of names, and one whose every few add up alike."""
    seat, game = SeatColumns(), _game_columns(header, lines)
    for column in sorted({at for line in lines for at in line.cells} - {*game.values()}):
        texts, heading = _under(column, lines), read_heading(header.get(column, ""))
        if heading and heading.field not in ("player", "figure"):
            seat.others.setdefault(heading.field, column)
        elif 2 * len(texts) > len(lines) and not _is_text(texts):
            seat.figures.append(column)
        elif len(set(texts)) >= FEWEST_SEATS and None in map(seat_named, texts):
            seat.others.setdefault("player", column)
    if "player" not in seat.others:
        return None
    lines = [
        line for line in lines if seat.others["player"] in line.cells and not is_wordy(line.cells)
    ]
    if 2 * len({line.cells[seat.others["player"]] for line in lines}) > len(lines):
        return None  # With each name on one line, the games are in the columns.
    for column in seat.figures:
        figures = [number_in(line.cells.get(column, "")) or 0 for line in lines]
        steps = max(in_step(figures, size) for size in (FEWEST_SEATS, MOST_SEATS))
        if len(set(figures)) > MOST_SEATS and steps > max(MOST_SEATS, len(lines) / 2):
            seat.figures.sort(key=lambda each: each != column)
            return Columns("player-rows", header, game, [seat])
    return None


def in_step(figures: Sequence[Fraction | int], size: int) -> int:
    """How many of them, taken so many at a time, fall in groups with the commonest sum."""
    starts = range(0, len(figures) - size + 1, size)
    sums = Counter(sum(figures[start : start + size]) for start in starts)
    return size * max(sums.values(), default=0)


def named_columns(header: Cells, below: Sequence[Line], *, turned: bool) -> Columns | None:
    """The columns, if the header is a list of players with their scores beneath."""
    names = {column: text for column, text in sorted(header.items()) if _may_be_name(text)}
    if len(set(names.values())) < FEWEST_SEATS or not below:
        return None
    if all(seat_named(name) is not None for name in names.values()):
        return None
    if all(is_short_label(name) for name in names.values()):
        return None
    second = {at: read_heading(text) for at, text in below[0].cells.items() if not is_number(text)}
    if sum(each == Heading("figure") for each in second.values()) >= FEWEST_SEATS:
        seats = _under_merged_names(header, names, second)
        subheader, below = below[0].cells, below[1:]
    else:
        subheader = {}
        seats = _under_suffixed_names(header) or _under_names(names)
    # Lines of words, such as a later list of players, say nothing of what a column holds.
    scored = [line for line in below[:LOOK_AHEAD] if any(map(is_number, line.cells.values()))]
    seats = [
        seat for seat in seats if seat.figures and not _is_text(_under(seat.figures[0], scored))
    ]
    if len(seats) > FEWEST_SEATS and _numbers_lines(seats[0].figures[0], scored):
        del seats[0]
    if len({seat.name for seat in seats if _under(seat.figures[0], scored)}) < FEWEST_SEATS:
        return None
    theirs = {column for seat in seats for column in (*seat.figures, *seat.others.values())}
    rest = {at: text for at, text in {**subheader, **header}.items() if at not in theirs}
    arrangement: Arrangement = "game-columns" if turned else "player-columns"
    game = _game_columns(rest, below)
    if subheader:
        _add_proven(seats, game, below)
    return Columns(arrangement, header, game, seats, subheader)


def _numbers_lines(column: int, lines: Sequence[Line]) -> bool:
    texts = _under(column, lines)
    return len(texts) > 1 and texts == [str(at + 1) for at in range(len(lines))]


def _under_names(names: Cells) -> list[SeatColumns]:
    """A list of players may come again, over other figures. `Ann total` is nobody."""
    seats: dict[str, SeatColumns] = {}
    for column, name in names.items():
        rests = (name.replace(other, "", 1) for other in seats if other in name)
        if not any(map(is_summary, rests)):
            seats.setdefault(name, SeatColumns(name)).figures.append(column)
    if len({len(seat.figures) for seat in seats.values()}) == 1:
        return list(seats.values())
    apart = (SeatColumns(seat.name, [at]) for seat in seats.values() for at in seat.figures)
    return sorted(apart, key=lambda seat: seat.figures)


def _under_merged_names(
    header: Cells, names: Cells, second: Mapping[int, Heading | None]
) -> list[SeatColumns]:
    seats, seat = [], SeatColumns()
    for column in sorted({*header, *second}):
        if column in header:
            seat = SeatColumns(header[column])
            seats += [seat] if column in names else []
        if (heading := second.get(column)) and heading.field not in GAME_FIELDS:
            seat.add(heading.field, column, seat.name)
    return seats


def _under_suffixed_names(header: Cells) -> list[SeatColumns]:
    """Such as `Ann score` and `Ann place`, if that is how they are headed."""
    seats: dict[str, SeatColumns] = {}
    for column, text in sorted(header.items()):
        name, _, last = text.replace("_", " ").rpartition(" ")
        heading = read_heading(last) if name else None
        if (whole := read_heading(text)) and whole.field == "player" and whole.seat is not None:
            return []  # Beside "E Player", "E Pts" is not the score of someone called E.
        if heading and heading.field in ("figure", "place"):
            seats.setdefault(name, SeatColumns(name)).add(heading.field, column, text)
    people = [seat for seat in seats.values() if _may_be_name(seat.name)]
    return people if len(people) >= FEWEST_SEATS else []


def _may_be_name(text: str) -> bool:
    """A wind may be: 南 and 西 are surnames."""
    heading = read_heading(text)
    if heading and (heading.seat is None or heading.field != "player"):
        return False
    return is_wordy({0: text}) and not (is_summary(text) or is_game_label(text) or is_blank(text))
