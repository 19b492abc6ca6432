"""A finished hand move by move."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bot.riichi.game.events import (
    Discarded,
    Drew,
    Event,
    Extracted,
    HandDrawn,
    HandEnded,
    HandStarted,
    Melded,
    Won,
)
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile

Stop: TypeAlias = HandStarted | Discarded | Melded | Extracted | HandEnded


@dataclass(frozen=True, slots=True)
class HandPosition:
    """The deal, a move or the end. `drawn` began the move, and `known` events lead up to here.

    `turn` is the length of the longest river. At the end, `outcome` is the first win or the draw.
    """

    event: Stop
    drawn: Tile | None
    turn: int
    known: int
    outcome: Won | HandDrawn | None = None

    @property
    def is_notable(self) -> bool:
        return not isinstance(self.event, Discarded) or self.event.riichi


class Playback:
    def __init__(self, events: Sequence[Event], rules: Rules) -> None:
        self._events, self._rules = events, rules
        self.positions: list[HandPosition] = []
        rivers, drawn = [0] * rules.players, None
        outcome = next((each for each in events if isinstance(each, Won | HandDrawn)), None)
        for known, event in enumerate(events, 1):
            if isinstance(event, Drew):
                drawn = event.tile
            elif isinstance(event, Stop):
                if isinstance(event, Discarded):
                    rivers[event.seat] += 1
                ended = outcome if isinstance(event, HandEnded) else None
                self.positions.append(HandPosition(event, drawn, max(rivers), known, ended))
                drawn = None

    def views(self, at: int, only: int | None = None) -> list[SeatView]:
        """Every seat's view of a position, or only that of the one seat whose tiles are known."""
        tracker = Tracker(self._rules)
        for event in self._events[: self.positions[at].known]:
            tracker.apply(event)
        return [tracker.view(seat) for seat in range(self._rules.players) if only in (None, seat)]

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    def after(self, known: int) -> int:
        """The first position that takes in more than so many events."""
        return bisect_right(self.positions, known, key=lambda position: position.known)

    def turns(self) -> dict[int, int]:
        """Where each turn begins."""
        starts: dict[int, int] = {}
        for at, position in enumerate(self.positions):
            starts.setdefault(position.turn, at)
        return starts

    def turn_before(self, at: int) -> int:
        return max((start for start in self.turns().values() if start < at), default=0)

    def turn_after(self, at: int) -> int:
        later = (start for start in self.turns().values() if start > at)
        return min(later, default=self.last)
