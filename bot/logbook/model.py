"""One person's part in a game, and what their games add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.logbook.ladder import Rank
from bot.riichi.hand import Hand

_TREND_POINTS = 20


class Entry(NamedTuple):
    user_id: int
    game_id: int


class Tally(NamedTuple):
    """Numbers of hands. It takes no tile to count them."""

    hands: int = 0
    wins: int = 0
    deal_ins: int = 0
    riichis: int = 0
    calls: int = 0


class Win(NamedTuple):
    game_id: int | None
    """None at a real table."""
    hand_number: int
    points: int
    yaku: tuple[str, ...]
    """The most valuable first."""
    hand: Hand | None


class Marks(NamedTuple):
    """What the review gave for a number of choices, each out of 1."""

    earned: float
    choices: int


class PastMistake(NamedTuple):
    """`step` is its place among the hand's `moments`. `loss` is as it was judged at the time."""

    game_id: int
    hand: int
    step: int
    loss: int


def accuracy(games: Sequence[Marks]) -> int:
    """As a review gives it, over all these games' choices."""
    return int(100 * sum(each.earned for each in games) / sum(each.choices for each in games))


class Summary(NamedTuple):
    """A person's games at tables of one size."""

    players: int
    rank: Rank | None
    games: int
    """With those that were ended early, which have no place."""
    places: list[int]
    tally: Tally
    marks: list[Marks]
    """Of each reviewed game, oldest first."""
    best: list[Win]
    waiting: int
    """The games that have yet to be reviewed."""
    real_hands: int = 0
    """Those of the tally's hands that were played with real tiles, where nobody notes calls."""

    @property
    def average_place(self) -> float:
        return sum(place * n for place, n in enumerate(self.places, start=1)) / sum(self.places)

    @property
    def trend(self) -> list[int]:
        """Accuracy from the first game to the last. With many games, each figure covers a run."""
        games, runs = len(self.marks), min(len(self.marks), _TREND_POINTS)
        return [
            accuracy(self.marks[games * run // runs : games * (run + 1) // runs])
            for run in range(runs)
        ]
