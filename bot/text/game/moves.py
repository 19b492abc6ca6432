"""What has happened in a hand, a line to a move."""

from itertools import dropwhile

from bot.riichi.game.events import (
    Discarded,
    Drew,
    Extracted,
    Fouled,
    HandDrawn,
    IndicatorTurned,
    Melded,
    Won,
)
from bot.riichi.game.perspective import View, dora_kinds, seat_of
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import Tile, dora_of
from bot.text.game.rows import Names, row
from bot.text.words import Words

_Told = Discarded | Melded | Extracted | IndicatorTurned | Won | HandDrawn | Fouled
"""The events worth a line. A draw is not: it goes without saying."""
_LONGEST_RECAP = 3


def recent_moves(
    say: Words, view: View, names: Names, start: int | None = None, limit: int = 8
) -> list[str]:
    """The last moves of `view.events[start:]`; by default, of those since the reader's discard.

    A player is told how many more there were.
    """
    seat = seat_of(view)
    if start is None:
        own = (
            index
            for index, event in enumerate(view.events, 1)
            if isinstance(event, Discarded) and event.seat == seat
        )
        start = max(own, default=0)
    told = [event for event in view.events[start:] if isinstance(event, _Told)]
    lines = [move_line(say, event, names) for event in told[-limit:]]
    if seat is not None and len(told) > limit:
        lines.insert(0, say("game-earlier-moves", count=len(told) - limit))
    return lines


def recap(say: Words, view: SeatView, names: Names, start: int) -> list[str]:
    """Beside a picture: the others' latest calls, riichi and fouls in `view.events[start:]`."""
    told: list[_Told] = []
    for event in view.events[start:]:
        match event:
            case Discarded(seat, riichi=True) | Melded(seat) if seat != view.seat:
                told.append(event)
            case Fouled() | IndicatorTurned():
                told.append(event)
    # A riichi is never crowded out.
    latest = told[-_LONGEST_RECAP:]
    kept = [each for each in told[:-_LONGEST_RECAP] if isinstance(each, Discarded)] + latest
    return [move_line(say, event, names) for event in kept]


def played_for(say: Words, view: SeatView, start: int, told: Tile | None = None) -> str:
    """The reader's discards in `view.events[start:]`, unless the only one is `told` elsewhere."""
    discards = [each for each in view.events[start:] if isinstance(each, Discarded)]
    tiles = [each.tile for each in discards if each.seat == view.seat]
    return "" if tiles in ([], [told]) else say("screen-played-for-you", tiles=row(say, tiles))


def riichi_draws(say: Words, view: SeatView) -> str:
    """What the reader drew after declaring riichi, when the hand played itself."""
    since = dropwhile(
        lambda event: (
            not (isinstance(event, Discarded) and event.riichi and event.seat == view.seat)
        ),
        view.events,
    )
    draws = [event.tile for event in since if isinstance(event, Drew) and event.tile]
    return say("game-riichi-draws", tiles=row(say, draws, dora_kinds(view.table))) if draws else ""


def move_line(say: Words, event: _Told, names: Names) -> str:
    match event:
        case Discarded(seat, tile, riichi=True):
            return say("game-declares-riichi", name=names[seat], tile=tile)
        case Discarded(seat, tile, tsumogiri):
            message = "game-discards-drawn" if tsumogiri else "game-discards"
            return say(message, name=names[seat], tile=tile)
        case Melded(seat, meld):
            tile = meld.added or meld.called or Tile(meld.kind)
            tiles = row(say, meld.tiles)
            return say(f"game-melds-{meld.type}", name=names[seat], tile=tile, tiles=tiles)
        case Extracted(seat):
            return say("game-extracts", name=names[seat])
        case IndicatorTurned(tile):
            return say("game-new-dora", dora=Tile(dora_of(tile.kind, len(names))), indicator=tile)
        case Won(seat, source, hand):
            message = "game-wins-tsumo" if hand.tsumo else "game-wins-ron"
            return say(message, name=names[seat], tile=hand.winning, source=names[source])
        case HandDrawn(reason, seats=seats):
            return say(f"game-drawn-{reason}", names=[names[seat] for seat in seats])
        case Fouled(seat, foul, penalty):
            what = say(f"game-foul-{foul}", name=names[seat])
            return say("game-foul", foul=what, penalty=say(f"game-penalty-{penalty}"))
