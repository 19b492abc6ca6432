"""Redraws every picture in this folder: `python -m tile_images.draw FONT CHINESE_FONT`.

They are files of Yuji Syuku and of LXGW WenKai Bold. See docs/pictures.md.
"""

from pathlib import Path

import click
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from bot.riichi.tiles import ALL_FACES, CHUN, EAST, FIVES, HAKU, HATSU, Tile
from tile_images import (
    AMBER,
    AMBER_BEVEL,
    BEVEL,
    BLACK,
    BLUE,
    GLYPH_SIZE,
    GREEN,
    IVORY,
    RED,
    TILE_SIZE,
    glyph_file,
    tile_file,
)
from tile_images.bamboo import draw_bamboo
from tile_images.circles import draw_circles
from tile_images.pen import CANVAS, SCALE, Colour, Pen, lettering

GLYPHS = (
    "東南西北場家親子莊翻番符裏自摸榮和庄里宝ロンツモドラ寶牌満滿貫跳倍三役抜き拔麻"
    "向聴枚数張良形好型了期待値望級初段位平均順放銃立直副露正確度準最高率"
)
CHINESE_GLYPHS = "閒东场闲荣满贯聽听數张值级顺铳准确"
"""Those that the Japanese font lacks."""

_NUMERALS = "一二三四伍六七八九"
_HONORS = "東南西北白發中"
_HONOR_INDEXES = ("E", "S", "W", "N", "Wh", "G", "R")
_FONT_SIZE = 800


def _blank(face: Colour, bevel: Colour) -> Image.Image:
    """A rounded slab whose edges fall away from a light at the upper left."""

    def plateau(inset: float, blur: float, shift: float = 0) -> Image.Image:
        mask = Image.new("L", CANVAS)
        near, far = (inset + shift) * SCALE, (inset - shift) * SCALE + 1
        box = (near, near, CANVAS[0] - far, CANVAS[1] - far)
        ImageDraw.Draw(mask).rounded_rectangle(box, (20 - inset / 2) * SCALE, 255)
        return mask.filter(ImageFilter.GaussianBlur(blur * SCALE))

    slab = Image.new("RGB", CANVAS, bevel)
    slab.paste(face, mask=plateau(5, 2.4, shift=-1.5))
    glint = ImageChops.subtract(plateau(6, 1), plateau(6, 1.5, shift=3))
    slab.paste("white", mask=glint.point(lambda level: level * 0.7))
    slab.putalpha(plateau(1, 0))
    return slab


def _design(tile: Tile, brush: ImageFont.FreeTypeFont) -> Image.Image:
    pen = Pen()
    if tile.suit == "p":
        draw_circles(pen, tile.number, red=tile.red)
    elif tile.suit == "s":
        draw_bamboo(pen, tile.number, red=tile.red)
    elif tile.suit == "m":
        numeral = lettering(_NUMERALS[tile.number - 1], brush, 0.012)
        height = min(88, 138 * numeral.height / numeral.width)
        width = min(138, 1.3 * height * numeral.width / numeral.height)
        pen.stamp(numeral, (90, 62), (width, height), RED if tile.red else BLACK)
        pen.stamp(lettering("萬", brush, 0.006), (90, 168), (128, 112), RED)
    elif tile.kind != HAKU:
        character = lettering(_HONORS[tile.kind - EAST], brush, 0.008)
        size = (128, 188) if tile.kind == CHUN else (146, 190 * character.height / _FONT_SIZE)
        ink = RED if tile.red else {HATSU: GREEN, CHUN: RED}.get(tile.kind, BLACK)
        pen.stamp(character, (90, 120), size, ink)
    return pen.sheet


def _with_index(design: Image.Image, tile: Tile) -> Image.Image:
    """The design, drawn smaller to make room for a number or letter above its left corner."""
    pen = Pen()
    across = 0.94 if tile.suit == "m" else 0.9 if tile.suit == "z" else 0.84
    down = 0.9 if tile.suit == "z" else 0.84
    smaller = design.resize((round(CANVAS[0] * across), round(CANVAS[1] * down)))
    corner = ((CANVAS[0] - smaller.width) // 2, CANVAS[1] - smaller.height - 2 * SCALE)
    pen.sheet.paste(smaller, corner)

    sans = ImageFont.load_default(_FONT_SIZE)
    assert isinstance(sans, ImageFont.FreeTypeFont)
    text = _HONOR_INDEXES[tile.kind - EAST] if tile.suit == "z" else str(tile.number)
    mask = lettering(text, sans, 0.034)
    height = 43
    width = 1.1 * height * mask.width / mask.height
    pen.stamp(mask, (14 + width / 2, 31), (width, height), RED if tile.red else BLUE)
    return pen.sheet


def _face(blank: Image.Image, design: Image.Image, tile: Tile) -> Image.Image:
    face = Image.alpha_composite(blank, design)
    if tile.red:
        # As on real sets, a dot marks a red tile for those who cannot tell it by colour.
        pen = Pen()
        pen.disc((90, 26) if tile.kind in FIVES[1:] else (160, 20), 8, RED)
        face.alpha_composite(pen.sheet)
    return face


def _glyph(character: str, brush: ImageFont.FreeTypeFont) -> Image.Image:
    ink = lettering(character, brush, 0.012)
    square = Image.new("L", (_FONT_SIZE, _FONT_SIZE))
    square.paste(ink, ((_FONT_SIZE - ink.width) // 2, (_FONT_SIZE - ink.height) // 2))
    return square


@click.command(help=__doc__)
@click.argument("font", type=click.Path(exists=True, dir_okay=False))
@click.argument("chinese_font", type=click.Path(exists=True, dir_okay=False))
def main(font: str, chinese_font: str) -> None:
    def save(picture: Image.Image, file: str, size: tuple[int, int] = TILE_SIZE) -> None:
        path = Path(__file__).parent / file
        path.parent.mkdir(exist_ok=True)
        picture.resize(size, Image.Resampling.BOX).save(path, optimize=True)

    brush = ImageFont.truetype(font, _FONT_SIZE)
    blank = _blank(IVORY, BEVEL)
    save(_blank(AMBER, AMBER_BEVEL), tile_file("back", index=False))
    for tile in ALL_FACES:
        design = _design(tile, brush)
        save(_face(blank, design, tile), tile_file(str(tile), index=False))
        save(_face(blank, _with_index(design, tile), tile), tile_file(str(tile), index=True))
    chinese = ImageFont.truetype(chinese_font, _FONT_SIZE)
    for characters, typeface in ((GLYPHS, brush), (CHINESE_GLYPHS, chinese)):
        for character in characters:
            save(_glyph(character, typeface), glyph_file(character), (GLYPH_SIZE, GLYPH_SIZE))


if __name__ == "__main__":
    main()
