import pytest

from bot import render
from bot.render.lettering import text
from bot.render.palette import PANEL
from bot.render.points import cell_figures, limit_bands
from bot.riichi.rules import PRESETS, Rules
from tests.support.pictures import places
from tile_images import IVORY


@pytest.mark.parametrize(
    ("han", "fu", "dealer", "figures"),
    [
        (1, 30, False, ("1000", "300/500")),
        (3, 40, True, ("7700", "2600 x3")),
        (1, 20, False, ("-", "-")),
        (2, 20, False, ("-", "400/700")),
        (1, 25, False, ("-", "-")),
        (2, 25, False, ("1600", "-")),
        (3, 25, False, ("3200", "800/1600")),
    ],
)
def test_a_cell_gives_the_ron_and_the_tsumo_that_can_happen(han, fu, dealer, figures):
    assert cell_figures(han, fu, Rules(), dealer=dealer) == figures


@pytest.mark.parametrize(("counted", "last"), [(True, ["11-12", "13+"]), (False, ["11+", ""])])
def test_the_limits_follow_the_rules(counted, last):
    bands = limit_bands(Rules(counted_yakuman=counted))
    assert [span for _, span, _ in bands] == ["5", "6-7", "8-10", *last]
    assert [base for *_, base in bands] == [2000, 3000, 4000, 6000, 8000]


@pytest.mark.parametrize("index", [False, True])
@pytest.mark.parametrize(
    ("rules", "figure", "copies"),
    [
        (Rules(), "7700", 2),
        (PRESETS["mleague"], "7700", 0),
        (Rules(), "32000", 1),
        (Rules(aotenjou=True), "32000", 0),
        (Rules(aotenjou=True), "28200", 1),
    ],
)
def test_the_table_follows_the_rules(rules, figure, copies, index):
    png = render.points_picture(rules, dealer=False, index=index)
    assert len(places(text(figure, 29, IVORY, PANEL), png)) == copies
