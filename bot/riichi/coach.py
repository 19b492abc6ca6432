"""What a beginner overlooks in their own hand: that a win needs a yaku."""

from collections.abc import Collection, Iterator, Sequence

from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import CALLS, WINS, Action, Move
from bot.riichi.game.ahead import valued_honors
from bot.riichi.game.events import Discarded, Melded, Won
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import (
    COPIES,
    HONORS,
    KINDS,
    ORPHANS,
    Counts,
    Kind,
    Tile,
    count_kinds,
)

_SUITS = (0, 9, 18)
_SIMPLES = frozenset(KINDS) - ORPHANS
_FLUSHES = tuple(HONORS | set(range(first, first + 9)) for first in _SUITS)
_OUTSIDE = frozenset(kind for kind in KINDS if kind in HONORS or kind % 9 not in (3, 4, 5))
_THREE_RUNS = (
    *([first + low for first in _SUITS] for low in range(7)),
    *([first, first + 3, first + 6] for first in _SUITS),
)
_MOST_STRAYS = 4


def own_shanten(view: SeatView) -> int:
    """After the best discard, where one is due."""
    return _shanten(view, count_kinds(view.held))


def can_win(view: SeatView) -> bool:
    return view.decision is not None and any(each.move in WINS for each in view.decision.fair)


def calls_without_yaku(view: SeatView) -> list[Action]:
    """The calls on offer after which no yaku is within easy reach."""
    offered = view.decision.fair if view.decision else ()
    return [each for each in offered if each.move in CALLS and not _leaves_yaku(view, each)]


def completed_without_yaku(view: SeatView, since: int) -> Tile | None:
    """The tile just drawn, or discarded in `view.events[since:]`, that would win but for a yaku."""
    if can_win(view):
        return None
    if view.drawn and any(each.kind == view.drawn.kind and not each.tsumo for each in view.waits):
        return view.drawn
    useless = {each.kind for each in view.waits if not each.ron}
    for event in reversed(view.events[since:]):
        # Earlier discards passed a different hand.
        if isinstance(event, Discarded | Melded | Won) and event.seat == view.seat:
            break
        if isinstance(event, Discarded) and event.tile.kind in useless:
            return event.tile
    return None


def _leaves_yaku(view: SeatView, call: Action) -> bool:
    held = count_kinds(view.concealed)
    for each in call.consumed:
        held[each.kind] -= 1
    melds = [sorted(each.kind for each in meld.tiles) for meld in view.me.melds]
    melds.append(sorted(each.kind for each in (*call.consumed, call.tile) if each))
    # The further a hand is from tenpai, the more of its tiles will go anyway.
    strays = min(_MOST_STRAYS, _shanten(view, held) + 1 + (call.move is not Move.OPEN_KAN))
    triplets = [meld[0] for meld in melds if meld[0] == meld[1]]
    blocks = len(melds) + sum(count >= 2 for count in held)
    return (
        _has_value_tiles(view, held, triplets)
        or (len(triplets) == len(melds) and blocks >= 4)
        or any(
            sum(held[kind] for kind in KINDS if kind not in allowed) <= strays
            for allowed in _confinements(view, melds)
        )
        or _is_near_outside_hand(held, melds)
        or any(_is_near_runs(lows, held, melds) for lows in _THREE_RUNS)
    )


def _has_value_tiles(view: SeatView, held: Counts, triplets: Collection[Kind]) -> bool:
    """A triplet of them, or a pair that can still become one."""
    seen = view.seen()
    return any(
        kind in triplets or held[kind] >= 3 or (held[kind] == 2 and seen[kind] < COPIES)
        for kind in valued_honors(view)
    )


def _confinements(view: SeatView, melds: Sequence[list[Kind]]) -> Iterator[frozenset[Kind]]:
    """The kinds of a flush, and of all simples, where the melds allow that yaku."""
    yaku = (*_FLUSHES, _SIMPLES) if view.table.rules.open_tanyao else _FLUSHES
    return (kinds for kinds in yaku if all(kinds.issuperset(meld) for meld in melds))


def _is_near_outside_hand(held: Counts, melds: Sequence[list[Kind]]) -> bool:
    middle = sum(held[kind] for kind in KINDS if kind not in _OUTSIDE)
    is_outside = all(not ORPHANS.isdisjoint(meld) for meld in melds)
    return is_outside and middle <= 1 and 3 * sum(held[kind] for kind in ORPHANS) >= sum(held) - 1


def _is_near_runs(lows: Sequence[Kind], held: Counts, melds: Sequence[list[Kind]]) -> bool:
    """Whether sanshoku or ittsu lacks at most one tile, and has room beside the other melds."""
    runs = [[low, low + 1, low + 2] for low in lows]
    unmelded = [run for run in runs if run not in melds]
    missing = sum(not held[kind] for run in unmelded for kind in run)
    return len(melds) + len(unmelded) <= 4 and missing <= 1


def _shanten(view: SeatView, counts: Counts) -> int:
    rules = view.table.rules
    return shanten(counts, identical_pairs=rules.identical_pairs, players=rules.players)
