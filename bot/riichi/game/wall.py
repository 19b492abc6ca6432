"""The wall, the dice, and who sits where."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import Self

from bot.riichi.hand import HAND_SIZE
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, KINDS, SEATS, Tile, full_set, tiles

MAX_KANS = 4
_SIZE = COPIES * len(KINDS)
_BLOCK = 4
_DEAD = 14

# Where each part starts, in drawing order.
_LIVE = SEATS * HAND_SIZE
_REPLACEMENTS = _SIZE - _DEAD
_INDICATORS = _REPLACEMENTS + MAX_KANS
_URA = _INDICATORS + MAX_KANS + 1

DRAWS = _REPLACEMENTS - _LIVE


@dataclass(frozen=True, slots=True)
class Wall:
    """Every tile of one deal, from the break onward.

    First the hands, dealt from the dealer in three blocks of four and then one each; then the
    live wall; then four replacement tiles, five indicators and five ura indicators.
    """

    tiles: tuple[Tile, ...]
    dice: tuple[int, ...] = ()
    piles: bool = False
    """The live wall is dealt round into a pile for each seat, so that no call shifts a draw."""

    @classmethod
    def shuffled(cls, rules: Rules, rng: Random, *, piles: bool = False) -> Self:
        """Build the four walls, roll the dice, and break where they say."""
        built = full_set(rules.red_fives)
        rng.shuffle(built)
        dice = _roll(rng)
        # Tiles are taken clockwise, against the order of play, and a stack is two tiles.
        start = (-_counted_seat(dice) * _SIZE // SEATS + 2 * sum(dice)) % _SIZE
        return cls((*built[start:], *built[:start]), dice, piles)

    @classmethod
    def arranged(
        cls,
        rules: Rules,
        *,
        dealer: int = 0,
        hands: Sequence[Sequence[Tile]] = (),
        draws: Sequence[Tile] = (),
        replacements: Sequence[Tile] = (),
        indicators: Sequence[Tile] = (),
        ura: Sequence[Tile] = (),
        piles: bool = False,
    ) -> Self:
        """A wall that yields these tiles. The rest of the set fills the gaps, always alike."""
        parts = [
            *((_dealt_to(seat, dealer), hand) for seat, hand in enumerate(hands)),
            (range(_LIVE, _REPLACEMENTS), draws),
            (range(_REPLACEMENTS, _INDICATORS), replacements),
            (range(_INDICATORS, _URA), indicators),
            (range(_URA, _SIZE), ura),
        ]
        placed = {at: tile for places, row in parts for at, tile in zip(places, row, strict=False)}
        spare = Counter(full_set(rules.red_fives))
        spare.subtract(placed.values())
        if short := -spare:
            raise ValueError(f"more copies than the set has: {list(short)}")
        # One copy of each kind at a time, so that filled hands are not made of kans.
        filler = (tile for copy in range(COPIES) for tile, left in spare.items() if left > copy)
        return cls(tuple(placed.get(at) or next(filler) for at in range(_SIZE)), piles=piles)

    @classmethod
    def from_text(cls, text: str, dice: Sequence[int] = ()) -> Self:
        return cls(tiles(text), tuple(dice))

    @property
    def text(self) -> str:
        return "".join(map(str, self.tiles))

    def fingerprint(self, salt: str) -> str:
        """Shown at the deal, this proves afterwards that the wall was never changed."""
        return sha256(f"{salt}:{self.text}".encode()).hexdigest()

    def hands(self, dealer: int) -> tuple[tuple[Tile, ...], ...]:
        return tuple(
            tuple(sorted(self.tiles[at] for at in _dealt_to(seat, dealer))) for seat in range(SEATS)
        )

    @property
    def live(self) -> tuple[Tile, ...]:
        return self.tiles[_LIVE:_REPLACEMENTS]

    def replacement(self, index: int) -> Tile:
        return self.tiles[_REPLACEMENTS + index]

    def indicator(self, index: int) -> Tile:
        return self.tiles[_INDICATORS + index]

    def ura(self, count: int) -> tuple[Tile, ...]:
        return self.tiles[_URA : _URA + count]


class LiveWall:
    """The tiles still to be drawn. Without piles, every seat draws from the same row."""

    def __init__(self, wall: Wall, dealer: int) -> None:
        count = SEATS if wall.piles else 1
        self._dealer = dealer
        self._piles = [deque(wall.live[turn::count]) for turn in range(count)]

    def pile(self, seat: int) -> deque[Tile]:
        return self._piles[(seat - self._dealer) % len(self._piles)]

    def draw(self, seat: int) -> Tile:
        """The top of the seat's pile, or else the bottom of the first of the tallest."""
        pile = self.pile(seat)
        return pile.popleft() if pile else max(self._piles, key=len).pop()


def draw_seats(rng: Random) -> tuple[list[int], tuple[int, ...]]:
    """Which entrant takes each seat, first dealer first, and the dice that chose that dealer."""
    lots = rng.sample(range(SEATS), SEATS)
    dice = _roll(rng)
    dealer = _counted_seat(dice)
    return lots[dealer:] + lots[:dealer], dice


def _roll(rng: Random) -> tuple[int, ...]:
    return rng.randint(1, 6), rng.randint(1, 6)


def _counted_seat(dice: Sequence[int]) -> int:
    """Where a count round the table ends, the thrower being one."""
    return (sum(dice) - 1) % SEATS


def _dealt_to(seat: int, dealer: int) -> list[int]:
    turn = (seat - dealer) % SEATS
    singles = _LIVE - SEATS
    blocks = range(turn * _BLOCK, singles, SEATS * _BLOCK)
    return [*(start + offset for start in blocks for offset in range(_BLOCK)), singles + turn]
