from bot import render
from bot.render.lettering import text
from bot.render.palette import GOLD, Tint
from bot.render.pieces import FLAT, LARGE, TileSet
from bot.riichi.tiles import tile, tiles
from tests.support.engine import Scene
from tests.support.pictures import opened, places

TILES = TileSet(LARGE, index=True)


def picture(scene, locale="en"):
    return render.ending_picture(scene.game.view(0), index=True, locale=locale)


def test_a_win_shows_its_value_and_stars_the_dora_and_ura_dora_that_it_holds():
    scene = Scene({0: "123m456789p13s99s"}, "1z 2z 3z 2s", indicators="1m", ura="8s")
    png = picture(scene.riichi().go(3).claim(0, "ron"))
    dora = frozenset(each.kind for each in tiles("2m9s"))
    for size, counts in ((LARGE, [1, 2]), (FLAT, [1, 1])):
        starred = TileSet(size, True, dora=dora)
        assert [len(places(starred.upright(each), png)) for each in tiles("2m9s")] == counts
    assert places(TILES.upright(tile("2s"), Tint.MARKED), png)
    assert places(text("18000", 44, GOLD), png)


def test_a_draw_shows_the_tenpai_hands_with_their_waits_and_no_others():
    png = picture(Scene({1: "123456789m45p11z"}, indicators="7z").run_out())
    assert len(places(TILES.upright(tile("1z")), png)) == 2
    assert all(places(TileSet(FLAT, True).upright(each, Tint.MARKED), png) for each in tiles("36p"))
    assert opened(png).height < 4 * LARGE.height + 80


def test_where_no_hand_is_shown_the_table_is():
    scene = Scene().run_out()
    assert picture(scene) == render.table_picture(scene.game.table_view(), index=True)
