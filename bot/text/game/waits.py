"""A player's waits, and what stands between them and a win."""

from collections.abc import Collection, Iterator, Sequence

from bot.riichi.game.actions import RON, TSUMO, Move
from bot.riichi.game.shapes import tenpai_discards
from bot.riichi.game.view import SeatView, WaitView
from bot.riichi.game.viewing import waits_after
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
        # The question gives the value of a ron, so its wait is listed only beside others.
        is_told = view.decision is not None and RON in view.decision.actions and len(waits) == 1
        lines = [say("game-waits", waits=_waits(say, waits))] if waits and not is_told else []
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
    riichis = {action.tile for action in view.decision.actions if action.move is Move.RIICHI}
    river = {each.tile.kind for each in view.me.river}
    lines = []
    every_wait: list[WaitView] = []
    for kind, tile in discards.items():
        waits = waits_after(view, tile)
        is_furiten = any(wait.kind == kind or wait.kind in river for wait in waits)
        in_riichi = waits_after(view, tile, riichi=True) if tile in riichis else ()
        line = say("game-waits-after", tile=tile, waits=_waits(say, waits, in_riichi))
        lines.append(dotted(line, say("game-furiten-mark") if is_furiten else ""))
        every_wait += waits
    return lines, every_wait


def _waits(say: Words, waits: Sequence[WaitView], in_riichi: Sequence[WaitView] = ()) -> str:
    """Waits of one value are listed together, and then that value."""
    with_riichi = {wait.kind: wait.ron for wait in in_riichi}
    by_value: dict[str, list[str]] = {}
    for wait in waits:
        tile = Tile(wait.kind)
        listed = say("game-wait", tile=tile, live=wait.live)
        value = _value(say, wait, with_riichi.get(wait.kind, 0))
        by_value.setdefault(value, []).append(
            listed if len(waits) <= _LISTED_WAITS else say.tile(tile)
        )
    return say("game-waits-separator").join(
        say("game-waits-worth", waits=tiles, value=value) for value, tiles in by_value.items()
    )


def _value(say: Words, wait: WaitView, with_riichi: int) -> str:
    if wait.tsumo:
        ron = say("game-by-ron", points=wait.ron) if wait.ron else say("game-no-yaku-by-ron")
        values = [ron, say("game-by-tsumo", points=wait.tsumo)]
    else:
        values = [say("game-no-yaku")]
    if with_riichi:
        values.append(say("game-by-riichi", points=with_riichi))
    return say.join(values)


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
