"""Tiles and phrases side by side."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from bot.riichi.game.perspective import side_of
from bot.riichi.hand import Hand, Meld
from bot.riichi.tiles import Kind, Tile
from bot.text.words import Words

Names: TypeAlias = Sequence[str]

DORA_MARK = "★"
ARROWS = ("⬇️", "➡️", "⬆️", "⬅️")


def placed_names(names: Names, seat: int = 0) -> list[str]:
    """Each name after an arrow to its side of the picture, which has `seat` at the bottom."""
    return [
        f"{ARROWS[side_of(other, seat, len(names))]}\N{NO-BREAK SPACE}{name}"
        for other, name in enumerate(names)
    ]


def dotted(*parts: str) -> str:
    """Phrases on one line, without those that are empty."""
    return " · ".join(filter(None, parts))


def face(say: Words, tile: Tile, dora: Collection[Kind] = ()) -> str:
    """A tile as one word: in a row, "red 5m" would read as a red dragon and a five."""
    name = say("game-red-tile", tile=Tile(tile.kind)) if tile.red else say.tile(tile)
    return name + DORA_MARK * (tile.kind in dora)


def row(say: Words, tiles: Iterable[Tile], dora: Collection[Kind] = ()) -> str:
    return " ".join(face(say, tile, dora) for tile in tiles)


def meld_row(say: Words, melds: Iterable[Meld], dora: Collection[Kind] = ()) -> str:
    """Open melds in round brackets and closed kans in square ones, as in the notation."""
    return " ".join(
        ("({})" if meld.is_open else "[{}]").format(row(say, meld.tiles, dora)) for meld in melds
    )


def hand_row(say: Words, hand: Hand, dora: Collection[Kind] = ()) -> str:
    """The tile drawn or won on stands apart."""
    apart = f"+ {face(say, hand.winning, dora)}" if hand.winning else ""
    kita = say("game-kita", count=hand.kita) if hand.kita else ""
    parts = (row(say, hand.concealed, dora), apart, meld_row(say, hand.melds, dora))
    return dotted(" ".join(filter(None, parts)), kita)
