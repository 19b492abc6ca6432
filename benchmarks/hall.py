"""A database of games in full swing, and the people who tap their buttons."""

import random
import time
from copy import copy, deepcopy
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.sink import CHANNELS_PER_SERVER, snowflakes
from bot.contacts import store as contacts
from bot.games import clocks, lobby, messages, store, turns, walls
from bot.games.habits import Habits
from bot.games.match import Moment, Pace, Place, Terms
from bot.games.messages import ToChannel
from bot.games.table import Table
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS
from cogs.common import custom_id
from tests.support.narration import changing, end_early, let_computers_move, move

POSITIONS = 100
_LOCALES = ("en-US", "zh-TW", "zh-CN", "ja")
_PRESET = "tenhou"
_DEEPEST = 90


class Tap(NamedTuple):
    user_id: int
    locale: str
    channel_id: int
    message_id: int
    custom_id: str


def servers_for(size):
    return range(1, size // CHANNELS_PER_SERVER + 2)


def _next_move(table):
    seat = next(seat for seat in table.seats if seat.clock.asked is not None)
    return seat, decide(table.game.view(seat.number), Level.NORMAL).action


def _position(seed, computers):
    """An East game some way in, with every message sent and every clock running."""
    locale, rules = _LOCALES[seed % len(_LOCALES)], replace(PRESETS[_PRESET], length="east")
    terms = Terms(
        place=Place(1, 0),
        preset=_PRESET,
        rules=rules,
        pace=Pace.DAILY,
        level=Level.STRONG,
        locale=locale,
        ahead=0,
    )
    table = Table(id=0, terms=terms, host_id=None)
    table.now = Moment(time.time(), time.time())
    host, *guests = (lobby.Person(n, f"Player {n}", locale) for n in range(1, 5 - computers))
    lobby.open_with(table, host, computers, [])
    for person in guests:
        lobby.join(table, person)
    with patch.object(walls, "randomness", random.Random(seed)):
        lobby.begin(table)
        let_computers_move(table)
        for _ in range(random.Random(seed).randrange(_DEEPEST) * table.people // 4):
            seat, action = _next_move(table)
            move(table, seat.number, action)
            let_computers_move(table)
    for seat in table.players:
        seat.inbox.alerted = seat.inbox.seen = seat.clock.asked
        seat.inbox.deal = seat.inbox.results = table.deal
        clocks.start(table, seat, Habits())
    table.board.wants_thread, table.board.results = False, table.deal
    messages.posted(table, table, ToChannel.BOARD, 1)
    return table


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
        """For so many games, the tap with which someone who is waited for makes a `normal` move."""
        return [await self._tap(at) for at in self._random.sample(range(len(self._ids)), count)]

    async def hand_over(self):
        """Leave the first game to its computers, and give its id."""
        async with changing(self._tables, self._ids[0]) as (_, table):
            table.counted = True
            turns.leave(table, table.players[0])
        return table.id

    async def end(self, game_id):
        await end_early(self._tables, game_id)

    async def _tap(self, place):
        table = await self._tables._table(self._ids[place])
        if not table.is_playing:
            async with self._db.transaction() as tx:
                self._ids[place] = await self._add(tx, place)
            table = await self._tables._table(self._ids[place])
        seat, action = _next_move(table)
        button = custom_id("move", table.id, seat.clock.asked, seat.number, action.code)
        inbox = seat.inbox
        return Tap(seat.user_id, seat.discord_locale, inbox.channel_id, max(inbox.prompts), button)

    async def _add(self, tx, place):
        position = self._positions[place % len(self._positions)]
        table = copy(position)
        channel_id = CHANNELS_PER_SERVER + place
        place = Place(channel_id // CHANNELS_PER_SERVER, channel_id)
        table.id, table.terms = await store.new_id(tx), replace(table.terms, place=place)
        table.seats = deepcopy(position.seats)
        for seat in table.players:
            seat.user_id, seat.inbox.channel_id = next(snowflakes), next(snowflakes)
            await contacts.add(tx, seat.user_id, seat.inbox.channel_id)
            await contacts.note_written(tx, seat.user_id)
            if seat.clock.asked is not None:
                seat.inbox.prompts = {next(snowflakes): seat.clock.asked}
        await table.save(tx)
        return table.id
