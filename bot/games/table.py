"""A match together with its hidden tiles, and how both are stored. Private to this package."""

import json
import logging
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from bot.games import store, walls
from bot.games.match import Match, Moment, NoSuchGameError, UnreadableGameError
from bot.games.seat import LOBBY, Role, Seat
from bot.riichi.game.codec import event_to_json, from_json, to_json
from bot.riichi.game.events import Event
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.game.wall import Wall
from bot.store import Tx

log = logging.getLogger(__name__)


@dataclass(kw_only=True)
class Table(Match):
    snapshot: str | bytes | None = field(init=False, default=None)
    stored_people: list[tuple[int, bool, str]] = field(init=False, default_factory=list)
    # What the engine has done that the store has yet to be told.
    moved: bool = field(init=False, default=False)
    dealt: dict[int, Wall] = field(init=False, default_factory=dict)
    closed: dict[int, list[Event]] = field(init=False, default_factory=dict)

    @classmethod
    async def load(cls, tx: Tx, game_id: int, now: Moment = Match.now) -> Self:
        if (stored := await store.load(tx, game_id)) is None:
            raise NoSuchGameError
        table = from_json(cls, json.loads(stored["body"]))
        names = json.loads(stored["names"])
        for seat in table.seats:
            seat.name = names.get(str(seat.user_id), "")
        table.now, table.snapshot, table.stored_people = now, stored["snapshot"], table._people()
        return table

    async def save(self, tx: Tx, *, wake_at: float | None, pending: bool) -> None:
        body = to_json(self)
        for seat in body["seats"]:
            del seat["name"]
        row = store.GameRow(
            self.id,
            self.terms.guild_id or 0,
            self.terms.channel_id,
            self.status,
            self.ended_at,
            wake_at,
            pending,
            _compact(body),
        )
        await store.save(tx, row)
        if (people := self._people()) != self.stored_people:
            await store.save_people(tx, self.id, people)
        for number, wall in self.dealt.items():
            await store.add_hand(tx, self.id, number, wall.text, walls.new_salt())
        for number, events in self.closed.items():
            finished = number < self.deal or bool(self.standings)
            stored = _compact([*map(event_to_json, events)])
            await store.close_hand(tx, self.id, number, stored, finished=finished)
        if self.moved:
            self.snapshot = snapshot = _compact(self.game.snapshot()) if self.is_playing else None
            await store.save_snapshot(tx, self.id, snapshot)

    @cached_property
    def _restored(self) -> Game | None:
        """Only when asked for, since most bookkeeping does without it."""
        if self.deal == LOBBY:
            return Game(self.rules)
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

    def view(self, seat: int) -> SeatView:
        return self.game.view(seat)

    def table_view(self) -> TableView:
        return self.game.table_view()

    def view_ahead(self, seat: Seat) -> SeatView:
        view, plan = self.view(seat.number), seat.plan
        next_draw = plan.shows_a_draw and self.may_plan(seat)
        if seat.clock.asked is not None or not (plan.turns or next_draw):
            # The engine may have a decision that the seat is not yet asked, or may not make now.
            return view if self.waits_for(seat) else replace(view, decision=None)
        ahead = plan.foresee(view, self.game.pile(seat.number), next_draw=next_draw)
        decision = ahead.decision and replace(ahead.decision, id=-seat.plan_number)
        return replace(ahead, decision=decision)

    def may_plan(self, seat: Seat) -> bool:
        if not (self.ahead and self.is_playing) or self.paused or self.awaits_verdict(seat):
            return False
        view, pile = self.view(seat.number), self.game.pile(seat.number)
        return view.decision is None and seat.plan.has_room(view, pile, self.ahead)

    def _people(self) -> list[tuple[int, bool, str]]:
        return [(s.user_id, s.role is Role.PLAYER, s.name) for s in self.seats if s.user_id]


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
