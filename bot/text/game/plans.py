"""What became of a player's plan, for that player alone."""

from collections.abc import Sequence

from bot.riichi.game.actions import Move
from bot.riichi.game.ahead import PlannedMove
from bot.riichi.game.events import Discarded, Extracted, Melded
from bot.riichi.game.perspective import wins
from bot.riichi.game.view import SeatView
from bot.text.game.choices import action_label
from bot.text.words import Words


def plan_outcome(say: Words, view: SeatView, plan: Sequence[PlannedMove]) -> list[str]:
    """Whether a planned turn ended the hand, and which were left unplayed."""
    played = {move.at: move.action for move in plan if move.at is not None}
    left = [move.action._replace(tsumogiri=False) for move in plan if move.at is None]
    moves = Discarded | Melded | Extracted
    last = max((at for at, each in enumerate(view.events) if isinstance(each, moves)), default=-1)
    lines = []
    if last in played and (rons := [won for won in wins(view) if not won.hand.tsumo]):
        lines.append(say("ending-plan-dealt-in", tile=rons[0].hand.winning))
    elif any(action.move is Move.TSUMO for action in played.values()):
        lines.append(say("ending-plan-won"))
    if left:
        turns = " → ".join(action_label(say, action) for action in left)
        lines.append(say("ending-plan-left", turns=turns))
    if played and not lines:
        lines.append(say("ending-plan-played", count=len(played)))
    return lines
