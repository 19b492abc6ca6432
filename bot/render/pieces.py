"""Tiles and melds as sprites."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

import tile_images
from bot.render.layout import column, row
from bot.render.palette import DORA, FELT, Sprite, Tint, quantise
from bot.riichi.hand import Meld, MeldType, Side
from bot.riichi.tiles import Kind, Tile
from tile_images import IVORY, TILE_SIZE

EMOJI_SIDE = 128
_INDICATOR_SLOTS = 5


class Size(NamedTuple):
    """`depth` is how much of the tile's thickness shows below its face."""

    width: int
    height: int
    depth: int


LARGE = Size(60, 80, 8)
MEDIUM = Size(51, 68, 7)
FLAT = Size(51, 68, 0)
SMALL = Size(45, 60, 0)
TINY = Size(18, 24, 0)


@dataclass(frozen=True, slots=True)
class TileSet:
    """The tiles at one size, with or without corner indexes. `None` is a tile face down.

    `turns` is how many quarter turns the tiles will be given, to lie before another seat.
    Tiles of the kinds in `dora` are framed and starred.
    """

    size: Size
    index: bool
    turns: int = 0
    dora: frozenset[Kind] = frozenset()

    def upright(self, tile: Tile | None, tint: Tint = Tint.PLAIN) -> Sprite:
        return self._laid(tile, tint, 0)

    def sideways(self, tile: Tile, tint: Tint = Tint.PLAIN) -> Sprite:
        return self._laid(tile, tint, 1)

    def run(self, tiles: Iterable[Tile | None], tint: Tint = Tint.PLAIN) -> Sprite:
        return row([self.upright(tile, tint) for tile in tiles])

    def indicators(self, shown: Sequence[Tile]) -> Sprite:
        """The top of the dead wall, with the indicators to come still face down."""
        return self.run([*shown, *[None] * (_INDICATOR_SLOTS - len(shown))])

    def meld(self, meld: Meld, tint: Tint = Tint.PLAIN, *, mark_added: bool = False) -> Sprite:
        """A meld as it lies on the table, the called tile sideways on the side it came from."""
        if meld.type is MeldType.CLOSED_KAN:
            # Red fives sort first, so these two show any that there are.
            return self.run([None, *meld.tiles[:2], None], tint)
        own = list(meld.tiles)
        turned = []
        if meld.type is MeldType.ADDED_KAN:
            added = meld.added or own[-1]
            own.remove(added)
            turned.append(self.sideways(added, Tint.MARKED if mark_added else tint))
        called = meld.called or own[0]
        own.remove(called)
        turned.append(self.sideways(called, tint))
        parts = [self.upright(tile, tint) for tile in own]
        parts.insert({Side.LEFT: 0, Side.ACROSS: 1, Side.RIGHT: 3}[meld.source], column(turned))
        return row(parts)

    def _laid(self, tile: Tile | None, tint: Tint, turns: int) -> Sprite:
        """A tile that would end upside down is turned about: it reads better, and 6 is not 9."""
        if turns + self.turns == 2:
            turns += 2
        is_dora = tile is not None and tile.kind in self.dora
        return _sprite(self.size, self.index, tile, tint, turns, is_dora)


def emoji_picture(tile: Tile | None, *, index: bool) -> bytes:
    """A tile, or its back, on the transparent square that Discord wants for an emoji."""
    face = _artwork(tile, index).resize((EMOJI_SIDE * 3 // 4, EMOJI_SIDE), Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (EMOJI_SIDE, EMOJI_SIDE))
    square.paste(face, (EMOJI_SIDE // 8, 0))
    file = BytesIO()
    square.save(file, "PNG")
    return file.getvalue()


def _artwork(tile: Tile | None, index: bool) -> Image.Image:
    return tile_images.load(tile_images.tile_file(str(tile or "back"), index=index))


@lru_cache(maxsize=320)
def _scaled(size: Size, index: bool, tile: Tile | None) -> Image.Image:
    return _artwork(tile, index).resize((size.width, size.height), Image.Resampling.LANCZOS)


@lru_cache(maxsize=8)
def _dora_mark(size: Size) -> Image.Image:
    """A frame to catch the eye, and a star for those who cannot tell it by colour."""
    mark = Image.new("RGBA", TILE_SIZE, (*DORA, 0))
    draw = ImageDraw.Draw(mark)
    draw.rounded_rectangle((0, 0, mark.width - 1, mark.height - 1), 20, None, DORA, 12)
    x, y = mark.width - 31, 31
    draw.circle((x, y), 31, DORA)
    reaches = enumerate([27, 12] * 5)
    draw.polygon([(x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in reaches], IVORY)
    return mark.resize((size.width, size.height), Image.Resampling.BOX)


@lru_cache(maxsize=2048)
def _sprite(
    size: Size, index: bool, tile: Tile | None, tint: Tint, turns: int, is_dora: bool
) -> Sprite:
    face, back = (_scaled(size, index, of).rotate(90 * turns, expand=True) for of in (tile, None))
    depth = size.depth
    body = Image.new("RGBA", (face.width, face.height + depth))
    if depth:
        body.alpha_composite(back, (0, depth))
        body.alpha_composite(face, (0, depth // 2 - 1))
    body.alpha_composite(face)
    picture = Image.new("RGB", body.size, FELT)
    picture.paste(ImageChops.multiply(body, Image.new("RGBA", body.size, tint.value)), mask=body)
    if is_dora:
        mark = _dora_mark(size).rotate(90 * turns, expand=True)
        picture.paste(mark, mask=mark)
    return quantise(picture)
