"""A hand, and a table of its best discards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.render.hands import held
from bot.render.layout import END, MIDDLE, blank, column, finish, row
from bot.render.lettering import (
    EXPECTED,
    GOOD_WAIT,
    SHANTEN,
    TENPAI,
    USEFUL,
    WIN,
    Label,
    figure,
    text,
)
from bot.render.palette import GOLD, MUTED, PANEL, Colour, Sprite, Tint
from bot.render.pieces import FLAT, LARGE, TileSet
from bot.render.wrapping import LINE
from bot.riichi.hand import Hand
from bot.riichi.players import Calculation
from bot.riichi.tiles import Tile, dora_of
from tile_images import IVORY

_WIDTHS = {SHANTEN: 74, USEFUL: 74, GOOD_WAIT: 112, TENPAI: 110, WIN: 94, EXPECTED: 116}
_IN_A_LINE = LINE // FLAT.width


def calculator_picture(
    hand: Hand, best: Sequence[Calculation], players: int, *, index: bool, locale: str
) -> bytes:
    """Each discard has a line of figures, with its useful tiles below. Gold is the best."""
    dora = frozenset(dora_of(each.kind, players) for each in hand.indicators)
    large, flat = TileSet(LARGE, index, dora=dora), TileSet(FLAT, index, dora=dora)
    figures = [dict(_figures(each)) for each in best]
    labels = [label for label in _WIDTHS if any(label in each for each in figures)]
    heads = {label: label.spelt(locale) for label in labels}
    sections = [
        held(replace(hand, concealed=tuple(sorted(hand.held)), winning=None), large),
        blank(LINE, 2, PANEL),
        _line(blank(0, 0), labels, heads, 26, MUTED),
    ]
    for place, (each, cells) in enumerate(zip(best, figures, strict=True)):
        discard = each.outlook.discard
        thrown = large.upright(discard, Tint.MARKED) if discard else blank(0, 0)
        useful = _useful([*map(Tile, each.outlook.useful)], flat)
        sections += [blank(LINE, 2, PANEL)] if place else []
        sections.append(
            column([_line(thrown, labels, cells, 34, IVORY if place else GOLD), useful], 4)
        )
    return finish(*sections, gap=6)


def _figures(each: Calculation) -> Iterator[tuple[Label, str]]:
    yield SHANTEN, str(each.outlook.shanten)
    yield USEFUL, str(each.outlook.live)
    if each.good_waits is not None:
        yield GOOD_WAIT, f"{each.good_waits:.0%}"
    if each.forecast:
        yield TENPAI, f"{each.forecast.tenpai:.0%}"
        yield WIN, f"{each.forecast.win:.0%}"
        yield EXPECTED, figure(each.forecast.expected, 5)


def _line(
    first: Sprite, labels: list[Label], cells: dict[Label, str], size: int, ink: Colour
) -> Sprite:
    parts = [_cell(text(cells.get(each, "-"), size, ink), _WIDTHS[each]) for each in labels]
    return row([_cell(first, LARGE.width), *parts], align=MIDDLE)


def _cell(part: Sprite, width: int) -> Sprite:
    return column([blank(width, 0), part], align=END)


def _useful(tiles: list[Tile], flat: TileSet) -> Sprite:
    """On one line, so that the picture stays short enough to read in a preview."""
    if len(tiles) <= _IN_A_LINE:
        return flat.run(tiles)
    shown = _IN_A_LINE - 1
    return row(
        [flat.run(tiles[:shown]), text(f"+{len(tiles) - shown}", 30, MUTED)], 6, align=MIDDLE
    )
