"""The table from above: a box of scores, with each seat's tiles around it like a pinwheel."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from PIL.Image import Transpose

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
from bot.render.pieces import SMALL, TINY, TileSet
from bot.riichi.game.actions import Move, Offer
from bot.riichi.game.perspective import dora_kinds, side_of
from bot.riichi.game.view import PlayerView, SeatView, TableView
from bot.riichi.hand import HAND_SIZE, Side
from bot.riichi.tiles import NORTH, Kind, Tile, Wind
from tile_images import IVORY, RED

RIVER_WIDTH = 6

HELD = SMALL._replace(depth=6)
"""Fourteen of these are as wide as the table."""

_BOX = 276
_EDGE = 5
_SPACE = 5
_RULE = 3
_NOTHING = blank(0, 0)
_INSET = (_BOX - RIVER_WIDTH * SMALL.width) // 2
_LEAST_ROWS = (1, 3, 1, 3)
"""On each side. A phone fixes the picture's width, so only its height is worth saving."""
_DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_LEFT_CORNERS = ((0, 1), (1, 1), (1, 0), (0, 0))
_MARKER_INSET = 10
_QUARTERS = Transpose.ROTATE_90, Transpose.ROTATE_180, Transpose.ROTATE_270


def table_sprite(
    view: TableView, *, index: bool, nearest: int = 0, discarder: int | None = None
) -> Sprite:
    """The top line and the table from behind a seat. The `discarder`'s last tile is marked."""
    return _Drawing(view, nearest, index, discarder).whole()


def table_picture(view: TableView, *, index: bool, nearest: int = 0) -> bytes:
    """The table as spectators see it from behind a seat, with the latest discard marked."""
    return encode(table_sprite(view, index=index, nearest=nearest, discarder=view.last_discarder))


def turn_picture(
    view: SeatView, *, index: bool, highlighted: Collection[Tile] = (), planned: int = 0
) -> bytes:
    """The table from a seat, above its hand. A tile on offer to it is marked, and its owner.

    The last `planned` discards of its river have yet to be played.
    """
    offer = view.decision.offer if view.decision else None
    discarder = offer.seat if offer and offer.move is Move.DISCARD else None
    hand = _own_hand(view, highlighted, index)
    return encode(_Drawing(view.table, view.seat, index, discarder, offer, planned).whole(hand))


def _heading(view: TableView, width: int, index: bool) -> Sprite:
    """The round, the indicators, the tiles left, the honba and the riichi sticks."""
    name = text(f"{wind_name(view.header.round, index)}{view.header.number}", 48)
    wall = _indicators(view.indicators, index)
    counters = _counters(view.tiles_left, view.header.honba, view.sticks, index)
    return spread(row([name, wall], 16, align=MIDDLE), counters, width - 6 * _EDGE)


@lru_cache(maxsize=128)
def _indicators(shown: tuple[Tile, ...], index: bool) -> Sprite:
    return TileSet(SMALL, index).indicators(shown)


@lru_cache(maxsize=256)
def _counters(tiles_left: int, honba: int, sticks: int, index: bool) -> Sprite:
    counts = (
        (TileSet(TINY, index).upright(None), tiles_left),
        (stick(44, FELT, riichi=False), honba),
        (stick(44, FELT, riichi=True), sticks),
    )
    return row([row([icon, text(str(count), 34)], 8, align=MIDDLE) for icon, count in counts], 20)


def _own_hand(view: SeatView, highlighted: Collection[Tile], index: bool) -> Sprite:
    tiles = TileSet(HELD, index, dora=dora_kinds(view.table))
    faces = [
        tiles.upright(tile, Tint.MARKED if tile in highlighted else Tint.PLAIN)
        for tile in view.held
    ]
    if view.drawn:
        faces.insert(-1, blank(14, 0))
    return row(faces)


@dataclass(frozen=True)
class _Drawing:
    """A table from behind the `nearest` seat. The last tile of the `discarder` is marked."""

    view: TableView
    nearest: int
    index: bool
    discarder: int | None = None
    offer: Offer | None = None
    planned: int = 0

    def whole(self, hand: Sprite | None = None) -> Sprite:
        """The top line, the table and any hand, on one canvas: large copies are what costs."""
        sides = {
            self.turns(player): (self._river(player), self._melds(player))
            for player in self.view.players
        }
        depths = _depths(sides)
        near, wide, far, _ = depths
        width = _BOX + 2 * wide
        heading = _heading(self.view, width, self.index)
        top = heading.height + 2 * _EDGE + _RULE
        bottom = top + far + _BOX + near
        whole = blank(width, bottom + (hand.height + 2 * _EDGE + _RULE if hand else 0))
        rule = blank(width, _RULE, PANEL)
        whole.paste(heading, (3 * _EDGE, _EDGE))
        whole.paste(rule, (0, top - _RULE))
        whole.paste(self._score_box(), (wide, top + far))
        middle = width // 2, top + far + _BOX // 2
        for turns, (river, stack) in sides.items():
            across, down = (_BOX // 2 + depths[side % 4] - _EDGE for side in (turns + 1, turns))
            _lay(whole, middle, turns, river, _INSET - _BOX // 2, _BOX // 2 + _SPACE)
            _lay(whole, middle, turns, stack, across - stack.width, down - stack.height)
        if hand:
            whole.paste(rule, (0, bottom))
            centre(whole, hand, width / 2, (bottom + _RULE + whole.height) / 2)
        return whole

    @cached_property
    def _dora(self) -> frozenset[Kind]:
        return dora_kinds(self.view)

    def turns(self, player: PlayerView) -> int:
        return side_of(player.seat, self.nearest, len(self.view.players))

    def _tiles(self, player: PlayerView) -> TileSet:
        return TileSet(SMALL, self.index, self.turns(player), self._dora)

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
        river = column([row(faces[at : at + RIVER_WIDTH], align=MIDDLE) for at in starts])
        if not (player.shown or player.dead):
            return river
        # Other concealed hands are left out: their backs would tell nothing, and take room.
        held = player.shown or (None,) * (HAND_SIZE - 3 * len(player.melds))
        tint = Tint.DIMMED if player.dead else Tint.PLAIN
        return column([river, replace(tiles, size=TINY, dora=frozenset()).run(held, tint)], _SPACE)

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
        return column(sprites, 4, align=END) if sprites else _NOTHING

    def _markers(self, player: PlayerView) -> Sprite:
        markers = []
        if player.yakitori and self.view.rules.yakitori:
            markers.append(yakitori_marker(PANEL))
        if player.seat == 0:
            markers.append(first_dealer_marker(self.view.header.round, self.index, PANEL))
        return column(markers, 4, align=MIDDLE, ground=PANEL) if markers else _NOTHING

    def _score_box(self) -> Sprite:
        """On a claim, the light stays with whoever offers the tile."""
        box = plate(_BOX, _BOX, PANEL)
        middle = _BOX / 2
        lit = self.offer.seat if self.offer else self.view.turn
        for player in self.view.players:
            turns = self.turns(player)
            x, y = _DIRECTIONS[turns]
            standing = _standing(player.wind, player.score, player.seat == lit, self.index, bool(x))
            centre(box, standing, middle + 61 * x, middle + 90 * y)
            markers = self._markers(player)
            left, top = _LEFT_CORNERS[turns]
            room = _BOX - 2 * _MARKER_INSET
            spot = (room - markers.width) * left, (room - markers.height) * top
            box.paste(markers, (_MARKER_INSET + spot[0], _MARKER_INSET + spot[1]))
            if player.seat == lit:
                lamp = blank(_BOX - 40, 5, GOLD).rotate(90 * turns, expand=True)
                centre(box, lamp, middle + (middle - 2.5) * x, middle + (middle - 2.5) * y)
            if player.riichi:
                bet = stick(150, PANEL, riichi=True).rotate(90 * turns, expand=True)
                centre(box, bet, middle + (middle - 12) * x, middle + (middle - 12) * y)
        if self.offer:
            turns = self.turns(self.view.players[self.offer.seat])
            centre(box, arrow(turns, 40, GOLD, PANEL), middle, middle - 28)
        return box


def _depths(sides: dict[int, tuple[Sprite, Sprite]]) -> list[int]:
    """Each side is as deep as its discards and the melds at its two ends need."""
    depths = [rows * SMALL.height + _SPACE + _EDGE for rows in _LEAST_ROWS]
    for turns, (river, stack) in sides.items():
        right, overhang = (turns + 1) % 4, max(_INSET + river.width - _BOX, 0)
        depths[turns] = max(depths[turns], max(river.height, stack.height) + _SPACE + _EDGE)
        depths[right] = max(depths[right], overhang + stack.width + _SPACE + _EDGE)
    depths[Side.LEFT] = depths[Side.RIGHT] = max(depths[1::2])
    return depths


def _lay(whole: Sprite, middle: tuple[int, int], turns: int, part: Sprite, x: int, y: int) -> None:
    """Paste a part that lies at `x` and `y` from the middle, as the seat `turns` away sees it."""
    width, height = part.size
    if width:
        for _ in range(turns):
            x, y, width, height = y, -x - width, height, width
        turned = part.transpose(_QUARTERS[turns - 1]) if turns else part
        whole.paste(turned, (middle[0] + x, middle[1] + y))


@lru_cache(maxsize=512)
def _standing(wind: Wind, points: int, is_lit: bool, index: bool, stacked: bool) -> Sprite:
    """A seat's wind, on red for the dealer, and its score."""
    colour = RED if wind is Wind.EAST else FELT
    badge = on_plate(text(wind_name(wind, index), 30, IVORY, colour), colour, PANEL, 6)
    digits = figure(points, 6)
    size = min(32, 160 // len(digits)) if stacked else 32
    score = text(digits, size, GOLD if is_lit else IVORY, PANEL)
    return (column if stacked else row)([badge, score], 6, align=MIDDLE, ground=PANEL)
