"""A match together with its hidden tiles, and how both are stored. Private to this package."""

import json
import logging
import pickle
import secrets
from copy import copy
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Self

from bot.games import clocks, messages, store
from bot.games.match import Match, NoSuchGameError, UnreadableGameError
from bot.games.seat import LOBBY, PlannedDraw, Question, Role, Seat
from bot.games.sights import Backlog, OwnHand, Sight
from bot.riichi.game.ahead import PlannedMove, usual_reach
from bot.riichi.game.codec import event_to_json, from_json, to_json
from bot.riichi.game.events import Event
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView
from bot.riichi.game.wall import Wall
from bot.store import Tx

log = logging.getLogger(__name__)

_PUBLIC = [each.name for each in fields(Match) if each.init]


@dataclass(kw_only=True)
class Table(Match):
    coming: list[Wall] = field(default_factory=list)
    """The walls that its terms name, and that have yet to be dealt."""
    snapshot: str | bytes | None = field(init=False, default=None)
    stored_people: list[tuple[int, bool, str]] = field(init=False, default_factory=list)
    # What has happened that is not stored yet.
    changed: bool = field(init=False, default=True)
    """In more than its board, inboxes and clocks, which are stored apart."""
    moved: bool = field(init=False, default=False)
    dealt: dict[int, Wall] = field(init=False, default_factory=dict)
    closed: dict[int, list[Event]] = field(init=False, default_factory=dict)
    plans: dict[int, list[PlannedMove]] = field(init=False, default_factory=dict)

    @classmethod
    async def load(cls, tx: Tx, game_id: int) -> Self:
        if (stored := await store.load(tx, game_id)) is None:
            raise NoSuchGameError
        return cls.from_row(*stored)

    @classmethod
    def from_row(cls, body: str, delivered: str, names: str, snapshot: bytes | None) -> Self:
        match, shown, name_of = json.loads(body), json.loads(delivered), json.loads(names)
        for seat, own in zip(match["seats"], shown["seats"], strict=True):
            seat.update(own, name=name_of.get(str(seat["user_id"]), ""))
        table = from_json(cls, match | {"board": shown["board"]})
        table.snapshot, table.stored_people = snapshot, table._people()
        return table

    async def save(self, tx: Tx) -> None:
        seats = [{"inbox": to_json(s.inbox), "clock": to_json(s.clock)} for s in self.seats]
        shown = _compact({"board": to_json(self.board), "seats": seats})
        if not await store.save_delivered(tx, self.id, shown, clocks.next_wake(self), self.pending):
            raise NoSuchGameError
        if self.changed:
            await self._save_match(tx)
            await self._save_hands(tx)

    async def _save_match(self, tx: Tx) -> None:
        body = to_json(self)
        del body["board"]
        for seat in body["seats"]:
            del seat["name"], seat["inbox"], seat["clock"]
        await store.save(tx, self, _compact(body))
        if (people := self._people()) != self.stored_people:
            await store.save_people(tx, self.id, people)
            self.stored_people = people

    async def _save_hands(self, tx: Tx) -> None:
        for number, wall in self.dealt.items():
            await store.add_hand(tx, self.id, number, wall.text, secrets.token_hex(16))
        for number, events in self.closed.items():
            finished = number < self.deal or bool(self.standings)
            stored = _compact([*map(event_to_json, events)])
            plans = _compact([*map(to_json, self.plans[number])])
            await store.close_hand(tx, self.id, number, stored, plans, finished=finished)
        if self.moved:
            self.snapshot = snapshot = _compact(self.game.snapshot()) if self.is_playing else None
            await store.save_snapshot(tx, self.id, snapshot)
        self.moved, self.dealt, self.closed, self.plans = False, {}, {}, {}

    @property
    def pending(self) -> bool:
        to_seats = (messages.for_seat(self, seat) for seat in self.seats)
        return self.thinking or bool(messages.for_channel(self)) or any(to_seats)

    def public(self) -> Match:
        match = Match(**{name: getattr(self, name) for name in _PUBLIC})
        match.seats = [seat.without_tiles() for seat in self.seats]
        for seat in match.seats if self.is_open else ():
            seat.unchosen = []  # They would tell which tiles it could have called.
        match.board, match.now = copy(self.board), self.now
        return match

    def sight(self, seat: Seat) -> Sight:
        match, hand = self.public(), None
        own = match.seats[seat.number] = pickle.loads(pickle.dumps(seat))  # A quicker deepcopy.
        if seat.role is Role.PLAYER and self.is_playing and self.is_readable:
            now = self.game.view(seat.number)
            ahead = self._ahead_of(now, seat)
            hand = OwnHand(now, ahead, self.may_plan(seat), self.may_keep(seat), self._reach(now))
        return Sight(match, own, hand)

    def backlog(self) -> Backlog:
        seats = [messages.due(self, seat) for seat in self.seats]
        return Backlog(self.id, seats, bool(messages.for_channel(self)), clocks.next_wake(self))

    @cached_property
    def _restored(self) -> Game | None:
        """The engine is rebuilt only when needed, since most bookkeeping does without it."""
        if self.deal == LOBBY:
            return Game(self.rules, self.terms.opening)
        try:
            return Game.restore(json.loads(self.snapshot or ""))
        except Exception as error:  # Its text could hold hidden tiles.
            log.warning("The hand of game %d cannot be read: %s", self.id, type(error).__name__)
            return None

    @property
    def is_readable(self) -> bool:
        return self._restored is not None

    @property
    def game(self) -> Game:
        if self._restored is None:
            raise UnreadableGameError
        return self._restored

    def view_ahead(self, seat: Seat) -> SeatView:
        return self._ahead_of(self.game.view(seat.number), seat)

    def _ahead_of(self, view: SeatView, seat: Seat) -> SeatView:
        plan = seat.plan
        next_draw = plan.shows_a_draw and self.may_plan(seat)
        if seat.clock.asked is not None or not (plan.turns or next_draw):
            # The engine may have a decision that the seat is not yet asked, or may not make now.
            return view if self.waits_for(seat) else replace(view, decision=None)
        return plan.foresee(view, self.game.pile(seat.number), next_draw=next_draw)

    def takes_answer(self, seat: Seat, question: Question) -> bool:
        """A planned draw can still be answered once its turn has come."""
        if question != PlannedDraw(seat.plan_number):
            return question == seat.clock.asked
        return seat.clock.on_turn or (seat.plan.shows_a_draw and self.may_plan(seat))

    def may_plan(self, seat: Seat) -> bool:
        if not (self.ahead and self.is_playing) or self.paused or self.awaits_verdict(seat):
            return False
        view, pile = self.game.view(seat.number), self.game.pile(seat.number)
        return view.decision is None and seat.plan.has_room(view, pile, self._reach(view))

    def may_keep(self, seat: Seat) -> bool:
        """Not while a claim of theirs is open, which could change the hand."""
        is_claiming = seat.clock.asked is not None and not seat.clock.on_turn
        if not seat.plan.stopped or self.paused or is_claiming or self.awaits_verdict(seat):
            return False
        return seat.plan.may_keep(self.game.view(seat.number))

    def _reach(self, view: SeatView) -> int:
        return usual_reach(view) if self.ahead and self.terms.ahead is None else self.ahead

    def _people(self) -> list[tuple[int, bool, str]]:
        return [(s.user_id, s.role is Role.PLAYER, s.name) for s in self.seats if s.user_id]


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
