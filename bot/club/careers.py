"""A player's career in a season, and what one more result does to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from openskill.models import PlackettLuce

from bot.club.score_sheet import Placing, PlayRecord, ScoreSheet

Measure: TypeAlias = Literal["points", "average", "rating", "place", "hand", "best"]
"""What a board ranks by. All but the last are columns of `standings`."""

MOST_BEST_GAMES = 100

_MODEL = PlackettLuce()
_FIRST_RATING = 1000
_RATING_SCALE = 20
_CURVE_POINTS = 128
_BEST_FORFEITED_PLACE = 3
"""Anything higher would be a gain on the board of average places."""


class CareerKey(NamedTuple):
    """A player has one career at tables of three `players`, and another at tables of four."""

    players: int
    player_id: int


class Rivalry(NamedTuple):
    """The games that two players shared, and how many of them the first ended ahead or behind."""

    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class Career:
    """Points are in tenths. `curve` has the total after every `stride`-th game.

    `best` are the highest results, highest first. `adjusted` is the part of `points` that came
    from no game.
    """

    mu: float
    sigma: float
    rating: int
    places: list[int]
    points: int = 0
    adjusted: int = 0
    best: list[int] = field(default_factory=list)
    play: PlayRecord = field(default_factory=PlayRecord)
    curve: list[int] = field(default_factory=lambda: [0])
    stride: int = 1
    rivals: dict[int, Rivalry] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def average_place(self) -> float:
        return sum(place * count for place, count in enumerate(self.places, start=1)) / self.games

    def best_points(self, games: int) -> int:
        return self.adjusted + sum(self.best[:games])

    def figure(self, measure: Measure, best_games: int = 0) -> float | None:
        """What ranks this career, highest first; or None if it is not on that board."""
        match measure:
            case "points":
                return float(self.points)
            case "best":
                return float(self.best_points(best_games))
            case "average" if self.games:
                return self.points / self.games
            case "rating" if self.games:
                return self.rating
            case "place" if self.games:
                return -self.average_place
            case "hand" if self.play.best:
                return float(self.play.best.points)
        return None


class Contender(NamedTuple):
    player_id: int
    games: int
    figure: float


_STRANGERS = Rivalry()


def table_size(sheet: ScoreSheet) -> int:
    return sheet.terms.players if sheet.is_adjustment else len(sheet.seats)


def add_result(
    careers: dict[CareerKey, Career], sheet: ScoreSheet, owners: Mapping[int, int]
) -> None:
    """Bring `careers` up to date. `owners` gives the player whom each id on the sheet means."""
    size = table_size(sheet)
    seats = {owners[seat.player]: seat for seat in sheet.seats if seat.player is not None}
    theirs = [
        careers.setdefault(
            CareerKey(size, player), Career(_MODEL.mu, _MODEL.sigma, _FIRST_RATING, [0] * size)
        )
        for player in seats
    ]
    if sheet.is_adjustment:
        theirs[0].points += sheet.seats[0].points
        theirs[0].adjusted += sheet.seats[0].points
        return
    skills = _rated(theirs, [seat.place for seat in seats.values()])
    for (player, seat), career, (mu, sigma) in zip(seats.items(), theirs, skills, strict=True):
        rating = round(_FIRST_RATING + _RATING_SCALE * (mu - 3 * sigma))
        if not seat.forfeited or (mu < career.mu and rating <= career.rating):
            career.mu, career.sigma, career.rating = mu, sigma, rating
        _add_seat(career, seat)
        for rival, other in seats.items():
            if rival != player:
                before = career.rivals.get(rival, _STRANGERS)
                career.rivals[rival] = _met_again(before, other.place - seat.place)


@lru_cache(maxsize=4096)
def _met_again(before: Rivalry, lead: int) -> Rivalry:
    """Shared, or a large club's recount would give the garbage collector one for every pair."""
    return Rivalry(before.games + 1, before.ahead + (lead > 0), before.behind + (lead < 0))


def _rated(careers: Sequence[Career], places: Sequence[int]) -> list[tuple[float, float]]:
    """Each player's new μ and σ: their mean over every way of breaking the ties.

    Told of a tie, the model gives two winners no more than it gives third place.
    """
    teams = [[_MODEL.rating(career.mu, career.sigma)] for career in careers]
    outcomes = [
        _MODEL.rate(teams, ranks=[order.index(seat) for seat in range(len(places))])
        for order in permutations(range(len(places)))
        if [places[seat] for seat in order] == sorted(places)
    ]
    return [
        (fmean(skill.mu for (skill,) in own), fmean(skill.sigma for (skill,) in own))
        for own in zip(*outcomes, strict=True)
    ]


def counted_place(seat: Placing) -> int:
    return max(seat.place, _BEST_FORFEITED_PLACE) if seat.forfeited else seat.place


def _add_seat(career: Career, seat: Placing) -> None:
    career.best = sorted([*career.best, seat.points], reverse=True)[:MOST_BEST_GAMES]
    career.points += seat.points
    career.places[counted_place(seat) - 1] += 1
    if seat.play and not seat.forfeited:
        career.play = add_play(career.play, seat.play)
    if career.games % career.stride == 0:
        career.curve.append(career.points)
        if len(career.curve) > _CURVE_POINTS:
            career.curve = career.curve[::2]
            career.stride *= 2


def add_play(first: PlayRecord, second: PlayRecord) -> PlayRecord:
    """The sum of two records. Of equal hands, the earlier stays the best."""
    yaku = dict(first.yaku)
    for name, times in second.yaku:
        yaku[name] = yaku.get(name, 0) + times
    hands = [hand for hand in (first.best, second.best) if hand]
    return PlayRecord(
        hands=first.hands + second.hands,
        wins=first.wins + second.wins,
        deal_ins=first.deal_ins + second.deal_ins,
        riichis=first.riichis + second.riichis,
        calls=first.calls + second.calls,
        won_points=first.won_points + second.won_points,
        yaku=tuple(yaku.items()),
        best=max(hands, key=lambda hand: hand.points, default=None),
        real_hands=first.real_hands + second.real_hands,
    )


def points_over_time(career: Career) -> list[float]:
    """The running total from before the first game to now, thinned out for a long career."""
    earlier = career.curve if career.games % career.stride else career.curve[:-1]
    return [tenths / 10 for tenths in (*earlier, career.points)]
