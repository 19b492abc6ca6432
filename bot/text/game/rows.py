"""Tiles and phrases side by side."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from bot.riichi.hand import Meld
from bot.riichi.tiles import Tile
from bot.text.words import Words

Names: TypeAlias = Sequence[str]


def dotted(*parts: str) -> str:
    """Phrases on one line, without those that are empty."""
    return " · ".join(filter(None, parts))


def face(say: Words, tile: Tile) -> str:
    """A tile as one word: in a row, "red 5m" would read as a red dragon and a five."""
    return say("game-red-five", tile=Tile(tile.kind)) if tile.red else say.tile(tile)


def row(say: Words, tiles: Iterable[Tile]) -> str:
    return " ".join(face(say, tile) for tile in tiles)


def meld_row(say: Words, melds: Iterable[Meld]) -> str:
    """Open melds in round brackets and closed kans in square ones, as in the notation."""
    return " ".join(
        ("({})" if meld.is_open else "[{}]").format(row(say, meld.tiles)) for meld in melds
    )


def hand_row(
    say: Words, concealed: Iterable[Tile], melds: Iterable[Meld], apart: Tile | None = None
) -> str:
    """`apart` is the tile drawn or won on."""
    parts = (row(say, concealed), f"+ {face(say, apart)}" if apart else "", meld_row(say, melds))
    return " ".join(filter(None, parts))
