"""Tiles and winds.

A *kind* is one of the 34 different tiles, as an index: 0-8 man, 9-17 pin, 18-26 sou, then the
winds and the dragons. A `Tile` is a kind that also knows whether it is a red five.
"""

from collections.abc import Iterable
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple, TypeAlias

Kind: TypeAlias = int
Counts: TypeAlias = list[int]
"""How many tiles of each kind, indexed by kind."""

SEATS = 4
COPIES = 4
SUITS = "mpsz"
KINDS = range(34)
EAST, SOUTH, WEST, NORTH, HAKU, HATSU, CHUN = range(27, 34)
WINDS = frozenset({EAST, SOUTH, WEST, NORTH})
DRAGONS = frozenset({HAKU, HATSU, CHUN})
HONORS = WINDS | DRAGONS
TERMINALS = frozenset({0, 8, 9, 17, 18, 26})
ORPHANS = TERMINALS | HONORS
FIVES = (4, 13, 22)


class Wind(IntEnum):
    """A seat or a round."""

    EAST = 0
    SOUTH = 1
    WEST = 2
    NORTH = 3

    @property
    def kind(self) -> Kind:
        return EAST + self

    @property
    def letter(self) -> str:
        return self.name[0]


class Tile(NamedTuple):
    """One of the 37 faces. Tiles sort as players hold them, a red five before the plain ones."""

    kind: Kind
    plain: bool = True

    @property
    def red(self) -> bool:
        return not self.plain

    @property
    def suit(self) -> str:
        return SUITS[self.kind // 9]

    @property
    def number(self) -> int:
        return self.kind % 9 + 1

    def __str__(self) -> str:
        return f"{self.number if self.plain else 0}{self.suit}"

    def __repr__(self) -> str:
        return f"tile({str(self)!r})"


FACES = tuple(sorted([*map(Tile, KINDS), *(Tile(five, plain=False) for five in FIVES)]))
_FACES_BY_NAME = {str(face): face for face in FACES}


def tile(name: str) -> Tile:
    """The tile with a canonical name such as `3m`, `0p` or `7z`."""
    return _FACES_BY_NAME[name]


def tiles(text: str) -> tuple[Tile, ...]:
    """The tiles of canonical text such as `123m406p`. For what people type, see `notation`."""
    found: list[Tile] = []
    digits = ""
    for character in text:
        if character in SUITS:
            found += (tile(digit + character) for digit in digits)
            digits = ""
        else:
            digits += character
    if digits:
        raise KeyError(digits)
    return tuple(found)


def spell(row: Iterable[Tile]) -> str:
    """Canonical text for tiles, in the order given: the inverse of `tiles`."""
    return "".join(
        "".join(str(each)[0] for each in run) + suit
        for suit, run in groupby(row, key=lambda each: each.suit)
    )


def distance(kind: Kind, other: Kind) -> int:
    """How many numbers apart two tiles are; tiles that cannot share a run are far apart."""
    related = kind // 9 == other // 9 and kind not in HONORS
    return abs(kind - other) if related or kind == other else 9


def count_kinds(row: Iterable[Tile]) -> Counts:
    counts = [0] * len(KINDS)
    for each in row:
        counts[each.kind] += 1
    return counts


def full_set(red_fives: tuple[int, int, int]) -> list[Tile]:
    """All 136 tiles in order, with so many red fives in man, pin and sou."""
    reds = dict(zip(FIVES, red_fives, strict=True))
    return [Tile(kind, copy >= reds.get(kind, 0)) for kind in KINDS for copy in range(COPIES)]


_DORA_CYCLES = (range(9), range(9, 18), range(18, 27), range(EAST, HAKU), range(HAKU, CHUN + 1))
_DORA = tuple(kind for cycle in _DORA_CYCLES for kind in (*cycle[1:], cycle[0]))


def dora_of(indicator: Kind) -> Kind:
    return _DORA[indicator]


def indicator_of(dora: Kind) -> Kind:
    return _DORA.index(dora)
