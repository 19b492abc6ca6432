"""The ways in which a hand can end. Seats count from 0 in turn order."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from bot.riichi.rules import Pao


class Liability(NamedTuple):
    """`seat` fed the meld that decided `yaku`, which is worth so many `yakuman` (pao)."""

    seat: int
    yaku: Pao
    yakuman: int = 1


class Win(NamedTuple):
    """`source` dealt in, or is `seat` on a tsumo. `base` is a `Score`'s, or from `base_points`."""

    seat: int
    source: int
    base: int
    liabilities: Sequence[Liability] = ()


class Draw(NamedTuple):
    """The wall ran out, with these seats tenpai, and these owed a nagashi mangan."""

    tenpai: Sequence[int] = ()
    nagashi: Sequence[int] = ()


class Abort(NamedTuple):
    """An abortive draw: nobody pays, and the same dealer deals again."""


class Chombo(NamedTuple):
    """The hand is void, and these seats pay for it."""

    offenders: Sequence[int]


Ending: TypeAlias = Win | list[Win] | Draw | Abort | Chombo
