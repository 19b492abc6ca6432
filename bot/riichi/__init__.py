"""Riichi mahjong as a library: scoring, a game to play, and a scoreboard. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from bot.riichi.notation import score
from bot.riichi.rules import Rules
from bot.riichi.scoring import HandError, Score, base_points

if TYPE_CHECKING:
    from bot.riichi.game.actions import Action, Move
    from bot.riichi.game.game import Game
    from bot.riichi.game.legality import IllegalActionError
    from bot.riichi.game.view import Player, SeatView
    from bot.riichi.scoreboard.board import Scoreboard
    from bot.riichi.scoreboard.endings import Abort, Chombo, Draw, Liability, Win
    from bot.riichi.scoreboard.schedule import Header
    from bot.riichi.scoreboard.standings import Standing

__all__ = [
    "Abort",
    "Action",
    "Chombo",
    "Draw",
    "Game",
    "HandError",
    "Header",
    "IllegalActionError",
    "Liability",
    "Move",
    "Player",
    "Rules",
    "Score",
    "Scoreboard",
    "SeatView",
    "Standing",
    "Win",
    "base_points",
    "score",
]
_LOADED_ON_USE = {
    "game.actions": ("Action", "Move"),
    "game.game": ("Game",),
    "game.legality": ("IllegalActionError",),
    "game.view": ("Player", "SeatView"),
    "scoreboard.board": ("Scoreboard",),
    "scoreboard.endings": ("Abort", "Chombo", "Draw", "Liability", "Win"),
    "scoreboard.schedule": ("Header",),
    "scoreboard.standings": ("Standing",),
}


def __getattr__(name: str) -> object:
    """Whoever only scores a hand does not wait for the engine to load."""
    for path, names in _LOADED_ON_USE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{path}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
