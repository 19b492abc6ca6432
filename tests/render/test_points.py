from dataclasses import replace

import pytest

from bot import render
from bot.render.lettering import text
from bot.render.palette import GOLD, PANEL
from bot.render.points import cell_figures, limit_bands
from bot.riichi.rules import PRESETS, Rules
from bot.text import Locale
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


@pytest.mark.parametrize("locale", Locale)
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
def test_the_table_follows_the_rules(rules, figure, copies, locale):
    png = render.points_picture(rules, dealer=False, locale=locale)
    assert len(places(text(figure, 29, IVORY, PANEL), png)) == copies


@pytest.mark.parametrize(
    ("locale", "title", "limit"),
    [
        ("en", "Non-dealer", "Mangan"),
        ("ja", "子", "満貫"),
        ("zh-TW", "閒家", "滿貫"),
        ("zh-CN", "闲家", "满贯"),
    ],
)
def test_the_labels_are_in_the_readers_language(locale, title, limit):
    png = render.points_picture(Rules(), dealer=False, locale=locale)
    assert places(text(title, 40, GOLD), png)
    assert places(text(limit, 26, GOLD, PANEL), png)


@pytest.mark.parametrize(
    ("loss", "dealer", "tsumo"),
    [(True, False, "300/500"), (False, False, "500/700"), (True, True, "500 x2")],
)
def test_three_players_have_their_own_tsumo_payments(loss, dealer, tsumo):
    rules = replace(PRESETS["tenhou3"], tsumo_loss=loss)
    assert cell_figures(1, 30, rules, dealer=dealer)[1] == tsumo
