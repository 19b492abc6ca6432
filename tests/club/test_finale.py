from datetime import date

import pytest

from bot.club.finale import look_back
from bot.club.rankings import BoardRules, rank
from tests.support.club import NOW, Club, member


@pytest.mark.parametrize(
    ("best", "line"), [(None, [0, 52, 11, 68, 110]), (2, [0, 52, 11, 109, 99])]
)
async def test_the_race_ends_on_the_standings_and_awards_go_to_the_best(db, best, line):
    club = Club(db)
    await club.record((1, 2, 3, 4), when=date(2025, 1, 1))
    await club.record((2, 3, 4, 1), when=date(2025, 1, 3))
    await club.record((1, 3, 2, 5), (47000, 31000, 18000, 4000), when=date(2025, 1, 5))
    await club.record((1, 5, 4, 6), when=date(2025, 1, 7))
    await club.ledger.adjust(club.manager, member(1), -100, "Late")
    await club.keeper.settled()
    season = (await club.service.calendar(1)).current
    ranking = await rank(db, season, BoardRules(best_games=best), NOW)
    finale = await look_back(db, ranking, [ranking.ranked[0].player_id])
    assert finale.race == [line]
    players = (await club.service.directory(1)).resolved
    assert [
        (feat, figure, [players[each].name[-1] for each in winners])
        for feat, figure, winners in finale.awards
    ] == [("wins", 3, ["1"]), ("score", 47000, ["1"]), ("run", 3, ["2", "3"]), ("games", 4, ["1"])]
