"""From a worksheet's cells to settled games, or to what is wrong with each."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.club.dates import DateColumn, When
from bot.club.entries import POINTS_PER_TENTH, read_terms, result_chombo, spell_terms
from bot.club.spreadsheet import cells
from bot.club.spreadsheet.answers import Answers
from bot.club.spreadsheet.columns import FEWEST_SEATS, MOST_SEATS
from bot.club.spreadsheet.contents import FileContents, Origin, Problem, ReadGame, RulesAt
from bot.club.spreadsheet.headings import is_after_uma
from bot.club.spreadsheet.layouts import Transcript
from bot.club.spreadsheet.rows import WrittenGame, WrittenSeat
from bot.club.spreadsheet.units import Figures, Unit, find_unit, gains_or_results, settle_figures
from bot.club.typed import LONGEST, read_chombos, read_note
from bot.errors import RefusalError
from bot.store.roster import Participant
from bot.store.sheets import Placing

_ROUNDING = 2000
"""In points: first place takes up what rounding gave the others."""


class _Draft(NamedTuple):
    """A game whose figures have yet to be understood."""

    origin: Origin
    when: When | None
    people: tuple[Participant, ...]
    seats: Sequence[WrittenSeat]
    figures: Figures
    note: str | None

    def column(self, index: int) -> Figures:
        texts = [[*seat.figures, ""][min(index, len(seat.figures))] for seat in self.seats]
        if any(map(cells.is_blank, texts)):
            raise RefusalError("import-score-missing")
        return self.figures._replace(values=[*map(cells.read_number, texts)])


def read_worksheet(
    transcript: Transcript, name: str, rules_at: RulesAt, now: float, hints: Answers
) -> FileContents:
    contents = FileContents(unused_columns=transcript.unused)
    texts = [game.fields["date"] for game in transcript.games]
    dates = DateColumn(texts, transcript.title, now, hints.date_order)
    drafts = []
    for game in transcript.games:
        origin = Origin(name, game.line, transcript.grid.turned)
        try:
            if any(texts) and not game.fields["date"]:
                raise RefusalError("import-date-missing")
            when = dates.read(game.fields["date"]) if any(texts) else None
            drafts.append(_draft(origin, game, when, rules_at))
        except RefusalError as error:
            contents.problems.append(Problem(origin, error))
    column, unit, is_clear = _understand(drafts, transcript.figure_headings, hints)
    contents.forms.append((transcript.arrangement, unit))
    contents.doubts.update({"import-doubt-unplayed": transcript.unplayed})
    contents.doubts.update({"import-doubt-year": dates.years_assumed})
    if not is_clear:
        contents.problems.append(Problem(drafts[0].origin, RefusalError("import-scores-unclear")))
        drafts = []
    for draft in drafts:
        try:
            contents.games.append(_game(draft, column, unit, transcript, contents.doubts))
        except RefusalError as error:
            contents.problems.append(Problem(draft.origin, error))
    contents.problems.sort(key=lambda problem: problem.origin)
    return contents


def _draft(origin: Origin, game: WrittenGame, when: When | None, rules_at: RulesAt) -> _Draft:
    seats = game.seats
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        raise RefusalError("import-seat-count", count=len(seats))
    people = tuple(cells.read_person(seat.name, seat.others.get("id", "")) for seat in seats)
    rules = read_terms(game.fields.get("rules", "")[:LONGEST], rules_at(when, len(seats)))
    if rules.players != len(seats):
        raise RefusalError("club-table-size", scores=len(seats), players=rules.players)
    offenders = game.fields.get("chombo", "")
    chombos = {} if cells.is_blank(offenders) else read_chombos(offenders, people)
    adjustments = [
        cells.read_tenths(seat.others.get("adjustment", ""))
        + cells.read_penalty(seat.others.get("penalty", ""))
        + cells.read_chombo(seat.others.get("chombo", ""))
        + chombos.get(index, 0) * result_chombo()
        for index, seat in enumerate(seats)
    ]
    figures = Figures((), cells.read_sticks(game.fields.get("sticks", "")), adjustments, rules)
    note = read_note(cells.unguard(game.fields.get("note", ""))) or None
    return _Draft(origin, when, people, seats, figures, note)


def _readable(drafts: Sequence[_Draft], column: int) -> list[Figures]:
    found = []
    for draft in drafts:
        try:
            found.append(draft.column(column))
        except RefusalError:
            continue  # It is reported once the column is chosen.
    return found


def _understand(
    drafts: Sequence[_Draft], headings: Sequence[str], hints: Answers
) -> tuple[int, Unit, bool]:
    """Which of a player's figures to read, in what unit, and whether that is clear.

    Clubs' words for them disagree, so it goes by what adds up. Final scores are the surest,
    and then results, for other figures that add up to nought may be chips or money.
    """
    understood = []
    for column, heading in enumerate(headings):
        games = _readable(drafts, column)
        unit, fitting = find_unit(games)
        told: Unit | None = unit
        if unit.kind == "gains" and hints.scores:
            told = unit._replace(kind=hints.scores)
        elif unit.kind == "gains":
            told = gains_or_results(games, unit.scale, says_uma=is_after_uma(heading))
        kind = told and told.kind
        merit = 2 * fitting > len(drafts), kind == "scores", kind == "results", fitting
        understood.append((merit, (column, told or unit, told is not None)))
    return max(understood, key=lambda each: each[0])[1]


def _game(
    draft: _Draft, column: int, unit: Unit, transcript: Transcript, doubts: Counter[str]
) -> ReadGame:
    figures = draft.column(column)
    if len(set(figures.values)) < len(figures.values) and figures.rules.ties == "seat":
        if order := _order_of_tie(draft, column, transcript):
            draft = _reordered(draft, order)
            figures = draft.column(column)
        elif not transcript.has_seats:
            doubts["import-doubt-ties"] += 1
    seats = settle_figures(figures, unit)
    others = (each for each in range(len(transcript.figure_headings)) if each != column)
    if (
        _disagree([found for each in others for found in _readable([draft], each)], seats)
        and unit.kind != "results"
    ):
        doubts["import-doubt-results"] += 1
    terms = spell_terms(figures.rules)
    return ReadGame(
        draft.origin, draft.when, draft.people, terms, figures.sticks, seats, draft.note
    )


def _order_of_tie(draft: _Draft, column: int, transcript: Transcript) -> list[int] | None:
    """Seats in an order that breaks a tie as the file does, by its places or its own results."""
    places = [
        cells.number_in(re.sub(r"\D", "", seat.others.get("place", ""))) for seat in draft.seats
    ]
    ranks = [[-place for place in places if place]] + [
        list(found.values)
        for other in range(len(transcript.figure_headings))
        for found in _readable([draft], other)
    ]
    values = draft.column(column).values
    for rank in ranks:
        if len(set(rank)) == len(values):
            tied = {
                value: sorted(
                    (at for at, own in enumerate(values) if own == value), key=rank.__getitem__
                )
                for value in values
            }
            return [tied[value].pop() for value in values]
    return None


def _reordered(draft: _Draft, order: Sequence[int]) -> _Draft:
    return draft._replace(
        people=tuple(draft.people[at] for at in order),
        seats=[draft.seats[at] for at in order],
        figures=draft.figures._replace(adjustments=[draft.figures.adjustments[at] for at in order]),
    )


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
