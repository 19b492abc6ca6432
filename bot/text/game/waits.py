"""A player's waits, and what stands between them and a win."""

from collections.abc import Collection, Iterator

from bot.riichi.game.actions import RON, TSUMO, Move
from bot.riichi.game.outlook import waits_after
from bot.riichi.game.shapes import tenpai_discards
from bot.riichi.game.view import SeatView, WaitView
from bot.riichi.tiles import Tile, count_kinds
from bot.text.game.rows import dotted
from bot.text.words import Words

_LISTED_WAITS = 5


def wait_lines(say: Words, view: SeatView) -> list[str]:
    """Where fouls are penalised, players must see to all of this themselves."""
    if view.me.dead:
        return [say("game-warning", warning=say("illegal-dead-hand"))]
    if view.table.rules.fouls == "penalised" or view.table.turn is None:
        return []
    is_choosing = view.decision and not view.decision.offer and not view.me.riichi
    if is_choosing:
        lines, waits = _after_each_discard(say, view)
    else:
        waits = list(view.waits)
        lines = [say("game-waits", waits=_waits(say, waits))] if waits else []
    warnings = [*_yaku_warning(say, view, waits)]
    if not is_choosing:
        warnings += _furiten_warning(say, view)
    return lines + [say("game-warning", warning=warning) for warning in warnings]


def _after_each_discard(say: Words, view: SeatView) -> tuple[list[str], list[WaitView]]:
    """A line for each discard that leaves the hand tenpai, and all of those waits."""
    assert view.decision
    if TSUMO in view.decision.actions:
        return [], []
    keeping = tenpai_discards(count_kinds(view.held), view.table.rules)
    # A red five and a plain one leave the same waits, and the plain one sorts last.
    discards = {
        tile.kind: tile
        for tile in sorted(
            action.tile
            for action in view.decision.actions
            if action.move is Move.DISCARD and action.tile
        )
        if tile.kind in keeping
    }
    river = {each.tile.kind for each in view.me.river}
    lines = []
    every_wait: list[WaitView] = []
    for kind, tile in discards.items():
        waits = waits_after(view, tile)
        is_furiten = any(wait.kind == kind or wait.kind in river for wait in waits)
        line = say("game-waits-after", tile=tile, waits=_waits(say, waits))
        lines.append(dotted(line, say("game-furiten-mark") if is_furiten else ""))
        every_wait += waits
    return lines, every_wait


def _waits(say: Words, waits: Collection[WaitView]) -> list[str]:
    return [_wait(say, wait, is_brief=len(waits) > _LISTED_WAITS) for wait in waits]


def _wait(say: Words, wait: WaitView, *, is_brief: bool) -> str:
    tile = Tile(wait.kind)
    if wait.ron:
        return say.tile(tile) if is_brief else say("game-wait", tile=tile, live=wait.live)
    message = "game-wait-tsumo-only" if wait.tsumo else "game-wait-no-yaku"
    return say(message, tile=tile, live=wait.live)


def _yaku_warning(say: Words, view: SeatView, waits: Collection[WaitView]) -> Iterator[str]:
    if all(wait.ron for wait in waits):
        return
    actions = view.decision.actions if view.decision else ()
    if (han := view.table.rules.min_han) > 1:
        yield say("game-needs-han", han=han)
    elif any(action.move is Move.RIICHI for action in actions):
        yield say("game-riichi-gives-yaku")
    else:
        yield say("game-needs-yaku")


def _furiten_warning(say: Words, view: SeatView) -> Iterator[str]:
    if view.furiten:
        yield say(f"illegal-furiten-{view.furiten}", tiles=[*map(Tile, view.furiten_kinds)])
    elif view.decision and (RON in view.decision.actions or TSUMO in view.decision.actions):
        yield say("game-pass-furiten-riichi" if view.me.riichi else "game-pass-furiten")
