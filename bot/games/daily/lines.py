"""Comparing the line that a try took with another's, or with typed tiles."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from bot.riichi.game.codec import Json
from bot.riichi.game.events import Discarded, Drew, Event, HandStarted, Melded
from bot.riichi.hand import Hand, Meld
from bot.riichi.tiles import Kind

_TELLING = 10
"""So many tiles in common are no chance."""


def events_shared(ours: Sequence[Json], theirs: Sequence[Json]) -> int | None:
    """None if all are. It makes no difference which of two like tiles was discarded."""
    either = {"tsumogiri": None}
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((count for count, (a, b) in pairs if a | either != b | either), None)


def was_held(typed: Hand, events: Sequence[Event], seats: Container[int]) -> bool:
    """Whether one of these seats held most of the typed tiles at once, melds included."""
    kinds = Counter(each.kind for each in typed.tiles)
    return any(
        seat in seats and (kinds & held).total() >= _TELLING for seat, held in _hands(events)
    )


def _hands(events: Sequence[Event]) -> Iterator[tuple[int, Counter[Kind]]]:
    hands: list[Counter[Kind]] = []
    for event in events:
        match event:
            case HandStarted():
                hands = [Counter(each.kind for each in hand) for hand in event.hands]
                yield from enumerate(hands)
            case Discarded(seat, tile):
                hands[seat][tile.kind] -= 1
            case Drew(seat, gained) | Melded(seat, Meld(called=gained, added=None)) if gained:
                hands[seat][gained.kind] += 1
                yield seat, hands[seat]
