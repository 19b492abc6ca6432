"""What a player can choose to do."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.riichi.tiles import NORTH, Tile, spell, tile, tiles


class Move(StrEnum):
    """What an action does."""

    DISCARD = auto()
    RIICHI = auto()
    CLOSED_KAN = auto()
    ADDED_KAN = auto()
    KITA = auto()
    TSUMO = auto()
    NINE_TERMINALS = auto()
    CHI = auto()
    PON = auto()
    OPEN_KAN = auto()
    RON = auto()
    PASS = auto()


DISCARDS = frozenset({Move.DISCARD, Move.RIICHI})
CALLS = frozenset({Move.CHI, Move.PON, Move.OPEN_KAN})
WINS = frozenset({Move.TSUMO, Move.RON})
CLAIMS = CALLS | {Move.RON, Move.PASS}


class Action(NamedTuple):
    """One choice, whole: a riichi includes its discard.

    `tile` is the one discarded, claimed or added to a pon. `consumed` is sorted: the tiles that a
    call or a closed kan takes from the hand. The other moves need neither.
    """

    move: Move
    tile: Tile | None = None
    consumed: tuple[Tile, ...] = ()
    tsumogiri: bool = False

    @property
    def code(self) -> str:
        """A short, lasting name: `discard.3m`, `riichi.0p..drawn`, `chi.3m.40m`, `ron`."""
        parts = (self.move, self.tile or "", spell(self.consumed), "drawn" * self.tsumogiri)
        return ".".join(map(str, parts)).rstrip(".")

    @property
    def from_hand(self) -> tuple[Tile, ...]:
        """The tiles that it takes from the hand."""
        if self.move is Move.KITA:
            return (Tile(NORTH),)
        return self.consumed or ((self.tile,) if self.tile else ())

    @classmethod
    def from_code(cls, code: str) -> Self:
        move, named, consumed, drawn = [*code.split("."), "", "", ""][:4]
        return cls(Move(move), tile(named) if named else None, tiles(consumed), bool(drawn))


PASS = Action(Move.PASS)
RON = Action(Move.RON)
TSUMO = Action(Move.TSUMO)
KITA = Action(Move.KITA)
NINE_TERMINALS = Action(Move.NINE_TERMINALS)


@dataclass(frozen=True, slots=True)
class Offer:
    """A tile that others may claim: `seat` discarded it, extracted it, or is using it for a kan."""

    seat: int
    tile: Tile
    move: Move
    """`DISCARD`, `KITA`, `ADDED_KAN` or `CLOSED_KAN`."""
    order: int
    last: bool
    """The wall was empty."""


@dataclass(frozen=True, slots=True)
class Decision:
    """A question for one seat: a claim on `offer` if there is one, or else its turn.

    `id` grows through a game and follows from public moves alone. `fouls` are those of the
    `actions` that would be punished, so it is empty unless fouls are penalised.
    """

    id: int
    seat: int
    actions: tuple[Action, ...]
    fouls: frozenset[Action] = frozenset()
    offer: Offer | None = None

    @property
    def fair(self) -> tuple[Action, ...]:
        """The actions that are no foul."""
        return tuple(action for action in self.actions if action not in self.fouls)

    @property
    def fallback(self) -> Action:
        """What an absent player does: win, or else pass, or else discard the drawn tile."""
        fair = self.fair
        for action in (TSUMO, RON, PASS):
            if action in fair:
                return action
        discards = [action for action in fair or self.actions if action.move is Move.DISCARD]
        return max(discards, key=lambda action: (action.tsumogiri, action.tile))
