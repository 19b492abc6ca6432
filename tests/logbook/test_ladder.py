import pytest

from bot.logbook.ladder import Rank, climb

ONE_KYU, ONE_DAN, FOUR_DAN, TEN_DAN = 9, 10, 13, 19


@pytest.mark.parametrize(
    ("before", "place", "players", "is_long", "after"),
    [
        (Rank(), 1, 4, False, Rank(0, 40)),
        (Rank(), 1, 4, True, Rank(1, 0)),
        (Rank(), 1, 3, False, Rank(1, 0)),
        (Rank(3, 5), 4, 4, False, Rank(3, 0)),
        (Rank(3, 25), 3, 4, False, Rank(3, 25)),
        (Rank(3, 25), 3, 3, False, Rank(3, 15)),
        (Rank(ONE_KYU, 40), 2, 4, False, Rank(ONE_DAN, 200)),
        (Rank(ONE_DAN, 30), 4, 4, False, Rank(ONE_DAN, 0)),
        (Rank(ONE_DAN, 29), 4, 4, False, Rank(ONE_KYU, 0)),
        (Rank(FOUR_DAN, 200), 4, 4, True, Rank(FOUR_DAN, 110)),
        (Rank(FOUR_DAN, 0), 4, 4, False, Rank(FOUR_DAN - 1, 200)),
        (Rank(TEN_DAN, 390), 1, 4, False, Rank(TEN_DAN, 400)),
    ],
)
def test_a_place_moves_a_rank_as_the_manual_says(before, place, players, is_long, after):
    assert climb(before, place, players, is_long=is_long, may_gain=True).after == after


def test_kyu_count_down_and_dan_up():
    assert [Rank(rung).number for rung in (0, ONE_KYU, ONE_DAN, TEN_DAN)] == [10, 1, 1, 10]


def test_help_forfeits_a_gain_but_not_a_loss():
    first, last = (climb(Rank(0, 30), place, 4, is_long=False, may_gain=False) for place in (1, 4))
    assert (first.after, first.forfeited) == (Rank(0, 30), 40)
    assert (last.after, last.forfeited) == (Rank(0, 20), 0)
