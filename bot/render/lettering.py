"""Numbers, and the few labels that pictures carry. Names and sentences belong in the message."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

import tile_images
from bot.render.layout import row
from bot.render.palette import FELT, Colour, Sprite, paint
from bot.riichi.tiles import Wind
from tile_images import IVORY

_OVERSAMPLING = 4


class Label(NamedTuple):
    """Those who want corner indexes get Latin letters; the others, brush characters."""

    latin: str
    brush: str

    def spelt(self, index: bool) -> str:
        return self.latin if index else self.brush


HAN = Label(" han", "翻")
FU = Label(" fu", "符")
URA = Label("ura", "裏")
RON = Label("ron", "栄和")
TSUMO = Label("tsumo", "自摸")
ROUND = Label(" round", "場")
SEAT = Label(" seat", "家")


def wind_name(wind: Wind, index: bool) -> str:
    return wind.letter if index else "東南西北"[wind]


def figure(points: int, digits: int) -> str:
    """A number in full or, where aotenjou has made it longer than so many digits, as `1.2e15`."""
    if abs(points) < 10**digits:
        return str(points)
    return f"{Decimal(points):.1e}".replace("+", "")


@lru_cache(maxsize=256)
def text(words: str, size: int, ink: Colour = IVORY, ground: Colour = FELT) -> Sprite:
    """A line of ASCII and of the glyphs in `tile_images`, a little over `size` pixels high."""
    return row([_character(each, size, ink, ground) for each in words], ground=ground)


@lru_cache(maxsize=1024)
def _character(character: str, size: int, ink: Colour, ground: Colour) -> Sprite:
    height = size + size // 8
    if character.isascii():
        large = size * _OVERSAMPLING
        font = ImageFont.load_default(large)
        width = round(font.getlength(character) / _OVERSAMPLING + size / 24)
        mask = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        baseline = (mask.width / 2, large * 0.9)
        ImageDraw.Draw(mask).text(baseline, character, 255, font, "ms", stroke_width=large / 44)
    else:
        width = height
        mask = tile_images.load(tile_images.glyph_file(character))
    return paint(mask.resize((width, height), Image.Resampling.LANCZOS), ink, ground)
