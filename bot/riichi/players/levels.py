"""The three players behind one function."""

from dataclasses import replace
from enum import StrEnum, auto
from itertools import product

from bot.riichi.efficiency import TENPAI, shanten
from bot.riichi.game.actions import KITA, WINS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players import easy, normal
from bot.riichi.players.reasons import Advice, Reason, Why, because
from bot.riichi.players.situation import after_kan
from bot.riichi.players.strong import moves
from bot.riichi.scoring import score
from bot.riichi.tiles import NORTH, ORPHANS, Tile, count_kinds


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    STRONG = auto()


DEFAULT_LEVEL = Level.STRONG
_MANY_ORPHANS = 9
_PLAYERS = {Level.EASY: easy.play, Level.NORMAL: normal.play, Level.STRONG: moves.play}


def decide(view: SeatView, level: Level = DEFAULT_LEVEL) -> Advice:
    """A computer's answer to `view.decision`. The same view always gets the same answer."""
    if view.decision is None:
        raise ValueError("this seat has nothing to decide")
    return obvious_move(view) or _PLAYERS[level](view, view.decision.fair)


def obvious_move(view: SeatView) -> Advice | None:
    """The move that every level makes without weighing it, if there is one."""
    assert view.decision
    actions = view.decision.fair
    for action in actions:
        if action.move in WINS:
            return because(action, Reason(Why.WIN))
    if KITA in actions and (view.me.riichi or not _needs_north(view)):
        return because(KITA, Reason(Why.KITA))
    kan = next((action for action in actions if action.move is Move.CLOSED_KAN), None)
    if kan and view.me.riichi:
        if _lowers_hand(view, kan):
            return because(view.decision.fallback, Reason(Why.NO_KAN))
        return because(kan, Reason(Why.KAN))
    if len(actions) <= 1 and not any(action.move is Move.RIICHI for action in actions):
        return because(view.decision.fallback, Reason(Why.FORCED))
    return None


def _lowers_hand(view: SeatView, kan: Action) -> bool:
    """Whether a kan in riichi would make any of the hand's wins pay less."""
    row, melds = after_kan(view, kan)
    hands = view.hand, replace(view.hand, concealed=tuple(sorted(row)), melds=melds)
    rules = replace(view.table.rules, min_han=1)
    for wait, tsumo in product(view.waits, (False, True)):
        if wait.live:
            before, after = (
                score(replace(hand, winning=Tile(wait.kind), tsumo=tsumo), rules) for hand in hands
            )
            if after.base < before.base:
                return True
    return False


def _needs_north(view: SeatView) -> bool:
    """Whether extracting would break a tenpai, or set back a try for thirteen orphans."""
    counts = count_kinds(view.held)
    near = shanten(counts)
    counts[NORTH] -= 1
    orphans = sum(counts[kind] > 0 for kind in ORPHANS)
    return shanten(counts) > near and (near <= TENPAI or orphans >= _MANY_ORPHANS)
