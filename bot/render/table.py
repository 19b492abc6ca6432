"""The table from above: a box of scores, with each seat's tiles around it like a pinwheel."""

from collections.abc import Collection
from functools import lru_cache

from bot.render.layout import END, MIDDLE, blank, centre, column, on_plate, plate, row, spread
from bot.render.lettering import figure, text, wind_name
from bot.render.markers import first_dealer_marker, stick, yakitori_marker
from bot.render.palette import FELT, GOLD, PANEL, Sprite, Tint, encode
from bot.render.pieces import MEDIUM, SMALL, TINY, TileSet
from bot.riichi.game.actions import Move, Offer
from bot.riichi.game.view import PlayerView, RiverTile, SeatView, TableView
from bot.riichi.tiles import SEATS, Tile, Wind
from tile_images import IVORY, RED

RIVER_WIDTH = 6

_BOX = 300
_EDGE = 10
_SPACE = 6
_RIM = 30
"""The strip behind a river, for the concealed tiles and the markers."""
_LEAST_DEPTH = _SPACE + 3 * SMALL.height + _SPACE + _RIM + _EDGE
_HAND_SIZE = 13


def table_picture(view: TableView, *, index: bool, nearest: int = 0) -> bytes:
    """The table as spectators see it from behind a seat, with the latest discard marked."""
    table = _table(view, nearest, view.last_discarder, None, index)
    return encode(column([_heading(view, table.width, index), table]))


def turn_picture(view: SeatView, *, index: bool, highlighted: Collection[Tile] = ()) -> bytes:
    """The table from a seat, above its hand. A tile on offer to it is marked."""
    offer = view.decision.offer if view.decision else None
    discarder = offer.seat if offer and offer.move is Move.DISCARD else None
    kan = offer if discarder is None else None
    table = _table(view.table, view.seat, discarder, kan, index)
    heading = _heading(view.table, table.width, index)
    return encode(column([heading, table, _own_hand(view, highlighted, table.width, index)]))


def _heading(view: TableView, width: int, index: bool) -> Sprite:
    """The round, the indicators, the tiles left, the honba and the riichi sticks."""
    name = text(f"{wind_name(view.header.round, index)}{view.header.number}", 48)
    wall = TileSet(SMALL, index).indicators(view.indicators)
    counters = [
        row([icon, text(str(count), 34)], 8, align=MIDDLE)
        for icon, count in (
            (TileSet(TINY, index).upright(None), view.tiles_left),
            (stick(56, FELT, riichi=False), view.header.honba),
            (stick(56, FELT, riichi=True), view.sticks),
        )
    ]
    line = spread(row([name, wall], 24, align=MIDDLE), row(counters, 32), width - 4 * _EDGE)
    heading = blank(width, line.height + 2 * _EDGE + 3)
    heading.paste(line, (2 * _EDGE, _EDGE))
    heading.paste(blank(width, 3, PANEL), (0, heading.height - 3))
    return heading


def _own_hand(view: SeatView, highlighted: Collection[Tile], width: int, index: bool) -> Sprite:
    medium = TileSet(MEDIUM, index)
    faces = [
        medium.upright(tile, Tint.MARKED if tile in highlighted else Tint.PLAIN)
        for tile in view.held
    ]
    if view.drawn:
        faces.insert(-1, blank(16, 0))
    hand = row(faces)
    shelf = blank(width, hand.height + 2 * _EDGE + 3)
    shelf.paste(blank(width, 3, PANEL))
    centre(shelf, hand, width / 2, (shelf.height + 3) / 2)
    return shelf


def _table(
    view: TableView, nearest: int, discarder: int | None, kan: Offer | None, index: bool
) -> Sprite:
    """The table grows when a fourth row of discards or a tall stack of melds needs the room."""
    players = [view.players[(nearest + turns) % SEATS] for turns in range(SEATS)]
    rivers, stacks = [], []
    for turns, player in enumerate(players):
        small = TileSet(SMALL, index, turns)
        rivers.append(_river(player, small, mark_last=player.seat == discarder))
        stacks.append(_melds(player, small, kan if kan and kan.seat == player.seat else None))
    depth = max(
        _LEAST_DEPTH,
        *(river.height + 2 * _SPACE + _RIM + _EDGE for river in rivers),
        *(stack.height + _SPACE + _EDGE for stack in stacks),
    )

    table = blank(_BOX + 2 * depth, _BOX + 2 * depth)
    table.paste(_score_box(view, players, index), (depth, depth))
    corners = ((depth, depth + _BOX), (depth + _BOX, 0), (0, 0), (0, depth))
    for turns, (player, river, stack) in enumerate(zip(players, rivers, stacks, strict=True)):
        side = blank(_BOX + depth, depth)
        side.paste(river, ((_BOX - RIVER_WIDTH * SMALL.width) // 2, _SPACE))
        side.paste(stack, (side.width - _EDGE - stack.width, depth - _EDGE - stack.height))
        rim = _rim(view, player, TileSet(TINY, index, turns))
        centre(side, rim, _BOX / 2, depth - _EDGE - _RIM / 2)
        table.paste(side.rotate(90 * turns, expand=True), corners[turns])
    return table


def _river(player: PlayerView, tiles: TileSet, *, mark_last: bool) -> Sprite:
    def face(discard: RiverTile) -> Sprite:
        if discard.called:
            tint = Tint.DIMMED
        elif mark_last and discard is player.river[-1]:
            tint = Tint.MARKED
        else:
            tint = Tint.SHADED if discard.tsumogiri else Tint.PLAIN
        return (tiles.sideways if discard.riichi else tiles.upright)(discard.tile, tint)

    faces = [face(discard) for discard in player.river]
    starts = range(0, len(faces), RIVER_WIDTH)
    return column([row(faces[at : at + RIVER_WIDTH], align=MIDDLE) for at in starts])


def _melds(player: PlayerView, tiles: TileSet, kan: Offer | None) -> Sprite:
    """The melds stacked in the player's right corner, the first nearest to them."""
    sprites = []
    for meld in reversed(player.melds):
        robbable = kan is not None and meld.is_kan and meld.kind == kan.tile.kind
        tint = Tint.MARKED if robbable and not meld.is_open else Tint.PLAIN
        sprites.append(tiles.meld(meld, tint, mark_added=robbable))
    return column(sprites, 4, align=END)


def _rim(view: TableView, player: PlayerView, tiles: TileSet) -> Sprite:
    """A drawn tile is left out: it would show that nobody is weighing a claim."""
    backs = (None,) * (_HAND_SIZE - 3 * len(player.melds))
    parts = [_concealed(tiles, player.shown or backs, player.dead)]
    if player.seat == 0:
        marker = first_dealer_marker(view.header.round, tiles.index)
        parts.insert(0, marker.rotate(-90 * tiles.turns, expand=True))
    if player.yakitori:
        parts.append(yakitori_marker())
    return row(parts, 4, align=MIDDLE)


@lru_cache(maxsize=64)
def _concealed(tiles: TileSet, held: tuple[Tile | None, ...], dead: bool) -> Sprite:
    return tiles.run(held, Tint.DIMMED if dead else Tint.PLAIN)


def _score_box(view: TableView, players: list[PlayerView], index: bool) -> Sprite:
    box = plate(_BOX, _BOX, PANEL)
    middle = _BOX / 2
    directions = ((0, 1), (1, 0), (0, -1), (-1, 0))
    for turns, (player, (x, y)) in enumerate(zip(players, directions, strict=True)):
        to_play = player.seat == view.turn
        standing = _standing(player, to_play, index, stacked=bool(x))
        centre(box, standing, middle + 68 * x, middle + 94 * y)
        if to_play:
            lamp = blank(_BOX - 40, 5, GOLD).rotate(90 * turns, expand=True)
            centre(box, lamp, middle + 147.5 * x, middle + 147.5 * y)
        if player.riichi:
            bet = stick(150, PANEL, riichi=True).rotate(90 * turns, expand=True)
            centre(box, bet, middle + 137 * x, middle + 137 * y)
    return box


def _standing(player: PlayerView, to_play: bool, index: bool, *, stacked: bool) -> Sprite:
    """A seat's wind, on red for the dealer, and its score."""
    colour = RED if player.wind is Wind.EAST else FELT
    wind = on_plate(text(wind_name(player.wind, index), 30, IVORY, colour), colour, PANEL, 6)
    digits = figure(player.score, 6)
    size = min(34, 170 // len(digits)) if stacked else 34
    score = text(digits, size, GOLD if to_play else IVORY, PANEL)
    return (column if stacked else row)([wind, score], 6, align=MIDDLE, ground=PANEL)
