"""The bamboo suit, with its bird."""

from math import atan2, degrees, dist

from tile_images import BLACK, GREEN, IVORY, RED
from tile_images.pen import Colour, Pen, Point, curve, towards

_THIRDS = (42, 90, 138)
# For each number: the length of a cane, the centres of the green canes and of the red ones.
_PATTERNS: dict[int, tuple[float, list[Point], list[Point]]] = {
    2: (82, [(90, 68), (90, 172)], []),
    3: (82, [(90, 68), (52, 172), (128, 172)], []),
    4: (82, [(x, y) for x in (56, 124) for y in (68, 172)], []),
    5: (82, [(x, y) for x in (42, 138) for y in (68, 172)], [(90, 120)]),
    6: (82, [(x, y) for x in _THIRDS for y in (68, 172)], []),
    7: (48, [(x, y) for x in _THIRDS for y in (120, 190)], [(90, 50)]),
    9: (
        48,
        [(x, y) for x in (42, 138) for y in (50, 120, 190)],
        [(90, y) for y in (50, 120, 190)],
    ),
}


def draw_bamboo(pen: Pen, number: int, *, red: bool) -> None:
    if number == 1:
        _peacock(pen, RED if red else BLACK, RED if red else GREEN)
    elif number == 8:
        _gates(pen)
    else:
        length, greens, reds = _PATTERNS[number]
        for centres, ink in ((greens, RED if red else GREEN), (reds, RED)):
            for x, y in centres:
                _cane(pen, (x, y - length / 2), (x, y + length / 2), ink)


def _cane(pen: Pen, start: Point, end: Point, ink: Colour, width: float = 33) -> None:
    """Two lengths of bamboo, waisted between three knots, with a groove down each."""
    bearing = degrees(atan2(end[0] - start[0], start[1] - end[1]))
    half = dist(start, end) / 2

    def at(along: float, across: float) -> Point:
        return towards(towards(start, bearing, along * half), bearing + 90, across * width)

    for knot in (0, 1):
        outline = []
        for side, (near, far) in ((1, (knot, knot + 1)), (-1, (knot + 1, knot))):
            inset = (far - near) * 0.15
            waist = (at(near + inset, side * 0.25), at(far - inset, side * 0.25))
            outline += curve(at(near, side * 0.46), *waist, at(far, side * 0.46))
        pen.shape(outline, ink)
    for knot in (0, 1, 2):
        pen.stroke([at(knot, -0.34), at(knot, 0.34)], width * 0.32, ink)
    for knot in (0, 1):
        pen.stroke([at(knot + 0.24, 0), at(knot + 0.76, 0)], width * 0.14, IVORY)
    pen.stroke([at(1, -0.26), at(1, 0.26)], width * 0.07, IVORY)


def _gates(pen: Pen) -> None:
    """The eight: a W above an M."""
    for outer, inner, peak in ((27, 109, 50), (213, 131, 190)):
        for side in (-1, 1):
            foot = inner + (peak - inner) * 0.1
            _cane(pen, (90 + side * 7, peak), (90 + side * 47, foot), GREEN, 26)
            _cane(pen, (90 + side * 59, outer), (90 + side * 59, inner), GREEN, 28)


def _peacock(pen: Pen, ink: Colour, plumage: Colour) -> None:
    _tail(pen, (90, 122), plumage)
    _cane(pen, (44, 216), (136, 216), plumage, 17)
    for hip, knee, foot in (((82, 176), (85, 194), (78, 209)), ((99, 176), (106, 193), (102, 209))):
        pen.stroke([hip, knee, foot], 4.5, RED)
        pen.stroke([(foot[0] - 8, foot[1]), (foot[0] + 6, foot[1])], 4, RED)
    body = curve(
        (62, 100),
        *((62, 84), (88, 82), (88, 102)),
        *((88, 112), (82, 120), (88, 128)),
        *((112, 124), (136, 146), (156, 180)),
        *((134, 176), (120, 184), (96, 184)),
        *((62, 184), (48, 156), (62, 132)),
        *((68, 122), (72, 112), (62, 100)),
    )
    pen.shape(body, ink, halo=5)
    pen.shape([(64, 95), (44, 105), (67, 107)], RED, halo=2.5)
    pen.disc((75, 100), 12.5, ink)
    pen.disc((73, 98), 4.4, IVORY)
    pen.disc((72.5, 98), 2, ink)
    wing = curve((80, 144), (98, 128), (124, 146), (142, 171), (112, 176), (72, 174), (80, 144))
    pen.shape(wing, RED, halo=2.5)
    for x, y in ((92, 147), (89, 157)):
        pen.stroke(curve((x, y), (x + 10, y + 1), (x + 20, y + 5), (x + 28, y + 12)), 2.4, IVORY)


def _tail(pen: Pen, root: Point, plumage: Colour) -> None:
    """A fan of feathers, each with its eye."""
    for bearing in (-100, 100, -75, 75, -50, 50, -25, 25, 0):
        reach = 60 + 29 * max(0, 1 - abs(bearing) / 75) ** 1.2
        eye = towards(root, bearing, reach)
        sides = [towards(eye, bearing + turn, 14) for turn in (-100, 100)]
        pen.disc(eye, 17, IVORY)
        pen.shape([root, *sides], plumage, halo=2.2)
        pen.disc(eye, 14.5, plumage)
        pen.stroke([root, eye], 1.8, IVORY)
        pen.disc(eye, 8.5, IVORY)
        pen.disc(eye, 5.6, RED)
