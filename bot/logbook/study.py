"""What is worked out from a game's hands."""

from collections.abc import Sequence

from bot.club.games import hand_played
from bot.games.records import Record
from bot.games.seat import Seat
from bot.logbook.model import Marks, PastMistake, Tally, Win
from bot.riichi.game.events import Event, Won
from bot.riichi.review import GameReview, review_hand

_LARGEST_STORED = 2**63 - 1
"""With no limit to a hand's value, a loss can be larger."""


def tally(game_id: int, hands: Sequence[Sequence[Event]], seat: Seat) -> tuple[Tally, Win | None]:
    """With the seat's best win. A game that a computer played much of is not its player's."""
    if seat.was_stood_in_for:
        return Tally(), None
    plays = [hand_played(events, seat.number) for events in hands]
    wins = [
        Win(game_id, number, *play.best, event.hand)
        for number, play in enumerate(plays)
        if play.best
        for event in hands[number]
        if isinstance(event, Won) and event.seat == seat.number
    ]
    counts = (sum(getattr(play, name) for play in plays) for name in Tally._fields)
    return Tally(*counts), max(wins, key=lambda win: win.points, default=None)


def tally_stored(record: Record, seat: int) -> tuple[Tally, Win | None]:
    hands = [hand.read_events() for hand in record.hands if hand.finished]
    return tally(record.game.id, hands, record.game.seats[seat])


def review(record: Record, seat: int) -> tuple[Marks, list[PastMistake]]:
    hands = {number: review_hand(record.played(number, seat)) for number in record.finished_hands()}
    marks = [verdict.marks for hand in hands.values() for verdict in hand.verdicts.values()]
    mistakes = [
        PastMistake(record.game.id, hand, step, min(verdict.loss, _LARGEST_STORED))
        for hand, step, verdict in GameReview(hands).mistakes
    ]
    return Marks(sum(marks), len(marks)), mistakes
