"""Computer players, which see a seat's view and nothing else, and a review of anyone's play."""

from bot.riichi.players.lapses import Lapse, LapseKind, review
from bot.riichi.players.levels import DEFAULT_LEVEL, Level, decide
from bot.riichi.players.reasons import Advice, Reason, Why

__all__ = [
    "DEFAULT_LEVEL",
    "Advice",
    "Lapse",
    "LapseKind",
    "Level",
    "Reason",
    "Why",
    "decide",
    "review",
]
