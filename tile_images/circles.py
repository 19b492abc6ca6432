"""The circles suit."""

from tile_images import BLACK, IVORY, RED
from tile_images.pen import Colour, Pen, Point, towards

# For each number: the radius, the black circles and the red ones.
_PATTERNS: dict[int, tuple[float, list[Point], list[Point]]] = {
    2: (43, [(90, 70), (90, 170)], []),
    3: (34, [(50, 54), (130, 186)], [(90, 120)]),
    4: (34, [(x, y) for x in (52, 128) for y in (70, 170)], []),
    5: (31, [(x, y) for x in (48, 132) for y in (56, 184)], [(90, 120)]),
    6: (30, [(57, 50), (123, 50)], [(x, y) for x in (57, 123) for y in (129, 192)]),
    7: (25, [(40, 42), (90, 61), (140, 80)], [(x, y) for x in (61, 119) for y in (145, 198)]),
    8: (25, [(x, y) for x in (60, 120) for y in (41, 93.7, 146.3, 199)], []),
    9: (
        25,
        [(x, y) for x in (38, 90, 142) for y in (52, 188)],
        [(x, 120) for x in (38, 90, 142)],
    ),
}


def draw_circles(pen: Pen, number: int, *, red: bool) -> None:
    if number == 1:
        _rosette(pen, (90, 120), RED if red else BLACK)
        return
    radius, blacks, reds = _PATTERNS[number]
    for centre in blacks:
        _coin(pen, centre, radius, RED if red else BLACK)
    for centre in reds:
        _coin(pen, centre, radius, RED)


def _coin(pen: Pen, centre: Point, radius: float, ink: Colour) -> None:
    """A ring around a plum blossom."""
    pen.disc(centre, radius, ink)
    pen.disc(centre, radius * 0.72, IVORY)
    for degrees in range(0, 360, 72):
        pen.disc(towards(centre, degrees, radius * 0.37), radius * 0.265, ink)
    pen.disc(centre, radius * 0.3, ink)
    pen.disc(centre, radius * 0.13, IVORY)


def _rosette(pen: Pen, centre: Point, ink: Colour) -> None:
    pen.disc(centre, 75, ink)
    pen.disc(centre, 67, IVORY)
    pen.disc(centre, 64, ink)
    for step in range(16):
        pen.petal(towards(centre, step * 22.5, 33), step * 22.5, 34, 12, IVORY)
        pen.disc(towards(centre, step * 22.5, 51), 2.6, ink)
    pen.disc(centre, 41, ink)
    pen.disc(centre, 36, IVORY)
    _coin(pen, centre, 32, RED)
