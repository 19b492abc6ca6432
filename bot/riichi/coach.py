"""What a beginner overlooks: that a win needs a yaku, a step back, and the tiles that are safe."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.riichi.efficiency import shanten
from bot.riichi.game.actions import CALLS, DISCARDS, WINS, Action, Move
from bot.riichi.game.ahead import valued_honors
from bot.riichi.game.events import Discarded, Extracted, Melded, Won
from bot.riichi.game.shapes import swap_kinds
from bot.riichi.game.view import SeatView
from bot.riichi.players import Why
from bot.riichi.players.situation import Situation, without
from bot.riichi.players.strong.opponents import read_opponents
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


class Setback(NamedTuple):
    """`discard` took the hand from `shanten` to one more. Any of `keeping` would not have."""

    discard: Tile
    shanten: int
    keeping: list[Tile]


class Defence(NamedTuple):
    """The held tiles that none of `seats` can ron, and those that only look safer than most."""

    seats: list[int]
    safe: list[Tile]
    safer: list[Tile]
    is_new: bool
    """This is the first discard since anyone declared."""


def own_shanten(view: SeatView) -> int:
    """After the best discard, where one is due."""
    return _shanten(view, count_kinds(view.held))


def has_advanced(view: SeatView) -> bool:
    """Whether the tile just drawn or called brought the hand nearer."""
    before = view.concealed
    if len(before) % 3 == 2:
        before += view.me.melds[-1].consumed
    return own_shanten(view) < _shanten(view, count_kinds(before))


def setback(view: SeatView, since: int) -> Setback | None:
    """Of the seat's last move, if that is in `view.events[since:]`. A fold is no setback."""
    moves = [
        (place, event)
        for place, event in enumerate(view.events)
        if isinstance(event, Discarded | Melded | Extracted) and event.seat == view.seat
    ]
    if not moves or moves[-1][0] < since or not isinstance(last := moves[-1][1], Discarded):
        return None
    if any(order < view.me.river[-1].order for order in _riichis(view).values()):
        return None
    before = (*view.concealed, last.tile)
    barred = _barred_after(moves[-2][1]) if moves[1:] else ()
    now = _shanten(view, count_kinds(view.concealed))
    choices = {each.kind: each for each in sorted(before) if each.kind not in barred}.values()
    keeping = [each for each in choices if _shanten(view, count_kinds(without(before, each))) < now]
    return Setback(last.tile, now - 1, keeping) if keeping else None


def defence(view: SeatView) -> Defence | None:
    """Against everyone in riichi, for a player who has a discard to choose."""
    riichis = _riichis(view)
    if not riichis or view.me.riichi or not view.decision or view.decision.offer:
        return None
    threats = [each for each in read_opponents(Situation(view)) if each.seat in riichis]
    choices = {each.tile for each in view.decision.fair if each.move in DISCARDS and each.tile}
    safe, safer = [], []
    for tile in {each.kind: each for each in sorted(choices)}.values():
        shelters = [each.shelter(tile) for each in threats]
        if all(each and each.why is Why.GENBUTSU for each in shelters):
            safe.append(tile)
        elif all(shelters):
            safer.append(tile)
    is_new = not view.me.river or view.me.river[-1].order < min(riichis.values())
    return Defence([*riichis], safe, safer, is_new)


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


def _riichis(view: SeatView) -> dict[int, int]:
    """When each of the others declared, by seat."""
    return {
        each.seat: order
        for each in view.table.players
        if each is not view.me and not each.dead and (order := each.riichi_order) is not None
    }


def _barred_after(move: Discarded | Melded | Extracted) -> Collection[Kind]:
    if not isinstance(move, Melded) or move.meld.is_kan or not move.meld.called:
        return ()
    return swap_kinds(move.meld.called.kind, tuple(each.kind for each in move.meld.consumed))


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
