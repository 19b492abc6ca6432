"""Shanten, waits and useful tiles.

Every function takes the counts of the concealed tiles alone; their number implies the melds.
"""

from typing import NamedTuple

from xiangting import PlayerCount, calculate_necessary_tiles, calculate_replacement_number

from bot.riichi.tiles import COPIES, KINDS, Counts, Kind

COMPLETE = -1
TENPAI = 0


class Progress(NamedTuple):
    shanten: int
    useful: tuple[Kind, ...]
    """The draws that lower the shanten: at tenpai, the waits."""

    def live(self, seen: Counts) -> int:
        """How many useful tiles remain, given those in sight, one's own included."""
        return sum(COPIES - seen[kind] for kind in self.useful)


def shanten(counts: Counts) -> int:
    """Tiles short of tenpai: 0 when waiting, -1 when complete."""
    return calculate_replacement_number(counts, PlayerCount.FOUR) - 1


def progress(counts: Counts) -> Progress:
    """Where a hand that is about to draw stands."""
    replacements, flags = calculate_necessary_tiles(counts, PlayerCount.FOUR)
    return Progress(replacements - 1, tuple(kind for kind in KINDS if flags >> kind & 1))


def discard_table(counts: Counts) -> dict[Kind, Progress]:
    """Where each possible discard leaves a hand that has drawn."""
    table = {}
    for kind in KINDS:
        if counts[kind]:
            rest = counts.copy()
            rest[kind] -= 1
            table[kind] = progress(rest)
    return table


def waits(counts: Counts) -> tuple[Kind, ...]:
    """The kinds that complete the hand; none unless it is tenpai."""
    standing = progress(counts)
    return standing.useful if standing.shanten == TENPAI else ()
