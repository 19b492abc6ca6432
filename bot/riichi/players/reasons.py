"""Why a move was made, as ids and numbers."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.riichi.game.actions import Action
from bot.riichi.tiles import Tile

_MOST_REASONS = 4


class Why(StrEnum):
    """Each comment names the fields of `Reason` that go with it."""

    WIN = auto()
    NINE_TERMINALS = auto()
    FORCED = auto()

    EFFICIENCY = auto()  # shanten, count of live useful tiles
    TENPAI = auto()  # count of live winning tiles
    VALUE = auto()  # points
    TOWARD_YAKU = auto()  # yaku

    RIICHI = auto()  # count of live winning tiles, points
    DAMATEN = auto()  # points
    NO_RIICHI = auto()  # count of live winning tiles

    PUSH = auto()  # seat, percent
    FOLD = auto()  # seat
    GENBUTSU = auto()  # tile, seat
    SUJI = auto()  # tile, seat
    WALL = auto()  # tile, seat
    SEEN_HONOR = auto()  # tile, count in sight
    RISK = auto()  # tile, percent

    CALL = auto()  # shanten
    CALL_FOR_TENPAI = auto()
    KAN = auto()
    NO_KAN = auto()
    KITA = auto()
    PASS_NO_YAKU = auto()
    PASS_NO_GAIN = auto()
    PASS_STAY_CLOSED = auto()
    PASS_DANGER = auto()  # seat

    PROTECT_PLACE = auto()  # count: the place, from 1
    CHASE_PLACE = auto()  # points behind the next place


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    tile: Tile | None = None
    seat: int | None = None
    shanten: int | None = None
    count: int | None = None
    points: int | None = None
    percent: int | None = None
    yaku: str | None = None


@dataclass(frozen=True, slots=True)
class Advice:
    """A move and its reasons, the weightiest first."""

    action: Action
    reasons: tuple[Reason, ...]


def because(action: Action, *reasons: Reason | None) -> Advice:
    """A decision with the first few of the reasons that apply."""
    return Advice(action, tuple(filter(None, reasons))[:_MOST_REASONS])


def speed(shanten: int, live: int) -> Reason:
    """How near a hand is to winning."""
    if shanten:
        return Reason(Why.EFFICIENCY, shanten=shanten, count=live)
    return Reason(Why.TENPAI, count=live)
