"""What one player is shown in private: their turn, or where things stand."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Self

import discord

from bot import render
from bot.riichi.game.actions import Action
from bot.riichi.game.view import SeatView
from bot.store import players
from bot.store.players import Habits
from bot.tables import clocks, records
from bot.tables.match import Match, Seat, Status
from bot.text import Words
from bot.text import game as words
from cogs.common import Bot, Picture, Reader, Reply, button
from cogs.common.emojis import tile_emojis
from cogs.play import board
from cogs.play.layout import board_url, due, fitted, lines, names_at, reader_at, title
from cogs.play.move_buttons import MoveButtons

_LAST_ROW = 4


@dataclass(frozen=True)
class Screen:
    bot: Bot
    match: Match
    seat: Seat
    reader: Reader
    habits: Habits
    missed: SeatView | None
    """The hand that has finished since the player last moved, if one has."""

    @classmethod
    async def load(cls, bot: Bot, match: Match, seat: Seat) -> Self:
        async with bot.db.reading() as tx:
            habits = await players.habits(tx, seat.user_id)
        missed = None
        if seat.inbox.acted_deal <= (last := match.deal - (match.status is not Status.FINISHED)):
            missed = await records.own_ending(bot.db, match, last, seat.number)
        return cls(bot, match, seat, await reader_at(bot, match, seat), habits, missed)

    def full(
        self, note: str = "", *, armed: Action | None = None, choosing_riichi: bool = False
    ) -> Reply:
        """Enough to decide from, with the buttons to do it."""
        if not self.match.is_playing:
            return self._over(note)
        say, view, names, inbox = self._say, self._view, self._names, self.seat.inbox
        since = inbox.acted_event if inbox.acted_deal == self.match.deal else 0
        if self.reader.pictures:
            png = render.turn_picture(view, index=self.reader.tile_index)
            picture = Picture(png, words.turn_alt(say, view), "turn.png")
            seats = [f"-# {line}" for line in words.seat_lines(say, view, names)]
        else:
            picture, seats = None, words.table_lines(say, view, names)
        blocks = [
            lines(note, self._headline(), self._whereabouts()),
            *self._ending(),
            lines(*words.recent_moves(say, view, names, since)),
            lines(words.dora_line(say, view.table), *seats),
            self._own_hand(),
        ]
        moves = self._move_buttons(armed, choosing_riichi=choosing_riichi)
        return fitted(blocks, picture, moves + self._other_buttons())

    def spent(self, note: str) -> Reply:
        """What a prompt becomes once answered: the hand to think about, and no buttons."""
        if not self.match.is_playing:
            return self._over(note)
        if self.missed:
            return board.ending(self.reader, self.match, self.missed, note)
        picture = None
        if self.reader.pictures:
            png = render.held_picture(self._view, index=self.reader.tile_index)
            picture = Picture(png, words.hand_line(self._say, self._view))
        return fitted([lines(note, self._whereabouts()), self._own_hand()], picture)

    @property
    def _say(self) -> Words:
        return self.reader.say

    @cached_property
    def _view(self) -> SeatView:
        view = self.match.view(self.seat.number)
        # The engine may have a decision that the seat is not yet asked, or may not make now.
        return view if self.match.waits_for(self.seat) else replace(view, decision=None)

    @cached_property
    def _names(self) -> list[str]:
        return words.placed_names(names_at(self._say, self.match), self.seat.number)

    def _over(self, note: str) -> Reply:
        say, standings = self._say, self.match.standings
        verdict = words.standings(say, standings, self._names).markdown if standings else ""
        return fitted([lines(note, say("play-over")), *self._ending(), verdict])

    def _ending(self) -> list[str]:
        """In full for someone alone, who has no reason to look at the channel."""
        sections = words.ending(self._say, self.missed, self._names) if self.missed else []
        shown = (section if self.match.is_solo else section.brief for section in sections)
        return [lines(*(f"> {line}" for line in each.markdown.splitlines())) for each in shown]

    def _headline(self) -> str:
        say, match, seat, view = self._say, self.match, self.seat, self._view
        if match.paused:
            return say("play-paused")
        if view.decision is None:
            return words.turn_line(say, view.table, self._names)
        deadline = due(say, match, clocks.deadline(match, seat, self.habits))
        stop = seat.orders.queue_stop if seat.clock.on_turn else None
        question = words.question(say, view, self._names)
        return lines(f"**{question}**{deadline}", say(f"play-queue-{stop}") if stop else "")

    def _whereabouts(self) -> str:
        say = self._say
        return f"-# {title(say, self.match)} · {words.header_line(say, self._view.table)}"

    def _own_hand(self) -> str:
        say, view, queue = self._say, self._view, self.seat.orders.queue
        return lines(
            "" if self.reader.pictures else words.hand_line(say, view),
            *words.wait_lines(say, view),
            say("orders-queue", tiles=queue) if queue else "",
        )

    def _move_buttons(
        self, armed: Action | None, *, choosing_riichi: bool
    ) -> list[discord.ui.Item[Any]]:
        if (decision := self._view.decision) is None:
            return []
        emoji = partial(tile_emojis(self.bot).get, index=self.reader.tile_index)
        buttons = MoveButtons(
            self._say,
            self.match.id,
            decision,
            self._view.table,
            emoji if self.reader.pictures else lambda _: None,
            armed,
        )
        return buttons.all(choosing_riichi=choosing_riichi)

    def _other_buttons(self) -> list[discord.ui.Item[Any]]:
        say, match, decision = self._say, self.match, self._view.decision
        buttons: list[discord.ui.Item[Any]] = [button(say("play-orders"), "orders", match.id)]
        if decision is None:
            buttons.append(button(say("play-refresh"), "refresh", match.id))
        elif match.is_solo:
            buttons.append(button(say("hint-button"), "hint", match.id, decision.id, emoji="💡"))
        buttons.append(discord.ui.Button(label=say("play-board"), url=board_url(match)))
        for each in buttons:
            each.row = _LAST_ROW
        return buttons
