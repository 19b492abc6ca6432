"""Pictures that explain: a hand in its groups, sample tiles, and the key to the table's marks."""

from collections.abc import Collection, Sequence
from functools import cache

from bot.render.layout import MIDDLE, balance, blank, centre, column, finish, on_plate, row, ruled
from bot.render.lettering import text, wind_name
from bot.render.markers import arrow, first_dealer_marker, numbered, stick, yakitori_marker
from bot.render.palette import FELT, GOLD, PANEL, Colour, Sprite, Tint
from bot.render.pieces import FLAT, LARGE, TINY, TileSet
from bot.render.wrapping import LINE, wrapped
from bot.riichi.hand import Meld, MeldType
from bot.riichi.tiles import Kind, Tile, Wind, tile, tiles
from tile_images import IVORY, RED

_GAP = 22
_CELL = (LINE // 2, 84)
_COLUMNS = 2


def lesson_picture(
    samples: Sequence[Sequence[Tile]],
    groups: Sequence[Sequence[Tile]],
    *,
    index: bool,
    dora: Collection[Kind] = (),
    answers: Sequence[Tile] = (),
) -> bytes:
    """Rows of sample tiles, a hand with its groups apart, or both; then any answers."""
    plain, held = TileSet(LARGE, index), TileSet(LARGE, index, dora=frozenset(dora))
    above = column([*map(plain.run, samples)], 12) if samples else None
    answer = [arrow(ink=GOLD), held.run(answers, Tint.MARKED)] if answers else []
    if above and groups:  # Unparted and smaller, so that it is not taken for more samples.
        loose = [each for group in groups for each in group]
        hand = wrapped(loose, [*map(TileSet(FLAT, index).upright, loose)])
        return finish(ruled(above, hand))
    if above:
        return finish(row([above, *answer], 12, align=MIDDLE))
    hand = balance([*map(held.run, groups)], LINE, _GAP)
    return finish(ruled(hand, row(answer, 12, align=MIDDLE)))


@cache
def legend_picture(*, index: bool) -> bytes:
    """Each mark beside its number, in the order of `bot.text.legend.MARKS`."""
    small, five = TileSet(FLAT, index), tile("5p")
    pon = Meld(MeldType.PON, tiles("777z"))
    marks = [
        row([small.upright(tile("3p")), small.upright(None), small.upright(None)]),
        TileSet(FLAT, index, dora=frozenset({tile("4p").kind})).upright(tile("4p")),
        small.upright(tile("0p")),
        small.upright(five, Tint.MARKED),
        small.upright(five, Tint.SHADED),
        small.upright(five, Tint.DIMMED),
        row([small.sideways(five), stick(90, FELT, riichi=True)], 10, align=MIDDLE),
        small.meld(pon),
        numbered(small.upright(five, Tint.PLANNED), 1),
        row([_plate(wind_name(Wind.EAST, index), IVORY, RED), _plate("25000", GOLD, PANEL)], 6),
        column(
            [
                row([TileSet(TINY, index).upright(None), text("70", 24)], 8, align=MIDDLE),
                row([stick(56, FELT, riichi=False), stick(56, FELT, riichi=True)], 12),
            ],
            6,
        ),
        row([first_dealer_marker(Wind.EAST, index), yakitori_marker()], 16, align=MIDDLE),
    ]
    cells = [_numbered_cell(number, mark) for number, mark in enumerate(marks, 1)]
    return finish(*(row(cells[at : at + _COLUMNS]) for at in range(0, len(cells), _COLUMNS)), gap=4)


def _plate(words: str, ink: Colour, ground: Colour) -> Sprite:
    return on_plate(text(words, 30, ink, ground), ground, padding=6)


def _numbered_cell(number: int, mark: Sprite) -> Sprite:
    cell = blank(*_CELL)
    centre(cell, text(str(number), 34, GOLD), 24, cell.height / 2)
    centre(cell, mark, 56 + mark.width / 2, cell.height / 2)
    return cell
