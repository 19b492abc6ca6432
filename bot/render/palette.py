"""The one palette that every picture shares.

Choosing colours and compressing them are what a picture costs. So each small part is matched to
the palette once, and kept as a *sprite*: an `L` image whose values are palette indexes. A picture
is then sprites pasted together, a third the size of RGB before it is even compressed.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from io import BytesIO
from typing import TypeAlias

from PIL import Image

from tile_images import AMBER, AMBER_BEVEL, BEVEL, BLACK, BLUE, GREEN, IVORY, RED

Colour: TypeAlias = tuple[int, int, int]
Sprite: TypeAlias = Image.Image

FELT = (24, 84, 72)
PANEL = (12, 40, 40)
MUTED = (156, 188, 180)
GOLD = (255, 208, 72)
DORA = (232, 40, 168)
LINES = ((240, 72, 88), (84, 172, 240), GOLD, (120, 200, 88))


class Tint(Enum):
    """The light that a tile lies in. Its colours are multiplied by the value."""

    PLAIN = (255, 255, 255)
    MARKED = (255, 236, 120)
    SHADED = (208, 212, 216)
    DIMMED = (112, 148, 140)
    PLANNED = (150, 208, 255)

    def over(self, colour: Colour) -> Colour:
        red, green, blue = (a * b // 255 for a, b in zip(colour, self.value, strict=True))
        return red, green, blue


def _ramp(start: Colour, end: Colour, steps: int) -> Iterator[Colour]:
    for step in range(steps + 1):
        pairs = zip(start, end, strict=True)
        red, green, blue = (round(a + (b - a) * step / steps) for a, b in pairs)
        yield red, green, blue


def _colours() -> Iterator[Colour]:
    """Every flat colour, and the blends along each edge where two of them meet."""
    for tint in Tint:
        face, bevel = tint.over(IVORY), tint.over(BEVEL)
        for ink in (BLACK, RED, GREEN, BLUE):
            yield from _ramp(face, tint.over(ink), 7 if tint is Tint.PLAIN else 5)
        yield from _ramp(face, bevel, 4)
        yield from _ramp(bevel, FELT, 4)
        yield from _ramp(tint.over(AMBER), FELT, 3)
    yield from _ramp(AMBER, AMBER_BEVEL, 4)
    yield from _ramp(AMBER, IVORY, 3)
    yield from _ramp(DORA, IVORY, 4)
    yield from _ramp(DORA, FELT, 3)
    yield from _ramp(FELT, PANEL, 3)
    yield from _ramp(FELT, RED, 3)
    yield from _ramp(PANEL, RED, 3)
    for ink in (IVORY, MUTED, GOLD):
        yield from _ramp(FELT, ink, 6)
    for ink in (IVORY, MUTED, *LINES):
        yield from _ramp(PANEL, ink, 6)


_PALETTE = bytes(channel for colour in dict.fromkeys(_colours()) for channel in colour)
_SWATCH = Image.new("P", (1, 1))
_SWATCH.putpalette(_PALETTE)


def quantise(picture: Image.Image) -> Sprite:
    matched = picture.convert("RGB").quantize(palette=_SWATCH, dither=Image.Dither.NONE)
    return Image.frombytes("L", matched.size, matched.tobytes())


@lru_cache(maxsize=64)
def blend(ink: Colour, ground: Colour) -> bytes:
    """The palette index for each coverage of a ground by an ink, from 0 to 255."""
    strip = Image.new("RGB", (256, 1))
    strip.putdata(list(_ramp(ground, ink, 255)))
    return quantise(strip).tobytes()


def index_of(colour: Colour) -> int:
    return blend(colour, colour)[0]


def paint(mask: Image.Image, ink: Colour, ground: Colour) -> Sprite:
    return mask.point(list(blend(ink, ground)))


def encode(picture: Sprite) -> bytes:
    """The PNG of a whole picture, which is used up: it is no sprite afterwards."""
    picture.putpalette(_PALETTE)
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
