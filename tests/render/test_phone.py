"""Every kind of picture, at its widest, as small as a phone shows it."""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest

from bot import render
from bot.learn.course import LESSONS
from bot.reading.hands import read_hand
from bot.render import lettering, pieces, teaching
from bot.riichi.game.perspective import wins
from bot.riichi.outlook import outlooks
from bot.riichi.players import calculate
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring import score
from bot.riichi.tiles import Wind, full_set, tiles
from tests.support import scenes
from tests.support.engine import Scene
from tests.support.pictures import opened, seat_view, table_view, with_player

PHONE = 314
LEAST_IN_HAND, LEAST_TILE, LEAST_LETTER = 28, 23, 11
BY_TABLE = 21
WINS = [
    "5z (2222p) (6666z) (9999s) (3333m) tsumo 5z",
    "5z [2222p] [6666z] [9999s] [3333m] ron 5z riichi",
    "1123m (2222p) (6666z) [9999s] ron 4m",
    "2223456778m (9999m) ron 6m",
    "1112345678999m ron 5m",
    "1133m2299p4466s7z ron 7z",
    "19m19p19s1234567z ron 1z",
]


def check(draw, least_in_hand=LEAST_IN_HAND, least_tile=LEAST_TILE, least_letter=LEAST_LETTER):
    """Draws a picture, and measures each face and character that went into it."""
    lettering.text.cache_clear()
    with (
        patch.object(pieces, "_sprite", wraps=pieces._sprite) as faces,
        patch.object(lettering, "_character", wraps=lettering._character) as letters,
    ):
        scale = min(1, PHONE / opened(draw()).width)
    widths = [size.width * scale for (size, _, tile, *_), _ in faces.call_args_list if tile]
    heights = [size * scale for (_, size, *_), _ in letters.call_args_list]
    assert widths or heights
    assert not widths or (max(widths) >= least_in_hand and min(widths) >= least_tile)
    assert not heights or min(heights) >= least_letter


@pytest.mark.parametrize("locale", ["en", "ja"])
@pytest.mark.parametrize("typed", WINS)
def test_a_winning_hand(typed, locale):
    hand = read_hand(typed)
    scored = score(hand, Rules())
    hand = replace(hand, indicators=tiles("13578p"), ura_indicators=tiles("13578s"), kita=4)
    for draw in (
        partial(render.hand_picture, hand),
        partial(render.question_picture, hand),
        partial(render.fu_picture, hand, scored),
        partial(render.group_picture, hand, scored.reading, 0),
        partial(render.waits_picture, replace(hand, winning=None), range(13)),
    ):
        check(partial(draw, index=True, locale=locale))


@pytest.mark.parametrize("typed", WINS)
def test_a_hand_in_play(typed):
    hand = read_hand(typed)
    table = with_player(table_view(), 0, melds=hand.melds, kita=4)
    view = seat_view(table, concealed=hand.concealed, drawn=hand.winning)
    check(partial(render.held_picture, view, index=True))
    check(partial(render.tiles_picture, hand.held, hand.melds, index=True))
    for each in (replace(hand, winning=None), replace(hand, concealed=hand.held, winning=None)):
        check(partial(render.efficiency_picture, each, outlooks(each, Rules()), index=True))
        best = calculate(each, Rules())[:3]
        for locale in ("en", "zh-TW"):
            check(partial(render.calculator_picture, each, best, 4, index=True, locale=locale))


def four_kans():
    scene = Scene({0: "1111m2222m3333m5z"}, "4m", replacements="4m4m4m5z")
    for number in "1234":
        scene.do(0, f"closed_kan..{number * 4}m")
    return scene.do(0, "tsumo")


@pytest.mark.parametrize(
    "play",
    [
        four_kans,
        partial(scenes.rons, [1, 2]),
        partial(scenes.ron, scenes.THIRTEEN_WAITS, "1z"),
        partial(scenes.big_dragons, "123m9p", "9p"),
        lambda: Scene({1: scenes.THIRTEEN_WAITS}).run_out(),
    ],
)
def test_an_ending_and_its_replay(play):
    """Beside the table, tiles are as large as its own, but for a winner's."""
    game = play().game
    views = [game.view(seat) for seat in range(4)]
    check(partial(render.ending_picture, views[0], index=True, locale="en"))
    check(partial(render.replay_picture, views, index=True), BY_TABLE, BY_TABLE, 10)
    in_hand = LEAST_IN_HAND if wins(views[0]) else BY_TABLE
    check(partial(render.result_picture, views[0], index=True, locale="en"), in_hand, BY_TABLE, 10)


def test_a_whole_set_of_tiles():
    check(partial(render.tiles_picture, full_set((1, 1, 1)), read_hand(WINS[0]).melds, index=True))


def test_every_lesson():
    exercises = [each for deals in LESSONS.values() for deal in deals for each in deal.exercises]
    laid_out = [each for each in exercises if each.samples or each.groups]
    assert laid_out
    for each in laid_out:
        rows = ([*map(tiles, text.split())] for text in (each.samples, each.groups))
        answers = tiles(each.right.replace(" ", "")) if each.options else ()
        check(partial(teaching.lesson_picture, *rows, index=True, answers=answers))


def test_the_legend():
    widest = opened(teaching.legend_picture(index=True)).width
    assert pieces.FLAT.width * PHONE / widest >= LEAST_TILE


@pytest.mark.parametrize("locale", ["en", "ja"])
@pytest.mark.parametrize("rules", [Rules(), PRESETS["tenhou3"], Rules(aotenjou=True)])
def test_the_table_of_points(rules, locale):
    for dealer in (False, True):
        check(partial(render.points_picture, rules, dealer=dealer, locale=locale))


def test_a_chart():
    lines = [[25000, 125000, -30000] * 6] * 4
    check(partial(render.chart_picture, lines, labels=[(Wind.EAST, 1)] * 17))
