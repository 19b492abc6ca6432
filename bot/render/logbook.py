"""A person's rank, places, rates, accuracy and best hand, on one card."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import lettering
from bot.render.hands import held
from bot.render.layout import END, MIDDLE, blank, centre, column, finish, plate, row, spread
from bot.render.lettering import Label, figure, text
from bot.render.palette import FELT, GOLD, LINES, MUTED, PANEL, Colour, Sprite, quantise
from bot.render.pieces import Size, TileSet
from bot.render.wrapping import LINE
from bot.riichi.hand import Hand
from tile_images import IVORY

_RATES = lettering.WIN, lettering.DEAL_IN, lettering.RIICHI, lettering.CALL
_RED, _BLUE, _, _GREEN = LINES
_PLACE_COLOURS = {4: (GOLD, _GREEN, _BLUE, _RED), 3: (GOLD, _BLUE, _RED)}
_TILES = Size(42, 56, 0)
_LABEL, _FIGURE = 28, 40
_GAP, _PAD, _SCALE = 8, 14, 3
_TREND_HEIGHT = 100


class Figures(NamedTuple):
    """What is empty or None is left off the card."""

    rank: tuple[int, bool] | None
    """Its number, and whether it is a dan."""
    progress: tuple[int, int]
    places: Sequence[int]
    average_place: float | None
    rates: Sequence[float]
    """Of winning, dealing in, riichi and calling."""
    accuracy: int | None
    trend: Sequence[int]
    best: tuple[Hand, int] | None


def logbook_picture(figures: Figures, *, index: bool, locale: str) -> bytes:
    def heading(label: Label, value: str) -> Sprite:
        return spread(text(label.spelt(locale), _LABEL, MUTED), text(value, _FIGURE), LINE)

    sections = [blank(LINE, 0)]
    if figures.rank:
        number, is_dan = figures.rank
        name = f"{number}{(lettering.DAN if is_dan else lettering.KYU).spelt(locale)}"
        name = lettering.FIRST_DAN.spelt(locale) if is_dan and number == 1 else name
        sections.append(_rank(name, *figures.progress))
    if figures.average_place:
        title = heading(lettering.AVERAGE_PLACE, f"{figures.average_place:.2f}")
        sections.append(column([title, _places(figures.places)], 4))
    if figures.rates:
        sections.append(_rates(figures.rates, locale))
    if figures.accuracy is not None:
        title = heading(lettering.ACCURACY, f"{figures.accuracy}%")
        sections.append(column([title, _trend(figures.trend)], 4))
    if figures.best:
        hand, points = figures.best
        title = heading(lettering.BEST_HAND, figure(points, 9))
        sections.append(column([title, held(hand, TileSet(_TILES, index))], 4))
    return finish(*sections, gap=14)


def _bar(width: int, share: float, colour: Colour) -> Sprite:
    bar = blank(width, 14, PANEL)
    bar.paste(blank(round(width * share), bar.height, colour))
    return bar


def _rank(name: str, points: int, goal: int) -> Sprite:
    title = text(name, 72, GOLD)
    bar = _bar(LINE - title.width - 32, points / goal, GOLD)
    progress = column([text(f"{points} / {goal}", _LABEL), bar], 4, align=END)
    return spread(title, progress, LINE)


def _card(lines: Sequence[Sprite], width: int) -> Sprite:
    body = column(lines, 2, align=MIDDLE, ground=PANEL)
    card = plate(width, body.height + _PAD, PANEL)
    centre(card, body, width / 2, card.height / 2)
    return card


def _places(places: Sequence[int]) -> Sprite:
    """A bar for each place. The commonest fills its line."""
    lines = []
    for place, (games, colour) in enumerate(zip(places, _PLACE_COLOURS[len(places)], strict=True)):
        line = blank(LINE - 2 * _PAD, _LABEL + 4, PANEL)
        centre(line, text(str(place + 1), _LABEL, colour, PANEL), 10, line.height / 2)
        line.paste(_bar(line.width - 130, games / max(places), colour), (36, 9))
        share = text(f"{games / sum(places):.0%}", _LABEL, IVORY, PANEL)
        line.paste(share, (line.width - share.width, 0))
        lines.append(line)
    return _card(lines, LINE)


def _rates(rates: Sequence[float], locale: str) -> Sprite:
    width = (LINE - _GAP * (len(rates) - 1)) // len(rates)
    cards = [
        _card(
            [
                text(label.spelt(locale), _LABEL, MUTED, PANEL),
                text(f"{rate:.1%}", _FIGURE, IVORY, PANEL),
            ],
            width,
        )
        for label, rate in zip(_RATES, rates, strict=False)
    ]
    return row(cards, _GAP)


def _trend(trend: Sequence[int]) -> Sprite:
    """Between two round levels. One figure alone makes no line."""
    if len(trend) < 2:
        return blank(0, 0)
    low = min(min(trend) // 10 * 10, 90)
    high = max(-(-max(trend) // 10) * 10, low + 10)
    top, bottom = (text(str(level), _LABEL, MUTED, PANEL) for level in (high, low))
    width, inset = LINE - 3 * _PAD - top.width, top.height // 2
    across, down = (width - 16) / (len(trend) - 1), (_TREND_HEIGHT - 2 * inset) / (high - low)
    points = [
        ((8 + across * at) * _SCALE, (inset + down * (high - value)) * _SCALE)
        for at, value in enumerate(trend)
    ]
    plot = Image.new("RGB", (width * _SCALE, _TREND_HEIGHT * _SCALE), PANEL)
    draw = ImageDraw.Draw(plot)
    for y in (inset, _TREND_HEIGHT - inset):
        draw.rectangle((0, (y - 1) * _SCALE, plot.width, (y + 1) * _SCALE - 1), FELT)
    draw.line(points, _BLUE, 5 * _SCALE, joint="curve")
    draw.circle(points[-1], 7 * _SCALE, _BLUE)
    levels = column([top, bottom], _TREND_HEIGHT - 2 * top.height, align=END, ground=PANEL)
    return _card([row([levels, quantise(plot.reduce(_SCALE))], _PAD, ground=PANEL)], LINE)
