"""The hands that are shown when play ends."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.groups import grouped
from bot.render.hands import GAP, extracted, seat_tags
from bot.render.layout import END, MIDDLE, balance, blank, column, finish, flow, row, spread
from bot.render.lettering import DORA_LABEL, FU, HAN, LIMITS, URA, Label, figure, text
from bot.render.markers import arrow
from bot.render.palette import GOLD, MUTED, PANEL, Sprite, Tint
from bot.render.pieces import LARGE, SMALL, TileSet
from bot.render.table import table_picture
from bot.riichi.game.events import Won
from bot.riichi.game.perspective import (
    View,
    dora_kinds,
    seat_of,
    shown_hands,
    side_of,
    table_of,
    wins,
)
from bot.riichi.game.shapes import waits_of
from bot.riichi.hand import HAND_SIZE, Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import Limit, Score
from bot.riichi.scoring.result import Shape
from bot.riichi.tiles import Tile, count_kinds, dora_of
from tile_images import IVORY

_WIN_WIDTH = 10 * LARGE.width
_SHOWN_WIDTH = (HAND_SIZE + 2) * LARGE.width
_LEAST_WIDTH = 620


def ending_picture(view: View, *, index: bool, locale: str) -> bytes:
    """Each hand shown, under its side and wind, then the dora. If none was, the table."""
    table, hands = table_of(view), shown_hands(view)
    if not hands:
        return table_picture(table, index=index, nearest=seat_of(view) or 0)
    winners = {won.seat: won for won in wins(view)}
    parts = []
    for seat, hand in hands.items():
        side = arrow(side_of(seat, seat_of(view) or 0, len(table.players)), 36, IVORY)
        tags = row([side, *seat_tags(hand, locale)], 12, align=MIDDLE)
        tiles = TileSet(LARGE, index, dora=dora_kinds(table, hand.ura_indicators))
        if won := winners.get(seat):
            remark, body = _win(won, tiles, locale)
        else:
            remark, body = _shown(hand, table.rules, tiles)
        if won and hand.kita:
            body = column([body, extracted(hand.kita, replace(tiles, size=SMALL), locale)], 12)
        parts.append((tags, remark, body))
    width = max(_LEAST_WIDTH, *(body.width for *_, body in parts))
    sections = []
    for tags, remark, body in parts:
        sections += [column([spread(tags, remark, width), body], 12), blank(width, 2, PANEL)]
    ura = max((hand.ura_indicators for hand in hands.values()), key=len)
    dora = [_dora(DORA_LABEL, table.indicators, table.rules, index, locale)]
    if ura:
        dora.append(_dora(URA, ura, table.rules, index, locale))
    return finish(*sections, flow(dora, width, 2 * GAP), gap=12)


def _win(won: Won, tiles: TileSet, locale: str) -> tuple[Sprite, Sprite]:
    """The value, and the hand in its groups on two lines, so that its tiles are large."""
    hand, reading = won.hand, won.score.reading
    if reading.groups[0].shape is Shape.ORPHANS and hand.winning:
        faces = [*map(tiles.upright, hand.concealed), tiles.upright(hand.winning, Tint.MARKED)]
        body = balance(faces, _WIN_WIDTH, 0)
    else:
        body = balance(grouped(hand, reading, tiles), _WIN_WIDTH, GAP)
    return _value(won.score, locale), body


def _value(score: Score, locale: str) -> Sprite:
    if score.limit:
        name = LIMITS.get(score.limit, LIMITS[Limit.YAKUMAN]).spelt(locale)
    else:
        name = f"{score.han}{HAN.spelt(locale)} {score.fu}{FU.spelt(locale)}"
    return column([text(name, 26), text(figure(score.points, 7), 44, GOLD)], align=END)


def _shown(hand: Hand, rules: Rules, tiles: TileSet) -> tuple[Sprite, Sprite]:
    """Any waits, and the hand as it was held."""
    waits = () if hand.surplus else waits_of(count_kinds(hand.concealed), rules)
    small = TileSet(SMALL, tiles.index)
    offer = row([small.upright(Tile(kind), Tint.MARKED) for kind in waits])
    return offer, balance(
        [tiles.run(hand.concealed), *map(tiles.meld, hand.melds)], _SHOWN_WIDTH, GAP
    )


def _dora(
    label: Label, indicators: Sequence[Tile], rules: Rules, index: bool, locale: str
) -> Sprite:
    """The indicators, and the tiles that they point to."""
    kinds = [dora_of(tile.kind, rules.players) for tile in indicators]
    dora = TileSet(SMALL, index, dora=frozenset(kinds)).run(map(Tile, kinds))
    name = text(label.spelt(locale), 30, MUTED)
    return row([name, TileSet(SMALL, index).run(indicators), arrow(), dora], 10, align=MIDDLE)
