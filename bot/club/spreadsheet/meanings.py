"""What a column of figures may mean, and whether it proves that it does."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from statistics import mean, median
from typing import NamedTuple

from bot.club.model import Participant
from bot.club.spreadsheet.answers import Meaning
from bot.club.spreadsheet.causes import cause_in_figures
from bot.club.spreadsheet.columns import FEWEST_SEATS, MOST_SEATS
from bot.club.spreadsheet.contents import RulesAt
from bot.club.spreadsheet.drafts import Draft
from bot.club.spreadsheet.series import (
    SURE_DRIFT,
    Hands,
    at_the_table,
    differences,
    drift,
    restarts_nightly,
)
from bot.club.spreadsheet.units import Figures, Unit, find_unit, fits_rules, scale_of_points
from bot.club.terms import read_terms
from bot.club.typed import LONGEST
from bot.errors import RefusalError
from bot.riichi.rules import Rules

_SAMPLE = 100
"""So many lines show a sheet's unit."""
_FEWEST_GAMES = 3
"""Any figures may fit the rules once or twice."""
_FEWEST_NIGHTS = 8
"""The sums of a night's games fit them a third of the time."""
_LEAST_SWING = 5000


class Reading(NamedTuple):
    """The lines as games under one meaning. `share` is how much of a sample of them adds up."""

    drafts: Sequence[Draft]
    unit: Unit
    share: float


def rules_of(draft: Draft, players: int, rules_at: RulesAt) -> Rules:
    terms = draft.written.fields.get("rules", "")[:LONGEST]
    return read_terms(terms, rules_at(draft.when, players))


def figures_of(draft: Draft, rules_at: RulesAt) -> Figures:
    players = len(draft.seats)
    if draft.error:
        raise draft.error
    if not FEWEST_SEATS <= players <= MOST_SEATS:
        raise RefusalError("import-seat-count", count=players)
    rules = rules_of(draft, players, rules_at)
    if rules.players != players:
        raise RefusalError("club-table-size", scores=players, players=rules.players)
    return Figures(draft.values, draft.sticks, [seat.adjustment for seat in draft.seats], rules)


def sound_figures(drafts: Sequence[Draft], rules_at: RulesAt) -> list[Figures]:
    found = []
    for draft in drafts:
        with suppress(RefusalError):  # It is reported when the game is settled.
            found.append(figures_of(draft, rules_at))
    return found


def _is_start(line: Draft) -> bool:
    """The starting stacks, on a line numbered 0 or, under a list of players, not at all."""
    labels = line.written.labels
    is_unnumbered = "0" in labels[:1] or (not labels and bool(line.written.columns.seats[0].name))
    return is_unnumbered and not line.error and len(set(line.values)) == 1


class Meanings:
    """One figure for each player on each line, and the ways in which they can be read."""

    def __init__(self, drafts: Sequence[Draft], column: int, rules_at: RulesAt) -> None:
        self.column = column
        self._all = drafts
        self._rules_at = rules_at
        self.balances = [each.column(column) for each in drafts if each.written.is_balance]
        self.lines = [each.column(column) for each in drafts if not each.written.is_balance]
        self._sample = [each for each in self.lines if not each.error][:_SAMPLE]
        self.plain = self._reading(at_the_table(self.lines))
        self.are_scores = self.plain.unit.kind == "scores"

    def _reading(self, drafts: Sequence[Draft]) -> Reading:
        sample = [each for each in drafts if not each.error][:_SAMPLE]
        unit, fitting = find_unit(sound_figures(sample, self._rules_at))
        return Reading(drafts, unit, fitting / (len(sample) or 1))

    def read(self, meaning: Meaning) -> Reading:
        match meaning:
            case "hands":
                return self._reading(Hands(at_the_table(self.lines), self._rules_at).games())
            case "scores" if self.lines and _is_start(self.lines[0]):
                return self._reading(self.plain.drafts[1:])
            case "several":
                values = [each.values for each in self._sample]
                share = sum(sum(each) == 0 for each in values) / (len(values) or 1)
                return Reading(self.lines, Unit("results", scale_of_points(values)), share)
            case "running-gains" | "running-results":
                reading = self._running
            case "nightly-gains" | "nightly-results":
                reading = self._reading(differences(self.lines, {}, self._start, nightly=True))
            case _:
                reading = self.plain
        if not meaning.endswith("results"):
            return reading
        share = reading.share if reading.unit.kind == "gains" else 0
        return Reading(reading.drafts, Unit("results", reading.unit.scale), share)

    @cached_property
    def _start(self) -> Fraction:
        """What everyone began with, if these figures were carried from game to game."""
        games = sound_figures(self.plain.drafts[:_SAMPLE], self._rules_at)
        if self.plain.share > 1 / 2:
            stack = games[0].rules.start_points if self.are_scores else 0
            return Fraction(stack, self.plain.unit.scale)
        means = Counter(mean(each.values) for each in self._sample if each.seats)
        level, times = (*means.most_common(1), (Fraction(), 0))[0]
        is_stake = times > max(1, len(self._sample) / 2) and 0 not in means
        return level if is_stake else Fraction()

    @cached_property
    def _running(self) -> Reading:
        opening = {who: n for each in self.balances for who, n in each.by_person.items()}
        return self._reading(differences(self.lines, opening, self._start))

    @cached_property
    def drift(self) -> float:
        return drift(self._sample, self._start)

    @cached_property
    def _may_be_hands(self) -> bool:
        return Hands(at_the_table(self._sample), self._rules_at).are_likely

    def _fit_rules(self, reading: Reading) -> bool:
        """Whether every game that adds up is one that the rules could give."""
        unit = Unit("results", reading.unit.scale)
        games = [each for each in sound_figures(reading.drafts, self._rules_at) if each.fits(unit)]
        return bool(games) and all(fits_rules(each, unit.scale) for each in games)

    @cached_property
    def are_results(self) -> bool:
        is_nought = self.plain.unit.kind == "gains" and self.plain.share > 1 / 2
        return is_nought and self._fit_rules(self.plain)

    @cached_property
    def proven(self) -> Meaning | None:
        if self._may_be_hands:
            return None
        if self.are_scores:
            return "scores" if self.plain.share > 1 / 2 and not self._are_carried_scores() else None
        games = self.plain.drafts[:_SAMPLE]
        days = [each.when for each in games if each.when]
        may_be_nights = len(set(days)) == len(days)
        if not self.are_results or len(games) < (
            _FEWEST_NIGHTS if may_be_nights else _FEWEST_GAMES
        ):
            return None
        if any(len(each.seats) > MOST_SEATS and sum(each.values) == 0 for each in games):
            return None
        if len({tuple(sorted(each.values)) for each in games}) == 1:
            return None  # They may be points for each place, whatever the scores.
        running = ["running-results", *self._nightly("results")]
        as_they_stand = sorted(each.values for each in self._sampled.plain.drafts)
        is_running = any(
            reading.share > 1 / 2 and self._fit_rules(reading)
            for reading in (self._sampled.read(each) for each in running)
            if sorted(each.values for each in reading.drafts) != as_they_stand
        )
        return None if is_running or self.drift < 1 else "results"

    @cached_property
    def _sampled(self) -> "Meanings":
        return Meanings(self._all[:_SAMPLE], self.column, self._rules_at)

    def _are_carried_scores(self) -> bool:
        if len(self._sample) < 2 * _FEWEST_GAMES or self.drift >= SURE_DRIFT:
            return False
        swings = [max(each.values) for each in self._running.drafts if not each.error]
        return bool(swings) and median(swings) * self.plain.unit.scale >= _LEAST_SWING

    def _nightly(self, kind: str) -> list[Meaning]:
        meaning: Meaning = "nightly-gains" if kind == "gains" else "nightly-results"
        if restarts_nightly(self._sample):
            return [meaning]
        days = {each.when for each in self._sample}
        is_nightly = kind == "results" and 1 < len(days) < len(self._sample)
        return [meaning] if is_nightly and self._fit_rules(self._sampled.read(meaning)) else []

    @property
    def kind(self) -> tuple[bool, bool]:
        """Worksheets of one kind are taken to have one meaning."""
        return self.are_scores, len(self.lines) >= _FEWEST_NIGHTS and self.drift < SURE_DRIFT

    def sums_up(self, other: "Meanings") -> bool:
        """Whether these are the running totals, or each day's sums, of the other's figures."""
        return self._sums <= other._totals and len(self.lines) > 1 and self._sums != other._sums

    @cached_property
    def _sums(self) -> set[tuple[Participant, Fraction]]:
        return {each for line in self.lines for each in line.by_person.items() if each[1]}

    @cached_property
    def _totals(self) -> set[tuple[Participant, Fraction]]:
        so_far: defaultdict[object, Fraction] = defaultdict(Fraction)
        found = set()
        for line in self.lines:
            for who, value in line.by_person.items():
                for key in (who, (who, line.when)):
                    so_far[key] += value
                    found.add((who, so_far[key]))
        return found

    def refusal(self) -> RefusalError | None:
        """Places and ratings change by nought in all, as running totals do, but are no scores."""
        if self.plain.share > 1 / 2 or self.read("several").share > 1 / 2:
            return None
        if self._running.unit.kind == "scores" and self._running.share > 1 / 2:
            return None
        rules = self._rules_at(None, MOST_SEATS)
        lines = [each.values for each in self._sample]
        return cause_in_figures(lines, rules.players * rules.start_points)

    def allows(self, meaning: Meaning) -> bool:
        """An answer that was given for a whole file may not be about this worksheet."""
        if self.are_scores and meaning in ("gains", "results"):
            return False
        if meaning == "scores":
            return self.are_scores
        return self.proven != "scores" or meaning == "hands" or self.read(meaning).share > 1 / 2

    def possible(self) -> list[Meaning]:
        """Those under which most lines add up, or else the most that do. Likeliest first."""
        plain: list[Meaning] = ["results", "gains"]
        running: list[Meaning] = ["running-results", "running-gains"]
        if self.are_scores:
            plain = ["scores"]
        elif self.plain.unit.scale != 1000 and not self.are_results:
            plain.reverse()
            running.reverse()
        running += self._nightly("results") + self._nightly("gains")
        if self._start and self.plain.share > 1 / 2:
            running = [each for each in running if each.endswith("gains")]
        elif self._start and self.drift >= 1:
            running = []  # They are games from other starting stacks, and each row will say so.
        if len(self.lines) < 2:
            running = []
        order: list[Meaning] = ["hands"] if self._may_be_hands else []
        order += running + plain if self.drift < 1 else plain + running
        shares = {each: self._sampled.read(each).share for each in [*order, "several"]}
        least = min(max(shares.values()), 1 / 2)
        return [meaning for meaning, share in shares.items() if share and share >= least]
