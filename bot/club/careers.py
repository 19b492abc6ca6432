"""What one more result does to the careers of its players."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from statistics import fmean

from openskill.models import PlackettLuce

from bot.club.entries import read_terms
from bot.club.score_sheet import Placing, PlayRecord, ScoreSheet
from bot.club.store.standings import Career, CareerKey, Rivalry

MOST_BEST_GAMES = 100

_MODEL = PlackettLuce()
_FIRST_RATING = 1000
_RATING_SCALE = 20
_CURVE_POINTS = 128
_BEST_FORFEITED_PLACE = 3
"""Anything higher would be a gain on the board of average places."""
_STRANGERS = Rivalry()


def table_size(sheet: ScoreSheet) -> int:
    return read_terms(sheet.terms).players if sheet.is_adjustment else len(sheet.seats)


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
                games, ahead, behind = career.rivals.get(rival, _STRANGERS)
                career.rivals[rival] = Rivalry(
                    games + 1,
                    ahead + (seat.place < other.place),
                    behind + (seat.place > other.place),
                )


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
    )


def points_over_time(career: Career) -> list[float]:
    """The running total from before the first game to now, thinned out for a long career."""
    earlier = career.curve if career.games % career.stride else career.curve[:-1]
    return [tenths / 10 for tenths in (*earlier, career.points)]
