"""A match together with its hidden tiles, and how both are stored. Private to this package."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from bot.riichi.game.codec import event_to_json, from_json, to_json
from bot.riichi.game.events import Event
from bot.riichi.game.game import Game
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.game.wall import Wall
from bot.store import Tx, games
from bot.tables import walls
from bot.tables.match import Match, Moment, NoSuchGameError, Role


@dataclass(kw_only=True)
class Table(Match):
    snapshot: str | None = field(init=False, default=None)
    stored_people: dict[int, bool] = field(init=False, default_factory=dict)
    # What the engine has done that the store has yet to be told.
    moved: bool = field(init=False, default=False)
    dealt: dict[int, Wall] = field(init=False, default_factory=dict)
    closed: dict[int, list[Event]] = field(init=False, default_factory=dict)

    @classmethod
    async def load(cls, tx: Tx, game_id: int, now: Moment = Match.now) -> Self:
        if (stored := await games.load(tx, game_id)) is None:
            raise NoSuchGameError
        table = from_json(cls, json.loads(stored["body"]))
        table.now, table.snapshot, table.stored_people = now, stored["snapshot"], table._people()
        return table

    async def save(self, tx: Tx, *, wake_at: float | None, pending: bool) -> None:
        row = games.GameRow(
            self.id,
            self.terms.guild_id,
            self.terms.channel_id,
            self.host_id,
            self.status,
            self.ended_at,
            wake_at,
            pending,
            _compact(to_json(self)),
        )
        await games.save(tx, row)
        if (people := self._people()) != self.stored_people:
            await games.save_people(tx, self.id, people)
        for number, wall in self.dealt.items():
            await games.add_hand(tx, self.id, number, wall.text, walls.new_salt())
        for number, events in self.closed.items():
            finished = number < self.deal or bool(self.standings)
            stored = _compact([*map(event_to_json, events)])
            await games.close_hand(tx, self.id, number, stored, finished=finished)
        if self.moved:
            self.snapshot = _compact(self.game.snapshot()) if self.is_playing else None
            await games.save_snapshot(tx, self.id, self.snapshot)

    @cached_property
    def game(self) -> Game:
        """Restored only when asked for, since most bookkeeping does without it."""
        return Game.restore(json.loads(self.snapshot)) if self.snapshot else Game(self.rules)

    def view(self, seat: int) -> SeatView:
        return self.game.view(seat)

    def table_view(self) -> TableView:
        return self.game.table_view()

    def _people(self) -> dict[int, bool]:
        return {seat.user_id: seat.role is Role.PLAYER for seat in self.seats if seat.user_id}


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
