"""A worksheet's lines with their people and dates read, and their figures yet to be understood."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.club.entries import result_chombo
from bot.club.model import Participant
from bot.club.spreadsheet import cells
from bot.club.spreadsheet.rows import WrittenGame, WrittenSeat
from bot.club.typed import read_chombos, read_note
from bot.errors import RefusalError
from bot.reading.dates import DateColumn, When
from bot.reading.numbers import is_blank, read_number, read_sticks

_NO_DATE = ("import-date-missing", "club-date-unreadable")


class Seat(NamedTuple):
    """`adjustment` is in tenths."""

    person: Participant
    written: WrittenSeat
    adjustment: int
    value: Fraction = Fraction()


class Draft(NamedTuple):
    """A `date_error` leaves the figures fit to build on. An `error` does not."""

    written: WrittenGame
    when: When | None
    date_error: RefusalError | None
    seats: Sequence[Seat] = ()
    sticks: int = 0
    note: str | None = None
    error: RefusalError | None = None

    @property
    def values(self) -> list[Fraction]:
        return [seat.value for seat in self.seats]

    @property
    def by_person(self) -> dict[Participant, Fraction]:
        return {seat.person: seat.value for seat in self.seats}

    @property
    def is_undated(self) -> bool:
        return self.date_error is not None and self.date_error.reason in _NO_DATE

    def with_values(self, values: Sequence[Fraction]) -> "Draft":
        pairs = zip(self.seats, values, strict=True)
        return self._replace(seats=[Seat(*seat[:-1], value) for seat, value in pairs])

    def column(self, index: int) -> "Draft":
        """With one of each player's figures as their value."""
        if self.error:
            return self
        texts = [(*seat.written.figures[index:], "")[0] for seat in self.seats]
        if any(map(is_blank, texts)):
            return self._replace(error=RefusalError("import-score-missing"))
        try:
            return self.with_values([*map(read_number, texts)])
        except RefusalError as error:
            return self._replace(error=error)


def read_drafts(games: Sequence[WrittenGame], dates: DateColumn) -> list[Draft]:
    is_dated = any(game.fields["date"] for game in games if not game.is_balance)
    drafts = []
    for game in games:
        draft = Draft(game, None, None)
        try:
            if is_dated and not game.fields["date"]:
                raise RefusalError("import-date-missing")
            draft = Draft(game, dates.read(game.fields["date"]) if is_dated else None, None)
        except RefusalError as error:
            draft = Draft(game, None, error)
        try:
            drafts.append(_filled(draft))
        except RefusalError as error:
            drafts.append(draft._replace(error=error))
    first = min((each.when for each in drafts if each.when), key=str, default=None)
    return [
        each._replace(when=first, date_error=None)
        if each.written.is_balance and each.is_undated
        else each
        for each in drafts
    ]


def _filled(draft: Draft) -> Draft:
    fields, written = draft.written.fields, draft.written.seats
    people = tuple(cells.read_person(seat.name, seat.others.get("id", "")) for seat in written)
    offenders = fields.get("chombo", "")
    chombos = {} if is_blank(offenders) else read_chombos(offenders, people)
    seats = [
        Seat(
            people[index],
            seat,
            cells.read_tenths(seat.others.get("adjustment", ""))
            + cells.read_penalty(seat.others.get("penalty", ""))
            + cells.read_chombo(seat.others.get("chombo", ""))
            + chombos.get(index, 0) * result_chombo(),
        )
        for index, seat in enumerate(written)
    ]
    note = read_note(cells.unguard(fields.get("note", ""))) or None
    return draft._replace(seats=seats, sticks=read_sticks(fields.get("sticks", "")), note=note)


def with_neighbours_dates(drafts: Sequence[Draft]) -> list[Draft]:
    """A line without a readable date takes the one above it or, at the top, the first below."""
    when = next((each.when for each in drafts if each.when), None)
    dated = []
    for draft in drafts:
        when = draft.when or when
        dated.append(draft._replace(when=when, date_error=None) if draft.is_undated else draft)
    return dated
