"""What one player is shown in private: their turn, or where things stand."""

from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import discord

from bot import render
from bot.riichi.game.actions import Action
from bot.riichi.game.view import SeatView
from bot.store import games, players
from bot.store.game_rows import HandRow, Seat, Status
from bot.store.players import Habits
from bot.tables import clocks
from bot.tables.table import Table
from bot.text import game as words
from bot.text.play import relative
from cogs.common import Bot, Picture, Reader, Reply, button, load_reader
from cogs.common.alarm import now
from cogs.common.emojis import tile_emojis
from cogs.play import board
from cogs.play.hint import hint_button
from cogs.play.layout import board_url, fitted, lines, names_at, title
from cogs.play.move_buttons import MoveButtons

_LAST_ROW = 4


async def reader_at(bot: Bot, table: Table, seat: Seat) -> Reader:
    return await load_reader(
        bot.db,
        user_id=seat.user_id,
        guild_id=table.row.guild_id,
        discord_locale=seat.discord_locale,
    )


@dataclass(frozen=True)
class Screen:
    bot: Bot
    table: Table
    seat: Seat
    reader: Reader
    habits: Habits
    missed: HandRow | None
    """The hand that has finished since the player last moved, if one has."""

    @classmethod
    async def load(cls, bot: Bot, table: Table, seat: Seat) -> Self:
        last = table.row.deal - (table.row.status is not Status.FINISHED)
        async with bot.db.reading() as tx:
            habits = await players.habits(tx, seat.user_id)
            hand = await games.hand(tx, table.id, last) if seat.acted_deal <= last else None
        return cls(bot, table, seat, await reader_at(bot, table, seat), habits, hand)

    def full(
        self, note: str = "", *, armed: Action | None = None, choosing_riichi: bool = False
    ) -> Reply:
        """Enough to decide from, with the buttons to do it."""
        if not self.table.is_playing:
            return self._over(note)
        say, view, names = self.reader.say, self._view(), self._names()
        story_start = self.seat.acted_event if self.seat.acted_deal == self.table.row.deal else 0
        story = words.moves_since(say, self.table.game.events, names, view.seat, story_start)
        if self.reader.pictures:
            png = render.turn_picture(view, index=self.reader.tile_index)
            picture = Picture(png, words.turn_alt(say, view), "turn.png")
            seats = [f"-# {line}" for line in words.seat_lines(say, view.table, names)]
        else:
            picture, seats = None, words.table_lines(say, view.table, names)
        blocks = [
            lines(note, self._headline(view), self._whereabouts(view)),
            *self._ending(),
            lines(*story),
            lines(words.dora_line(say, view.table), *seats),
            self._own_hand(view),
        ]
        moves = self._move_buttons(view, armed, choosing_riichi=choosing_riichi)
        return fitted(blocks, picture, moves + self._other_buttons(view))

    def spent(self, note: str) -> Reply:
        """What a prompt becomes once answered: the hand to think about, and no buttons."""
        if not self.table.is_playing:
            return self._over(note)
        if self.missed:
            return board.ending(self.reader, self.table, self.missed, note)
        say, view = self.reader.say, self._view()
        picture = None
        if self.reader.pictures:
            png = render.tiles_picture(view.held, view.me.melds, index=self.reader.tile_index)
            picture = Picture(png, words.hand_line(say, view))
        return fitted([lines(note, self._whereabouts(view)), self._own_hand(view)], picture)

    def _over(self, note: str) -> Reply:
        say = self.reader.say
        standings = self.table.row.final_standings
        verdict = words.standings(say, standings, self._names()).markdown if standings else ""
        return fitted([lines(note, say("play-over")), *self._ending(), verdict])

    def _view(self) -> SeatView:
        view = self.table.view(self.seat.seat)
        # The engine may have a decision that the seat's own orders are about to make.
        return view if self.seat.asked is not None else replace(view, decision=None)

    def _names(self) -> list[str]:
        return names_at(self.reader.say, self.table)

    def _ending(self) -> list[str]:
        """In full for someone alone, who has no reason to look at the channel."""
        events = self.missed.read_events() if self.missed else []
        sections = [
            section if self.table.is_solo else section.brief
            for section in words.ending(self.reader.say, events, self._names())
        ]
        return [
            lines(*(f"> {line}" for line in section.markdown.splitlines())) for section in sections
        ]

    def _headline(self, view: SeatView) -> str:
        say = self.reader.say
        if self.table.row.paused:
            return say("play-paused")
        if view.decision is None:
            return words.turn_line(say, view.table, self._names())
        # Its clock starts when this is delivered, which is all but now.
        seat = copy(self.seat)
        clocks.start(self.table, seat, self.habits, now())
        due = say("play-due", when=relative(seat.deadline)) if seat.deadline else ""
        stop = say(f"play-queue-{seat.queue_stop}") if seat.queue_stop and seat.on_turn else ""
        return lines(f"**{words.question(say, view, self._names())}** {due}".rstrip(), stop)

    def _whereabouts(self, view: SeatView) -> str:
        say = self.reader.say
        return f"-# {title(say, self.table)} · {words.header_line(say, view.table)}"

    def _own_hand(self, view: SeatView) -> str:
        say, queue = self.reader.say, self.seat.queue
        return lines(
            "" if self.reader.pictures else words.hand_line(say, view),
            *words.wait_lines(say, view),
            say("orders-queue", tiles=queue) if queue else "",
        )

    def _move_buttons(
        self, view: SeatView, armed: Action | None, *, choosing_riichi: bool
    ) -> list[discord.ui.Item[Any]]:
        if view.decision is None or self.table.row.paused:
            return []
        emoji = partial(tile_emojis(self.bot).get, index=self.reader.tile_index)
        buttons = MoveButtons(
            self.reader.say,
            self.table.id,
            view.decision,
            emoji if self.reader.pictures else lambda _: None,
            armed,
        )
        return buttons.all(choosing_riichi=choosing_riichi)

    def _other_buttons(self, view: SeatView) -> list[discord.ui.Item[Any]]:
        say, table = self.reader.say, self.table
        buttons: list[discord.ui.Item[Any]] = [button(say("play-orders"), "orders", table.id)]
        if view.decision is None or table.row.paused:
            buttons.append(button(say("play-refresh"), "refresh", table.id))
        elif table.is_solo:
            buttons.append(hint_button(table.id, view.decision.id, say))
        buttons.append(discord.ui.Button(label=say("play-board"), url=board_url(table)))
        for each in buttons:
            each.row = _LAST_ROW
        return buttons
