"""Computer players, which see a seat's view and nothing else, and a review of anyone's play."""

from bot.riichi.players.calculator import Calculation, Forecast, calculate
from bot.riichi.players.lapses import Lapse, LapseKind, review
from bot.riichi.players.levels import DEFAULT_LEVEL, Level, decide
from bot.riichi.players.reasons import Advice, Reason, Why
from bot.riichi.players.valuation import Choice, Valuation, weigh

__all__ = [
    "DEFAULT_LEVEL",
    "Advice",
    "Calculation",
    "Choice",
    "Forecast",
    "Lapse",
    "LapseKind",
    "Level",
    "Reason",
    "Valuation",
    "Why",
    "calculate",
    "decide",
    "review",
    "weigh",
]
