"""What happens in a game. Seats count in turn order, and tuples run by seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache
from typing import TypeAlias

from bot.riichi.hand import Hand, Meld
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoreboard.standings import Standing
from bot.riichi.scoring.result import Score
from bot.riichi.tiles import Tile


@dataclass(frozen=True, slots=True)
class HandStarted:
    """A hidden hand is empty, and so are the dice of a log, which does not give them."""

    header: Header
    hands: tuple[tuple[Tile, ...], ...]
    indicator: Tile
    dice: tuple[int, ...] = ()
    piles: bool = False


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    tile: Tile | None
    replacement: bool = False


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    tile: Tile
    tsumogiri: bool = False
    riichi: bool = False


@dataclass(frozen=True, slots=True)
class RiichiAccepted:
    seat: int


@dataclass(frozen=True, slots=True)
class Melded:
    """A chi, a pon or any kan."""

    seat: int
    meld: Meld


@dataclass(frozen=True, slots=True)
class Extracted:
    """A kita: a North is set aside."""

    seat: int


@dataclass(frozen=True, slots=True)
class IndicatorTurned:
    tile: Tile


@dataclass(frozen=True, slots=True)
class Won:
    """`source` dealt in, or is `seat` on a tsumo. `liable` pay under pao."""

    seat: int
    source: int
    hand: Hand
    score: Score
    deltas: tuple[int, ...]
    liable: tuple[int, ...] = ()


class DrawReason(StrEnum):
    EXHAUSTIVE = auto()
    NAGASHI = auto()
    NINE_TERMINALS = auto()
    FOUR_WINDS = auto()
    FOUR_RIICHI = auto()
    FOUR_KANS = auto()
    TRIPLE_RON = auto()

    @property
    def is_abort(self) -> bool:
        return self not in (DrawReason.EXHAUSTIVE, DrawReason.NAGASHI)


@dataclass(frozen=True, slots=True)
class HandDrawn:
    """`seats` earned the nagashi, or declared the abort. `shown` is what each laid face up."""

    reason: DrawReason
    deltas: tuple[int, ...] = ()
    seats: tuple[int, ...] = ()
    tenpai: tuple[int, ...] = ()
    shown: tuple[tuple[Tile, ...], ...] = ()


class Foul(StrEnum):
    FALSE_TSUMO = auto()
    FALSE_RON = auto()
    NOTEN_RIICHI = auto()
    SWAP_CALL = auto()
    TIMEOUT = auto()


class Penalty(StrEnum):
    CHOMBO = auto()
    DEAD_HAND = auto()
    STICK = auto()


@dataclass(frozen=True, slots=True)
class Fouled:
    """A chombo ends the hand, and shows the offender's tiles."""

    seat: int
    foul: Foul
    penalty: Penalty
    deltas: tuple[int, ...] = ()
    shown: tuple[Tile, ...] = ()


@dataclass(frozen=True, slots=True)
class HandEnded:
    """Where the points lie, with the riichi sticks of a hand void by chombo handed back."""

    scores: tuple[int, ...]
    sticks: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    standings: tuple[Standing, ...]


Event: TypeAlias = (
    HandStarted
    | Drew
    | Discarded
    | RiichiAccepted
    | Melded
    | Extracted
    | IndicatorTurned
    | Won
    | HandDrawn
    | Fouled
    | HandEnded
    | GameEnded
)


_AUTOMATIC = (Drew, RiichiAccepted, IndicatorTurned)


@cache
def _hidden_draw(seat: int, replacement: bool) -> Drew:
    return Drew(seat, None, replacement)


def seen_by(event: Event, seat: int | None) -> Event:
    """The event without the tiles that are hidden from a seat, or from spectators."""
    if isinstance(event, HandStarted):
        hands = tuple(hand if owner == seat else () for owner, hand in enumerate(event.hands))
        return replace(event, hands=hands)
    if isinstance(event, Drew) and event.seat != seat:
        return _hidden_draw(event.seat, event.replacement)
    return event


def announced(events: Sequence[Event], seat: int | None = None) -> list[Event]:
    """What a seat, or spectators, may be told so far.

    A draw, a riichi stick or a new indicator would reveal that nobody is considering a claim. So
    only the player who has drawn is told of them before the next move.
    """
    return [seen_by(event, seat) for event in events[: announced_count(events, seat)]]


def announced_count(events: Sequence[Event], seat: int | None) -> int:
    end = len(events)
    if not (end and isinstance(last := events[-1], Drew) and last.seat == seat):
        while end and isinstance(events[end - 1], _AUTOMATIC):
            end -= 1
    return end
