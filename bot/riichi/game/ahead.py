"""Playing ahead: choosing one's next turns from one's own pile, before the table gets there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from bot.riichi.game.actions import DISCARDS, TSUMO, Action, Move
from bot.riichi.game.events import Discarded, Drew, Event, Melded
from bot.riichi.game.shapes import runs_through
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.tiles import DRAGONS, NORTH, Kind, Tile, count_kinds

MOST_TURNS = 8
LAST_TILES = 8
"""No draw is shown that would leave fewer."""
_ALARMING_MELDS = 3


class Reopening(StrEnum):
    """Why planned turns are their player's to choose again."""

    RIICHI = auto()
    KAN = auto()
    THIRD_MELD = auto()
    OWN_CALL = auto()
    PASSED_RON = auto()
    CHOICES_CHANGED = auto()
    TILE_TAKEN = auto()


@dataclass
class Plan:
    """One seat's, for one hand. `pile` is always that seat's undrawn tiles, top first."""

    turns: list[Action] = field(default_factory=list)
    """Chosen, and not yet played."""
    seen: int = 0
    """How many tiles of the pile the player has been shown."""
    marks: dict[Kind, bool] = field(default_factory=dict)
    """The tiles that they have said they would, or would not, call."""

    @property
    def shows_a_draw(self) -> bool:
        """They have seen a draw for which they have chosen nothing yet."""
        return self.seen > len(self.turns)

    def has_room(self, view: SeatView, pile: Sequence[Tile], limit: int) -> bool:
        """Whether one more turn may be planned. Nothing but the pile's height is looked at."""
        depth = len(self.turns)
        if view.table.turn is None or view.drawn or view.me.riichi or view.me.dead:
            return False
        is_ended = any(turn.move is not Move.DISCARD for turn in self.turns)
        is_waiting = len(view.concealed) % 3 == 1 and not _awaits_replacement(view)
        is_in_reach = depth < min(limit, len(pile)) and _left_after(view, depth) >= LAST_TILES
        return is_waiting and is_in_reach and not is_ended

    def foresee(self, view: SeatView, pile: Sequence[Tile], *, next_draw: bool) -> SeatView:
        """The hand after the planned turns and, if asked, with the next draw and its choices.

        It is built from what the seat may know, so it tells nothing more than those draws.
        """
        tracker, seat = Tracker(view.table.rules), view.seat
        for event in view.events:
            tracker.apply(event)
        for depth, turn in enumerate([*self.turns, *([None] if next_draw else [])]):
            tracker.state.tiles_left = _left_after(view, depth) + 1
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

    def still_fits(self, view: SeatView) -> bool:
        """Whether the first planned turn is one of the choices, now that it has come."""
        actions = view.decision.actions if view.decision else ()
        # Only the last tile can make a win of what was none when the turn was planned.
        is_new_win = TSUMO in actions and not view.table.tiles_left and self.turns[0] != TSUMO
        return self.turns[0] in actions and not is_new_win

    def follow(
        self, seat: int, events: Sequence[Event], table: TableView, pile: Sequence[Tile]
    ) -> Reopening | None:
        """Keep up with a move's events, after which there is this table and this pile."""
        why = next(filter(None, (_reopening(event, seat, table) for event in events)), None)
        draws = (event for event in events if isinstance(event, Drew) and not event.replacement)
        self.seen -= sum(draw.seat == seat for draw in draws)
        if self.seen > len(pile):
            self.seen, why = len(pile), why or Reopening.TILE_TAKEN
        return why

    def is_marked(self, view: SeatView, kind: Kind, *, honors: bool) -> bool:
        """With `honors`, the valued ones are marked until the player says otherwise."""
        return self.marks.get(kind, honors and kind in valued_honors(view))


def valued_honors(view: SeatView) -> frozenset[Kind]:
    north = {NORTH} if view.table.rules.north_is_yakuhai else set()
    return DRAGONS | north | {view.me.wind.kind, view.table.header.round.kind}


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


def _reopening(event: Event, seat: int, table: TableView) -> Reopening | None:
    match event:
        case Discarded(riichi=True) if event.seat != seat:
            return Reopening.RIICHI
        case Melded(actor, meld) if actor == seat:
            return Reopening.OWN_CALL if meld.called and not meld.added else None
        case Melded(_, meld) if meld.is_kan:
            return Reopening.KAN
        case Melded(actor):
            opened = sum(meld.is_open for meld in table.players[actor].melds)
            return Reopening.THIRD_MELD if opened == _ALARMING_MELDS else None
    return None


def _left_after(view: SeatView, depth: int) -> int:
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
