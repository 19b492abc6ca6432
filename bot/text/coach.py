"""The coach of a person's first games, in words."""

from bot.riichi import coach
from bot.riichi.efficiency import TENPAI
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import ORPHANS, Tile
from bot.text.game.choices import action_label
from bot.text.game.rows import Names
from bot.text.words import Words

_MOST_EXAMPLES = 3


def coach_lines(say: Words, view: SeatView, names: Names, since: int) -> list[str]:
    """Only the most pressing news, if there is any, since a phone has little room.

    `view.events[since:]` are new to the reader, and `since` is 0 until their first move of a hand.
    """
    if coach.can_win(view):
        return [say("coach-can-win")]
    if defence := coach.defence(view):
        return [_defence(say, defence, names)]
    is_closed, lines = view.hand.is_closed, []
    if tile := coach.completed_without_yaku(view, since):
        lines.append(say("coach-no-yaku", tile=tile))
        lines.append(say("coach-mend-closed" if is_closed else "coach-mend-open"))
    elif view.table.turn is None:
        return []
    elif setback := coach.setback(view, since):
        tile, shanten, keeping = setback
        lines.append(say("coach-setback", tile=tile, shanten=shanten, keeping=_examples(keeping)))
    if calls := coach.calls_without_yaku(view):
        labels = list(dict.fromkeys(action_label(say, call) for call in calls))
        lines.append(say("coach-call-closed" if is_closed else "coach-call-open", calls=labels))
    if not lines and (not since or coach.has_advanced(view)):
        lines.append(_progress(say, view, since))
    return lines


def _examples(tiles: list[Tile]) -> list[Tile]:
    """Honors and terminals first: they are the least missed, and the safest."""
    return sorted(tiles, key=lambda each: each.kind not in ORPHANS)[:_MOST_EXAMPLES]


def _defence(say: Words, defence: coach.Defence, names: Names) -> str:
    who = [names[seat] for seat in defence.seats]
    if defence.safe:
        message = "coach-safe-explained" if defence.is_new else "coach-safe"
        return say(message, names=who, tiles=defence.safe)
    if defence.safer:
        return say("coach-safer", names=who, tiles=_examples(defence.safer))
    return say("coach-none-safe", names=who)


def _progress(say: Words, view: SeatView, since: int) -> str:
    away = coach.own_shanten(view)
    if away <= TENPAI:
        return say("coach-tenpai-next" if len(view.held) % 3 == 2 else "coach-tenpai")
    if since and view.drawn:
        return say("coach-advanced", tile=view.drawn, shanten=away)
    return say("coach-shanten", shanten=away)
