"""A seat's play, judged by what it could see. Everything here is pure, and slow enough to feel."""

from bot.riichi.review.luck import Fortune, Luck
from bot.riichi.review.moments import Moment, PlayedHand, moments
from bot.riichi.review.summary import GameReview, HandReview, Mistake, review_hand
from bot.riichi.review.verdicts import Grade, Slip, Verdict, judge, verdict_on

__all__ = [
    "Fortune",
    "GameReview",
    "Grade",
    "HandReview",
    "Luck",
    "Mistake",
    "Moment",
    "PlayedHand",
    "Slip",
    "Verdict",
    "judge",
    "moments",
    "review_hand",
    "verdict_on",
]
