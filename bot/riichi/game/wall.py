"""The wall, the dice, and who sits where."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import Self

from bot.riichi.hand import HAND_SIZE
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, Tile, kinds_in_play, tiles

MAX_KANS = 4
_BLOCK = 4
_DEAD = 14
_SIZES = {players: COPIES * len(kinds_in_play(players)) for players in (3, 4)}
_PLAYERS = {size: players for players, size in _SIZES.items()}

# Where each part of the dead wall starts, counting back from the end.
_REPLACEMENTS = -_DEAD
_INDICATORS = _REPLACEMENTS + MAX_KANS
_URA = _INDICATORS + MAX_KANS + 1


def draws_in_a_hand(players: int) -> int:
    """70 for four and 55 for three, replacement tiles included."""
    return _SIZES[players] - _DEAD - players * HAND_SIZE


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
        """Build a wall before each player, roll the dice, and break where they say."""
        built = list(rules.tile_set)
        rng.shuffle(built)
        dice, side = _roll(rng), len(built) // rules.players
        # Tiles are taken clockwise, against the order of play, and a stack is two tiles.
        start = (-_counted_seat(dice, rules.players) * side + 2 * sum(dice)) % len(built)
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
        players, places = rules.players, range(len(rules.tile_set))
        live = places[players * HAND_SIZE : _REPLACEMENTS]
        parts = [
            *((_dealt_to(seat, dealer, players), hand) for seat, hand in enumerate(hands)),
            (live, draws),
            ([*places[_REPLACEMENTS:_INDICATORS], *live[::-1][:COPIES]], replacements),
            (places[_INDICATORS:_URA], indicators),
            (places[_URA:], ura),
        ]
        placed = {at: tile for part, row in parts for at, tile in zip(part, row, strict=False)}
        spare = Counter(rules.tile_set)
        spare.subtract(placed.values())
        if short := -spare:
            raise ValueError(f"more copies than the set has: {list(short)}")
        # One copy of each kind at a time, so that filled hands are not made of kans.
        filler = (tile for copy in range(COPIES) for tile, left in spare.items() if left > copy)
        return cls(tuple(placed.get(at) or next(filler) for at in places), piles=piles)

    @classmethod
    def from_text(cls, text: str, dice: Sequence[int] = (), *, piles: bool = False) -> Self:
        return cls(tiles(text), tuple(dice), piles)

    @property
    def text(self) -> str:
        return "".join(map(str, self.tiles))

    @property
    def players(self) -> int:
        return _PLAYERS[len(self.tiles)]

    @property
    def live(self) -> tuple[Tile, ...]:
        return self.tiles[self.players * HAND_SIZE : _REPLACEMENTS]

    @property
    def replacements(self) -> tuple[Tile, ...]:
        return self.tiles[_REPLACEMENTS:_INDICATORS]

    def fingerprint(self, salt: str) -> str:
        """Shown at the deal, this proves afterwards that the wall was never changed."""
        return sha256(f"{salt}:{self.text}".encode()).hexdigest()

    def hands(self, dealer: int) -> tuple[tuple[Tile, ...], ...]:
        return tuple(
            tuple(sorted(self.tiles[at] for at in _dealt_to(seat, dealer, self.players)))
            for seat in range(self.players)
        )

    def indicator(self, index: int) -> Tile:
        return self.tiles[_INDICATORS + index]

    def ura(self, count: int) -> tuple[Tile, ...]:
        return self.tiles[_URA:][:count]


class LiveWall:
    """The tiles still to be drawn. Without piles, every seat draws from the same row."""

    def __init__(self, wall: Wall, dealer: int) -> None:
        count = wall.players if wall.piles else 1
        self._dealer = dealer
        self._piles = [deque(wall.live[turn::count]) for turn in range(count)]
        self._replacements = deque(wall.replacements)

    def pile(self, seat: int) -> deque[Tile]:
        return self._piles[(seat - self._dealer) % len(self._piles)]

    def draw(self, seat: int, *, replacement: bool = False) -> Tile:
        """The next tile of its row, or if that is used up the bottom of the first tallest pile."""
        row = self._replacements if replacement else self.pile(seat)
        return row.popleft() if row else max(self._piles, key=len).pop()


def draw_seats(rng: Random, players: int) -> tuple[list[int], tuple[int, ...]]:
    """Which entrant takes each seat, first dealer first, and the dice that chose that dealer."""
    lots = rng.sample(range(players), players)
    dice = _roll(rng)
    dealer = _counted_seat(dice, players)
    return lots[dealer:] + lots[:dealer], dice


def _roll(rng: Random) -> tuple[int, ...]:
    return rng.randint(1, 6), rng.randint(1, 6)


def _counted_seat(dice: Sequence[int], players: int) -> int:
    """Where a count round the table ends, the thrower being one."""
    return (sum(dice) - 1) % players


def _dealt_to(seat: int, dealer: int, players: int) -> list[int]:
    turn = (seat - dealer) % players
    singles = players * (HAND_SIZE - 1)
    blocks = range(turn * _BLOCK, singles, players * _BLOCK)
    return [*(start + offset for start in blocks for offset in range(_BLOCK)), singles + turn]
