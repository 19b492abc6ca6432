"""What a seat, or a spectator, may see. Nothing here holds a hidden tile."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from bot.riichi.game.actions import Action, Decision
from bot.riichi.game.events import Event
from bot.riichi.hand import Condition, Hand, Meld
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tiles import NORTH, Counts, Kind, Tile, Wind, count_kinds


class RiverTile(NamedTuple):
    """`order` grows with each move of the hand: it tells which of two discards came later."""

    tile: Tile
    order: int
    tsumogiri: bool = False
    riichi: bool = False
    called: bool = False


@dataclass(frozen=True, slots=True)
class PlayerView:
    """What everyone knows of one seat. The river keeps the tiles that were called from it."""

    seat: int
    wind: Wind
    score: int
    river: tuple[RiverTile, ...] = ()
    melds: tuple[Meld, ...] = ()
    riichi: bool = False
    yakitori: bool = True
    dead: bool = False
    shown: tuple[Tile, ...] = ()
    """Concealed tiles laid face up at the end of the hand."""
    kita: int = 0
    """How many Norths it has extracted."""

    @property
    def riichi_order(self) -> int | None:
        """The `order` of the discard that declared riichi."""
        return next((each.order for each in self.river if each.riichi), None)


@dataclass(frozen=True, slots=True)
class TableView:
    """The spectators' view. `header` is as at the deal; scores and `sticks` are as of now.

    It reads the same whether or not a claim is open: `turn` is whoever plays next if nobody
    claims, a riichi stick is down as soon as it is declared, and another player's draw counts
    against `tiles_left` only once they have moved.
    """

    rules: Rules
    header: Header
    players: tuple[PlayerView, ...]
    indicators: tuple[Tile, ...]
    sticks: int
    tiles_left: int
    turn: int | None
    """None once the hand is over."""
    last_discarder: int | None = None
    """Whose discard is the latest move, if one is."""
    dice: tuple[int, ...] = ()
    all_last: bool = False
    """The game may end with this hand: it is the last one scheduled, or later."""
    events: tuple[Event, ...] = field(default=(), hash=False, repr=False)
    """Those of this hand that spectators may know so far."""

    def face_up(self) -> list[Tile]:
        """Every tile in a river, in a meld, extracted or showing as an indicator, once."""
        tiles = list(self.indicators)
        for player in self.players:
            tiles += (each.tile for each in player.river if not each.called)
            tiles += (tile for meld in player.melds for tile in meld.tiles)
            tiles += [Tile(NORTH)] * player.kita
        return tiles


class Furiten(StrEnum):
    DISCARD = auto()
    TEMPORARY = auto()
    RIICHI = auto()


class WaitView(NamedTuple):
    """`ron` and `tsumo` are the points of that win, furiten or not; 0 without enough yaku."""

    kind: Kind
    ron: int
    tsumo: int
    live: int


@dataclass(frozen=True, slots=True)
class SeatView:
    """`concealed` is sorted and leaves out `drawn`; `waits` and `furiten` are about it.

    Under `fouls: penalised` these, and the decision's `fouls`, are for computer players only.
    """

    table: TableView
    seat: int
    concealed: tuple[Tile, ...]
    drawn: Tile | None = None
    waits: tuple[WaitView, ...] = ()
    furiten: Furiten | None = None
    furiten_kinds: tuple[Kind, ...] = ()
    """The waits that were discarded or passed."""
    decision: Decision | None = None
    events: tuple[Event, ...] = field(default=(), hash=False, repr=False)
    """Those of this hand that this seat may know so far."""

    @property
    def me(self) -> PlayerView:
        return self.table.players[self.seat]

    @property
    def held(self) -> tuple[Tile, ...]:
        """The tiles outside melds, the drawn tile last."""
        return self.concealed if self.drawn is None else (*self.concealed, self.drawn)

    @property
    def hand(self) -> Hand:
        """`concealed` with its melds, winds, indicators and riichi, to be scored or drawn."""
        return Hand(
            self.concealed,
            self.me.melds,
            conditions=frozenset({Condition.RIICHI} if self.me.riichi else ()),
            seat=self.me.wind,
            round=self.table.header.round,
            indicators=self.table.indicators,
            kita=self.me.kita,
        )

    def seen(self) -> Counts:
        """How many of each kind this seat can account for, its own tiles included."""
        return count_kinds((*self.table.face_up(), *self.held))


class Player(Protocol):
    """Any function or object that, called with a view, picks one of `view.decision.actions`."""

    def __call__(self, view: SeatView, /) -> Action: ...
