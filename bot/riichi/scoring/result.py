"""What the scorer says about a win."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from bot.riichi.tiles import Kind


class Shape(StrEnum):
    RUN = auto()
    TRIPLET = auto()
    KAN = auto()
    PAIR = auto()
    ORPHANS = auto()


class Group(NamedTuple):
    """One part of a reading. `kind` is its lowest tile's, and `melded` says it is on the table.

    A triplet completed by ron is neither `concealed` nor `melded`; a closed kan is both.
    """

    shape: Shape
    kind: Kind
    concealed: bool
    melded: bool


class Wait(StrEnum):
    TWO_SIDED = auto()
    EDGE = auto()
    CLOSED = auto()
    PAIR = auto()
    TWO_PAIRS = auto()


class Reading(NamedTuple):
    """One way to group a hand. The winning tile completed `groups[completed]`."""

    groups: tuple[Group, ...]
    completed: int
    wait: Wait


class FuReason(StrEnum):
    BASE = auto()
    SEVEN_PAIRS = auto()
    THIRTEEN_ORPHANS = auto()
    CLOSED_RON = auto()
    TSUMO = auto()
    OPEN_TRIPLET = auto()
    CONCEALED_TRIPLET = auto()
    RON_TRIPLET = auto()
    OPEN_KAN = auto()
    CLOSED_KAN = auto()
    DRAGON_PAIR = auto()
    SEAT_WIND_PAIR = auto()
    ROUND_WIND_PAIR = auto()
    DOUBLE_WIND_PAIR = auto()
    NORTH_PAIR = auto()
    EDGE_WAIT = auto()
    CLOSED_WAIT = auto()
    PAIR_WAIT = auto()
    OPEN_PINFU = auto()


class FuItem(NamedTuple):
    reason: FuReason
    fu: int
    group: Group | None = None


class Limit(StrEnum):
    MANGAN = auto()
    HANEMAN = auto()
    BAIMAN = auto()
    SANBAIMAN = auto()
    COUNTED_YAKUMAN = auto()
    YAKUMAN = auto()


class Payer(StrEnum):
    DISCARDER = auto()
    DEALER = auto()
    NON_DEALER = auto()
    LIABLE = auto()


class Payment(NamedTuple):
    """Each of `count` such payers hands over `points`, and `honba` on top."""

    payer: Payer
    count: int  # type: ignore[assignment]  # hides tuple.count, which nobody needs here
    points: int
    honba: int


class Score(NamedTuple):
    """`yaku` maps ids to han, or to multiples where `yakuman`, their sum, is above 0."""

    reading: Reading
    yaku: Mapping[str, int]
    dora: int
    red: int
    ura: int
    han: int
    fu: int
    fu_items: tuple[FuItem, ...]
    yakuman: int
    limit: Limit | None
    base: int
    payments: tuple[Payment, ...]
    points: int
    """The payments before honba and sticks."""
    total: int
    kita: int = 0
    """Extracted Norths. What indicators add to them is in `dora` and `ura`."""
