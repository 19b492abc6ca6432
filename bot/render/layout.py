"""Sets sprites beside and below one another. Nothing here changes a sprite that it is given."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from PIL import Image, ImageDraw

from bot.render.palette import FELT, PANEL, Colour, Sprite, encode, index_of, paint

START, MIDDLE, END = 0.0, 0.5, 1.0
MARGIN = 16
_RADIUS = 8


def blank(width: int, height: int, ground: Colour = FELT) -> Sprite:
    return Image.new("L", (width, height), index_of(ground))


def row(
    parts: Sequence[Sprite], gap: int = 0, *, align: float = END, ground: Colour = FELT
) -> Sprite:
    height = max((part.height for part in parts), default=0)
    whole = blank(_span([part.width for part in parts], gap), height, ground)
    x = 0
    for part in parts:
        whole.paste(part, (x, int((height - part.height) * align)))
        x += part.width + gap
    return whole


def column(
    parts: Sequence[Sprite], gap: int = 0, *, align: float = START, ground: Colour = FELT
) -> Sprite:
    width = max((part.width for part in parts), default=0)
    whole = blank(width, _span([part.height for part in parts], gap), ground)
    y = 0
    for part in parts:
        whole.paste(part, (int((width - part.width) * align), y))
        y += part.height + gap
    return whole


def flow(parts: Sequence[Sprite], width: int, gap: int = 0, *, leading: int = 12) -> Sprite:
    """A row that wraps at a width."""
    lines: list[list[Sprite]] = []
    room = -1
    for part in parts:
        if part.width > room:
            lines.append([])
            room = width
        lines[-1].append(part)
        room -= part.width + gap
    return column([row(line, gap) for line in lines], leading)


def balance(parts: Sequence[Sprite], width: int, gap: int) -> Sprite:
    """A row that wraps at a width, on lines as few and then as even as can be."""
    widths = [part.width for part in parts]

    def longest(ends: Sequence[int]) -> int:
        return max(_span(widths[start:end], gap) for start, end in pairwise(ends))

    ends: Sequence[int] = ()
    for count in range(len(parts)):
        ways = ((0, *cuts, len(parts)) for cuts in combinations(range(1, len(parts)), count))
        if longest(ends := min(ways, key=longest)) <= width:
            break
    return column([row(parts[start:end], gap) for start, end in pairwise(ends)], 12)


def spread(left: Sprite, right: Sprite, width: int) -> Sprite:
    """Two sprites at the ends of a line, which grows if they do not fit."""
    return row([left, right], max(MARGIN, width - left.width - right.width), align=MIDDLE)


def centre(whole: Sprite, part: Sprite, x: float, y: float) -> None:
    """Pastes a part with its middle on a point."""
    whole.paste(part, (int(x - part.width / 2), int(y - part.height / 2)))


def plate(width: int, height: int, colour: Colour, ground: Colour = FELT) -> Sprite:
    """A rounded rectangle."""
    whole = blank(width, height, colour)
    right, bottom = width - _RADIUS, height - _RADIUS
    places = ((0, 0), (0, bottom), (right, bottom), (right, 0))
    for corner, place in zip(_corners(colour, ground), places, strict=True):
        whole.paste(corner, place)
    return whole


def on_plate(part: Sprite, colour: Colour, ground: Colour = FELT, padding: int = 8) -> Sprite:
    height = part.height + padding
    whole = plate(max(height, part.width + 2 * padding), height, colour, ground)
    centre(whole, part, whole.width / 2, height / 2)
    return whole


def finish(*sections: Sprite, gap: int = MARGIN) -> bytes:
    """The PNG of some sections, one below another within a margin. Empty ones take no room."""
    parts = [section for section in sections if section.height]
    body = parts[0] if len(parts) == 1 else column(parts, gap)
    whole = blank(body.width + 2 * MARGIN, body.height + 2 * MARGIN)
    whole.paste(body, (MARGIN, MARGIN))
    return encode(whole)


def ruled(above: Sprite, below: Sprite) -> Sprite:
    """Two sprites with a line between them, or just the first if the second is empty."""
    if not below.height:
        return above
    return column([above, blank(max(above.width, below.width), 2, PANEL), below], 12)


def _span(lengths: Sequence[int], gap: int) -> int:
    return sum(lengths) + gap * max(0, len(lengths) - 1)


@lru_cache(maxsize=64)
def _corners(colour: Colour, ground: Colour) -> tuple[Sprite, ...]:
    """Anticlockwise from the upper left."""
    mask = Image.new("L", (_RADIUS * 8, _RADIUS * 8))
    ImageDraw.Draw(mask).circle(mask.size, mask.width, 255)
    corner = paint(mask.reduce(8), colour, ground)
    return tuple(corner.rotate(90 * turns) for turns in range(4))
