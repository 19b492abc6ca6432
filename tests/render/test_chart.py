import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import render
from bot.render.chart import axis_levels
from bot.render.lettering import text
from bot.render.palette import LINES, MUTED, PANEL, index_of
from bot.riichi.tiles import Wind
from tests.support.pictures import opened, places


def heights(png):
    """How far down each colour of line first appears, for those that do."""
    picture = opened(png)
    starts = (picture.tobytes().find(index_of(colour)) for colour in LINES)
    return [start // picture.width for start in starts if start >= 0]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(-1e6, 1e6) | st.integers(-(10**40), 10**40)))
def test_a_few_levels_enclose_any_values(values):
    levels = axis_levels(values)
    assert 2 <= len(levels) <= 7
    assert all(levels[0] <= value <= levels[-1] for value in values)


def test_higher_scores_are_drawn_higher_in_their_own_colours():
    png = render.chart_picture([[25000, 31000], [25000, 45000], [0, -3000], [25000, 27000]])
    red, blue, yellow, green = heights(png)
    assert blue < red < green < yellow


def test_equal_lines_do_not_hide_one_another():
    assert len(heights(render.chart_picture([[25000] * 3] * 4, baseline=25000))) == 4


@pytest.mark.parametrize("line", [[0], [-0.1, 0.1], [0, 10**60], list(range(5000))], ids=len)
def test_any_line_can_be_drawn(line):
    assert len(heights(render.chart_picture([line], baseline=0))) == 1


def test_no_lines_make_an_empty_chart():
    assert heights(render.chart_picture([])) == heights(render.chart_picture([[]])) == []


@pytest.mark.parametrize(("index", "caption"), [(True, "S1"), (False, "南1")])
def test_hands_are_named_along_the_bottom(index, caption):
    png = render.chart_picture([[0, 5, 9]], labels=[(Wind.EAST, 4), (Wind.SOUTH, 1)], index=index)
    assert len(places(text(caption, 24, MUTED, PANEL), png)) == 1


def test_scores_that_never_moved_still_have_round_levels():
    assert [*axis_levels([35000, 35000])] == [34000, 34500, 35000, 35500, 36000]
