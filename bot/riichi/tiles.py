"""Tiles and winds.

A *kind* is one of the 34 different tiles, as an index: 0-8 man, 9-17 pin, 18-26 sou, then the
winds and the dragons. A `Tile` is a kind that also knows whether it is red.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

Kind: TypeAlias = int
Counts: TypeAlias = list[int]
"""How many tiles of each kind, indexed by kind."""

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
MIDDLE_MAN = range(1, 8)
"""2m to 8m, which three players do without."""
RED_KINDS = {
    "ones": (0, 9, 18),
    "sevens": (6, 15, 24),
    "nines": (8, 17, 26),
    "winds": (EAST, SOUTH, WEST, NORTH),
}
"""What may be red besides the fives."""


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


WINDS_BY_LETTER = {wind.letter: wind for wind in Wind}


class Tile(NamedTuple):
    """One face. Tiles sort as players hold them, a red one before the plain ones.

    >>> five = tile("0p")
    >>> five.number, five.suit, five.red
    (5, 'p', True)
    >>> sorted(tiles("1z57r7s0s"))
    [tile('0s'), tile('5s'), tile('r7s'), tile('7s'), tile('1z')]
    """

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
        if self.plain:
            return f"{self.number}{self.suit}"
        return f"0{self.suit}" if self.kind in FIVES else f"r{self.number}{self.suit}"

    def __repr__(self) -> str:
        return f"tile({str(self)!r})"


FACES = tuple(sorted([*map(Tile, KINDS), *(Tile(five, plain=False) for five in FIVES)]))
"""The 37 of the usual set."""
ALL_FACES = (*FACES, *(Tile(kind, plain=False) for kinds in RED_KINDS.values() for kind in kinds))
_FACES_BY_NAME = {str(face): face for face in ALL_FACES}
_SPELLINGS = {face: (name[:-1], name[-1]) for name, face in _FACES_BY_NAME.items()}


def tile(name: str) -> Tile:
    """The tile with a canonical name such as `3m`, `7z`, the red `0p` or the red `r7s`."""
    return _FACES_BY_NAME[name]


def tiles(text: str) -> tuple[Tile, ...]:
    """The tiles of canonical text. For what people type, see `bot.reading`.

    >>> tiles("40m1z")
    (tile('4m'), tile('0m'), tile('1z'))
    """
    found: list[Tile] = []
    numbers: list[str] = []
    for character in text:
        if character in SUITS:
            found += [_FACES_BY_NAME[number + character] for number in numbers]
            numbers = []
        elif numbers and numbers[-1] == "r":
            numbers[-1] += character
        else:
            numbers.append(character)
    if numbers:
        raise KeyError("".join(numbers))
    return tuple(found)


def spell(row: Iterable[Tile]) -> str:
    """Canonical text for tiles, in the order given: the inverse of `tiles`.

    >>> spell(sorted(tiles("9s1m2m8sr7s")))
    '12mr789s'
    """
    text = last_suit = ""
    for each in row:
        number, suit = _SPELLINGS[each]
        text += number if suit == last_suit else last_suit + number
        last_suit = suit
    return text + last_suit


def distance(kind: Kind, other: Kind) -> int:
    """How many numbers apart two tiles are; tiles that cannot share a run are far apart."""
    related = kind // 9 == other // 9 and kind not in HONORS
    return abs(kind - other) if related or kind == other else 9


def count_kinds(row: Iterable[Tile]) -> Counts:
    counts = [0] * len(KINDS)
    for each in row:
        counts[each.kind] += 1
    return counts


def kinds_in_play(players: int) -> tuple[Kind, ...]:
    return tuple(kind for kind in KINDS if players == 4 or kind not in MIDDLE_MAN)


def full_set(
    red_fives: tuple[int, int, int], other_reds: Iterable[Kind] = (), players: int = 4
) -> list[Tile]:
    """Every tile in order: so many fives red in man, pin and sou, and one of each other red."""
    reds = dict(zip(FIVES, red_fives, strict=True)) | dict.fromkeys(other_reds, 1)
    return [
        Tile(kind, copy >= reds.get(kind, 0))
        for kind in kinds_in_play(players)
        for copy in range(COPIES)
    ]


_DORA_CYCLES = (range(9), range(9, 18), range(18, 27), range(EAST, HAKU), range(HAKU, CHUN + 1))
_NEXT = tuple(kind for cycle in _DORA_CYCLES for kind in (*cycle[1:], cycle[0]))
_DORA = {4: _NEXT, 3: (MIDDLE_MAN.stop, *_NEXT[1:])}


def dora_of(indicator: Kind, players: int) -> Kind:
    """The next kind round among those in play.

    >>> [Tile(dora_of(tile("1m").kind, players)) for players in (4, 3)]
    [tile('2m'), tile('9m')]
    """
    return _DORA[players][indicator]


def indicator_of(dora: Kind, players: int) -> Kind:
    """A dora that is not in play gets an indicator that is not in play either."""
    return _DORA[players].index(dora) if dora in _DORA[players] else dora
