"""Spreadsheets to import: a league's games, and ways to write them down."""

import csv
import io
import random
import re
import zipfile
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import openpyxl

from bot.club.spreadsheet.answers import Answers
from bot.club.spreadsheet.reading import read_games
from bot.riichi.options import RuleChoice

SAMPLES = Path(__file__).parents[1] / "club/sheets"
TODAY = datetime(2026, 6, 15, tzinfo=UTC).timestamp()
NAMES = ("Ann", "佐藤", "陳大文", "Zoë", "南", "Ed Wood")
_BONUS = {4: (30000, (40, 10, -10, -20)), 3: (40000, (35, 0, -20))}


class Played(NamedTuple):
    """`number` counts over the whole league, and `turn` within the night."""

    number: int
    turn: int
    day: date
    names: list
    scores: list

    @property
    def places(self):
        return [sorted(self.scores, reverse=True).index(score) + 1 for score in self.scores]

    @property
    def results(self):
        """Under the default rules, worked out without the bot's code."""
        back, bonus = _BONUS[len(self.scores)]
        pairs = zip(self.scores, self.places, strict=True)
        return [round((score - back) / 1000 + bonus[place - 1], 1) for score, place in pairs]

    def seats(self):
        return list(zip(self.names, self.scores, self.places, self.results, strict=True))


def league(count=12, players=4, seed=1, names=NAMES):
    """Three games a night, without ties."""
    rng, games = random.Random(seed), []
    start = 25000 if players == 4 else 35000
    while len(games) < count:
        gains = [round(rng.gauss(0, 130)) for _ in range(players)]
        gains = [gain - sum(gains) // players for gain in gains]
        scores = [start + 100 * gain for gain in (*gains[1:], -sum(gains[1:]))]
        if len(set(scores)) == players and start not in scores and 0 not in scores:
            night, turn = divmod(len(games), 3)
            day = date(2026, 1, 13) + timedelta(7 * (night % 20))
            games.append(Played(len(games) + 1, turn + 1, day, rng.sample(names, players), scores))
    return games


def totals_of(games):
    totals = Counter()
    for game in games:
        totals.update(dict(zip(game.names, game.results, strict=True)))
    return {name: round(total, 1) for name, total in totals.items()}


def as_csv(rows, delimiter=","):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue().encode()


def as_workbook(worksheets, merge=(), hidden=()):
    """A cell `=FORMULA→VALUE` is saved with its value, as a spreadsheet saves it."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    for cells in merge:
        book.worksheets[0].merge_cells(cells)
    plain, saved = io.BytesIO(), io.BytesIO()
    book.save(plain)
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for part in source.namelist():
            text = source.read(part).decode()
            copy.writestr(part, re.sub(r"→([^<]*)</f><v ?/?>(?:</v>)?", r"</f><v>\1</v>", text))
    return saved.getvalue()


def read(content, choice=None, **answers):
    content = content.encode() if isinstance(content, str) else content
    rules = {players: (choice or RuleChoice()).for_players(players).rules for players in (3, 4)}
    contents = read_games(content, lambda _, players: rules[players], TODAY, Answers(**answers))
    if contents.refusal:
        raise contents.refusal
    return contents


def totals_read(contents):
    assert contents.question is None
    assert [(at.line, error.reason) for at, error in contents.problems] == []
    totals = Counter()
    for game in contents.games:
        for person, seat in zip(game.people, game.seats, strict=True):
            totals[person.name] += seat.points
    return {name: total / 10 for name, total in totals.items()}
