"""A hand in the builder: what has been tapped so far, and which screen shows it."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self, TypeAlias

from bot.errors import RefusalError
from bot.reading.hands import Assumption
from bot.riichi.hand import Hand, Meld
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile
from cogs.score.query import Query, pack_meld, pack_tiles, unpack_meld, unpack_tiles

PREFIX = "build"
_PIECES = re.compile("[01][A-Za-z]{3}|[234][A-Za-z]{4}|.")
_EMPTY = Query(Hand(()), False, frozenset({Assumption.SEAT, Assumption.ROUND}))

Piece: TypeAlias = Tile | Meld


class Panel(StrEnum):
    TILES = "t"
    CHI = "c"
    PON = "p"
    OPEN_KAN = "k"
    CLOSED_KAN = "a"
    DORA = "d"
    URA = "u"
    DETAILS = "e"
    ANSWER = "s"
    CARD = "g"


@dataclass(frozen=True)
class Builder:
    """`pieces` are in the order tapped, for Undo. `rest` is the query without them."""

    pieces: tuple[Piece, ...] = ()
    rest: Query = _EMPTY
    panel: Panel = Panel.TILES
    second_page: bool = False

    @classmethod
    def editing(cls, query: Query, panel: Panel) -> Self:
        pieces: tuple[Piece, ...] = (*query.typed.melds, *query.typed.concealed)
        return cls(pieces, query.stating(concealed=(), melds=()), panel)

    @property
    def query(self) -> Query:
        return self.rest.stating(
            concealed=tuple(sorted(each for each in self.pieces if isinstance(each, Tile))),
            melds=tuple(each for each in self.pieces if isinstance(each, Meld)),
        )

    def hand(self, rules: Rules) -> Hand:
        return self.query.hand(rules)

    def at(self, panel: Panel) -> Self:
        return replace(self, panel=panel)

    def back(self) -> Self:
        """Where a change ends: a guess returns to its card, and any other hand is answered."""
        return self.at(Panel.CARD if self.rest.pending else Panel.ANSWER)

    def stating(self, *settled: Assumption, **changes: Any) -> Self:
        return replace(self, rest=self.rest.stating(*settled, **changes))

    def in_riichi(self, riichi: bool) -> Self:
        return replace(self, rest=replace(self.rest, riichi=riichi))

    def adding(self, piece: Piece) -> Self:
        added = replace(self, pieces=(*self.pieces, piece), panel=Panel.TILES)
        return added.in_riichi(False) if isinstance(piece, Meld) and piece.is_open else added

    def without(self, *gone: Piece) -> Self:
        """Of pieces that are alike, the last goes."""
        pieces = list(reversed(self.pieces))
        for piece in gone:
            pieces.remove(piece)
        return replace(self, pieces=tuple(reversed(pieces)))

    def swapping(self, old: Tile, new: Tile) -> Self:
        """With one tile, wherever it is, changed for another of its kind."""
        for place, piece in enumerate(self.pieces):
            changed: Piece = new
            if isinstance(piece, Meld) and old in piece.tiles:
                row = list(piece.tiles)
                row[row.index(old)] = new
                changed = replace(piece, tiles=tuple(sorted(row)))
            elif piece != old:
                continue
            return replace(self, pieces=(*self.pieces[:place], changed, *self.pieces[place + 1 :]))
        return self.stating(winning=new)

    def pack(self) -> str:
        pieces = "".join(
            pack_meld(each) if isinstance(each, Meld) else pack_tiles([each])
            for each in self.pieces
        )
        return (
            f"{self.panel.upper() if self.second_page else self.panel}{pieces}-{self.rest.pack()}"
        )

    @classmethod
    def unpack(cls, text: str) -> Self:
        head, _, rest = text.partition("-")
        try:
            pieces = tuple(
                unpack_meld(each) if each[1:] else unpack_tiles(each)[0]
                for each in _PIECES.findall(head[1:])
            )
            return cls(pieces, Query.unpack(rest), Panel(head[0].lower()), head[0].isupper())
        except (ValueError, IndexError):
            raise RefusalError("control-unknown") from None
