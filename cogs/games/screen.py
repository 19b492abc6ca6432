"""What one player is shown in private: their turn, a draw ahead, or where things stand."""

from functools import partial
from typing import Self

from bot import render
from bot.games import clocks
from bot.games.habits import Habits
from bot.games.match import Pace
from bot.games.messages import Shown
from bot.games.seat import Dms, Question
from bot.games.sights import Sight
from bot.riichi.game.actions import DISCARDS, Action
from bot.riichi.game.ahead import PlannedMove
from bot.riichi.game.perspective import shown_hands
from bot.riichi.game.view import SeatView
from bot.text import game as words
from bot.text.coach import coach_lines
from cogs.common import Audience, Bot, Picture, Reply
from cogs.common.button_rows import Row
from cogs.common.emojis import tile_emojis
from cogs.common.fitting import embedded, fitted
from cogs.games import ahead
from cogs.games.layout import due, lines, names_at, title
from cogs.games.move_buttons import MoveButtons
from cogs.games.results import after_buttons, own_part
from cogs.games.screen_controls import controls


class Screen:
    """Results come to a DM as messages of their own. A private reply has to recount them.

    A phone shows the bottom of a message. So the text above the picture is one line, which is also
    the notification, and what the player must read comes last, next to the buttons.
    """

    def __init__(
        self, bot: Bot, sight: Sight, audience: Audience, habits: Habits, *, in_dm: bool
    ) -> None:
        self.bot, self.sight, self.habits, self.in_dm = bot, sight, habits, in_dm
        self.match, self.seat = match, seat = sight.match, sight.seat
        self.audience, self._say = audience, audience.say
        self.finished: SeatView | None = None
        """The hand that has finished since the player last moved, if it is to be recounted."""
        self.finished_plan: list[PlannedMove] = []
        self._names = words.placed_names(names_at(audience.say, match), seat.number)
        self._since = seat.inbox.acted_event if seat.inbox.acted_deal == match.deal else 0
        is_result_due = in_dm and seat.inbox.results < match.hands_finished
        self._is_behind = is_result_due or not match.is_playing
        self._has_table = False

    @classmethod
    async def load(cls, bot: Bot, sight: Sight, audience: Audience, *, in_dm: bool) -> Self:
        match, seat, last = sight.match, sight.seat, sight.match.hands_finished - 1
        screen = cls(bot, sight, audience, await bot.games.habits(seat.user_id), in_dm=in_dm)
        if seat.inbox.acted_deal <= last and (not in_dm or seat.inbox.results <= last):
            screen.finished = await bot.games.records.own_ending(match, last, seat.number)
        if screen.finished and not in_dm:
            screen.finished_plan = await bot.games.records.own_plan(match, last, seat.number)
        return screen

    def shown(self, dm: int | None) -> Shown:
        """What the reply that was built last holds."""
        if self._is_behind:
            return Shown(dm, None, is_closed=True)
        is_open = self._view.decision is not None or self.match.awaits_verdict(self.seat)
        question = self.match.question(self.seat) if is_open else None
        return Shown(dm, question, self._offers_ahead, self._has_table)

    def full(
        self, note: str = "", *, armed: Action | None = None, choosing_riichi: bool = False
    ) -> Reply:
        """Enough to decide from, with the buttons to do it."""
        if self._is_behind:
            return self._closed(note)
        say, view, names, self._has_table = self._say, self._view, self._names, True
        turns = self.seat.plan.turns if self.seat.clock.asked is None else []
        planned = sum(turn.move in DISCARDS for turn in turns)
        moves = self._move_buttons(armed, choosing_riichi=choosing_riichi)
        buttons = controls(self.audience, self.sight, moves)
        advice = lines(
            *(f"-# {line}" for line in words.comeback_lines(say, view, names)),
            self._own_hand(),
            self._news(note),
            self._question(),
            say("screen-ask-riichi") if choosing_riichi and view.decision else "",
            say("screen-confirm", move=words.action_in_full(say, armed)) if armed else "",
        )
        if not self.audience.pictures:
            table = words.table_lines(say, view, names, planned)
            blocks = [
                self._notification(),
                *self._last_hand(),
                lines(words.header_line(say, view.table), words.dora_line(say, view.table), *table),
                lines(*words.recent_moves(say, view, names, self._since)),
                advice,
            ]
            return fitted(blocks, None, buttons)
        png = render.turn_picture(view, index=self.audience.tile_index, planned=planned)
        picture = Picture(png, words.turn_alt(say, view, planned), "turn.png")
        below = lines(f"-# {words.seats_line(say, view, names)}", *self._recap(), advice)
        embeds = [embedded(last)] if (last := self._last_hand()) else []
        return Reply(self._notification(), picture, buttons, [*embeds, embedded([below])])

    def after_move(self, note: str) -> Reply:
        """With nothing to decide or to watch, a DM shrinks to just the hand."""
        plan = self.seat.plan
        is_followed = self.match.terms.pace is Pace.LIVE or plan.seen or plan.stopped
        if self._is_behind or not self.in_dm or self._view.decision or is_followed:
            return self.full(note)
        view, picture = self.sight.hand.now, None
        if self.audience.pictures:
            png = render.held_picture(view, index=self.audience.tile_index)
            picture = Picture(png, words.hand_line(self._say, view))
        paused = self._say("play-paused") if self.match.paused else ""
        text = lines(self._titled(self._news(note)), self._played(), self._own_hand(), paused)
        return fitted([text], picture, controls(self.audience, self.sight, []))

    def redrawn(self, question: Question | None, *, had_table: bool) -> Reply:
        """The latest DM as things now stand. It was about `question`."""
        is_settled = isinstance(question, int) and question != self.match.question(self.seat)
        if is_settled or not had_table:
            return self.after_move(self._outcome(question))
        return self.full()

    def superseded(self, question: Question | None) -> Reply:
        """All that an earlier DM keeps is what became of its question."""
        note = self._outcome(question) or self._say("play-moved-on")
        return Reply(self._titled(lines(note, self._lost_claim())))

    def _outcome(self, question: Question | None) -> str:
        acted, timed_out = self.seat.inbox.acted, self.seat.inbox.timed_out
        if timed_out and timed_out.decision == question:
            return words.timed_out(self._say, timed_out.action)
        if acted and acted.decision == question:
            return words.action_done(self._say, acted.action)
        return ""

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
        return fitted([note, *self._last_hand(), verdict], None, after_buttons(say, match))

    def _last_hand(self) -> list[str]:
        if self.in_dm or not self.finished:
            return []
        say, view = self._say, self.finished
        *outcomes, scores = words.ending(say, view, self._names, fu=False)
        held = "" if view.seat in shown_hands(view) else words.own_hand(say, view)
        own = lines(*own_part(say, view, self.finished_plan), held)
        parts = [*(each.markdown for each in outcomes), own, scores.markdown]
        return [lines(*(f"> {line}" for line in part.splitlines() if line)) for part in parts]

    def _lost_claim(self) -> str:
        inbox, is_this_hand = self.seat.inbox, self.seat.inbox.acted_deal == self.match.deal
        view = self._view if is_this_hand and self.match.is_playing else self.finished
        if not (inbox.acted and view and view.table.header.deal == inbox.acted_deal):
            return ""
        return words.lost_claim(self._say, view, self._names, inbox.acted.action, inbox.acted_event)

    def _recap(self) -> list[str]:
        now = self.sight.hand.now
        return [*words.recap(self._say, now, self._names, self._since), self._played()]

    def _played(self) -> str:
        acted = self.seat.inbox.acted
        was_discard = self._since > 0 and acted is not None and acted.action.move in DISCARDS
        told = missed.tile if (missed := self._missed) and missed.move in DISCARDS else None
        return words.played_for(self._say, self.sight.hand.now, self._since + was_discard, told)

    @property
    def _missed(self) -> Action | None:
        """What a timeout played, while that is still news."""
        seat = self.seat
        missed, acted = seat.inbox.timed_out, seat.inbox.acted
        is_latest = missed and (not acted or acted.decision < missed.decision)
        is_news = is_latest and (seat.clock.timeouts or seat.inbox.dms is not Dms.OPEN)
        return missed.action if missed and is_news else None

    def _news(self, note: str) -> str:
        say, news = self._say, [note, self._lost_claim()]
        if missed := self._missed:
            news.append(words.timed_out(say, missed))
        news.append(ahead.plan_news(say, self.sight))
        return lines(*dict.fromkeys(news))

    def _titled(self, text: str) -> str:
        return words.dotted(title(self._say, self.match), text)

    def _notification(self) -> str:
        say, match, seat, view = self._say, self.match, self.seat, self._view
        if match.paused:
            text = say("screen-paused")
        elif view.decision and seat.clock.asked is not None:
            text = words.summons(say, view)
        elif seat.reopened:
            text = say("screen-plan-stopped")
        elif seat.plan.seen:
            text = say("screen-ahead")
        elif view.me.river or view.me.melds:
            text = words.turn_line(say, view.table, self._names)
        else:
            text = say("play-new-hand" if match.deal else "play-begun", wind=view.me.wind)
        return self._titled(text)

    def _question(self) -> str:
        say, match, seat, view = self._say, self.match, self.seat, self._view
        if match.paused:
            return say("play-paused")
        if view.decision is None:
            return say("ahead-all-set") if seat.plan.turns and not self._offers_ahead else ""
        if seat.clock.asked is None:
            turn, reach = len(seat.plan.turns) + 1, self.sight.hand.reach
            question = say("ahead-question", turn=turn, turns=reach, tile=view.drawn)
            win = words.win_question(say, view, self._names)
            return lines(question, win and f"**{win}**")
        deadline = due(say, match, clocks.deadline(match, seat, self.habits))
        if bank := round(seat.clock.bank):
            deadline += f" {say('play-bank', seconds=bank)}"
        stop = seat.orders.queue_stop if seat.clock.on_turn else None
        question = words.question(say, view, self._names)
        return lines(say(f"play-queue-{stop}") if stop else "", f"**{question}**{deadline}")

    def _own_hand(self) -> str:
        say, seat, view = self._say, self.seat, self._view
        is_coached = self.match.allows_help and seat.is_coached(self.habits)
        advice = coach_lines(say, view, self._names, self._since) if is_coached else []
        return lines(
            "" if self.audience.pictures else words.hand_line(say, view),
            *words.wait_lines(say, view),
            *(f"🎓 {line}" for line in advice),
            say("orders-queue", tiles=seat.orders.queue) if seat.orders.queue else "",
            *ahead.plan_lines(say, self.match, seat, view),
            say("ahead-explained") if seat.inbox.new_to_ahead and self._offers_ahead else "",
        )

    def _move_buttons(self, armed: Action | None, *, choosing_riichi: bool) -> list[Row]:
        decision, question = self._view.decision, self.match.question(self.seat)
        if decision is None or question is None:
            return []
        emoji = partial(tile_emojis(self.bot).get, index=self.audience.tile_index)
        table = self._view.table
        emojis = emoji if self.audience.pictures else lambda _: None
        buttons = MoveButtons(self._say, self.match, question, decision, table, emojis, armed)
        return buttons.rows(choosing_riichi=choosing_riichi)
