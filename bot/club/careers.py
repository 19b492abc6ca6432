"""What one more result does to the careers of its players."""

from collections.abc import Mapping

from openskill.models import PlackettLuce

from bot.store.sheets import Play, Seat, Sheet
from bot.store.standings import Career, Rivalry

_MODEL = PlackettLuce()
_FIRST_RATING = 1000
_RATING_SCALE = 20
_CURVE_POINTS = 128
_BEST_FORFEITED_PLACE = 3
"""Anything higher would be a gain on the board of average places."""
_STRANGERS = Rivalry()


def add_game(careers: dict[int, Career], sheet: Sheet, owners: Mapping[int, int]) -> None:
    """Bring `careers` up to date. `owners` gives the player whom each id on the sheet means."""
    seats = {owners[seat.player]: seat for seat in sheet.seats if seat.player is not None}
    for player in seats.keys() - careers.keys():
        careers[player] = Career(_MODEL.mu, _MODEL.sigma, _FIRST_RATING)
    rated = _MODEL.rate(
        [[_MODEL.rating(careers[player].mu, careers[player].sigma)] for player in seats],
        ranks=[seat.place for seat in seats.values()],
    )
    for (player, seat), (skill,) in zip(seats.items(), rated, strict=True):
        career = careers[player]
        rating = round(skill.ordinal(alpha=_RATING_SCALE, target=_FIRST_RATING))
        if not seat.forfeited or (skill.mu < career.mu and rating <= career.rating):
            career.mu, career.sigma, career.rating = skill.mu, skill.sigma, rating
        _add_seat(career, seat)
        for rival, other in seats.items():
            if rival != player:
                games, ahead, behind = career.rivals.get(rival, _STRANGERS)
                career.rivals[rival] = Rivalry(
                    games + 1,
                    ahead + (seat.place < other.place),
                    behind + (seat.place > other.place),
                )


def _add_seat(career: Career, seat: Seat) -> None:
    career.points += seat.points
    place = max(seat.place, _BEST_FORFEITED_PLACE) if seat.forfeited else seat.place
    career.places[place - 1] += 1
    if seat.play and not seat.forfeited:
        career.play = add_play(career.play, seat.play)
    if career.games % career.stride == 0:
        career.curve.append(career.points)
        if len(career.curve) > _CURVE_POINTS:
            career.curve = career.curve[::2]
            career.stride *= 2


def add_play(first: Play, second: Play) -> Play:
    """The sum of two records. Of equal hands, the earlier stays the best."""
    yaku = dict(first.yaku)
    for name, times in second.yaku:
        yaku[name] = yaku.get(name, 0) + times
    hands = [hand for hand in (first.best, second.best) if hand]
    return Play(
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
    latest = [career.points] if career.games % career.stride else []
    return [tenths / 10 for tenths in career.curve + latest]
