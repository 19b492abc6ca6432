"""Smooth shapes in a tile's coordinates. Pillow draws jagged edges, so we draw large and reduce."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFont

from tile_images import IVORY, TILE_SIZE

Point: TypeAlias = tuple[float, float]
Colour: TypeAlias = tuple[int, int, int]

SCALE = 6
CANVAS = (TILE_SIZE[0] * SCALE, TILE_SIZE[1] * SCALE)


def towards(origin: Point, degrees: float, distance: float) -> Point:
    """The point at a distance, on a bearing clockwise from straight up."""
    angle = radians(degrees)
    return origin[0] + distance * sin(angle), origin[1] - distance * cos(angle)


def curve(*points: Point) -> list[Point]:
    """Points along a chain of cubic Béziers: a start, then two controls and an end for each."""
    path = []
    for start in range(0, len(points) - 1, 3):
        controls = points[start : start + 4]
        for step in range(25):
            t = step / 24
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
            terms = [(w * x, w * y) for w, (x, y) in zip(weights, controls, strict=True)]
            path.append((sum(x for x, _ in terms), sum(y for _, y in terms)))
    return path


def lettering(text: str, font: ImageFont.FreeTypeFont, weight: float) -> Image.Image:
    """Text as a mask cropped to its ink, thickened by a share of the font's size."""
    size = round(font.size)
    mask = Image.new("L", (size * (len(text) + 1), size * 2))
    ImageDraw.Draw(mask).text((size / 2, size / 4), text, 255, font, stroke_width=size * weight)
    return mask.crop(mask.getbbox())


class Pen:
    """Draws one tile's design on a transparent sheet."""

    def __init__(self) -> None:
        self.sheet = Image.new("RGBA", CANVAS, (*IVORY, 0))
        self._draw = ImageDraw.Draw(self.sheet)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._draw.circle((centre[0] * SCALE, centre[1] * SCALE), radius * SCALE, colour)

    def stroke(self, path: Sequence[Point], width: float, colour: Colour) -> None:
        self._draw.line(_scaled(path), colour, round(width * SCALE))
        for point in path:
            self.disc(point, width / 2, colour)

    def shape(self, outline: Sequence[Point], colour: Colour, *, halo: float = 0) -> None:
        """A filled shape. A halo of bare ivory parts it from what lies behind."""
        if halo:
            self.stroke([*outline, outline[0]], 2 * halo, IVORY)
        self._draw.polygon(_scaled(outline), colour)

    def petal(self, root: Point, degrees: float, length: float, width: float, ink: Colour) -> None:
        """A teardrop with its point at `root`."""
        tip = towards(root, degrees, length)
        left, right = (towards(tip, degrees + turn, width * 1.7) for turn in (-90, 90))
        self.shape(curve(root, left, right, root), ink)

    def stamp(self, mask: Image.Image, centre: Point, size: Point, colour: Colour) -> None:
        """Prints a mask, stretched to a size."""
        width, height = (round(side * SCALE) for side in size)
        corner = (round(centre[0] * SCALE - width / 2), round(centre[1] * SCALE - height / 2))
        self.sheet.paste(colour, corner, mask.resize((width, height), Image.Resampling.BICUBIC))


def _scaled(path: Sequence[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in path]
