"""What a sheet's figures are: final scores, gains and losses, or results after uma."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from bot.club.entries import POINTS_PER_TENTH, settle
from bot.club.score_sheet import Placing
from bot.errors import RefusalError
from bot.reading.scores import in_full
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import final_results
from bot.riichi.scoring.points import STICK

MOST_STICKS = 9

_SCALES = (1, 100, 1000)
_ROUNDING = 10
"""In tenths: how far a result may be from its score, where results are rounded to whole points."""
_UMA_STEP = 10_000
_ENOUGH_GAMES = 8
_HIGHEST_USUAL_RESULT = 100


class Unit(NamedTuple):
    """A figure times `scale` is a score, a gain on the start or the return points, or a result."""

    kind: Literal["scores", "gains", "over-return", "results"]
    scale: int


class Figures(NamedTuple):
    """One game's numbers. `adjustments` are in tenths, and the `values` may include them."""

    values: Sequence[Fraction]
    sticks: int
    adjustments: Sequence[int]
    rules: Rules

    def points(self, unit: Unit) -> list[Fraction]:
        """In whole points, and without the adjustments if the sum shows that they are in."""
        plain = [value * unit.scale for value in self.values]
        if not any(self.adjustments):
            return plain
        extras = (POINTS_PER_TENTH * tenths for tenths in self.adjustments)
        without = [value - extra for value, extra in zip(plain, extras, strict=True)]
        return without if sum(plain) != self.total(unit) == sum(without) else plain

    def fits(self, unit: Unit) -> bool:
        return sum(self.points(unit)) == self.total(unit)

    def missing_sticks(self, unit: Unit) -> int:
        """How many riichi sticks would make up the sum, if a few would."""
        count = Fraction(self.total(unit) - sum(self.points(unit)), STICK)
        return int(count) if count.denominator == 1 and 0 < count <= MOST_STICKS else 0

    def with_sticks(self, unit: Unit) -> "Figures":
        """With what is missing left on the table, from where it may go to the winner."""
        count, values = self.missing_sticks(unit), list(self.values)
        if unit.kind == "results" and self.rules.leftover_sticks == "first":
            values[values.index(max(values))] += Fraction(count * STICK, unit.scale)
        return self._replace(values=values, sticks=self.sticks + count)

    def base(self, unit: Unit) -> int:
        bases = {"scores": 0, "over-return": self.rules.return_points}
        return bases.get(unit.kind, self.rules.start_points)

    def total(self, unit: Unit) -> int:
        is_paid_out = unit.kind == "results" and self.rules.leftover_sticks == "first"
        left = 0 if is_paid_out else self.sticks * STICK
        return len(self.values) * (self.rules.start_points - self.base(unit)) - left


def find_unit(games: Sequence[Figures]) -> tuple[Unit, int]:
    """The unit in which the most games add up, and how many do. Results pass for gains here."""
    if not games:
        return Unit("scores", 1), 0
    scale = _scale_of_gains(games)
    units = [Unit("scores", each) for each in _SCALES]
    units += [Unit("gains", scale), Unit("over-return", scale)]
    fitting = Counter(
        unit for unit in units for game in games if game.fits(unit) or game.missing_sticks(unit)
    )
    fitting[Unit("gains", scale)] += sum(
        game.fits(Unit("results", scale)) for game in games if game.sticks
    )
    best = max(units, key=fitting.__getitem__)
    return (best, fitting[best]) if fitting[best] else (_nearest(games[0], scale), 0)


def _scale_of_gains(games: Sequence[Figures]) -> int:
    """They add up to nought in any unit, but a game's winner gains some tens of thousands."""
    top = median(max(map(abs, game.values)) for game in games)
    if top >= 10 * _HIGHEST_USUAL_RESULT:
        return 1
    is_whole = all(value.denominator == 1 for game in games for value in game.values)
    return 100 if is_whole and top > _HIGHEST_USUAL_RESULT else 1000


def scale_of_points(lines: Sequence[Sequence[Fraction]]) -> int:
    """Sums of results are in thousands or in full, and may well pass a hundred."""
    tops = [max(map(abs, values)) for values in lines if values] or [Fraction()]
    is_full = all(value % POINTS_PER_TENTH == 0 for values in lines for value in values)
    return 1 if is_full and median(tops) >= 10 * _HIGHEST_USUAL_RESULT else 1000


def _nearest(game: Figures, scale: int) -> Unit:
    """The unit that was probably meant, so that the complaint makes sense."""
    stacks = len(game.values) * game.rules.start_points
    for each in _SCALES:
        if stacks / 2 < sum(game.values) * each < stacks * 2:
            return Unit("scores", each)
    with suppress(RefusalError):
        if sum(in_full(game.values, game.rules, game.sticks)) + game.sticks * STICK == stacks:
            return Unit("scores", 1)
    return Unit("gains", scale) if min(game.values) < 0 else Unit("scores", 1)


def fits_rules(game: Figures, scale: int) -> bool:
    """Whether the rules could give these results. Uma sets the places well apart."""
    return _implied_scores(game, scale) is not None


def imply_scores(games: Sequence[Figures], scale: int) -> bool:
    """Whether results come from these rules, unrounded, and so tell the scores at the table.

    Those of a larger uma fit too, but then two of the places never finish close.
    """
    games = [game for game in games if game.fits(Unit("results", scale))]
    implied = [sorted(found[0]) for game in games if (found := _implied_scores(game, scale))]
    if len(implied) < len(games):
        return False
    if len(games) > 1 and all(n * scale % STICK == 0 for game in games for n in game.values):
        return False
    gaps = ([after - before for before, after in pairwise(scores)] for scores in implied)
    closest = [min(each) for each in zip(*gaps, strict=False)]
    return len(games) < _ENOUGH_GAMES or max(closest) < _UMA_STEP


def settle_figures(game: Figures, unit: Unit, *, with_scores: bool = False) -> list[Placing]:
    """Results are kept as they stand, with table scores only `with_scores`."""
    if unit.kind != "scores" and not game.fits(unit):
        total = sum(game.values)
        off = (sum(game.points(unit)) - game.total(unit)) / unit.scale
        raise RefusalError(
            "import-sum", total=f"{float(total):g}", expected=f"{float(total - off):g}"
        )
    if unit.kind == "results":
        found = _implied_scores(game, unit.scale) if with_scores else None
        if found is None or not found[1]:
            return _without_scores(game, unit)
        return settle(found[0], game.rules, game.sticks, adjustments=game.adjustments)
    scores = [game.base(unit) + each for each in game.points(unit)]
    if not game.fits(unit):  # One game may be written in another unit than the rest.
        with suppress(RefusalError):
            full = in_full(game.values, game.rules, game.sticks)
            return settle(full, game.rules, game.sticks, adjustments=game.adjustments)
    if odd := [score for score in scores if score.denominator != 1]:
        raise RefusalError("club-score-not-round", score=str(float(odd[0])))
    return settle([*map(int, scores)], game.rules, game.sticks, adjustments=game.adjustments)


def _without_scores(game: Figures, unit: Unit) -> list[Placing]:
    results = [round(each / POINTS_PER_TENTH) for each in game.points(unit)]
    seats = []
    for at, (own, extra) in enumerate(zip(results, game.adjustments, strict=True)):
        ahead = sum(other > own for other in results)
        ahead += results[:at].count(own) * (game.rules.ties == "seat")
        seats.append(Placing(None, 0, ahead + 1, own + extra, extra))
    return seats


def _implied_scores(game: Figures, scale: int) -> tuple[list[int], bool] | None:
    """Scores that give these results, and whether they do so without any rounding."""
    points = [each / POINTS_PER_TENTH for each in game.points(Unit("results", scale))]
    if any(each.denominator != 1 for each in points):
        return None
    wanted, rules = [*map(int, points)], game.rules
    for scores in _possible_scores(wanted, rules, game.sticks):
        if sum(scores) + game.sticks * STICK != rules.players * rules.start_points:
            continue
        settled = final_results(scores, rules, sticks=game.sticks)
        errors = [want - each.result for want, each in zip(wanted, settled, strict=True)]
        if max(map(abs, errors)) <= _ROUNDING:
            return scores, not any(errors)
    return None


def _possible_scores(results: Sequence[int], rules: Rules, sticks: int) -> Iterator[list[int]]:
    """Take off what each place earns. With a floating uma, try each number of winners."""
    order = sorted(range(len(results)), key=lambda seat: -results[seat])
    behind = [sum(other > own for other in results) for own in results]
    candidates = []
    for above in range(len(results) + 1) if rules.uma == "floating" else [0]:
        trial = [rules.return_points + 10 * STICK * (2 * (above - place) - 1) for place in behind]
        earned = final_results(trial, rules, sticks=sticks)
        moves = (
            POINTS_PER_TENTH * (want - got.result)
            for want, got in zip(results, earned, strict=True)
        )
        candidates.append([score + move for score, move in zip(trial, moves, strict=True)])
    yield from candidates
    for scores in candidates:
        # Rounding, or a tie that went to a later column, can leave two scores the wrong way round.
        for higher, lower in pairwise(order):
            if scores[higher] <= scores[lower]:
                move = ((scores[lower] - scores[higher]) // 200 + 1) * 100
                scores[higher] += move
                scores[lower] -= move
        yield scores
