"""Matching a file against what is stored: who its people are, and which games are new or edited."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import combinations, product
from typing import NamedTuple
from zlib import crc32

from bot.club.doubts import TOURNAMENT_SPAN
from bot.club.entries import day_played, require_distinct
from bot.club.model import Change, ImportHints, Participant, Player, Result
from bot.club.names import Directory, Identity, NearNames, as_written
from bot.club.score_sheet import Placing, ScoreSheet
from bot.club.spreadsheet.contents import FileContents, Problem, ReadGame
from bot.errors import RefusalError
from bot.reading.dates import DAY, day_of

MOST_NEW_PLAYERS = 1000


class NameQuestion(NamedTuple):
    """Is the name as `written` a slip for `likely`?"""

    written: Participant
    likely: Participant

    @property
    def id(self) -> str:
        return str(crc32(f"{as_written(self.written)} {as_written(self.likely)}".encode()))


class Edit(NamedTuple):
    game: ReadGame
    stored: Result


@dataclass
class ImportPlan:
    """What importing a file would do.

    `people` gives whom each name in it means, and `strangers` are the names new to the server.
    A row that is no game is planned as one adjustment for each of its people.
    """

    contents: FileContents
    directory: Directory
    problems: list[Problem]
    new: list[ReadGame] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    known: int = 0
    questions: list[NameQuestion] = field(default_factory=list)
    people: dict[Identity, Participant] = field(default_factory=dict)
    strangers: dict[Identity, Participant] = field(default_factory=dict)

    def meant_by(self, person: Participant) -> Participant:
        return self.people[as_written(person)]


def figures(seats: Sequence[Placing]) -> list[int]:
    """The table scores or, where there are none, the results."""
    scores = [seat.score for seat in seats]
    return scores if any(scores) else [seat.points for seat in seats]


def _scored(seats: Sequence[Placing], scores: Iterable[int]) -> list[Placing]:
    return [Placing(None, score, *seat[2:]) for seat, score in zip(seats, scores, strict=True)]


class _Outline(NamedTuple):
    """What tells one game from another. An erased player is None, and so is an unknown day.

    Its seats have their `figures` for scores.
    """

    day: str | None
    people: Sequence[Identity | None]
    seats: Sequence[Placing]

    @property
    def scored(self) -> frozenset[tuple[Identity, int]]:
        pairs = zip(self.people, self.seats, strict=True)
        return frozenset((who, seat.score) for who, seat in pairs if who is not None)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sorted(seat.score for seat in self.seats))

    @property
    def adjustments(self) -> list[tuple[int, int]]:
        return sorted((seat.score, seat.adjustment) for seat in self.seats)

    def repeats(self, *, anyone_erased: bool) -> Iterator[Hashable]:
        """Keys that it shares with the same game. An erased player's seat matches anyone."""
        for size in range(len(self.scored), -1 if anyone_erased else len(self.scored) - 1, -1):
            for known in combinations(self.scored, size):
                yield self.day, self.scores, frozenset(known)

    def edits(self, *, is_same_file: bool) -> list[list[Hashable]]:
        """Keys that it shares with the game before an edit, from the surest sign to the weakest."""
        people, day, size = frozenset(self.people), self.day, len(self.seats)
        if size == 1:
            return [[("adjustment", day, people)] if is_same_file else [], [], [], []]
        results = frozenset(zip(self.people, (seat.points for seat in self.seats), strict=True))
        same_scores = [(day, self.scores, some) for some in _subsets(people, size - 2)]
        # At a table of three, one score in common means little unless the people are the same.
        some_scores = [
            (day, size == 3 and people, some) for some in _subsets(self.scored, size - 2)
        ]
        same_night = [(day, some) for some in _subsets(people, size - 1)]
        return [
            [self.scored, ("results", day, results)],
            [*same_scores],
            [*some_scores] if is_same_file or day else [],
            [*same_night] if is_same_file and day else [],
        ]


def _subsets(whole: Iterable[Hashable], size: int) -> Iterator[frozenset[Hashable]]:
    return map(frozenset, combinations(whole, size))


def make_plan(
    contents: FileContents,
    stored: Sequence[Result],
    changes: Sequence[Change],
    directory: Directory,
    hints: ImportHints,
    *,
    is_same_file: bool,
) -> ImportPlan:
    """`stored` are the results that may be in the file, and `changes` their earlier forms.

    It `is_same_file` if its sheet is known to have been imported before.
    """
    plan = ImportPlan(contents, directory, list(contents.problems))
    _identify(plan, hints)
    rows = []
    for game in contents.games:
        people = [as_written(plan.meant_by(person)) for person in game.people]
        try:
            require_distinct(people, [person.name for person in game.people])
        except RefusalError as error:
            plan.problems.append(Problem(game.origin, error))
            continue
        day = day_of(game.when).isoformat() if game.when else None
        if game.is_game:
            rows.append((game, _Outline(day, people, _scored(game.seats, figures(game.seats)))))
            continue
        for who, person, seat in zip(people, game.people, game.seats, strict=True):
            own = [Placing(None, 0, 0, seat.points, seat.points)]
            adjustment = game._replace(people=(person,), seats=own)
            rows.append((adjustment, _Outline(day, [who], _scored(own, figures(own)))))
    unclaimed = {result.number: result for result in stored}
    rows = _without_repeats(plan, rows, unclaimed, changes)
    plan.new = _without_edits(plan, rows, unclaimed.values(), is_same_file or bool(plan.known))
    plan.problems.sort(key=lambda problem: problem.origin)
    playing = {
        as_written(person)
        for game in (*plan.new, *(edit.game for edit in plan.edits))
        for person in game.people
    }
    plan.strangers = {key: who for key, who in plan.strangers.items() if key in playing}
    plan.questions = [each for each in plan.questions if as_written(each.written) in playing]
    if len(plan.strangers) > MOST_NEW_PLAYERS:
        raise RefusalError("import-too-many-players", limit=MOST_NEW_PLAYERS)
    return plan


def _identify(plan: ImportPlan, hints: ImportHints) -> None:
    """Of two spellings, the known or the commoner is taken to be right."""
    directory, games = plan.directory, plan.contents.games
    times = Counter(as_written(person) for game in games for person in game.people)
    spelled = {as_written(person): person for game in reversed(games) for person in game.people}
    tables: defaultdict[Identity, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        for person in game.people:
            tables[directory.identify(person)].add(index)
    near = NearNames.of(directory)
    for written, _ in times.most_common():
        person = spelled[written]
        player = directory.player(person)
        plan.people[written] = Participant(player.user_id, player.name) if player else person
        if written not in directory.ids:
            plan.strangers[written] = person
        if player or len(plan.strangers) > 2 * MOST_NEW_PLAYERS:
            continue
        # Two who sat at one table are two people.
        alike = [] if person.user_id else near.like(person.name or "")
        likely = next(
            (each for each in alike if tables[written].isdisjoint(tables[as_written(each)])), None
        )
        question = likely and NameQuestion(person, likely)
        if question and hints.same_names.get(question.id):
            plan.people[written] = question.likely
            tables[as_written(question.likely)] |= tables[written]
            continue
        if question and question.id not in hints.same_names and not hints.rest_differ:
            plan.questions.append(question)
        near.add(person.name or "", person)


def _outline(sheet: ScoreSheet, behind: Mapping[int, Player]) -> _Outline:
    players = (behind[player] for player in sheet.players)
    people = [None if who.erased else as_written(who) for who in players]
    return _Outline(day_played(sheet), people, _scored(sheet.seats, figures(sheet.seats)))


def _without_repeats(
    plan: ImportPlan,
    rows: Sequence[tuple[ReadGame, _Outline]],
    unclaimed: dict[int, Result],
    changes: Sequence[Change],
) -> list[tuple[ReadGame, _Outline]]:
    """Each stored result, in any form that it has had, accounts for one row."""
    forms: defaultdict[int, list[_Outline]] = defaultdict(list)
    numbers: defaultdict[Hashable, list[int]] = defaultdict(list)
    versions = [(each.number, each.sheet) for each in unclaimed.values()]
    lacks_scores = not all(game.has_scores for game, _ in rows)
    for number, sheet in reversed(versions + [(each.number, each.before) for each in changes]):
        outlines = [outline := _outline(sheet, plan.directory.resolved)]
        if lacks_scores and sheet.has_scores:
            points = (seat.points for seat in sheet.seats)
            outlines.append(outline._replace(seats=_scored(sheet.seats, points)))
        forms[number] += outlines
        for form, day in product(outlines, (outline.day, None)):
            numbers[day, form.scores, form.scored].append(number)
    anyone_erased = any(None in each.people for found in forms.values() for each in found)
    # A file that has no penalties at all says nothing about those that are stored.
    has_penalties = any(seat.adjustment for game, _ in rows if game.is_game for seat in game.seats)
    left = []
    for game, outline in rows:
        keys = outline.repeats(anyone_erased=anyone_erased)
        result = next(filter(None, (_claim(numbers.get(key, []), unclaimed) for key in keys)), None)
        if result is None:
            left.append((game, outline))
        elif has_penalties and _is_editable(result) and _differs(outline, forms[result.number]):
            plan.edits.append(Edit(game, result))
        else:
            plan.known += 1
    unmatched = []
    for game, outline in left:
        keys = outline._replace(day=None).repeats(anyone_erased=anyone_erased)
        alike = (unclaimed.get(number) for key in keys for number in numbers.get(key, []))
        if late := next((each for each in alike if each and _may_be_on(each, outline.day)), None):
            del unclaimed[late.number]
            plan.known += 1
        else:
            unmatched.append((game, outline))
    return unmatched


def _may_be_on(result: Result, day: str | None) -> bool:
    """A table may report late, and a moment in UTC may fall on another day than the club's."""
    if day is None or (result.sheet.day and not result.booked_as):
        return False
    apart = abs(date.fromisoformat(day) - date.fromisoformat(day_played(result.sheet)))
    return apart.total_seconds() <= (TOURNAMENT_SPAN if result.booked_as else DAY)


def _differs(row: _Outline, forms: Sequence[_Outline]) -> bool:
    return all(row.adjustments != form.adjustments for form in forms)


def _claim(numbers: list[int], unclaimed: dict[int, Result]) -> Result | None:
    while numbers:
        if result := unclaimed.pop(numbers.pop(), None):
            return result
    return None


def _is_editable(result: Result) -> bool:
    return result.status == "counted" and result.game_id is None and not result.booked_as


def _without_edits(
    plan: ImportPlan,
    rows: Sequence[tuple[ReadGame, _Outline]],
    stored: Iterable[Result],
    is_same_file: bool,
) -> list[ReadGame]:
    """A row that is much like a result which no other row accounts for is that result, edited."""
    unclaimed = {each.number: each for each in stored if each.status == "counted"}
    numbers: defaultdict[Hashable, list[int]] = defaultdict(list)
    for result in reversed([*unclaimed.values()] if rows else []):
        outline = _outline(result.sheet, plan.directory.resolved)
        for form in (outline, outline._replace(day=None)):
            # One that was recorded at the table was never a row, so it takes more to mistake it.
            was_a_row = form.day is None or bool(result.sheet.day)
            for keys in form.edits(is_same_file=was_a_row and _is_editable(result)):
                for key in keys:
                    numbers[key].append(result.number)
    left = [
        (game, outline.edits(is_same_file=is_same_file) if numbers else [])
        for game, outline in rows
    ]
    for level in range(len(left[0][1]) if left else 0):
        waiting, left = left, []
        for game, levels in waiting:
            found = (_claim(numbers.get(key, []), unclaimed) for key in levels[level])
            if (edited := next(filter(None, found), None)) is None:
                left.append((game, levels))
            elif _is_editable(edited):
                plan.edits.append(Edit(game, edited))
            else:
                error = RefusalError("import-not-editable", number=str(edited.number))
                plan.problems.append(Problem(game.origin, error))
    return [game for game, _ in left]
