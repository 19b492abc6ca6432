"""Scoring: readings, yaku, fu and payments."""

from bot.riichi.scoring.catalogue import YAKU, Yaku
from bot.riichi.scoring.errors import (
    HandError,
    ImpossibleError,
    NotationError,
    NotCompleteError,
    NoYakuError,
)
from bot.riichi.scoring.points import FU_VALUES, MANGAN, base_points, payments, yakuman_base
from bot.riichi.scoring.possible import check_possible
from bot.riichi.scoring.result import (
    FuItem,
    FuReason,
    Group,
    Limit,
    Payer,
    Payment,
    Reading,
    Score,
    Shape,
    Wait,
)
from bot.riichi.scoring.scorer import score, score_readings
from bot.riichi.scoring.waiting import WaitValue, try_score, wait_values

__all__ = [
    "FU_VALUES",
    "MANGAN",
    "YAKU",
    "FuItem",
    "FuReason",
    "Group",
    "HandError",
    "ImpossibleError",
    "Limit",
    "NoYakuError",
    "NotCompleteError",
    "NotationError",
    "Payer",
    "Payment",
    "Reading",
    "Score",
    "Shape",
    "Wait",
    "WaitValue",
    "Yaku",
    "base_points",
    "check_possible",
    "payments",
    "score",
    "score_readings",
    "try_score",
    "wait_values",
    "yakuman_base",
]
