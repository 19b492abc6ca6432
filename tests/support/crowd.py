"""People who play on a `Loopback` by tapping the buttons that reach them, and tap again if ignored.

They note each move that they chose, and each that the bot told them it had made.
"""

import asyncio
import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import InteractionResponseType, MessageFlags
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.games.table import Table
from bot.riichi.game.actions import Action
from bot.riichi.game.events import Drew
from bot.riichi.game.game import Game
from bot.riichi.players import Level, decide
from cogs.games.move_buttons import CHOOSE_RIICHI, read_question
from tests.support.games import force_click

PATIENCE_SECONDS = 3.1
"""By then Discord has said that the interaction failed."""
AT_ONCE = 6
"""Taps that await an answer. More would only expire unanswered on a slow machine."""
PLANS = 0.5
"""How often someone takes up an offer to play ahead."""
SLIPS = 0.08
"""How often someone taps twice, and how often they tap another button of a prompt just answered."""


class Question(NamedTuple):
    game: int
    decision: int
    seat: int

    @classmethod
    def of(cls, custom_id):
        return cls(*map(int, custom_id.split(":")[1:4]))


@dataclass
class Buttons:
    message: ResponseMessage
    ids: list[str]
    due: float = field(default_factory=time.monotonic)


class Tap(NamedTuple):
    member: object
    buttons: Buttons
    custom_id: str


def code_of(custom_id):
    return custom_id.split(":")[4]


def query(database, sql, *values):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


def game_in_play(database, game_id):
    rows = query(database, "SELECT snapshot FROM snapshots WHERE game_id = ?", game_id)
    return Game.restore(json.loads(rows[0][0])) if rows else None


def table_in_play(database, game_id):
    sql = """SELECT body, shown, '{}', snapshot FROM snapshots JOIN deliveries USING (game_id)
        JOIN games ON game_id = id WHERE id = ?"""
    return next((Table.from_row(*row) for row in query(database, sql, game_id)), None)


class Planned(NamedTuple):
    """A turn chosen ahead: its seat's `turn`th draw of a deal, after so many reopenings."""

    deal: int
    turn: int
    reopenings: int
    action: Action


def own_draws(events, seat):
    return sum(isinstance(e, Drew) and e.seat == seat and not e.replacement for e in events)


class Crowd:
    def __init__(self, loopback, database, rng, people=4):
        self.loopback, self.database, self.rng = loopback, database, rng
        env = loopback.env
        self.guild = env.create_guild()
        self.members = [self.guild.add_member(env.create_user(f"p{n}")) for n in range(people)]
        self.chosen = {}
        self.planned = {}
        self.acknowledged = Counter()
        self.slips = 0
        self.live = {}
        """The messages that still have Join, Play ahead or move buttons."""
        self._by_dm = {member.user.dm_channel.id: member for member in self.members}
        self._minds = {}
        self._taps = {}
        self._regrets = []
        loopback.backend.subscribers.append(self._see)
        loopback.on_call = self._hear

    def admit(self, member):
        """Someone whose games are played too, but who opens and joins no lobby."""
        self._by_dm[member.user.dm_channel.id] = member
        return member

    async def open_game(self, **options):
        channel = self.guild.create_text_channel("table")
        self.loopback.keep_time()
        return await self.rng.choice(self.members).slash(channel, "play new", **options)

    async def play(self):
        """Until cancelled."""
        while True:
            in_turn = sorted(self.live.values(), key=lambda buttons: buttons.due)
            waiting = sum(buttons.due > time.monotonic() for buttons in in_turn)
            for buttons in in_turn[: max(AT_ONCE - waiting, 0)]:
                # While the bot is down nobody opens its files, so it finds them as it left them.
                is_live = self.loopback.connected.is_set() and buttons.message.id in self.live
                if is_live and buttons.due <= time.monotonic():
                    buttons.due = time.monotonic() + PATIENCE_SECONDS
                    await self._answer(buttons)
            while self._regrets:
                await self.tap(*self._regrets.pop())
            await asyncio.sleep(0.01)

    async def tap(self, member, buttons, custom_id):
        self.loopback.keep_time()
        result = await force_click(member.user, buttons.message, custom_id)
        self._taps[str(result._interaction.id)] = Tap(member, buttons, custom_id)
        return result

    def owner_of(self, buttons):
        return self._by_dm.get(buttons.message.channel_id)

    def choose(self, buttons):
        """The button of a `normal` player's move. Only for this do they look into the database."""
        question = Question.of(buttons.ids[0])
        table = table_in_play(self.database, question.game)
        seat = table and table.seats[question.seat]
        if not (table and table.takes_answer(seat, read_question(question.decision))):
            return self.rng.choice(buttons.ids)
        view = table.view_ahead(seat)
        is_ahead = seat.clock.asked is None
        turn = own_draws(view.events, seat.number) + len(seat.plan.turns) + is_ahead
        # An unanswered tap may yet arrive, so whoever taps again does not change their mind.
        moment = question if view.decision.offer else (table.deal, turn, seat.reopenings)
        if (
            action := self._minds.get((table.id, seat.number, moment))
        ) not in view.decision.actions:
            action = self._minds[table.id, seat.number, moment] = decide(view, Level.NORMAL).action
        if question.decision < 0:
            self.planned[question] = Planned(table.deal, turn, seat.reopenings, action)
        if not is_ahead:
            self.chosen[question._replace(decision=view.decision.id)] = action
        by_code = {code_of(each): each for each in buttons.ids}
        return by_code.get(action.code) or by_code[CHOOSE_RIICHI]

    async def _answer(self, buttons):
        if (member := self.owner_of(buttons)) and buttons.ids[0].startswith("ahead:"):
            del self.live[buttons.message.id]
            if self.rng.random() < PLANS:
                await force_click(member.user, buttons.message, buttons.ids[0])
        elif member:
            custom_id = self.choose(buttons)
            await self.tap(member, buttons, custom_id)
            if self.rng.random() < SLIPS:
                self.slips += 1
                await self.tap(member, buttons, custom_id)
        elif buttons.ids[0].startswith("join:"):
            self.loopback.keep_time()
            for member in self.rng.sample(self.members, 4):
                await force_click(member, buttons.message, buttons.ids[0])

    def _see(self, event, payload):
        if event not in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            return
        if self._is_private_in_a_server(payload):
            return
        ids = (each.get("custom_id", "") for each in walk_components(payload.get("components", [])))
        message_id = int(payload["id"])
        if ids := [each for each in ids if each.startswith(("move:", "join:", "ahead:"))]:
            stored = self.loopback.backend.get_message(int(payload["channel_id"]), message_id)
            self.live[message_id] = Buttons(ResponseMessage(self.loopback.env, stored), ids)
        else:
            self.live.pop(message_id, None)

    def _is_private_in_a_server(self, payload):
        is_private = payload.get("flags", 0) & MessageFlags.ephemeral.flag
        return is_private and int(payload["channel_id"]) not in self._by_dm

    def _hear(self, method, path, body):
        tap = path.startswith("/interactions/") and self._taps.pop(path.split("/")[2], None)
        if not tap or code_of(tap.custom_id) == CHOOSE_RIICHI:
            return
        question = Question.of(tap.custom_id)
        # A tap on a DM that changes nothing is refused in a new message.
        if body.get("type") != InteractionResponseType.message_update.value:
            return
        self.acknowledged[question] += 1
        if self.rng.random() < SLIPS:
            self.slips += 1
            self._regrets.append(tap._replace(custom_id=self.rng.choice(tap.buttons.ids)))
