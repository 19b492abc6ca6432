"""What one player is shown in private: their turn, a draw ahead, or where things stand."""

from functools import partial
from typing import Any, Self

import discord

from bot import render
from bot.games import clocks
from bot.games.habits import Habits
from bot.games.messages import Shown
from bot.games.seat import Dms, Question
from bot.games.sights import Sight
from bot.riichi.game.actions import DISCARDS, Action
from bot.riichi.game.view import SeatView
from bot.text import game as words
from bot.text.coach import coach_lines
from cogs.common import Audience, Bot, Picture, Reply, button
from cogs.common.emojis import tile_emojis
from cogs.common.fitting import fitted
from cogs.common.limits import LAST_ROW
from cogs.games import ahead
from cogs.games.layout import board_url, due, lines, names_at, title
from cogs.games.move_buttons import OTHER_ROW, MoveButtons
from cogs.games.results import after_buttons


class Screen:
    """Results come to a DM as messages of their own. A private reply has to recount them."""

    def __init__(
        self, bot: Bot, sight: Sight, audience: Audience, habits: Habits, *, in_dm: bool
    ) -> None:
        self.bot, self.sight, self.habits, self.in_dm = bot, sight, habits, in_dm
        self.match, self.seat = match, seat = sight.match, sight.seat
        self.audience, self._say = audience, audience.say
        self.finished: SeatView | None = None
        """The hand that has finished since the player last moved, if it is to be recounted."""
        self._names = words.placed_names(names_at(audience.say, match), seat.number)
        self._since = seat.inbox.acted_event if seat.inbox.acted_deal == match.deal else 0
        is_result_due = in_dm and seat.inbox.results < match.hands_finished
        self._is_behind = is_result_due or not match.is_playing

    @classmethod
    async def load(cls, bot: Bot, sight: Sight, audience: Audience, *, in_dm: bool) -> Self:
        match, seat, last = sight.match, sight.seat, sight.match.hands_finished - 1
        screen = cls(bot, sight, audience, await bot.games.habits(seat.user_id), in_dm=in_dm)
        if seat.inbox.acted_deal <= last and (not in_dm or seat.inbox.results <= last):
            screen.finished = await bot.games.records.own_ending(match, last, seat.number)
        return screen

    def shown(self, dm: int | None) -> Shown:
        if self._is_behind:
            return Shown(dm, None)
        is_open = self._view.decision is not None or self.match.awaits_verdict(self.seat)
        return Shown(dm, self.match.question(self.seat) if is_open else None, self._offers_ahead)

    def full(
        self, note: str = "", *, armed: Action | None = None, choosing_riichi: bool = False
    ) -> Reply:
        """Enough to decide from, with the buttons to do it."""
        if self._is_behind:
            return self._closed(note)
        say, view, names = self._say, self._view, self._names
        turns = self.seat.plan.turns if self.seat.clock.asked is None else []
        planned = sum(turn.move in DISCARDS for turn in turns)
        if self.audience.pictures:
            png = render.turn_picture(view, index=self.audience.tile_index, planned=planned)
            picture = Picture(png, words.turn_alt(say, view, planned), "turn.png")
            seats = [f"-# {line}" for line in words.seat_lines(say, view, names)]
        else:
            picture, seats = None, words.table_lines(say, view, names, planned)
        blocks = [
            lines(note, *self._news(), self._headline(), self._whereabouts()),
            *self._recap(),
            lines(*words.recent_moves(say, view, names, self._since)),
            lines(
                words.dora_line(say, view.table), *seats, *words.comeback_lines(say, view, names)
            ),
            self._own_hand(),
        ]
        moves = self._move_buttons(armed, choosing_riichi=choosing_riichi)
        return fitted(blocks, picture, moves + self._other_controls(moves))

    def after_move(self, note: str) -> Reply:
        """With nothing left to decide, a DM shrinks to just the hand."""
        if self._is_behind or not self.in_dm or self._view.decision or self.seat.plan.turns:
            return self.full(note)
        return self.brief(note)

    def brief(self, note: str) -> Reply:
        if self._is_behind:
            return self._closed(note)
        view, picture = self.sight.hand.now, None
        if self.audience.pictures:
            png = render.held_picture(view, index=self.audience.tile_index)
            picture = Picture(png, words.hand_line(self._say, view))
        blocks = [lines(note, *self._news(), self._whereabouts()), self._own_hand()]
        return fitted(blocks, picture, self._other_controls([]))

    def superseded(self, question: Question | None) -> Reply:
        """What a DM becomes when its question is settled by anything but a tap on it."""
        say, acted, timed_out = self._say, self.seat.inbox.acted, self.seat.inbox.timed_out
        if timed_out and timed_out.decision == question:
            note = words.timed_out(say, timed_out.action)
        elif acted and acted.decision == question:
            note = words.action_done(say, acted.action)
        else:
            note = say("play-moved-on")
        # A new message is about to ask them something, and this one would only repeat it.
        is_replaced = self.match.waits_for(self.seat)
        return Reply(lines(note, self._lost_claim())) if is_replaced else self.brief(note)

    @property
    def _view(self) -> SeatView:
        return self.sight.hand.ahead

    @property
    def _offers_ahead(self) -> bool:
        return self._view.decision is None and self.sight.hand.may_plan

    def _closed(self, note: str) -> Reply:
        say, match = self._say, self.match
        note = lines(note, self._lost_claim(), "" if match.is_playing else say("play-over"))
        if self.in_dm or not match.standings:
            return Reply(note or say("play-moved-on"))
        verdict = words.standings(say, match.standings, self._names).markdown
        return fitted([note, *self._recap(), verdict], None, after_buttons(say, match))

    def _recap(self) -> list[str]:
        if self.in_dm or not self.finished:
            return []
        say, view = self._say, self.finished
        parts = [each.markdown for each in words.ending(say, view, self._names)]
        parts.append(words.riichi_draws(say, view))
        return [lines(*(f"> {line}" for line in part.splitlines())) for part in parts]

    def _lost_claim(self) -> str:
        inbox, is_this_hand = self.seat.inbox, self.seat.inbox.acted_deal == self.match.deal
        view = self._view if is_this_hand and self.match.is_playing else self.finished
        if not (inbox.acted and view and view.table.header.deal == inbox.acted_deal):
            return ""
        return words.lost_claim(self._say, view, self._names, inbox.acted.action, inbox.acted_event)

    def _news(self) -> list[str]:
        say, seat = self._say, self.seat
        news = [self._lost_claim(), ahead.plan_news(say, self.sight)]
        missed, acted = seat.inbox.timed_out, seat.inbox.acted
        is_latest = missed and (not acted or acted.decision < missed.decision)
        if missed and is_latest and seat.inbox.dms is not Dms.OPEN:
            news.append(words.timed_out(say, missed.action))
        return news

    def _headline(self) -> str:
        say, match, seat, view = self._say, self.match, self.seat, self._view
        if match.paused:
            return say("play-paused")
        if view.decision is None:
            is_new = seat.inbox.deal < match.deal and not (view.me.river or seat.plan.seen)
            greeting = say("play-new-hand" if match.deal else "play-begun", wind=view.me.wind)
            turn = words.turn_line(say, view.table, self._names)
            is_done = seat.plan.turns and not self._offers_ahead
            return lines(
                f"**{greeting}**" if is_new else "", say("ahead-all-set") if is_done else turn
            )
        if seat.clock.asked is None:
            turn_number = len(seat.plan.turns) + 1
            return say(
                "ahead-question", turn=turn_number, turns=self.sight.hand.reach, tile=view.drawn
            )
        deadline = due(say, match, clocks.deadline(match, seat, self.habits))
        if bank := round(seat.clock.bank):
            deadline += f" {say('play-bank', seconds=bank)}"
        stop = seat.orders.queue_stop if seat.clock.on_turn else None
        question = words.question(say, view, self._names)
        return lines(f"**{question}**{deadline}", say(f"play-queue-{stop}") if stop else "")

    def _whereabouts(self) -> str:
        say = self._say
        return f"-# {title(say, self.match)} · {words.header_line(say, self._view.table)}"

    def _own_hand(self) -> str:
        say, seat, view = self._say, self.seat, self._view
        is_coached = self.match.is_solo and seat.is_coached(self.habits)
        advice = coach_lines(say, view, self._since) if is_coached else []
        return lines(
            "" if self.audience.pictures else words.hand_line(say, view),
            *words.wait_lines(say, view),
            *(f"🎓 {line}" for line in advice),
            say("orders-queue", tiles=seat.orders.queue) if seat.orders.queue else "",
            *ahead.plan_lines(say, self.match, seat, view),
            say("ahead-explained") if seat.inbox.new_to_ahead and self._offers_ahead else "",
        )

    def _move_buttons(
        self, armed: Action | None, *, choosing_riichi: bool
    ) -> list[discord.ui.Item[Any]]:
        decision, question = self._view.decision, self.match.question(self.seat)
        if decision is None or question is None:
            return []
        emoji = partial(tile_emojis(self.bot).get, index=self.audience.tile_index)
        table = self._view.table
        emojis = emoji if self.audience.pictures else lambda _: None
        buttons = MoveButtons(self._say, self.match, question, decision, table, emojis, armed)
        return buttons.all(choosing_riichi=choosing_riichi)

    def _other_controls(self, moves: list[discord.ui.Item[Any]]) -> list[discord.ui.Item[Any]]:
        say, match, asked = self._say, self.match, self.seat.clock.asked
        buttons: list[discord.ui.Item[Any]] = [button(say("play-orders"), "orders", match.id)]
        if not moves:
            buttons.append(button(say("play-refresh"), "refresh", match.id))
        elif match.is_solo and asked is not None:
            buttons.append(button(say("hint-button"), "hint", match.id, asked, emoji="💡"))
        if url := board_url(match):
            buttons.append(discord.ui.Button(label=say("play-board"), url=url))
        if moves and self.audience.pictures:
            buttons.append(button(say("legend-button"), "legend"))
        for each in buttons:
            each.row = LAST_ROW
        if not moves and self.sight.hand.may_plan:
            style = discord.ButtonStyle.primary
            buttons.append(button(say("ahead-button"), "ahead", match.id, style=style, row=0))
        if all(each.row != OTHER_ROW for each in moves):
            buttons += ahead.marks_menu(say, match, self.seat, self._view, OTHER_ROW)
        for each in ahead.plan_buttons(say, self.sight):
            each.row = LAST_ROW if moves else 0
            buttons.append(each)
        return buttons
