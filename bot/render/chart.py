"""Line charts of scores and points."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor

from PIL import Image, ImageDraw

from bot.render.layout import blank, centre
from bot.render.lettering import figure, text, wind_name
from bot.render.palette import FELT, LINES, MUTED, PANEL, Colour, Sprite, encode, quantise
from bot.riichi.tiles import Wind

LINE_KEYS = ("🟥", "🟦", "🟨", "🟩")
"""The emoji of each line's colour, for the message to put beside a name."""

_WIDTH, _HEIGHT = 640, 420
_TOP, _RIGHT, _BOTTOM = 16, 24, 48
_INSET = 14
_SCALE = 3
_TYPE = 24
_MOST_DOTS = 32


def chart_picture(
    lines: Sequence[Sequence[float]],
    *,
    baseline: float | None = None,
    labels: Sequence[tuple[Wind, int]] = (),
    index: bool = False,
    stride: float = 1,
) -> bytes:
    return encode(line_chart(lines, baseline, labels, index, stride))


def line_chart(
    lines: Sequence[Sequence[float]],
    baseline: float | None = None,
    labels: Sequence[tuple[Wind, int]] = (),
    index: bool = False,
    stride: float = 1,
) -> Sprite:
    """Up to four lines of evenly spaced values, coloured as `LINE_KEYS`.

    `labels` names the round and hand that led to each value after the first. Without them, the
    values are numbered from 0, `stride` apart.
    """
    values = [value for line in lines for value in line]
    levels = axis_levels(values if baseline is None else [*values, baseline])
    captions = [text(figure(level, 9), _TYPE, MUTED, PANEL) for level in levels]
    left = max(caption.width for caption in captions) + 24
    width, height = _WIDTH - left - _RIGHT, _HEIGHT - _TOP - _BOTTOM
    steps = max([1, *(len(line) - 1 for line in lines)])

    def x_of(step: float) -> float:
        return _INSET + (width - 2 * _INSET) * step / steps

    def y_of(value: float) -> float:
        return _INSET + (height - 2 * _INSET) * (levels[-1] - value) / (levels[-1] - levels[0])

    plot = Image.new("RGB", (width * _SCALE, height * _SCALE), PANEL)
    draw = ImageDraw.Draw(plot)
    rules = [(level, FELT) for level in map(float, levels)]
    for level, colour in rules if baseline is None else [*rules, (baseline, MUTED)]:
        y = round(y_of(level)) * _SCALE
        draw.rectangle((0, y - _SCALE, plot.width, y + _SCALE - 1), colour)
    for position, line in enumerate(lines):
        # Lines lie slightly apart, so that equal scores do not hide one another.
        lift = 3 * (position - (len(lines) - 1) / 2)
        points = [(x_of(step), y_of(value) + lift) for step, value in enumerate(line)]
        if points:
            _trace(draw, points, LINES[position])

    chart = blank(_WIDTH, _HEIGHT, PANEL)
    chart.paste(quantise(plot.reduce(_SCALE)), (left, _TOP))
    for level, caption in zip(levels, captions, strict=True):
        centre(chart, caption, left - 10 - caption.width / 2, _TOP + y_of(level))
    for step, caption in _step_captions(steps, stride, labels, width, index):
        centre(chart, caption, left + x_of(step), _HEIGHT - _BOTTOM / 2)
    return chart


def axis_levels(values: Sequence[float]) -> range:
    """Two to seven round, evenly spaced levels that enclose the values."""
    low, high = floor(min(values, default=0)), ceil(max(values, default=0))
    if low == high:
        margin = max(1, abs(low) // 50)
        low, high = low - margin, high + margin
    step = _round_step(high - low, 5)
    return range(low // step * step, high + step, step)


def _round_step(span: int, most: int) -> int:
    """The least round number that covers a span in so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))


def _trace(draw: ImageDraw.ImageDraw, points: list[tuple[float, float]], colour: Colour) -> None:
    scaled = [(x * _SCALE, y * _SCALE) for x, y in points]
    sparse = len(points) <= _MOST_DOTS
    draw.line(scaled, colour, (5 if sparse else 3) * _SCALE, joint="curve")
    for point in scaled if sparse else scaled[-1:]:
        draw.circle(point, 6 * _SCALE, colour)


def _step_captions(
    steps: int, stride: float, labels: Sequence[tuple[Wind, int]], width: int, index: bool
) -> list[tuple[float, Sprite]]:
    """As many captions as fit along the bottom."""
    if labels:
        names = {at: f"{wind_name(wind, index)}{n}" for at, (wind, n) in enumerate(labels, 1)}
        shown = range(1, min(steps, len(labels)) + 1, ceil(steps * 54 / width))
        return [(step, text(names[step], _TYPE, MUTED, PANEL)) for step in shown]
    last = round(steps * stride)
    numbers = range(0, last + 1, _round_step(last, 8 if last < 10_000 else 5))
    return [(number / stride, text(str(number), _TYPE, MUTED, PANEL)) for number in numbers]
