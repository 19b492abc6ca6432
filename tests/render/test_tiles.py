import pytest
from PIL import Image, ImageChops, ImageStat

import tile_images
from bot import render
from bot.render import lettering, palette, points
from bot.render.lettering import figure
from bot.render.palette import FELT, Tint
from bot.render.pieces import LARGE, SMALL, TileSet
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.tiles import ALL_FACES, Tile, Wind, tile, tiles
from bot.text import Locale
from tests.support.pictures import opened, places
from tile_images.draw import CHINESE_GLYPHS, GLYPHS

TILES = TileSet(LARGE, index=False)


def in_colour(sprite):
    return opened(palette.encode(sprite.copy())).convert("RGB")


@pytest.mark.parametrize("index", [False, True])
def test_every_face_and_the_back_looks_different_in_every_light(index):
    small = TileSet(SMALL, index)
    sprites = {small.upright(face, tint).tobytes() for face in ALL_FACES for tint in Tint}
    assert len(sprites | {small.upright(None).tobytes()}) == 50 * len(Tint) + 1


def test_the_index_changes_every_face():
    assert all(TILES.upright(face) != TileSet(LARGE, True).upright(face) for face in ALL_FACES)


@pytest.mark.parametrize("kind", [face.kind for face in ALL_FACES if face.red])
def test_a_red_tile_has_no_ink_but_red(kind):
    def darkest_red(face):
        return in_colour(TILES.upright(face)).crop((6, 6, 54, 74)).getextrema()[0][0]

    assert darkest_red(Tile(kind, plain=False)) > 150 > darkest_red(Tile(kind))


def test_the_palette_keeps_each_face_close_to_its_artwork():
    for face in ALL_FACES:
        artwork = tile_images.load(tile_images.tile_file(str(face), index=True))
        artwork = artwork.resize(SMALL[:2], Image.Resampling.LANCZOS)
        ideal = Image.new("RGB", artwork.size, FELT)
        ideal.paste(artwork, mask=artwork)
        error = ImageChops.difference(ideal, in_colour(TileSet(SMALL, True).upright(face)))
        assert max(ImageStat.Stat(error).mean) < 6, face


def test_every_label_can_be_written_in_every_language():
    labels = [*vars(lettering).values(), *vars(points).values(), *lettering.LIMITS.values()]
    written = {c for label in labels if isinstance(label, lettering.Label) for c in "".join(label)}
    written |= {
        c
        for locale in Locale
        for wind in Wind
        for c in lettering.wind_label(wind, lettering.SEAT, locale)
    }
    assert {each for each in written if not each.isascii()} == set(GLYPHS + CHINESE_GLYPHS)


def test_every_glyph_is_shipped_and_is_its_own():
    glyphs = GLYPHS + CHINESE_GLYPHS
    masks = {tile_images.load(tile_images.glyph_file(each)).tobytes() for each in glyphs}
    assert len(masks) == len(glyphs)


@pytest.mark.parametrize(("source", "before"), [(Side.LEFT, 0), (Side.ACROSS, 1), (Side.RIGHT, 2)])
def test_a_called_tile_lies_sideways_on_the_side_it_came_from(source, before):
    pon = TILES.meld(Meld(MeldType.PON, tiles("055p"), tile("0p"), source))
    assert places(TILES.sideways(tile("0p")), pon) == [(before * LARGE.width, 20)]
    assert len(places(TILES.upright(tile("5p")), pon)) == 2


def test_a_kan_called_from_the_right_ends_with_the_called_tile():
    kan = TILES.meld(Meld(MeldType.OPEN_KAN, tiles("9999s"), tile("9s"), Side.RIGHT))
    assert places(TILES.sideways(tile("9s")), kan) == [(3 * LARGE.width, 20)]


def test_a_typed_meld_is_drawn_as_called_from_the_left():
    chi = TILES.meld(Meld(MeldType.CHI, tiles("345m")))
    assert places(TILES.sideways(tile("3m")), chi) == [(0, 20)]


def test_an_added_tile_stacks_on_the_called_one():
    kan = TILES.meld(Meld(MeldType.ADDED_KAN, tiles("0555m"), tile("5m"), Side.ACROSS, tile("0m")))
    assert places(TILES.sideways(tile("0m")), kan) == [(LARGE.width, 0)]
    assert places(TILES.sideways(tile("5m")), kan) == [(LARGE.width, kan.height // 2)]


@pytest.mark.parametrize(("text", "reds"), [("5555p", 0), ("0555p", 1), ("0055p", 2)])
def test_a_closed_kan_shows_two_backs_and_its_red_fives(text, reds):
    kan = TILES.meld(Meld(MeldType.CLOSED_KAN, tiles(text)))
    assert places(TILES.upright(None), kan) == [(0, 0), (3 * LARGE.width, 0)]
    assert len(places(TILES.upright(tile("0p")), kan)) == reds


def test_emojis_are_distinct_transparent_squares_within_discords_limit():
    emojis = [render.emoji_picture(face, index=True) for face in (*ALL_FACES, None)]
    assert len(set(emojis)) == 51
    for png in emojis:
        assert len(png) < 256 * 1024
        assert opened(png).size == (128, 128)
        assert [opened(png).getpixel((x, 64))[3] for x in (0, 64)] == [0, 255]


@pytest.mark.parametrize(
    ("points", "written"),
    [(-12300, "-12300"), (999900, "999900"), (1250100, "1.3e6"), (-(10**400), "-1.0e400")],
)
def test_only_huge_numbers_are_shortened(points, written):
    assert figure(points, 6) == written
