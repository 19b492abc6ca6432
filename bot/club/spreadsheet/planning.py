"""The long part of an import, as jobs for the worker, which reads the database for itself.

Each gives back little, since the bot's own process must unpickle it.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.club.calendar import Calendar
from bot.club.entries import day_played, seated
from bot.club.model import Change, ImportHints, Participant, Player, Result, Season, Upload
from bot.club.names import Directory, as_written
from bot.club.score_sheet import ScoreSheet
from bot.club.spreadsheet.answers import Answers
from bot.club.spreadsheet.contents import FileContents, Origin, ReadGame, RulesAt
from bot.club.spreadsheet.matching import ImportPlan, NameQuestion, figures, make_plan
from bot.club.spreadsheet.reading import read_games
from bot.club.store import imports, results, roster
from bot.club.store.imports import Draft
from bot.club.terms import read_choice
from bot.reading.dates import When, day_of
from bot.riichi.game.codec import from_json, to_json
from bot.riichi.rules import Rules
from bot.store import Database, Tx

EXAMPLES = 2


class EditExample(NamedTuple):
    game: ReadGame
    number: int
    was: ScoreSheet
    players: Sequence[Player]


@dataclass(frozen=True)
class Preview:
    """What importing a file would do. Its `contents` are without their games.

    `answers` are those that it was read by, which may be `remembered` from an earlier import.
    `missed` is the current season, if some of the new games were played before it.
    `totals` are a table size, a player and their points over the whole file, highest first.
    """

    contents: FileContents
    answers: Answers
    remembered: bool
    questions: Sequence[NameQuestion]
    games: int
    undated: int
    days: tuple[date, date] | None
    missed: Season | None
    adjustments: int
    known: int
    edits: Sequence[tuple[Origin, int]]
    examples: Sequence[ReadGame]
    edit_examples: Sequence[EditExample]
    newcomers: Sequence[tuple[Participant, Participant]]
    totals: Sequence[tuple[int, Participant, int]]

    @property
    def can_import(self) -> bool:
        is_clear = not (self.contents.question or self.contents.refusal)
        return is_clear and bool(self.games or self.adjustments or self.edits)


class Newcomer(NamedTuple):
    """A name that is new to the server, and whom it means, with their id if they have one."""

    written: Participant
    meant: Participant
    meant_id: int | None


class Batch(NamedTuple):
    """What to store. The drafts have stand-ins for each of the `newcomers`, then the manager.

    It holds only while the ids are `resolved` as here, and the results are at these `revisions`.
    `moments` are when the games were played, before and after any correction.
    """

    newcomers: Sequence[Newcomer]
    added: Sequence[Draft]
    corrected: dict[int, Draft]
    moments: Sequence[float]
    resolved: dict[int, int]
    revisions: dict[int, int]


def preview(database: Path, upload: Upload) -> Preview:
    return asyncio.run(_planned(database, upload)).preview()


def prepare(database: Path, upload: Upload, as_new: bool) -> tuple[Preview, Batch]:
    """`as_new` adds the rows that look edited, instead of correcting their results."""
    planned = asyncio.run(_planned(database, upload))
    if as_new:
        plan = planned.plan
        plan.new, plan.edits = plan.new + [edit.game for edit in plan.edits], []
    return planned.preview(), planned.batch()


def with_answers(hints: ImportHints, answers: Answers) -> ImportHints:
    return replace(hints, answers=to_json(answers))


@dataclass
class _Planned:
    plan: ImportPlan
    answers: Answers
    remembered: bool
    calendar: Calendar
    now: float

    def preview(self) -> Preview:
        plan, calendar = self.plan, self.calendar
        games = [game for game in plan.new if game.is_game]
        days = sorted(day_of(game.when) for game in games if game.when)
        return Preview(
            replace(plan.contents, games=[], problems=plan.problems),
            self.answers,
            self.remembered,
            plan.questions,
            games=len(games),
            undated=len(games) - len(days),
            days=(days[0], days[-1]) if days else None,
            missed=calendar.missed_by(calendar.place(days[0], self.now)[0]) if days else None,
            adjustments=len(plan.new) - len(games),
            known=plan.known,
            edits=[(game.origin, old.number) for game, old in plan.edits],
            examples=[self._as_meant(game) for game in games[:EXAMPLES]],
            edit_examples=[
                EditExample(
                    self._as_meant(game),
                    old.number,
                    old.sheet,
                    [plan.directory.resolved[each] for each in old.sheet.players],
                )
                for game, old in plan.edits[:EXAMPLES]
            ],
            newcomers=[(each, plan.meant_by(each)) for each in plan.strangers.values()],
            totals=self._totals(),
        )

    def batch(self) -> Batch:
        plan, directory = self.plan, self.plan.directory
        ids = directory.ids | {written: ~at for at, written in enumerate(plan.strangers)}
        manager = ~len(plan.strangers)

        def sheet(game: ReadGame) -> ScoreSheet:
            seats = seated(game.seats, [ids[as_written(person)] for person in game.people])
            played_at, day = self.calendar.place(game.when, self.now)
            author = manager if game.note else None
            return ScoreSheet(played_at, day, game.terms, game.sticks, seats, game.note, author)

        added = sorted(map(sheet, plan.new), key=lambda each: each.played_at)
        corrected = {old.number: _edited(old.sheet, sheet(game), game) for game, old in plan.edits}
        sheets = [*added, *corrected.values(), *(old.sheet for _, old in plan.edits)]
        meant = [(each, plan.meant_by(each)) for each in plan.strangers.values()]
        return Batch(
            [Newcomer(each, who, directory.ids.get(as_written(who))) for each, who in meant],
            [Draft.of(each) for each in added],
            {number: Draft.of(each) for number, each in corrected.items()},
            [each.played_at for each in sheets],
            {each: owner.id for each, owner in directory.resolved.items()},
            {old.number: old.revision for _, old in plan.edits},
        )

    def _as_meant(self, game: ReadGame) -> ReadGame:
        return game._replace(people=tuple(map(self.plan.meant_by, game.people)))

    def _totals(self) -> list[tuple[int, Participant, int]]:
        points: Counter[tuple[int, Participant]] = Counter()
        for game in self.plan.contents.games:
            size = len(game.seats) if game.is_game else game.terms.players
            for person, seat in zip(game.people, game.seats, strict=True):
                points[size, self.plan.meant_by(person)] += seat.points
        return sorted(((*key, sum_) for key, sum_ in points.most_common()), key=lambda row: -row[0])


def _edited(old: ScoreSheet, new: ScoreSheet, game: ReadGame) -> ScoreSheet:
    """It keeps its place among the day's games, and its note unless the row has one."""
    if game.when is None or day_played(new) == day_played(old):
        new = new._replace(played_at=old.played_at, day=old.day)
    return new if new.note else new._replace(note=old.note, noted_by=old.noted_by)


async def _planned(database: Path, upload: Upload) -> _Planned:
    guild_id, db = upload.guild_id, await Database(database).open(read_only=True)
    try:
        async with db.reading() as tx:
            calendar = await Calendar.load(tx, guild_id)
            contents, answers, remembered = await _read(tx, upload, calendar)
            is_same_file = await imports.of_sheet(tx, guild_id, contents.fingerprint) is not None
            stored, changes = await _resembling(db, tx, guild_id, contents.games)
            directory = Directory(await roster.everyone(tx, guild_id))
    finally:
        await db.close()
    plan = make_plan(contents, stored, changes, directory, upload.hints, is_same_file=is_same_file)
    return _Planned(plan, answers, remembered, calendar, upload.uploaded_at)


async def _read(tx: Tx, upload: Upload, calendar: Calendar) -> tuple[FileContents, Answers, bool]:
    """A new upload is read as its sheet was last time, but for what the command's options say."""
    hints, rules_at = upload.hints, _rules_at(upload, calendar)
    options = {"date_order": hints.date_order, "scores": hints.scores}
    answers = from_json(Answers, hints.answers or options)
    contents = read_games(upload.content, rules_at, upload.uploaded_at, answers)
    if hints.answers:
        return contents, answers, False
    last = from_json(
        Answers, await imports.answers_for(tx, upload.guild_id, contents.fingerprint) or {}
    )
    last = replace(last, date_order=answers.date_order or last.date_order)
    if answers.scores:
        last = replace(last, scores=answers.scores, meanings={})
    if last == answers:
        return contents, answers, False
    return read_games(upload.content, rules_at, upload.uploaded_at, last), last, True


def _rules_at(upload: Upload, calendar: Calendar) -> RulesAt:
    """A game is settled by the rules that the manager named, or else by its own season's."""
    named = read_choice(upload.hints.rules) if upload.hints.rules else None

    @cache
    def of_season(season_id: int | None, players: int) -> Rules:
        return (named or calendar.rules_of(calendar.numbered(season_id))).for_players(players).rules

    def rules_at(when: When | None, players: int) -> Rules:
        season = calendar.at(calendar.place(when, upload.uploaded_at)[0])
        return of_season(season and season.id, players)

    return rules_at


async def _resembling(
    db: Database, tx: Tx, guild_id: int, games: Sequence[ReadGame]
) -> tuple[list[Result], list[Change]]:
    """Results that have, or once had, the day or the figures of one of the games."""
    if not games:
        return [], []
    days = {game.when and day_of(game.when).isoformat() for game in games}
    written = {frozenset(figures(game.seats)) for game in games}
    imported = await imports.imported_numbers(tx, guild_id)

    def resembles(sheet: ScoreSheet) -> bool:
        forms = {frozenset(sheet.scores), frozenset(seat.points for seat in sheet.seats)}
        return sheet.is_adjustment or bool({sheet.day, day_played(sheet)} & days or forms & written)

    def may_be_a_row(result: Result) -> bool:
        if result.sheet.is_adjustment:
            return result.number in imported
        return result.status != "casual"

    stored: list[Result] = []
    changes: list[Change] = []
    async for piece in results.history(db, guild_id):
        rows = list(filter(may_be_a_row, piece))
        logs = await results.changes(tx, guild_id, (each.number for each in rows if each.revision))
        wanted = {each.number for each in rows if resembles(each.sheet)}
        wanted |= {log.number for log in logs if resembles(log.before)}
        stored += [each for each in rows if each.number in wanted]
        changes += [log for log in logs if log.number in wanted]
    return stored, changes
