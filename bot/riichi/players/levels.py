"""The three players behind one function."""

from enum import StrEnum, auto

from bot.riichi.efficiency import TENPAI, shanten
from bot.riichi.game.actions import KITA, WINS, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players import easy, normal, strong
from bot.riichi.players.reasons import Advice, Reason, Why, because
from bot.riichi.tiles import NORTH, ORPHANS, count_kinds


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    STRONG = auto()


DEFAULT_LEVEL = Level.STRONG
_MANY_ORPHANS = 9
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
    if KITA in actions and not _needs_north(view):
        return because(KITA, Reason(Why.KITA))
    if len(actions) <= 1 and not any(action.move is Move.RIICHI for action in actions):
        return because(view.decision.fallback, Reason(Why.FORCED))
    return _PLAYERS[level](view, actions)


def _needs_north(view: SeatView) -> bool:
    """Whether extracting would break a tenpai, or set back a try for thirteen orphans."""
    counts = count_kinds(view.held)
    near = shanten(counts)
    counts[NORTH] -= 1
    orphans = sum(counts[kind] > 0 for kind in ORPHANS)
    return shanten(counts) > near and (near <= TENPAI or orphans >= _MANY_ORPHANS)
