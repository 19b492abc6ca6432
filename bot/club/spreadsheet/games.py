"""From a worksheet's lines to settled games, to what is wrong with each, or to a question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from bot.club.entries import POINTS_PER_TENTH, require_distinct
from bot.club.names import as_written
from bot.club.score_sheet import Placing
from bot.club.spreadsheet.answers import Answers, Meaning
from bot.club.spreadsheet.columns import FEWEST_SEATS, MOST_SEATS
from bot.club.spreadsheet.contents import (
    Choice,
    FileContents,
    Origin,
    Problem,
    Question,
    ReadGame,
    RulesAt,
)
from bot.club.spreadsheet.drafts import Draft, read_drafts, with_neighbours_dates
from bot.club.spreadsheet.headings import names_balance
from bot.club.spreadsheet.layouts import Transcript
from bot.club.spreadsheet.meanings import Meanings, figures_of, rules_of, sound_figures
from bot.club.spreadsheet.roles import describe
from bot.club.spreadsheet.rows import WrittenGame
from bot.club.spreadsheet.units import Figures, Unit, imply_scores, scale_of_points, settle_figures
from bot.club.terms import terms_of
from bot.errors import RefusalError
from bot.reading.dates import DateColumn
from bot.reading.numbers import SHOWN, number_in

_ROUNDING = 2000
"""In points: first place takes up what rounding gave the others."""
_MOST_POINTS = 100_000
"""In tenths, for one line of one player."""


@dataclass
class Worksheet:
    """While its `contents` have a question, they are as under the likeliest answer."""

    contents: FileContents
    meanings: Meanings | None = None
    left_out: list[WrittenGame] = field(default_factory=list)


def read_worksheet(
    transcript: Transcript, name: str, rules_at: RulesAt, now: float, answers: Answers
) -> Worksheet:
    columns = transcript.columns
    if transcript.refusal:
        described = describe(columns, transcript.lines, 0)
        return Worksheet(FileContents(refusal=transcript.refusal, columns=described))
    texts = [game.fields["date"] for game in transcript.games]
    dates = DateColumn(texts, transcript.title, now, answers.date_order)
    drafts = read_drafts(transcript.games, dates)
    undated = sum(each.is_undated for each in drafts)
    if answers.borrow_dates:
        drafts = with_neighbours_dates(drafts)
    candidates = range(columns.candidates or len(columns.seats[0].figures))
    meanings = max((Meanings(drafts, each, rules_at) for each in candidates), key=_merit)

    def settler(meaning: Meaning) -> _Settler:
        return _Settler(transcript, name, rules_at, answers, meanings, meaning)

    described = describe(columns, transcript.lines, meanings.column)
    if refusal := meanings.refusal():
        return Worksheet(FileContents(refusal=refusal, columns=described))
    told = answers.meanings.get(name) or answers.scores
    meaning = told if told and meanings.allows(told) else meanings.proven
    possible = [] if meaning else meanings.possible()
    sheet = settler(meaning or (*possible, "scores")[0]).worksheet()
    contents = sheet.contents
    if possible not in ([], ["scores"]):
        choices = [choice for each in possible if (choice := settler(each).choice())]
        contents.question = Question((name,), choices) if choices else None
    contents.columns = described
    contents.doubts["import-doubt-unplayed"] = transcript.unplayed
    contents.doubts["import-doubt-year"] = dates.years_assumed
    contents.doubts["sheet-doubt-dates"] = undated * answers.borrow_dates
    return sheet


def _merit(meanings: Meanings) -> tuple[object, ...]:
    """Clubs' words for their figures disagree, so a player's score is the one that adds up.

    Final scores are the surest, and then results, for others may be chips, money or totals.
    """
    readable = sum(not each.error for each in meanings.lines) / (len(meanings.lines) or 1)
    share = meanings.plain.share * readable
    are_scores = meanings.are_scores and meanings.plain.share > 1 / 2
    return are_scores, share > 1 / 2, meanings.are_results, meanings.drift >= 1, share


class _Settler:
    """Settles a worksheet's lines under one meaning."""

    def __init__(
        self,
        transcript: Transcript,
        name: str,
        rules_at: RulesAt,
        answers: Answers,
        meanings: Meanings,
        meaning: Meaning,
    ) -> None:
        self._columns, self._is_turned = transcript.columns, transcript.grid.turned
        self._name, self._rules_at, self._answers = name, rules_at, answers
        self._meanings, self._meaning = meanings, meaning
        self._drafts, self._unit, self._share = meanings.read(meaning)
        self._contents = FileContents(forms=[(self._columns.arrangement, self._unit)])
        is_results = self._unit.kind == "results" and meaning != "several"
        self._with_scores = is_results and imply_scores(
            sound_figures(self._drafts, rules_at), self._unit.scale
        )
        is_of_three = {len(each.seats) for each in self._drafts} == {FEWEST_SEATS}
        self._players = FEWEST_SEATS if is_of_three else MOST_SEATS

    def worksheet(self) -> Worksheet:
        contents = self._contents
        sheet = Worksheet(contents, self._meanings)
        # Everyone begins alike on a line of starting stacks.
        balances = [each for each in self._meanings.balances if not _is_level(each)]
        for draft in (*balances, *self._drafts):
            try:
                game = self._settle(draft, take_sticks=self._answers.short_is_sticks)
                if draft.date_error:
                    contents.undated += draft.is_undated
                    raise draft.date_error
                contents.games.append(game)
            except RefusalError as error:
                contents.problems.append(Problem(self._origin(draft), draft.date_error or error))
                sheet.left_out.append(draft.written)
        contents.problems.sort(key=lambda problem: problem.origin)
        games = [game for game in contents.games if game.is_game]
        contents.doubts["sheet-doubt-no-scores"] = sum(not game.has_scores for game in games)
        contents.doubts["sheet-doubt-balance"] = sum(not each.error for each in balances)
        if self._meaning not in ("scores", "gains", "results"):
            contents.doubts[f"sheet-doubt-{self._meaning.partition('-')[0]}"] = len(self._drafts)
        return sheet

    def choice(self) -> Choice | None:
        first, second, *_ = *islice(self._examples(), 2), None, None
        is_running = self._meaning.startswith(("running", "nightly"))
        return first and Choice(
            self._meaning, first, len(self._drafts), second if is_running else None
        )

    def _examples(self) -> Iterator[ReadGame]:
        for draft in self._drafts:
            try:
                yield self._settle(draft, take_sticks=True)
            except RefusalError:
                continue

    def _origin(self, draft: Draft) -> Origin:
        return Origin(self._name, draft.written.lines[0].number, self._is_turned)

    def _settle(self, draft: Draft, *, take_sticks: bool) -> ReadGame:
        if draft.written.is_balance or self._meaning == "several":
            return self._points(draft)
        unit, doubts = self._unit, self._contents.doubts
        if draft.error and (results := self._own_results(draft)):
            draft, unit = results, Unit("results", 1000)
        figures = figures_of(draft, self._rules_at)
        if len(set(figures.values)) < len(figures.values) and figures.rules.ties == "seat":
            if order := _order_of_tie(draft, self._others(draft)):
                draft = draft._replace(seats=[draft.seats[at] for at in order])
                figures = figures_of(draft, self._rules_at)
            elif not self._has_seats():
                doubts["import-doubt-ties"] += 1
        if figures.missing_sticks(unit) and take_sticks:
            figures = figures.with_sticks(unit)
            doubts["sheet-doubt-sticks"] += 1
        elif figures.missing_sticks(unit):
            self._contents.short += 1
        seats = settle_figures(figures, unit, with_scores=self._with_scores)
        if unit.kind != "results" and self._meaning in ("scores", "gains"):
            doubts["import-doubt-results"] += _disagree(self._others(draft), seats)
        people = tuple(seat.person for seat in draft.seats)
        require_distinct([*map(as_written, people)], [each.name for each in people])
        terms = terms_of(figures.rules)
        return ReadGame(
            self._origin(draft), draft.when, people, terms, figures.sticks, seats, draft.note
        )

    def _has_seats(self) -> bool:
        return self._columns.arrangement == "game-rows" or "seat" in self._columns.seats[0].others

    def _others(self, draft: Draft) -> list[Figures]:
        """The line's figures in the columns that it is not settled from."""
        others = set(range(len(self._columns.seats[0].figures))) - {self._meanings.column}
        return sound_figures([draft.column(each) for each in sorted(others)], self._rules_at)

    def _own_results(self, draft: Draft) -> Draft | None:
        """An export gives a game without table scores its rules and results alone."""
        figures = [seat.written.figures for seat in draft.seats]
        is_bare = bool(figures) and all(len(each) == 2 and not each[0] for each in figures)
        is_exported = is_bare and draft.written.fields.get("rules")
        return draft._replace(error=None).column(1) if is_exported else None

    def _points(self, draft: Draft) -> ReadGame:
        if draft.error:
            raise draft.error
        is_balance, total = draft.written.is_balance, sum(draft.values)
        if not is_balance and total and self._share > 1 / 2:
            raise RefusalError("import-sum", total=f"{float(total):g}", expected="0")
        scale = self._unit.scale
        if is_balance and self._unit.kind != "results":
            scale = scale_of_points([each.values for each in self._meanings.balances])
        people, seats = [], []
        for seat in draft.seats:
            tenths = round(seat.value * scale / POINTS_PER_TENTH) + seat.adjustment
            if abs(tenths) > _MOST_POINTS:
                raise RefusalError("club-not-a-number", text=f"{float(seat.value):g}")
            if tenths:
                people.append(seat.person)
                seats.append(Placing(None, 0, 0, tenths, tenths))
        terms = terms_of(rules_of(draft, self._players, self._rules_at))
        origin = self._origin(draft)
        label = next(filter(names_balance, draft.written.labels), "") if is_balance else ""
        return ReadGame(
            origin,
            draft.when,
            tuple(people),
            terms,
            0,
            seats,
            draft.note or label[:SHOWN] or None,
            is_game=False,
        )


def _is_level(draft: Draft) -> bool:
    return not draft.error and len(draft.seats) > 1 and len(set(draft.values)) == 1


def _order_of_tie(draft: Draft, others: Sequence[Figures]) -> list[int] | None:
    """Seats in an order that breaks a tie as the file does, by its places or its own results."""
    places = [
        number_in(re.sub(r"\D", "", seat.written.others.get("place", ""))) for seat in draft.seats
    ]
    values = draft.values
    for rank in [[-place for place in places if place], *(each.values for each in others)]:
        if len(set(rank)) == len(values):
            tied = {
                value: sorted(
                    (at for at, own in enumerate(values) if own == value), key=rank.__getitem__
                )
                for value in values
            }
            return [tied[value].pop() for value in values]
    return None


def _disagree(others: Sequence[Figures], seats: Sequence[Placing]) -> bool:
    """Whether the file seems to have results of its own, and they are not ours."""

    def matches(theirs: Figures, points: Sequence[int]) -> bool:
        pairs = list(zip(theirs.values, points, strict=True))
        return any(all(abs(a * scale - b) <= _ROUNDING for a, b in pairs) for scale in (1000, 1))

    unexplained = False
    for theirs in others:
        for adjusted in (0, 1):
            ours = [POINTS_PER_TENTH * (seat.points - adjusted * seat.adjustment) for seat in seats]
            if matches(theirs, ours):
                return False
        bases = 0, theirs.rules.start_points, theirs.rules.return_points
        is_plain = any(matches(theirs, [seat.score - base for seat in seats]) for base in bases)
        unexplained |= min(theirs.values) < 0 and not is_plain
    return unexplained
