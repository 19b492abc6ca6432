from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tournaments import seating
from bot.tournaments.model import Seating, Substitute, players_in
from bot.tournaments.seating import Turnout, by_standings, mixed
from tests.support.tournaments import repeats


def people(count):
    return list(range(1, count + 1))


def wind_gap(rounds, size):
    """The most that anyone starts in one wind beyond another."""
    starts = Counter(
        (who, wind) for each in rounds for table in each.tables for wind, who in enumerate(table)
    )
    counts = ([starts[who, wind] for wind in range(size)] for who in rounds[0].players)
    return max(max(each) - min(each) for each in counts)


def test_repeats_are_meetings_after_a_pairs_first():
    again = Seating(((1, 2, 3, Substitute(1)),))
    assert repeats([again, again, Seating(((1, 2, 4, Substitute(1)),))]) == 4


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [(16, 4, 5), (18, 4, 4), (20, 4, 5), (24, 4, 5), (32, 4, 8), (64, 4, 8), (9, 3, 4), (15, 3, 6)],
)
def test_nobody_meets_twice_where_that_is_possible(count, size, rounds):
    plan = mixed(Turnout(people(count), size), rounds)
    assert (len(plan), repeats(plan)) == (rounds, 0)
    assert wind_gap(plan, size) <= 1


def test_sixteen_meet_nobody_twice_when_every_round_is_planned_afresh():
    past = []
    for _ in range(5):
        past += mixed(Turnout(people(16), 4, past), 1)
    assert repeats(past) == 0


def test_eight_people_meet_everyone_although_they_must_repeat():
    assert repeats(mixed(Turnout(people(8), 4), 4)) == 4 * 12 - 28


def test_a_newcomer_and_a_leaver_are_planned_around():
    past = mixed(Turnout(people(24), 4), 4)[:2]
    rest = mixed(Turnout([*people(23), 99], 4, past), 2)
    assert repeats([*past, *rest]) == 0
    assert all(each.players == {*people(23), 99} for each in rest)


def test_a_late_joiner_does_not_sit_out_at_once():
    past = mixed(Turnout(people(8), 4), 1)
    assert 9 not in mixed(Turnout(people(9), 4, past), 1)[0].byes


@settings(max_examples=40)
@given(st.integers(4, 30), st.sampled_from([3, 4]), st.integers(1, 8), st.booleans())
def test_every_plan_is_whole_and_fair(count, size, rounds, substitutes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seating, "_MOST_STEPS", 100)
        plan = mixed(Turnout(people(count), size, substitutes=substitutes), rounds)
    for each in plan:
        seated = [who for table in each.tables for who in table]
        assert {len(table) for table in each.tables} == {size}
        assert sorted(players_in([*seated, *each.byes])) == people(count)
        assert len(each.byes) == (0 if substitutes else count % size)
        spare = [size - len(players_in(table)) for table in each.tables]
        assert max(spare) - min(spare) <= 1
    byes = Counter(who for each in plan for who in each.byes)
    assert max(byes[who] for who in people(count)) - min(byes[who] for who in people(count)) <= 1
    assert wind_gap(plan, size) <= 1


def test_by_standings_the_leaders_meet_and_the_last_who_has_not_rested_does():
    past = [Seating(((1, 2, 3, 4), (5, 6, 7, 8)), (9,))]
    seated = by_standings(Turnout(people(9), 4, past))
    assert [set(table) for table in seated.tables] == [{1, 2, 3, 4}, {5, 6, 7, 9}]
    assert seated.byes == (8,)
    assert all(who != wind + 1 for wind, who in enumerate(seated.tables[0]))


def test_by_standings_substitutes_sit_apart_at_the_last_tables():
    tables = by_standings(Turnout(people(10), 4, substitutes=True)).tables
    assert [set(table) for table in tables] == [
        {1, 2, 3, 4},
        {5, 6, 7, Substitute(2)},
        {8, 9, 10, Substitute(1)},
    ]
