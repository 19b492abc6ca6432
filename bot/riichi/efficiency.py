"""Shanten, waits and useful tiles.

Every function takes the counts of the concealed tiles alone; their number implies the melds.
With `identical_pairs`, four of a kind may be two of seven pairs. With three `players`, 2m to
8m are never useful, and may not be held.
"""

from collections.abc import Sequence
from typing import NamedTuple

from xiangting import (
    PlayerCount,
    calculate_necessary_tiles,
    calculate_replacement_number,
    calculate_unnecessary_tiles,
)

from bot.riichi.tiles import COPIES, KINDS, Counts, Kind

COMPLETE = -1
TENPAI = 0
_FOUR = PlayerCount.FOUR
_PLAYERS = {3: PlayerCount.THREE, 4: _FOUR}


class Progress(NamedTuple):
    shanten: int
    useful: tuple[Kind, ...]
    """The draws that lower the shanten: at tenpai, the waits."""

    def live(self, seen: Counts) -> int:
        """How many useful tiles remain, given those in sight, one's own included."""
        return sum(COPIES - seen[kind] for kind in self.useful)


def shanten(counts: Counts, *, identical_pairs: bool = False, players: int = 4) -> int:
    """Tiles short of tenpai: 0 when waiting, -1 when complete."""
    usual = calculate_replacement_number(counts, _PLAYERS[players]) - 1
    return min(usual, _any_pairs_shanten(counts)) if _may_pair(counts, identical_pairs) else usual


def progress(counts: Counts, *, identical_pairs: bool = False, players: int = 4) -> Progress:
    """Where a hand that is about to draw stands."""
    replacements, flags = calculate_necessary_tiles(counts, _PLAYERS[players])
    usual = replacements - 1
    if _may_pair(counts, identical_pairs) and (by_pairs := _any_pairs_shanten(counts)) <= usual:
        unpaired = sum(1 << kind for kind in KINDS if counts[kind] % 2)
        usual, flags = by_pairs, (flags | unpaired if by_pairs == usual else unpaired)
    return Progress(usual, tuple(kind for kind in KINDS if flags >> kind & 1))


def waits(counts: Counts, *, identical_pairs: bool = False) -> tuple[Kind, ...]:
    """The kinds that complete the hand; none unless it is tenpai. Alike for three players or four.

    >>> from bot.riichi.tiles import Tile, count_kinds, tiles
    >>> [Tile(kind) for kind in waits(count_kinds(tiles("23456p11s")))]
    [tile('1p'), tile('4p'), tile('7p')]
    """
    # Most hands are not tenpai, and listing their useful tiles costs more than finding that out.
    if shanten(counts, identical_pairs=identical_pairs) != TENPAI:
        return ()
    return progress(counts, identical_pairs=identical_pairs).useful


# xiangting declares a list, but takes any sequence, and reads bytes fastest.
def useful_bits(counts: Sequence[int]) -> tuple[int, int]:
    """The shanten and the useful draws, one bit a kind: `progress` for those who search."""
    replacements, flags = calculate_necessary_tiles(counts, _FOUR)  # type: ignore[arg-type]
    return replacements - 1, flags


def spare_bits(counts: Sequence[int]) -> int:
    """The kinds that can be given up without raising the shanten, one bit each."""
    return calculate_unnecessary_tiles(counts, _FOUR)[1]  # type: ignore[arg-type]


def _may_pair(counts: Counts, identical_pairs: bool) -> bool:
    return identical_pairs and sum(counts) >= 13


def _any_pairs_shanten(counts: Counts) -> int:
    return 6 - sum(count // 2 for count in counts)
