from collections import Counter
from dataclasses import replace

import pytest

from bot import render
from bot.reading.hands import read_hand
from bot.render.groups import fu_by_group
from bot.render.lettering import text
from bot.render.palette import GOLD, Tint
from bot.render.pieces import FLAT, LARGE, MEDIUM, TileSet
from bot.riichi.hand import Condition
from bot.riichi.outlook import Outlook, outlooks
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoring import YAKU, score, score_readings
from bot.riichi.tiles import FACES, Tile, Wind, full_set, tile, tiles
from bot.text import Locale
from tests.support.pictures import opened, places
from tile_images import IVORY

TILES = TileSet(LARGE, index=True)
RULES = Rules(local_yaku=("sanrenkou", "suurenkou", "paarenchan", "renhou"))
EXAMPLE = read_hand("067m77p11s [1111z] (888p) ron 1s seat:W")


def faces_in(png, tint=Tint.PLAIN, tile_set=TILES):
    """The upright tiles that a picture shows, in reading order."""
    picture = opened(png)
    found = [
        (y, x, face) for face in FACES for x, y in places(tile_set.upright(face, tint), picture)
    ]
    return tuple(face for *_, face in sorted(found))


def test_a_hand_shows_its_tiles_with_the_winning_one_marked_and_apart():
    png = render.hand_picture(EXAMPLE, index=True, locale="en")
    assert faces_in(png) == tiles("067m77p11s11z88p")
    [(winning, _)] = places(TILES.upright(tile("1s"), Tint.MARKED), png)
    assert winning > places(TILES.upright(tile("1s")), png)[-1][0] + LARGE.width


def test_indicators_come_before_ura_indicators():
    hand = replace(EXAMPLE, indicators=tiles("3p9s"), ura_indicators=tiles("5z1m"))
    png = render.hand_picture(hand, index=True, locale="en")
    assert faces_in(png, tile_set=TileSet(FLAT, True)) == tiles("3p9s5z1m")


def test_extracted_norths_lie_apart_from_the_hand():
    png = render.hand_picture(replace(EXAMPLE, kita=2), index=True, locale="en")
    assert faces_in(png, tile_set=TileSet(FLAT, True)) == tiles("44z")


def test_four_kans_wrap_instead_of_shrinking():
    hand = read_hand("5z [2222p] (6666z) (9999s) (3333m) tsumo 5z")
    for png in (
        render.hand_picture(hand, index=True, locale="en"),
        render.fu_picture(hand, score(hand, RULES), index=True, locale="en"),
    ):
        assert opened(png).width < 14 * LARGE.width
        assert Counter(faces_in(png)) == Counter(tiles("5z22p666z999s333m"))


@pytest.mark.parametrize(
    ("typed", "second_line"),
    [
        ("123456m234p6789s1z", "234p6789s1z"),
        ("123456789m11p123s", "11p123s"),
        ("1122334455667m", "4455667m"),
    ],
)
def test_a_long_hand_is_parted_between_suits_or_else_between_numbers(typed, second_line):
    picture = opened(render.tiles_picture(tiles(typed), index=True))
    lower = picture.crop((0, picture.height // 2, *picture.size))
    found = sorted((x, face) for face in FACES for x, _ in places(TILES.upright(face), lower))
    assert tuple(face for _, face in found) == tiles(second_line)


@pytest.mark.parametrize("count", [1, 14, 15, 136])
def test_loose_tiles_keep_their_order_and_wrap(count):
    loose = tuple(reversed(full_set((1, 1, 1))))[:count]
    png = render.tiles_picture(loose, index=True)
    assert faces_in(png) == loose
    assert opened(png).width < 15 * LARGE.width


def test_melds_can_be_drawn_without_loose_tiles():
    assert faces_in(render.tiles_picture((), EXAMPLE.melds, index=True)) == tiles("11z88p")


@pytest.mark.parametrize("yaku", YAKU.values(), ids=list(YAKU))
def test_grouping_neither_loses_nor_invents_a_tile(yaku):
    hand = read_hand(yaku.example)
    held = Counter(faces_in(render.hand_picture(hand, index=True, locale="en")))
    rules = replace(PRESETS["tenhou3"], north="yakuhai") if yaku is YAKU["north"] else RULES
    for scored in score_readings(hand, rules):
        png = render.fu_picture(hand, scored, index=True, locale="en")
        assert Counter(faces_in(png)) == held
        assert faces_in(png, Tint.MARKED) == (hand.winning,)


def test_fu_stands_under_the_group_that_earned_it():
    png = render.fu_picture(EXAMPLE, score(EXAMPLE, RULES), index=True, locale="en")
    [(x, y)] = places(text("+32", 36, GOLD), png)
    (left, top), (right, _) = places(TILES.upright(None), png)
    assert left < x < right
    assert y > top + LARGE.height


def test_a_wait_is_credited_once_when_two_runs_are_alike():
    scored = score(read_hand("11233m456p789s55z ron 2m riichi"), RULES)
    earned = fu_by_group(scored)
    assert earned[scored.reading.completed] == [2]
    assert sorted(earned) == [[], [], [], [2], [2]]


def test_a_red_winning_five_stays_red():
    hand = read_hand("34567m456p789s11z ron 0m riichi")
    png = render.fu_picture(hand, score(hand, RULES), index=True, locale="en")
    assert faces_in(png, Tint.MARKED) == tiles("0m")
    assert tile("5m") in faces_in(png)


def test_a_highlighted_group_alone_is_lit_and_no_fu_is_shown():
    reading = score(EXAMPLE, RULES).reading
    png = render.group_picture(EXAMPLE, reading, 0, index=True, locale="en")
    assert faces_in(png) == tiles("067m")
    assert faces_in(png, Tint.DIMMED) == tiles("77p111s11z88p")
    assert not places(text("+32", 36, GOLD), png)


@pytest.mark.parametrize("locale", Locale)
def test_a_question_shows_the_winds_and_how_the_hand_was_won(locale):
    changes = [
        {},
        {"tsumo": True},
        {"seat": Wind.EAST},
        {"seat": Wind.NORTH},
        {"round": Wind.SOUTH},
        {"conditions": frozenset({Condition.RIICHI})},
    ]
    pictures = {
        render.question_picture(replace(EXAMPLE, **each), index=True, locale=locale)
        for each in changes
    }
    assert len(pictures) == len(changes)


def test_all_thirteen_waits_are_shown():
    orphans = tiles("19m19p19s1234567z")
    hand = replace(EXAMPLE, concealed=orphans, melds=(), winning=None)
    png = render.waits_picture(hand, [each.kind for each in orphans], index=True, locale="en")
    assert faces_in(png, Tint.MARKED) == orphans


def test_an_efficiency_table_marks_the_best_discard_and_wraps_its_useful_tiles():
    rows = [
        Outlook(tile("0m"), EXAMPLE, 1, tuple(range(20)), 71),
        Outlook(None, EXAMPLE, 1, (33,), 3),
        Outlook(tile("9s"), EXAMPLE, 2, (32,), 90),
    ]
    png = render.efficiency_picture(EXAMPLE, rows, index=True)
    medium = TileSet(MEDIUM, True)
    assert faces_in(png, Tint.MARKED, medium) == tiles("0m")
    assert faces_in(png, Tint.PLAIN, medium) == tuple(map(Tile, [*range(20), 33]))
    assert places(text("71", 40, GOLD), png)


@pytest.mark.parametrize("typed", ["3467m2356p12468s7z", "147m258p369s12345z", "147m258p369s1234z"])
def test_an_efficiency_table_fits_a_desktop_s_preview(typed):
    hand = read_hand(typed)
    picture = opened(render.efficiency_picture(hand, outlooks(hand, RULES), index=True))
    assert MEDIUM.width * 350 / picture.height > 22


def test_each_discard_that_keeps_the_shanten_is_counted_under_the_hand():
    hand = read_hand("3467m2356p12468s7z")
    found = outlooks(hand, RULES)
    png = render.efficiency_picture(hand, found, index=True)
    for each in found:
        [(left, top)] = places(TILES.upright(each.discard), png)
        count = text(str(each.live), 34, GOLD if each.live == found[0].live else IVORY)
        under = [x for x, y in places(count, png) if 0 <= x - left < 60 and 0 < y - top < 100]
        assert len(under) == (each.shanten == found[0].shanten)
