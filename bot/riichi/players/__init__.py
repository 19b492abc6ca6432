"""Computer players, which see a seat's view and nothing else."""

from bot.riichi.players.calculator import Calculation, Forecast, calculate
from bot.riichi.players.levels import DEFAULT_LEVEL, Level, decide
from bot.riichi.players.reasons import Advice, Reason, Why
from bot.riichi.players.valuation import Choice, Valuation, weigh

__all__ = [
    "DEFAULT_LEVEL",
    "Advice",
    "Calculation",
    "Choice",
    "Forecast",
    "Level",
    "Reason",
    "Valuation",
    "Why",
    "calculate",
    "decide",
    "weigh",
]
