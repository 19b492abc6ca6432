"""The verdicts on a hand, and what a game's add up to."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bot.riichi.game.events import HandStarted
from bot.riichi.review.luck import Luck, luck_of_deal, luck_of_draws
from bot.riichi.review.moments import PlayedHand, moments
from bot.riichi.review.verdicts import Grade, Verdict, judge
from bot.riichi.scoreboard.schedule import Header

_COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class HandReview:
    """`verdicts` go by place among the hand's `moments`, for the player's own choices only."""

    header: Header
    verdicts: dict[int, Verdict]
    deal: Luck
    draws: Luck

    @property
    def mistakes(self) -> dict[int, Verdict]:
        return {step: each for step, each in self.verdicts.items() if each.grade is Grade.MISTAKE}

    @property
    def lost(self) -> int:
        """Close choices lose nothing."""
        return sum(each.loss for each in self.mistakes.values())


class Mistake(NamedTuple):
    hand: int
    step: int
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class GameReview:
    hands: Mapping[int, HandReview]
    """By number, in playing order."""

    @property
    def accuracy(self) -> int | None:
        """A percentage, which is 100 only with no mistake. None if the player chose nothing."""
        marks = [each.marks for each in self._verdicts()]
        return int(100 * fmean(marks)) if marks else None

    @property
    def grades(self) -> Counter[Grade]:
        return Counter(each.grade for each in self._verdicts())

    @property
    def mistakes(self) -> list[Mistake]:
        return [
            Mistake(number, step, verdict)
            for number, hand in self.hands.items()
            for step, verdict in hand.mistakes.items()
        ]

    @property
    def costliest(self) -> list[Mistake]:
        return sorted(self.mistakes, key=lambda each: -each.verdict.loss)[:_COSTLIEST]

    @property
    def deals(self) -> Luck:
        return Luck.total(hand.deal for hand in self.hands.values())

    @property
    def draws(self) -> Luck:
        return Luck.total(hand.draws for hand in self.hands.values())

    def _verdicts(self) -> list[Verdict]:
        return [each for hand in self.hands.values() for each in hand.verdicts.values()]


def review_hand(hand: PlayedHand) -> HandReview:
    """A move is judged by what could be seen, not by how it turned out."""
    start = hand.events[0]
    assert isinstance(start, HandStarted)
    verdicts = {
        step: verdict
        for step, moment in enumerate(moments(hand))
        if moment.is_own and (verdict := judge(moment.view, moment.action))
    }
    return HandReview(start.header, verdicts, luck_of_deal(hand), luck_of_draws(hand))
