"""The coach of a person's first games, in words."""

from bot.riichi import coach
from bot.riichi.efficiency import TENPAI
from bot.riichi.game.view import SeatView
from bot.text.game.choices import action_label
from bot.text.words import Words


def coach_lines(say: Words, view: SeatView, since: int) -> list[str]:
    """Plain sentences, the most pressing first. `view.events[since:]` are new to the reader."""
    if coach.can_win(view):
        return [say("coach-can-win")]
    lines, is_closed = [], view.hand.is_closed
    if tile := coach.completed_without_yaku(view, since):
        lines.append(say("coach-no-yaku", tile=tile))
        lines.append(say("coach-mend-closed" if is_closed else "coach-mend-open"))
    if calls := coach.calls_without_yaku(view):
        labels = list(dict.fromkeys(action_label(say, call) for call in calls))
        lines.append(say("coach-call-closed" if is_closed else "coach-call-open", calls=labels))
    if tile is None and view.table.turn is not None:
        lines.append(_progress(say, view))
    return lines


def _progress(say: Words, view: SeatView) -> str:
    away = coach.own_shanten(view)
    if away > TENPAI:
        return say("coach-shanten", shanten=away)
    return say("coach-tenpai-next" if len(view.held) % 3 == 2 else "coach-tenpai")
