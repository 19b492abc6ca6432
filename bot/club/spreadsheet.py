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
from bot.riichi.errors import RefusalError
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
    games: list[Game] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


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
        filled = any(self.cell(name, seat) for name in ("player", "score") for seat in range(SEATS))
        return filled and not _TOTALS.fullmatch(next(filter(None, map(str.strip, self.values))))


def require_size(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise RefusalError("import-too-big", megabytes=MOST_MEGABYTES, games=MOST_GAMES)


def read_games(content: bytes, rules: Rules, now: float, order: DateOrder | None = None) -> Reading:
    """Every row's game or problem. `rules` settle the rows that name none."""
    require_size(len(content))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RefusalError("import-not-utf8") from None
    rows = list(islice(_game_rows(text), MOST_GAMES + 1))
    if len(rows) > MOST_GAMES:
        raise RefusalError("import-too-big", megabytes=MOST_MEGABYTES, games=MOST_GAMES)
    orders = [order] if order else shared_orders((row.cell("date") for row in rows), now)
    reading = Reading()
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
                raise RefusalError("import-too-big", megabytes=MOST_MEGABYTES, games=MOST_GAMES)
            if "".join(values).strip():
                yield number, values[:_MOST_COLUMNS]
    except csv.Error:
        raise RefusalError("import-open-quote", row=str(number + 1)) from None


def _game_rows(text: str) -> Iterator[_Row]:
    delimiter, header_number, header, columns = _find_header(text)
    for number, values in _records(text, delimiter):
        if number <= header_number or values == header:
            continue
        # A quote that is never closed swallows the games below it.
        if any(value.count(delimiter) >= 2 * SEATS and "\n" in value for value in values):
            raise RefusalError("import-open-quote", row=str(number))
        if (row := _Row(number, values, columns)).is_game:
            yield row


def _find_header(text: str) -> tuple[str, int, list[str], Columns]:
    nearest = RefusalError("import-no-header")
    for delimiter in sorted(_DELIMITERS, key=text.count, reverse=True):
        try:
            for number, values in islice(_records(text, delimiter), _MOST_TITLE_ROWS):
                try:
                    if columns := find_columns(values):
                        return delimiter, number, values, columns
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
