"""How kind the deals and the draws were, beside what chance gives."""

from collections.abc import Iterable
from enum import StrEnum, auto
from math import sqrt
from typing import NamedTuple

from bot.riichi.efficiency import progress, shanten
from bot.riichi.game.events import Drew, HandStarted
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView
from bot.riichi.review.moments import PlayedHand
from bot.riichi.tiles import COPIES, Kind, count_kinds

USUAL_DEAL = {3: (3.39, 0.76), 4: (3.58, 0.78)}
"""By the number of players: the mean and the variance of a dealt hand's shanten."""


class Fortune(StrEnum):
    GOOD = auto()
    USUAL = auto()
    BAD = auto()


class Luck(NamedTuple):
    """A count over some tries, with the mean and the variance that chance gives it."""

    tries: int = 0
    got: int = 0
    expected: float = 0
    variance: float = 0

    @classmethod
    def total(cls, parts: Iterable["Luck"]) -> "Luck":
        return cls(*map(sum, zip(*parts, strict=True)))

    def fortune(self, *, less_is_better: bool = False) -> Fortune:
        """Usual within one standard deviation, as about two games in three are."""
        excess = self.got - self.expected
        if abs(excess) <= sqrt(self.variance):
            return Fortune.USUAL
        return Fortune.GOOD if (excess < 0) == less_is_better else Fortune.BAD


def luck_of_deal(hand: PlayedHand) -> Luck:
    """Counts tiles short of tenpai."""
    start, players = hand.events[0], hand.rules.players
    assert isinstance(start, HandStarted)
    return Luck(
        1, shanten(count_kinds(start.hands[hand.seat]), players=players), *USUAL_DEAL[players]
    )


def luck_of_draws(hand: PlayedHand) -> Luck:
    """Counts the draws that brought the hand nearer to a win."""
    tracker, draws = Tracker(hand.rules), []
    for event in hand.seen:
        if isinstance(event, Drew) and event.tile:
            draws.append(_draw(tracker.view(hand.seat), event.tile.kind))
        tracker.apply(event)
    return Luck.total(draws)


def _draw(view: SeatView, kind: Kind) -> Luck:
    rules, seen = view.table.rules, view.seen()
    counts = count_kinds(view.concealed)
    needs = progress(counts, identical_pairs=rules.identical_pairs, players=rules.players)
    unseen = COPIES * len(rules.kinds) - sum(seen)
    chance = needs.live(seen) / unseen
    return Luck(1, int(kind in needs.useful), chance, chance * (1 - chance))
