"""Hands on as many lines as keep their tiles large on a phone."""

from collections.abc import Sequence
from itertools import accumulate

from bot.render.layout import balance, column, row
from bot.render.palette import Sprite
from bot.riichi.tiles import Tile

GAP = 18
LINE = 640
"""The widest that anything is set: ten large tiles, in up to three groups."""


def wrapped(
    tiles: Sequence[Tile],
    faces: Sequence[Sprite],
    apart: Sprite | None = None,
    melds: Sequence[Sprite] = (),
    width: int = LINE,
) -> Sprite:
    """The faces of a hand's tiles, any tile that stands apart, and its melds.

    Tiles too many for a line are parted between suits if they can be, or else between numbers.
    """

    def tail(start: int) -> Sprite:
        rest = row(faces[start:])
        return row([rest, apart] if rest.width else [apart], GAP) if apart else rest

    def harm(cut: int) -> tuple[bool, int, bool, bool, int]:
        first = ends[cut - 1]
        second = ends[-1] - first + beside
        before, after = tiles[cut - 1], tiles[cut]
        same = before.suit == after.suit, before.kind == after.kind
        return first > width, max(0, second - width), *same, abs(first - second)

    ends = [*accumulate(face.width for face in faces)]
    beside = sum(GAP + part.width for part in (apart, *melds) if part)
    if not ends or ends[-1] + (GAP + apart.width if apart else 0) <= width:
        whole = tail(0)
        return balance([whole, *melds] if whole.width else melds, width, GAP)
    cut = min(range(1, len(tiles)), key=harm)
    return column([row(faces[:cut]), balance([tail(cut), *melds], width, GAP)], 12)
