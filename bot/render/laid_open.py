"""The table with hands face up below it: a replay's position, and a hand's ending."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.ending import dora_row
from bot.render.groups import in_groups
from bot.render.layout import MIDDLE, START, blank, column, row
from bot.render.lettering import URA
from bot.render.markers import arrow
from bot.render.palette import GOLD, PANEL, Sprite, Tint, encode
from bot.render.pieces import LARGE, TileSet
from bot.render.table import HELD, table_sprite
from bot.render.wrapping import LINE
from bot.riichi.game.perspective import dora_kinds, shown_hands, side_of, wins
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.hand import HAND_SIZE
from bot.riichi.tiles import Tile
from tile_images import IVORY

_SPACE = 6
_ARROW = 26


def replay_picture(
    views: Sequence[SeatView], *, index: bool, nearest: int = 0, drawn: Tile | None = None
) -> bytes:
    """The hands of these views, the `nearest` last. `drawn` began the last discarder's turn."""
    table = next(view.table for view in views if view.seat == nearest)
    discarder = None if any(view.drawn for view in views) else table.last_discarder
    tiles, players = TileSet(HELD, index, dora=dora_kinds(table)), len(table.players)
    hands = {}
    for view in sorted(views, key=lambda view: (view.seat - nearest - 1) % players):
        is_kept = view.seat == discarder and not view.me.river[-1].tsumogiri
        hands[view.seat] = _line(tiles, view.concealed, view.drawn, drawn if is_kept else None)
    laid = {seat: _line(tiles, hand.concealed) for seat, hand in shown_hands(table).items()}
    others = {seat: line for seat, line in laid.items() if seat not in hands}
    return _below(table, nearest, index, discarder, others | hands)


def result_picture(view: SeatView, *, index: bool, locale: str) -> bytes:
    """A finished hand from a seat: each hand that was shown, then its own, and any ura dora."""
    table, shown, winners = view.table, shown_hands(view), wins(view)
    tiles = TileSet(HELD, index, dora=dora_kinds(table))
    hands = {seat: _line(tiles, hand.concealed) for seat, hand in shown.items()}
    for won in winners:
        large = TileSet(LARGE, index, dora=dora_kinds(table, won.hand.ura_indicators))
        hands[won.seat] = in_groups(won.hand, won.score.reading, large, width=LINE - _SPACE)
    own = hands.pop(view.seat, None) or _line(tiles, view.concealed, view.drawn)
    ura = max((won.hand.ura_indicators for won in winners), key=len, default=())
    footer = [dora_row(URA, ura, table.rules, index, locale)] if ura else []
    dealt_in = any(won.source == table.last_discarder for won in winners)
    discarder = table.last_discarder if dealt_in else None
    return _below(table, view.seat, index, discarder, hands | {view.seat: own}, footer)


def _line(
    tiles: TileSet, concealed: Sequence[Tile], drawn: Tile | None = None, marked: Tile | None = None
) -> Sprite:
    """As in a turn's picture: on one line, and without the melds, which are on the table."""
    faces = [*map(tiles.upright, concealed)]
    if marked in concealed:
        faces[concealed.index(marked)] = tiles.upright(marked, Tint.MARKED)
    if drawn:
        faces += [blank(_SPACE, 0), tiles.upright(drawn, Tint.MARKED)]
    return row(faces)


def _below(
    view: TableView,
    nearest: int,
    index: bool,
    discarder: int | None,
    hands: dict[int, Sprite],
    footer: Sequence[Sprite] = (),
) -> bytes:
    """Each hand follows an arrow to its side of the table, which does not show it again."""
    players = tuple(replace(player, shown=()) for player in view.players)
    bare = replace(view, players=players)
    table = table_sprite(bare, index=index, nearest=nearest, discarder=discarder)

    def labelled(seat: int, hand: Sprite) -> Sprite:
        ink = GOLD if seat == nearest else IVORY
        side = arrow(side_of(seat, nearest, len(players)), _ARROW, ink)
        return row([column([blank(0, HELD.height // 3), side]), hand], 2, align=START)

    lines = [*map(labelled, hands, hands.values())]
    lines += (row([blank(_ARROW, 0), line], 2) for line in footer)
    # Always as wide as fourteen tiles, so that the table keeps its size from move to move.
    width = max(table.width, _ARROW + (HAND_SIZE + 1) * HELD.width + 3 * _SPACE - 2)
    shelf = column([blank(width - _SPACE, 0), *lines, blank(0, 0)], 2 * _SPACE)
    return encode(column([table, blank(width, 3, PANEL), shelf], align=MIDDLE))
