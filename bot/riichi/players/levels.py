"""The three players behind one function."""

from enum import StrEnum, auto

from bot.riichi.game.actions import WINS, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players import easy, normal, strong
from bot.riichi.players.reasons import Advice, Reason, Why, because


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    STRONG = auto()


DEFAULT_LEVEL = Level.STRONG
_PLAYERS = {Level.EASY: easy.play, Level.NORMAL: normal.play, Level.STRONG: strong.play}


def decide(view: SeatView, level: Level = DEFAULT_LEVEL) -> Advice:
    """A computer's answer to `view.decision`. The same view always gets the same answer."""
    if view.decision is None:
        raise ValueError("this seat has nothing to decide")
    actions = view.decision.fair
    for action in actions:
        if action.move in WINS:
            return because(action, Reason(Why.WIN))
        if action.move is Move.CLOSED_KAN and view.me.riichi:
            return because(action, Reason(Why.KAN))
    if len(actions) <= 1 and not any(action.move is Move.RIICHI for action in actions):
        return because(view.decision.fallback, Reason(Why.FORCED))
    return _PLAYERS[level](view, actions)
