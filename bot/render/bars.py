"""A bar for each hand of a game."""

from collections.abc import Sequence
from math import ceil

from bot.render.layout import blank, centre
from bot.render.lettering import figure, text, wind_name
from bot.render.palette import FELT, LINES, MUTED, PANEL, encode
from bot.riichi.tiles import Wind
from tile_images import IVORY

_WIDTH, _HEIGHT = 640, 240
_SIDE, _TOP, _BOTTOM = 20, 44, 44
_TYPE = 24
_LABEL_ROOM = 50
_WIDEST_BAR = 72
_LEAST_SCALE = 2000
"""So that a well played game's bars are low."""


def bars_picture(
    values: Sequence[int], labels: Sequence[tuple[Wind, int]], *, index: bool = False
) -> bytes:
    """`labels` name each value's round and hand. The tallest bars carry their figures."""
    chart, floor = blank(_WIDTH, _HEIGHT, PANEL), _HEIGHT - _BOTTOM
    pitch = (_WIDTH - 2 * _SIDE) / len(values)
    width = max(1, round(min(0.7 * pitch, _WIDEST_BAR)))
    scale = (floor - _TOP) / max(_LEAST_SCALE, *values)
    middles = [_SIDE + pitch * (at + 0.5) for at in range(len(values))]
    heights = [ceil(value * scale) for value in values]
    chart.paste(blank(_WIDTH - 2 * _SIDE, 2, FELT), (_SIDE, floor))
    for x, height in zip(middles, heights, strict=True):
        chart.paste(blank(width, height, LINES[0]), (round(x - width / 2), floor - height))
    for at in range(0, len(values), ceil(_LABEL_ROOM / pitch)):
        wind, number = labels[at]
        label = text(f"{wind_name(wind, index)}{number}", _TYPE, MUTED, PANEL)
        centre(chart, label, middles[at], floor + _BOTTOM / 2)

    # A figure is left out where it would cover a taller bar, or that bar's figure.
    taken: list[tuple[float, float, float]] = []
    for at in sorted(range(len(values)), key=lambda at: -values[at]):
        caption = text(figure(values[at], 6), _TYPE, IVORY, PANEL)
        half, top = caption.width / 2, heights[at] + caption.height
        x = min(max(middles[at], half), _WIDTH - half)
        beside = (abs(x - other) - room for other, room, foot in taken if foot < top)
        if values[at] and all(gap >= half for gap in beside):
            centre(chart, caption, x, floor - heights[at] - _TYPE * 0.7)
            taken.append((x, half, heights[at]))
        taken.append((middles[at], width / 2, 0))
    return encode(chart)
