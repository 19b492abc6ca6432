"""A database of games in full swing, and the people who tap their buttons."""

import random
import time
from copy import copy
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.sink import CHANNELS_PER_SERVER, snowflakes
from bot.riichi.game.codec import event_to_json
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import SEATS
from bot.store import games
from bot.store.game_rows import GameRow, Pace
from bot.store.players import Habits
from bot.tables import chores, clocks, lobby, play, walls
from bot.tables.table import Table
from cogs.common import custom_id

POSITIONS = 100
_LOCALES = ("en-US", "zh-TW", "zh-CN", "ja")
_PRESET = "tenhou"
_DEEPEST = 90


class Position(NamedTuple):
    table: Table
    snapshot: dict


def servers_for(size):
    return range(1, size // CHANNELS_PER_SERVER + 2)


def _waiting_seat(table):
    return next(seat for seat in table.seats if seat.asked is not None)


def _position(seed, computers):
    """An East game some way in, with every message sent and every clock running."""
    now, locale = time.time(), _LOCALES[seed % len(_LOCALES)]
    row = GameRow(
        guild_id=0,
        channel_id=0,
        host_id=None,
        created_at=now,
        active_at=now,
        preset=_PRESET,
        rules=replace(PRESETS[_PRESET], length="east"),
        pace=Pace.DAILY,
        level=Level.STRONG,
        locale=locale,
    )
    table = Table(row, [])
    people = [lobby.Person(n, f"Player {n}", locale) for n in range(1, SEATS - computers + 1)]
    lobby.open_with(table, people[0], computers, [])
    for person in people[1:]:
        lobby.join(table, person, now)
    with patch.object(walls, "randomness", random.Random(seed)):
        lobby.begin_if_full(table, now)
        for _ in range(random.Random(seed).randrange(_DEEPEST) * len(people) // SEATS):
            seat = _waiting_seat(table)
            play.move(table, seat, decide(table.view(seat.seat), Level.NORMAL).action, now)
            while clocks.next_wake(table) == clocks.AT_ONCE:
                play.wake(table, now)
    for seat in table.players:
        seat.prompted = seat.seen = seat.asked
        clocks.start(table, seat, Habits(), now)
    row.board_deal = row.endings_shown = row.deal
    row.board_shown, row.wake_at = chores.board_version(table), clocks.next_wake(table)
    return Position(table, table.game.snapshot())


def positions(*computers):
    """They take it in turn to have each of these numbers of `strong` computers."""
    return [_position(seed, number) for seed, number in zip(range(POSITIONS), cycle(computers))]


class Hall:
    """Each game begins as a copy of a position, with players and a channel of its own."""

    def __init__(self, tables, positions):
        self._tables = tables
        self._db = tables.db
        self._positions = positions
        self._ids = []
        self._random = random.Random(0)

    async def fill(self, size):
        async with self._db.transaction() as tx:
            self._ids = [await self._add(tx, place) for place in range(size)]

    async def taps(self, count=1):
        """For so many games, a seat that is waited for and the button of its `normal` move."""
        return [await self._tap(at) for at in self._random.sample(range(len(self._ids)), count)]

    async def _tap(self, place):
        table = await self._tables.get(self._ids[place])
        if not table.is_playing:
            async with self._db.transaction() as tx:
                self._ids[place] = await self._add(tx, place)
            table = await self._tables.get(self._ids[place])
        seat = _waiting_seat(table)
        action = decide(table.view(seat.seat), Level.NORMAL).action
        return seat, custom_id("move", table.id, seat.asked, seat.seat, action.code)

    async def _add(self, tx, place):
        table, snapshot = self._positions[place % len(self._positions)]
        channel_id = CHANNELS_PER_SERVER + place
        row = replace(
            table.row,
            guild_id=channel_id // CHANNELS_PER_SERVER,
            channel_id=channel_id,
            board_id=next(snowflakes),
        )
        seats = [copy(seat) for seat in table.seats]
        for seat in seats:
            if seat.user_id:
                seat.user_id, seat.dm_channel_id = next(snowflakes), next(snowflakes)
                seat.prompt_id = None if seat.asked is None else next(snowflakes)
        game_id = await games.add(tx, row)
        await games.save_seats(tx, game_id, seats, [])
        await games.save_snapshot(tx, game_id, snapshot)
        for number, wall in table.progress.dealt.items():
            await games.add_hand(tx, game_id, number, wall.text, walls.new_salt())
        for number, events in table.progress.ended.items():
            await games.close_hand(
                tx, game_id, number, [*map(event_to_json, events)], finished=True
            )
        return game_id
