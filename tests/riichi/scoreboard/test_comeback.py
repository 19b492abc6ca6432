from dataclasses import replace

import pytest

from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoreboard.comeback import comebacks, place_of
from bot.riichi.scoreboard.schedule import Header


def needs(scores, seat, sticks=0, honba=0, **options):
    """By place, the ron, the direct ron and the tsumo, in South 4."""
    header = Header(scores=scores, rotation=7, sticks=sticks, honba=honba)
    found = comebacks(header, seat, replace(PRESETS["tenhou"], **options))
    return {
        each.place: [[due.points for due in way] for way in (each.ron, each.direct, each.tsumo)]
        for each in found
    }


def test_a_mangan_tsumo_closes_ten_thousand_and_twelve_against_the_dealer():
    assert needs((30000, 40000, 20000, 10000), 0) == {1: [[12000], [5200], [2000, 4000]]}
    assert needs((30000, 18100, 10000, 41900), 0) == {1: [[12000], [6400], [2000, 4000]]}


def test_a_tie_is_enough_only_for_the_earlier_seat_or_where_ties_are_split():
    assert needs((30000, 32000, 20000, 18000), 0)[1][:2] == [[2000], [1000]]
    assert needs((32000, 30000, 20000, 18000), 1)[1][:2] == [[2300], [1300]]
    assert needs((32000, 30000, 20000, 18000), 1, ties="split")[1][:2] == [[2000], [1000]]


def test_sticks_and_honba_count_towards_the_gap():
    assert needs((30000, 33500, 20000, 15500), 0, 1, 2)[1] == [[2000], [1000], [400, 700]]


def test_the_dealer_is_paid_as_one_and_each_place_above_is_listed():
    found = needs((30000, 28000, 22000, 20000), 3)
    assert list(found) == [3, 2, 1]
    assert found[1] == [[11600], [9600], [2600]]


def test_nothing_reaches_past_a_yakuman_and_the_leader_needs_nothing():
    assert needs((5000, 70000, 15000, 10000), 0)[1] == [[], [], []]
    assert needs((5000, 70000, 15000, 10000), 1) == {}


@pytest.mark.parametrize(("ties", "places"), [("seat", [2, 1, 3, 4]), ("split", [2, 1, 2, 4])])
def test_places_follow_the_rule_for_ties(ties, places):
    assert [place_of(seat, (25, 40, 25, 10), Rules(ties=ties)) for seat in range(4)] == places
