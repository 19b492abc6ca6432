"""The hands that are shown when play ends."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.groups import in_groups
from bot.render.hands import extracted, held, seat_tags
from bot.render.layout import END, MIDDLE, blank, column, finish, flow, row, spread
from bot.render.lettering import DORA_LABEL, FU, HAN, LIMITS, URA, Label, figure, text
from bot.render.markers import arrow
from bot.render.palette import GOLD, MUTED, PANEL, Sprite, Tint
from bot.render.pieces import FLAT, LARGE, TileSet
from bot.render.table import table_picture
from bot.render.wrapping import GAP, LINE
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
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import Limit, Score
from bot.riichi.tiles import Tile, count_kinds, dora_of
from tile_images import IVORY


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
            remark, body = _value(won.score, locale), in_groups(hand, won.score.reading, tiles)
        else:
            remark, body = _waits(hand, table.rules, index), held(hand, tiles)
        if won and hand.kita:
            body = column([body, extracted(hand.kita, replace(tiles, size=FLAT), locale)], 12)
        parts.append((tags, remark, body))
    sections = []
    for tags, remark, body in parts:
        sections += [column([spread(tags, remark, LINE), body], 12), blank(LINE, 2, PANEL)]
    ura = max((hand.ura_indicators for hand in hands.values()), key=len)
    dora = [dora_row(DORA_LABEL, table.indicators, table.rules, index, locale)]
    if ura:
        dora.append(dora_row(URA, ura, table.rules, index, locale))
    return finish(*sections, flow(dora, LINE, 2 * GAP), gap=12)


def _value(score: Score, locale: str) -> Sprite:
    if score.limit:
        name = LIMITS.get(score.limit, LIMITS[Limit.YAKUMAN]).spelt(locale)
    else:
        name = f"{score.han}{HAN.spelt(locale)} {score.fu}{FU.spelt(locale)}"
    return column([text(name, 26), text(figure(score.points, 7), 44, GOLD)], align=END)


def _waits(hand: Hand, rules: Rules, index: bool) -> Sprite:
    waits = () if hand.surplus else waits_of(count_kinds(hand.concealed), rules)
    faces = [TileSet(FLAT, index).upright(Tile(kind), Tint.MARKED) for kind in waits]
    return flow(faces, 5 * FLAT.width, leading=4)


def dora_row(
    label: Label, indicators: Sequence[Tile], rules: Rules, index: bool, locale: str
) -> Sprite:
    """The indicators, and the tiles that they point to."""
    kinds = [dora_of(tile.kind, rules.players) for tile in indicators]
    dora = TileSet(FLAT, index, dora=frozenset(kinds)).run(map(Tile, kinds))
    name = text(label.spelt(locale), 30, MUTED)
    return row([name, TileSet(FLAT, index).run(indicators), arrow(), dora], 10, align=MIDDLE)
