"""A hand, with everything about the table that bears on its value."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import lru_cache

from bot.riichi.tiles import EAST, Kind, Tile, Wind

HAND_SIZE = 13


class MeldType(StrEnum):
    CHI = auto()
    PON = auto()
    OPEN_KAN = auto()
    ADDED_KAN = auto()
    CLOSED_KAN = auto()


class Side(IntEnum):
    """Where another player sits. Play passes to the right, and of three nobody sits across.

    >>> Side.of(2, seen_from=0, players=4).name, Side.of(2, seen_from=0, players=3).name
    ('ACROSS', 'LEFT')
    >>> Side.LEFT.seat(seen_from=0, players=3)
    2
    """

    RIGHT = 1
    ACROSS = 2
    LEFT = 3

    @staticmethod
    def of(seat: int, *, seen_from: int, players: int) -> "Side":
        return _SIDES[players][(seat - seen_from) % players - 1]

    def seat(self, *, seen_from: int, players: int) -> int:
        return (seen_from + _SIDES[players].index(self) + 1) % players


_SIDES = {4: (Side.RIGHT, Side.ACROSS, Side.LEFT), 3: (Side.RIGHT, Side.LEFT)}


@dataclass(frozen=True, slots=True)
class Meld:
    """Tiles laid on the table. `tiles` is sorted, and includes `called` and `added`.

    A typed meld has no `called` tile, since the notation does not say which it was.

    >>> from bot.riichi.tiles import tile, tiles
    >>> chi = Meld(MeldType.CHI, tiles("345p"), called=tile("4p"))
    >>> chi.is_open, chi.is_kan, chi.source.name
    (True, False, 'LEFT')
    """

    type: MeldType
    tiles: tuple[Tile, ...]
    called: Tile | None = None
    source: Side = Side.LEFT
    added: Tile | None = None

    @property
    def kind(self) -> Kind:
        """The kind of the lowest tile."""
        return self.tiles[0].kind

    @property
    def consumed(self) -> tuple[Tile, ...]:
        """The tiles besides the one that was added, or else called."""
        row = list(self.tiles)
        if last := self.added or self.called:
            row.remove(last)
        return tuple(row)

    @property
    def is_open(self) -> bool:
        return self.type is not MeldType.CLOSED_KAN

    @property
    def is_kan(self) -> bool:
        return len(self.tiles) == 4


def meld_type(row: Sequence[Tile]) -> MeldType | None:
    """The open meld that these tiles make, in any order."""
    return _meld_type(tuple(row)) if len(row) in (3, 4) else None


@lru_cache(maxsize=4096)
def _meld_type(row: tuple[Tile, ...]) -> MeldType | None:
    kinds = sorted(each.kind for each in row)
    low = kinds[0]
    if kinds == [low, low + 1, low + 2] and low < EAST and low % 9 < 7:
        return MeldType.CHI
    alike = {3: MeldType.PON, 4: MeldType.OPEN_KAN}
    return alike.get(len(kinds)) if low == kinds[-1] else None


class Condition(StrEnum):
    """What the tiles alone do not show. Each value is the id of the yaku that it earns."""

    RIICHI = auto()
    DOUBLE_RIICHI = auto()
    IPPATSU = auto()
    RINSHAN = auto()
    CHANKAN = auto()
    HAITEI = auto()
    HOUTEI = auto()
    TENHOU = auto()
    CHIIHOU = auto()
    RENHOU = auto()
    PAARENCHAN = auto()


ANY_RIICHI = frozenset({Condition.RIICHI, Condition.DOUBLE_RIICHI})


@dataclass(frozen=True, slots=True)
class Hand:
    """`concealed` is sorted and leaves out `winning`, which is None while the hand still waits.

    `extra_dora` and `extra_ura` are counts that someone gave without naming the tiles.

    >>> from bot.riichi.tiles import spell, tile, tiles
    >>> hand = Hand(tiles("123m456p2399s"), (Meld(MeldType.PON, tiles("777z")),), tile("4s"))
    >>> spell(hand.tiles), hand.is_closed, hand.is_dealer
    ('123m456p23994s777z', False, False)
    """

    concealed: tuple[Tile, ...]
    melds: tuple[Meld, ...] = ()
    winning: Tile | None = None
    tsumo: bool = False
    conditions: frozenset[Condition] = frozenset()
    seat: Wind = Wind.SOUTH
    round: Wind = Wind.EAST
    indicators: tuple[Tile, ...] = ()
    ura_indicators: tuple[Tile, ...] = ()
    extra_dora: int = 0
    extra_ura: int = 0
    honba: int = 0
    sticks: int = 0
    kita: int = 0
    """How many Norths were extracted. They are not among the tiles."""

    @property
    def is_closed(self) -> bool:
        return not self.melds or not any(meld.is_open for meld in self.melds)

    @property
    def is_dealer(self) -> bool:
        return self.seat is Wind.EAST

    @property
    def in_riichi(self) -> bool:
        return not ANY_RIICHI.isdisjoint(self.conditions)

    @property
    def surplus(self) -> int:
        """Tiles over the thirteen of a waiting hand, or under if negative. A kan is three."""
        return len(self.concealed) + 3 * len(self.melds) - HAND_SIZE

    @property
    def held(self) -> tuple[Tile, ...]:
        """The tiles outside melds, the winning tile last."""
        return self.concealed if self.winning is None else (*self.concealed, self.winning)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        row = self.held
        for meld in self.melds:
            row += meld.tiles
        return row

    @property
    def in_sight(self) -> tuple[Tile, ...]:
        """The hand's tiles and the indicators."""
        return self.tiles + self.indicators + self.ura_indicators
