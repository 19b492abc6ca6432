"""One seat's tiles and standing within a hand."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.riichi.game.events import Foul
from bot.riichi.game.view import Furiten, RiverTile
from bot.riichi.hand import Condition, Meld, MeldType
from bot.riichi.tiles import Kind, Tile


@dataclass(slots=True)
class Player:
    """Where the hand is hidden from whoever follows the game, `concealed` stays empty."""

    seat: int
    score: int
    concealed: list[Tile]
    drawn: Tile | None = None
    melds: list[Meld] = field(default_factory=list)
    last_kan: Meld | None = None
    river: list[RiverTile] = field(default_factory=list)
    waits: tuple[Kind, ...] = ()
    passed: dict[Kind, int] = field(default_factory=dict)
    """The waits that others have offered, and the move at which each first did."""
    riichi: Condition | None = None
    deposited: bool = False
    ippatsu: bool = False
    dead: bool = False
    deferred_foul: Foul | None = None
    shown: tuple[Tile, ...] = ()

    @property
    def held(self) -> list[Tile]:
        return self.concealed if self.drawn is None else [*self.concealed, self.drawn]

    @property
    def is_closed(self) -> bool:
        return not any(meld.is_open for meld in self.melds)

    @property
    def kans(self) -> int:
        return sum(meld.is_kan for meld in self.melds)

    @property
    def pons(self) -> dict[Kind, Meld]:
        return {meld.kind: meld for meld in self.melds if meld.type is MeldType.PON}

    def give_up(self, tiles: Iterable[Tile]) -> None:
        """Take the drawn tile into the hand, and these out of it."""
        if self.concealed:
            if self.drawn is not None:
                insort(self.concealed, self.drawn)
            for tile in tiles:
                self.concealed.remove(tile)
        self.drawn = None

    def furiten(self, before: float) -> tuple[Furiten | None, tuple[Kind, ...]]:
        """Why a ron is barred, and by which waits, going by the tiles passed before that move."""
        discarded = {each.tile.kind for each in self.river}
        if kinds := tuple(wait for wait in self.waits if wait in discarded):
            return Furiten.DISCARD, kinds
        if kinds := tuple(wait for wait, order in self.passed.items() if order < before):
            return (Furiten.RIICHI if self.riichi else Furiten.TEMPORARY), kinds
        return None, ()
