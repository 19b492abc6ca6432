"""Playing ahead: choosing one's next turns from one's own pile, before the table gets there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.riichi.game import threats
from bot.riichi.game.actions import DISCARDS, TSUMO, Action, Move
from bot.riichi.game.events import Discarded, Drew, Event, Melded
from bot.riichi.game.shapes import runs_through
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.game.worthwhile import has_call_that_matters
from bot.riichi.tiles import Kind, Tile, count_kinds

USUAL_TURNS = 5
MOST_TURNS = 8
LAST_TILES = 8
"""No draw is shown that would leave fewer."""


class Reopening(StrEnum):
    """Why planned turns are their player's to choose again."""

    RIICHI = auto()
    KAN = auto()
    MELDS = auto()
    HAN = auto()
    OWN_STOP = auto()
    OWN_CALL = auto()
    PASSED_RON = auto()
    CHOICES_CHANGED = auto()
    TILE_TAKEN = auto()


_THREATS = (Reopening.RIICHI, Reopening.KAN, Reopening.MELDS, Reopening.HAN)
_BEYOND_KEEPING = (Reopening.OWN_CALL, Reopening.CHOICES_CHANGED, Reopening.TILE_TAKEN)


class PlannedMove(NamedTuple):
    seat: int
    action: Action
    seen: int
    """How many of the hand's events its player had seen when they chose it."""
    at: int | None = None
    """The index of the event that it made, or None if the hand ended first."""


@dataclass
class Plan:
    """One seat's, for one hand. `pile` is always that seat's undrawn tiles, top first.

    A moment is the number of the hand's events until then.
    """

    turns: list[Action] = field(default_factory=list)
    """Chosen, and not yet played."""
    stopped: list[Action] = field(default_factory=list)
    """What `turns` held when they were reopened, until the player keeps or replaces them."""
    plays_safe: bool = False
    """A threat stopped them, so those that risk nothing still go."""
    chosen_at: list[int] = field(default_factory=list)
    """For each of `turns`, or of `stopped`."""
    seen: int = 0
    """How many tiles of the pile the player has been shown."""
    looked_at: int = 0
    """When they were shown the last of those."""
    called_at: int = 0
    """When another player last called."""
    marks: dict[Kind, bool] = field(default_factory=dict)
    """The tiles that they have said they would, or would not, call."""
    may_call: bool = False
    """They would open a closed hand."""

    @property
    def shows_a_draw(self) -> bool:
        """They have seen a draw for which they have chosen nothing yet."""
        return self.seen > len(self.turns)

    @property
    def may_stop(self) -> bool:
        """A stop that followed no call would be a free look at the draws."""
        return bool(self.turns) and self.called_at > max(self.chosen_at[0], self.looked_at)

    def may_keep(self, view: SeatView) -> bool:
        if not self.stopped or view.table.turn is None:
            return False
        return view.drawn is None or _fits(self.stopped[0], view)

    def look(self, now: int) -> None:
        """See the draw that follows the planned turns."""
        if not self.shows_a_draw:
            self.seen, self.looked_at = len(self.turns) + 1, now

    def choose(self, action: Action, now: int) -> None:
        if self.stopped:
            self.clear()
        self.turns.append(action)
        self.chosen_at.append(now)

    def reopen(self, why: Reopening) -> None:
        if why in _BEYOND_KEEPING:
            self.clear()
        else:
            self.plays_safe = why in _THREATS and (bool(self.turns) or self.plays_safe)
            self.turns, self.stopped = [], self.turns or self.stopped

    def keep(self, now: int) -> None:
        self.turns, self.stopped, self.plays_safe = self.stopped, [], False
        self.chosen_at = [now] * len(self.turns)

    def clear(self) -> None:
        self.turns, self.stopped, self.chosen_at, self.plays_safe = [], [], [], False

    def goes_now(self, view: SeatView) -> bool:
        """Whether the turn that has come is played from the plan, with nobody asked."""
        if self.turns:
            return _fits(self.turns[0], view)
        if not (self.plays_safe and _fits(turn := self.stopped[0], view)):
            return False
        if turn.tile and turn.move is Move.DISCARD:
            return threats.is_safe(view.table, view.seat, turn.tile.kind)
        return turn == TSUMO

    def take(self) -> tuple[Action, int]:
        """The first turn, to be played, and when it was chosen."""
        taken = (self.turns or self.stopped).pop(0), self.chosen_at.pop(0)
        self.plays_safe &= bool(self.stopped)
        return taken

    def has_room(self, view: SeatView, pile: Sequence[Tile], limit: int) -> bool:
        """Whether one more turn may be planned. Nothing but the pile's height is looked at."""
        depth = len(self.turns)
        if view.table.turn is None or view.drawn or view.me.riichi or view.me.dead:
            return False
        is_ended = any(turn.move is not Move.DISCARD for turn in self.turns)
        is_waiting = len(view.concealed) % 3 == 1 and not _awaits_replacement(view)
        is_in_reach = depth < min(limit, len(pile)) and left_after(view, depth) >= LAST_TILES
        return is_waiting and is_in_reach and not is_ended

    def foresee(self, view: SeatView, pile: Sequence[Tile], *, next_draw: bool) -> SeatView:
        """The hand after the planned turns and, if asked, with the next draw and its choices.

        It is built from what the seat may know, so it tells nothing more than those draws.
        """
        tracker, seat = Tracker(view.table.rules), view.seat
        for event in view.events:
            tracker.apply(event)
        for depth, turn in enumerate([*self.turns, *([None] if next_draw else [])]):
            tracker.state.tiles_left = left_after(view, depth) + 1
            tracker.apply(Drew(seat, pile[depth]))
            if turn and turn.tile and turn.move in DISCARDS:
                tracker.apply(Discarded(seat, turn.tile, turn.tsumogiri, turn.move is Move.RIICHI))
        ahead, now = tracker.view(seat), view.table
        players = [
            replace(each, river=ahead.me.river) if each is view.me else each for each in now.players
        ]
        table = replace(now, players=tuple(players), last_discarder=None)
        decision = ahead.decision if next_draw else None
        return replace(ahead, table=table, decision=decision, events=view.events)

    def follow(
        self,
        seat: int,
        events: Sequence[Event],
        before: TableView,
        after: TableView,
        pile: Sequence[Tile],
    ) -> Reopening | None:
        """Keep up with a move's events, given the spectators' table on either side of it."""
        why = _threat(seat, before, after)
        for event in events:
            match event:
                case Drew(actor, replacement=False) if actor == seat:
                    self.seen -= 1
                case Melded(actor, meld) if meld.called and not meld.added:
                    if actor == seat:
                        why = Reopening.OWN_CALL
                    else:
                        self.called_at = len(after.events)
        if self.seen > len(pile):
            self.seen, why = len(pile), Reopening.TILE_TAKEN
        return why

    def is_marked(self, view: SeatView, kind: Kind, *, honors: bool) -> bool:
        """With `honors`, the valued ones are marked until the player says otherwise."""
        return self.marks.get(kind, honors and kind in valued_honors(view))

    def asks_about(self, view: SeatView, kind: Kind) -> bool:
        """Whether a player with no order about calls is asked about the claim in their view."""
        if kind in self.marks:
            return self.marks[kind]
        return kind in valued_honors(view) or has_call_that_matters(view, may_open=self.may_call)


def usual_reach(view: SeatView) -> int:
    """How many turns may be planned by default. A hand's first hardly depend on the others."""
    return max(USUAL_TURNS, MOST_TURNS - len(view.me.river))


def valued_honors(view: SeatView) -> frozenset[Kind]:
    return frozenset(threats.valued_kinds(view.table, view.me))


def callable_kinds(tiles: Sequence[Tile], *, with_chi: bool) -> list[Kind]:
    """What could be called with any of these tiles, pons first."""
    counts = count_kinds(tiles)
    pons = [kind for kind, count in enumerate(counts) if count > 1]
    chis = [
        kind
        for kind in range(len(counts))
        if any(all(counts[each] for each in run if each != kind) for run in runs_through(kind))
    ]
    return list(dict.fromkeys(pons + chis * with_chi))


def _fits(turn: Action, view: SeatView) -> bool:
    """Whether a planned turn is one of the choices, now that it has come."""
    actions = view.decision.actions if view.decision else ()
    # Only the last tile can make a win of what was none when the turn was planned.
    is_new_win = TSUMO in actions and not view.table.tiles_left and turn != TSUMO
    return turn in actions and not is_new_win


def _threat(seat: int, before: TableView, after: TableView) -> Reopening | None:
    """What another player has just come to show."""
    for was, now in zip(before.players, after.players, strict=True):
        if now.seat == seat:
            continue
        if now.riichi and not was.riichi:
            return Reopening.RIICHI
        if threats.kans(now) > threats.kans(was):
            return Reopening.KAN
        if len(now.melds) > len(was.melds) and threats.open_melds(now) >= threats.THREATENING_MELDS:
            return Reopening.MELDS
        had, has = threats.han_on_show(before, was), threats.han_on_show(after, now)
        if had < threats.THREATENING_HAN <= has:
            return Reopening.HAN
    return None


def left_after(view: SeatView, depth: int) -> int:
    """The tiles left after one of the seat's coming draws, if nobody calls."""
    table, last = view.table, view.table.events[-1]
    players = table.rules.players
    # Whoever has just called chi or pon discards without a draw.
    first = not (isinstance(last, Melded) and not last.meld.is_kan)
    return table.tiles_left - first - (view.seat - (table.turn or 0)) % players - depth * players


def _awaits_replacement(view: SeatView) -> bool:
    """Their own kan or kita may still be robbed."""
    table = view.table
    return table.turn == view.seat and getattr(table.events[-1], "seat", None) == view.seat
