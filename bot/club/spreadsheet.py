"""Reading a club's results from a CSV file: a header, then one game a row."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from bot.club import cells
from bot.club.dates import DateOrder, When, read_date, shared_orders
from bot.club.entries import chombo_cost, read_terms, settle, spell_terms
from bot.club.headings import Columns, find_columns
from bot.errors import RefusalError
from bot.riichi.rules import Rules
from bot.riichi.tiles import SEATS
from bot.store.roster import Person
from bot.store.sheets import Seat

MOST_MEGABYTES = 4
MOST_GAMES = 5000

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 50
_MOST_COLUMNS = 200
_MOST_ROWS = 100_000
_USER_ID = re.compile(r"'?([1-9]\d{14,18})|<@!?([1-9]\d{0,18})>", re.ASCII)
_UNFILLED = {"", "-", "0"}
_TOTALS = re.compile(r"(?:grand |sub)?totals?:?|sum|average|合[計计]|總計|总计|平均", re.IGNORECASE)


class Game(NamedTuple):
    row: int
    when: When
    people: tuple[Person, ...]
    terms: str
    sticks: int
    seats: Sequence[Seat]


class Problem(NamedTuple):
    row: int
    error: RefusalError


@dataclass
class Reading:
    """`unused` are the headings of the columns that were not read."""

    unused: list[str]
    games: list[Game] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class _Header(NamedTuple):
    number: int
    values: Sequence[str]
    columns: Columns
    delimiter: str

    @property
    def unused(self) -> list[str]:
        others = (text for at, text in enumerate(self.values) if at not in self.columns.values())
        return list(dict.fromkeys(filter(None, map(cells.tidy, others))))


class _Row(NamedTuple):
    number: int
    values: Sequence[str]
    columns: Columns

    def cell(self, name: str, seat: int | None = None) -> str:
        column = self.columns.get((name, seat), len(self.values))
        return cells.tidy(self.values[column]) if column < len(self.values) else ""

    def required(self, name: str, seat: int | None = None) -> str:
        if not (text := self.cell(name, seat)):
            raise RefusalError(f"import-{name}-missing")
        return text

    @property
    def is_game(self) -> bool:
        """Not a blank line, a note, a numbered row left empty or a line of totals."""
        players, scores = (
            [self.cell(name, seat) for seat in range(SEATS)] for name in ("player", "score")
        )
        if _UNFILLED.issuperset(players + scores):
            return False
        label = cells.tidy(next(filter(str.strip, self.values)))
        is_someones_name = label in players and _UNFILLED.isdisjoint(players)
        return is_someones_name or not _TOTALS.fullmatch(label)


def _too_big() -> RefusalError:
    return RefusalError("import-too-big", megabytes=MOST_MEGABYTES, games=MOST_GAMES)


def require_size(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise _too_big()


def read_games(content: bytes, rules: Rules, now: float, order: DateOrder | None = None) -> Reading:
    """Every row's game or problem. `rules` settle the rows that name none."""
    require_size(len(content))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RefusalError("import-not-utf8") from None
    header = _find_header(text)
    rows = list(islice(_game_rows(text, header), MOST_GAMES + 1))
    if len(rows) > MOST_GAMES:
        raise _too_big()
    orders = [order] if order else shared_orders((row.cell("date") for row in rows), now)
    reading = Reading(header.unused)
    for row in rows:
        try:
            reading.games.append(_game(row, read_date(row.required("date"), now, orders), rules))
        except RefusalError as error:
            reading.problems.append(Problem(row.number, error))
    return reading


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Rows that hold anything, numbered as a spreadsheet numbers them."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, values in enumerate(reader, start=1):
            if number > _MOST_ROWS:
                raise _too_big()
            if "".join(values).strip():
                yield number, values[:_MOST_COLUMNS]
    except csv.Error:
        raise RefusalError("import-open-quote", row=str(number + 1)) from None


def _game_rows(text: str, header: _Header) -> Iterator[_Row]:
    for number, values in _records(text, header.delimiter):
        if number <= header.number or values == header.values:
            continue
        # A quote that is never closed swallows the games below it.
        if any(value.count(header.delimiter) >= 2 * SEATS and "\n" in value for value in values):
            raise RefusalError("import-open-quote", row=str(number))
        if (row := _Row(number, values, header.columns)).is_game:
            yield row


def _find_header(text: str) -> _Header:
    nearest = RefusalError("import-no-header")
    for delimiter in sorted(_DELIMITERS, key=text.count, reverse=True):
        try:
            for number, values in islice(_records(text, delimiter), _MOST_TITLE_ROWS):
                try:
                    if columns := find_columns(values):
                        return _Header(number, values, columns, delimiter)
                except RefusalError as flaw:
                    nearest = flaw
        except RefusalError:
            continue  # Split on the wrong character, the file is not CSV at all.
    raise nearest


def _game(row: _Row, when: When, default: Rules) -> Game:
    seats = range(SEATS)
    people = tuple(_person(row.cell("player", seat), row.cell("id", seat)) for seat in seats)
    scores = [cells.read_score(row.required("score", seat)) for seat in seats]
    sticks = cells.read_count(row.cell("sticks"))
    adjustments = [_adjustment(row, seat) for seat in seats]
    rules = read_terms(row.cell("rules")[:200], default)
    settled = settle(scores, sticks, adjustments, rules)
    return Game(row.number, when, people, spell_terms(rules), sticks, settled)


def _adjustment(row: _Row, seat: int) -> int:
    chombos = cells.read_count(row.cell("chombo", seat))
    return cells.read_tenths(row.cell("adjustment", seat)) + chombos * chombo_cost()


def _person(name: str, user_id: str) -> Person:
    name = cells.unguard(name)
    if not user_id and name.startswith("<@") and _USER_ID.fullmatch(name):
        name, user_id = "", name
    if not user_id:
        if not name:
            raise RefusalError("import-player-missing")
        return Person(None, cells.read_name(name))
    match = _USER_ID.fullmatch(user_id)
    if match is None or (number := int(match[1] or match[2])) >= 2**63:
        raise RefusalError("import-bad-id", text=user_id[: cells.SHOWN])
    return Person(number, name[: cells.LONGEST_NAME] or None)
