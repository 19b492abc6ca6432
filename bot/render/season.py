"""A season's final standings, above the race that led to them."""

from collections.abc import Sequence

from bot.render.chart import line_chart
from bot.render.layout import blank, centre, column
from bot.render.lettering import text
from bot.render.palette import LINES, MUTED, PANEL, Sprite, encode
from tile_images import IVORY

_ROW, _BAR = 42, 26
_TYPE = 28
_PLACE_ROOM, _SIDE = 64, 24


def season_picture(
    standings: Sequence[tuple[int, float]], race: Sequence[Sequence[float]], games: int
) -> bytes:
    """`standings` are places and points. The first have the colours of their lines in `race`."""
    chart = line_chart(race, baseline=0, stride=games / (len(race[0]) - 1))
    return encode(column([_bars(standings, chart.width), chart], 4))


def _bars(standings: Sequence[tuple[int, float]], width: int) -> Sprite:
    whole = blank(width, _ROW * len(standings) + _SIDE, PANEL)
    figures = [points for _, points in standings]
    captions = [text(f"{points:+,.1f}", _TYPE, IVORY, PANEL) for points in figures]
    low, high = min(0, *figures), max(0, *figures)
    room = width - _PLACE_ROOM - 2 * _SIDE - max(caption.width for caption in captions)
    scale = room / (high - low or 1)
    zero = _PLACE_ROOM - low * scale
    for at, ((place, points), caption) in enumerate(zip(standings, captions, strict=True)):
        y = _SIDE // 2 + _ROW * at + _ROW // 2
        colour, length = LINES[at] if at < len(LINES) else MUTED, max(2, round(abs(points) * scale))
        centre(whole, text(str(place), _TYPE, MUTED, PANEL), _PLACE_ROOM / 2, y)
        centre(whole, blank(length, _BAR, colour), zero + points * scale / 2, y)
        centre(whole, caption, width - _SIDE - caption.width / 2, y)
    return whole
