"""Whether typed tiles are a hand in disguise."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from bot.riichi.hand import Hand
from bot.riichi.tiles import EAST, Tile, count_kinds

_TELLING = 7
"""Fewer tiles than this turn up in other hands by chance."""


def resembles(typed: Hand, hand: Hand) -> bool:
    """Whether `typed` is most of `hand`, with its melds or without."""
    return any(
        _is_most_of(ours, theirs)
        for ours in {typed.held, typed.tiles}
        for theirs in {hand.held, hand.tiles}
    )


def shared(ours: Sequence[Tile], theirs: Sequence[Tile]) -> int:
    """The most tiles in common, once suits are swapped or mirrored and honors are renamed.

    >>> from bot.riichi.tiles import tiles
    >>> shared(tiles("1224m55z"), tiles("6889s11z")), shared(tiles("123m"), tiles("135m"))
    (6, 2)
    """
    (our_suits, our_honors), (their_suits, their_honors) = _parts(ours), _parts(theirs)
    return _common(our_honors, their_honors) + max(
        sum(
            max(_common(suit, other), _common(suit[::-1], other))
            for suit, other in zip(swapped, their_suits, strict=True)
        )
        for swapped in permutations(our_suits)
    )


def _is_most_of(typed: Sequence[Tile], held: Sequence[Tile]) -> bool:
    """Any two hands share half their tiles in some disguise, so a disguise may add few others."""
    as_typed = Counter(each.kind for each in typed) & Counter(each.kind for each in held)
    if as_typed.total() > _TELLING or as_typed.total() == len(held) == _TELLING:
        return True
    count = shared(typed, held)
    return 2 * count > len(held) and len(typed) - count <= max(0, len(typed) + 1 - _TELLING) // 2


def _parts(row: Sequence[Tile]) -> tuple[list[list[int]], list[int]]:
    counts = count_kinds(row)
    return [counts[one : one + 9] for one in range(0, EAST, 9)], sorted(counts[EAST:])


def _common(ours: list[int], theirs: list[int]) -> int:
    return sum(map(min, ours, theirs))
