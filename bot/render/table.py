"""The table from above: a box of scores, with each seat's tiles around it like a pinwheel."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.render.layout import (
    END,
    MIDDLE,
    blank,
    centre,
    column,
    on_plate,
    plate,
    row,
    spread,
)
from bot.render.lettering import figure, text, wind_name
from bot.render.markers import arrow, first_dealer_marker, numbered, stick, yakitori_marker
from bot.render.palette import FELT, GOLD, PANEL, Sprite, Tint, encode
from bot.render.pieces import FLAT, MEDIUM, SMALL, TINY, TileSet
from bot.riichi.game.actions import Move, Offer
from bot.riichi.game.perspective import dora_kinds, side_of
from bot.riichi.game.view import PlayerView, SeatView, TableView
from bot.riichi.hand import HAND_SIZE, Side
from bot.riichi.tiles import NORTH, Tile, Wind
from tile_images import IVORY, RED

RIVER_WIDTH = 6

_BOX = 300
_EDGE = 10
_SPACE = 6
_RIM = 30
"""The strip behind a river, for the concealed tiles and the markers."""
_DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def table_picture(view: TableView, *, index: bool, nearest: int = 0) -> bytes:
    """The table as spectators see it from behind a seat, with the latest discard marked."""
    table = _Drawing(view, nearest, index, discarder=view.last_discarder).table()
    return encode(column([_heading(view, table.width, index), table]))


def turn_picture(
    view: SeatView, *, index: bool, highlighted: Collection[Tile] = (), planned: int = 0
) -> bytes:
    """The table from a seat, above its hand. A tile on offer to it is marked, and its owner.

    The last `planned` discards of its river have yet to be played.
    """
    offer = view.decision.offer if view.decision else None
    discarder = offer.seat if offer and offer.move is Move.DISCARD else None
    table = _Drawing(view.table, view.seat, index, discarder, offer, planned).table()
    heading = _heading(view.table, table.width, index)
    return encode(column([heading, table, _own_hand(view, highlighted, table.width, index)]))


def replay_picture(
    views: Sequence[SeatView], *, index: bool, nearest: int = 0, drawn: Tile | None = None
) -> bytes:
    """The table inside every seat's hand, face up. `drawn` began the last discarder's turn."""
    view = views[nearest].table
    discarder = None if any(each.drawn for each in views) else view.last_discarder
    drawing = _Drawing(view, nearest, index, discarder, rim=0)
    table = drawing.table()
    side = table.width + 2 * (FLAT.height + _EDGE)
    whole = blank(side, side)
    centre(whole, table, side / 2, side / 2)
    reach = (table.width + FLAT.height) / 2
    for each in views:
        turns = drawing.turns(each.me)
        is_kept = drawn and each.seat == discarder and not each.me.river[-1].tsumogiri
        tiles = TileSet(FLAT, index, turns, dora_kinds(view))
        hand = _open_hand(each, tiles, drawn if is_kept else None)
        x, y = _DIRECTIONS[turns]
        centre(
            whole, hand.rotate(90 * turns, expand=True), side / 2 + reach * x, side / 2 + reach * y
        )
    return encode(column([_heading(view, side, index), whole]))


def _open_hand(view: SeatView, tiles: TileSet, marked: Tile | None) -> Sprite:
    faces = [tiles.upright(tile) for tile in view.concealed]
    if marked in view.concealed:
        faces[view.concealed.index(marked)] = tiles.upright(marked, Tint.MARKED)
    if view.drawn:
        faces += [blank(_SPACE, 0), tiles.upright(view.drawn, Tint.MARKED)]
    # The far hand is about to be turned round, and should still read from the left.
    return row(faces[::-1] if tiles.turns == Side.ACROSS else faces)


def _heading(view: TableView, width: int, index: bool) -> Sprite:
    """The round, the indicators, the tiles left, the honba and the riichi sticks."""
    name = text(f"{wind_name(view.header.round, index)}{view.header.number}", 48)
    wall = TileSet(SMALL, index).indicators(view.indicators)
    counters = _counters(view.tiles_left, view.header.honba, view.sticks, index)
    line = spread(row([name, wall], 24, align=MIDDLE), counters, width - 4 * _EDGE)
    heading = blank(width, line.height + 2 * _EDGE + 3)
    heading.paste(line, (2 * _EDGE, _EDGE))
    heading.paste(blank(width, 3, PANEL), (0, heading.height - 3))
    return heading


@lru_cache(maxsize=256)
def _counters(tiles_left: int, honba: int, sticks: int, index: bool) -> Sprite:
    counts = (
        (TileSet(TINY, index).upright(None), tiles_left),
        (stick(56, FELT, riichi=False), honba),
        (stick(56, FELT, riichi=True), sticks),
    )
    return row([row([icon, text(str(count), 34)], 8, align=MIDDLE) for icon, count in counts], 32)


def _own_hand(view: SeatView, highlighted: Collection[Tile], width: int, index: bool) -> Sprite:
    medium = TileSet(MEDIUM, index, dora=dora_kinds(view.table))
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


@dataclass(frozen=True)
class _Drawing:
    """A table from behind the `nearest` seat. The last tile of the `discarder` is marked."""

    view: TableView
    nearest: int
    index: bool
    discarder: int | None = None
    offer: Offer | None = None
    planned: int = 0
    rim: int = _RIM

    def table(self) -> Sprite:
        """It grows when a fourth row of discards or a tall stack of melds needs the room."""
        players = self.view.players
        rivers = [self._river(player) for player in players]
        stacks = [self._melds(player) for player in players]
        depth = max(
            *(
                max(river.height, 3 * SMALL.height) + 2 * _SPACE + self.rim + _EDGE
                for river in rivers
            ),
            *(stack.height + _SPACE + _EDGE for stack in stacks),
        )

        table = blank(_BOX + 2 * depth, _BOX + 2 * depth)
        table.paste(self._score_box(), (depth, depth))
        corners = ((depth, depth + _BOX), (depth + _BOX, 0), (0, 0), (0, depth))
        for player, river, stack in zip(players, rivers, stacks, strict=True):
            side = blank(_BOX + depth, depth)
            side.paste(river, ((_BOX - RIVER_WIDTH * SMALL.width) // 2, _SPACE))
            side.paste(stack, (side.width - _EDGE - stack.width, depth - _EDGE - stack.height))
            if self.rim:
                centre(side, self._rim(player), _BOX / 2, depth - _EDGE - _RIM / 2)
            turns = self.turns(player)
            table.paste(side.rotate(90 * turns, expand=True), corners[turns])
        return table

    def turns(self, player: PlayerView) -> int:
        return side_of(player.seat, self.nearest, len(self.view.players))

    def _tiles(self, player: PlayerView) -> TileSet:
        return TileSet(SMALL, self.index, self.turns(player), dora_kinds(self.view))

    def _river(self, player: PlayerView) -> Sprite:
        tiles = self._tiles(player)
        played = len(player.river) - self.planned * (player.seat == self.nearest)
        faces = []
        for number, discard in enumerate(player.river, 1):
            lay = tiles.sideways if discard.riichi else tiles.upright
            if number > played:
                faces.append(numbered(lay(discard.tile, Tint.PLANNED), number - played))
            elif discard.called:
                faces.append(lay(discard.tile, Tint.DIMMED))
            elif number == played and player.seat == self.discarder:
                faces.append(lay(discard.tile, Tint.MARKED))
            else:
                faces.append(lay(discard.tile, Tint.SHADED if discard.tsumogiri else Tint.PLAIN))
        starts = range(0, len(faces), RIVER_WIDTH)
        return column([row(faces[at : at + RIVER_WIDTH], align=MIDDLE) for at in starts])

    def _melds(self, player: PlayerView) -> Sprite:
        """The melds stacked in the player's right corner, the first nearest, then any Norths."""
        tiles, offer = self._tiles(player), self.offer
        offered = offer.tile.kind if offer and offer.seat == player.seat else None
        sprites = []
        if player.kita:
            norths = [tiles.upright(Tile(NORTH))] * player.kita
            if offer and offer.move is Move.KITA and offer.seat == player.seat:
                norths[-1] = tiles.upright(offer.tile, Tint.MARKED)
            sprites.append(row(norths))
        for meld in reversed(player.melds):
            robbable = meld.is_kan and meld.kind == offered
            tint = Tint.MARKED if robbable and not meld.is_open else Tint.PLAIN
            sprites.append(tiles.meld(meld, tint, mark_added=robbable))
        return column(sprites, 4, align=END)

    def _rim(self, player: PlayerView) -> Sprite:
        """A drawn tile is left out: it would show that nobody is weighing a claim."""
        turns = self.turns(player)
        backs = (None,) * (HAND_SIZE - 3 * len(player.melds))
        parts = [_concealed(TileSet(TINY, self.index, turns), player.shown or backs, player.dead)]
        if player.seat == 0:
            marker = first_dealer_marker(self.view.header.round, self.index)
            parts.insert(0, marker.rotate(-90 * turns, expand=True))
        if player.yakitori and self.view.rules.yakitori:
            parts.append(yakitori_marker())
        return row(parts, 4, align=MIDDLE)

    def _score_box(self) -> Sprite:
        """On a claim, the light stays with whoever offers the tile."""
        box = plate(_BOX, _BOX, PANEL)
        middle = _BOX / 2
        lit = self.offer.seat if self.offer else self.view.turn
        for player in self.view.players:
            turns = self.turns(player)
            x, y = _DIRECTIONS[turns]
            standing = _standing(player.wind, player.score, player.seat == lit, self.index, bool(x))
            centre(box, standing, middle + 68 * x, middle + 94 * y)
            if player.seat == lit:
                lamp = blank(_BOX - 40, 5, GOLD).rotate(90 * turns, expand=True)
                centre(box, lamp, middle + 147.5 * x, middle + 147.5 * y)
            if player.riichi:
                bet = stick(150, PANEL, riichi=True).rotate(90 * turns, expand=True)
                centre(box, bet, middle + 137 * x, middle + 137 * y)
        if self.offer:
            turns = self.turns(self.view.players[self.offer.seat])
            centre(box, arrow(turns, 40, GOLD, PANEL), middle, middle - 28)
        return box


@lru_cache(maxsize=64)
def _concealed(tiles: TileSet, held: tuple[Tile | None, ...], dead: bool) -> Sprite:
    return tiles.run(held, Tint.DIMMED if dead else Tint.PLAIN)


@lru_cache(maxsize=512)
def _standing(wind: Wind, points: int, is_lit: bool, index: bool, stacked: bool) -> Sprite:
    """A seat's wind, on red for the dealer, and its score."""
    colour = RED if wind is Wind.EAST else FELT
    badge = on_plate(text(wind_name(wind, index), 30, IVORY, colour), colour, PANEL, 6)
    digits = figure(points, 6)
    size = min(34, 170 // len(digits)) if stacked else 34
    score = text(digits, size, GOLD if is_lit else IVORY, PANEL)
    return (column if stacked else row)([badge, score], 6, align=MIDDLE, ground=PANEL)
