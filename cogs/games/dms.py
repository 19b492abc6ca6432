"""Bringing one player's DMs up to date, a message at a time."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from bot.errors import RefusalError
from bot.games import clocks, messages, standing
from bot.games.match import NoSuchGameError, UnreadableGameError
from bot.games.messages import Reach, Shown, ToSeat
from bot.games.seat import Card, Dms, Notice, Passing, Role
from bot.games.sights import Sight
from bot.text.play import relative
from cogs.common import Audience, Bot, Reply, button
from cogs.common.contacts import SentDm
from cogs.common.emojis import tile_emojis
from cogs.common.failures import CALL_ERRORS, Failure, failure_of
from cogs.common.ranks import climb_text
from cogs.games import by_dm, results
from cogs.games.channel import GameChannel
from cogs.games.layout import audience_at, hand_button, lines, mention, pinging, title
from cogs.games.screen import Screen

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SeatLane:
    bot: Bot = field(compare=False, repr=False)
    game_id: int
    seat: int
    is_urgent = True

    async def deliver(self) -> None:
        with suppress(NoSuchGameError, UnreadableGameError):
            sight = await self._due()
            if sight and await self._queued_for_first_dm(sight):
                sight = await self._due()
            if sight and (message := messages.for_seat(sight.match, sight.seat)):
                audience = await audience_at(self.bot, sight.match, sight.seat)
                await _Delivery(self.bot, sight, message, audience).make()

    async def _due(self) -> Sight | None:
        return await self.bot.games.for_seat(self.game_id, self.seat)

    async def _queued_for_first_dm(self, sight: Sight) -> bool:
        seat = sight.seat
        if seat.user_id is None or seat.inbox.channel_id or seat.inbox.dms is Dms.CLOSED:
            return False
        return await self.bot.contacts.wait_turn(seat.user_id, urgent=not sight.match.arranged)


@dataclass(frozen=True)
class UpkeepLane:
    """Where a seat's mere upkeep waits for its turn, so that no prompt waits behind it."""

    seat: SeatLane
    is_urgent = False

    async def deliver(self) -> None:
        self.seat.bot.outbox.serve(self.seat, has_turn=True)


class _Delivery:
    def __init__(self, bot: Bot, sight: Sight, message: ToSeat, audience: Audience) -> None:
        self.bot, self.sight, self.message = bot, sight, message
        self.match, self.seat, self.audience = sight.match, sight.seat, audience
        self.reach: Reach | None = None
        self.passing: Passing | None = None
        self.card: int | None = None

    async def make(self) -> None:
        """A message that can never be made must not hold back those behind it."""
        match, say, shown = self.match, self.audience.say, None
        try:
            shown = await self._make()
        except Exception as error:
            is_discords = failure_of(error) not in (None, Failure.MALFORMED)
            if is_discords or isinstance(error, RefusalError):
                raise
            log.exception("A DM of game %d could not be made", match.id)
            text = say("play-not-drawn", game=title(say, match))
            which = "instead", match.deal, match.moves
            await self._send(lambda: Reply(text, controls=[hand_button(say, match)]), which)
        message = None if shown and self.message is ToSeat.REDRAW else self.message
        await self.bot.games.sent(self.sight, message, shown, self.reach, self.passing, self.card)

    async def _make(self) -> Shown | None:
        bot, match, seat, hand = self.bot, self.match, self.seat, self.seat.inbox.results
        match self.message:
            case ToSeat.RETIRE_PROMPT if dm := messages.spent_prompt(match, seat):
                await self._retire_prompt(dm)
            case ToSeat.REDRAW:
                return await self._redraw()
            case ToSeat.TAKE_BACK if passing := standing.lapsed(match, seat):
                await self._take_back(passing)
            case ToSeat.RESULT:
                if view := await bot.games.records.own_ending(match, hand, seat.number):
                    plan = await bot.games.records.own_plan(match, hand, seat.number)
                    result = partial(results.hand_result, self.audience, match, view, plan)
                    await self._send(result, hand)
            case ToSeat.GAME_END:
                climb = await bot.logbooks.climb(seat.user_id, match.id) if seat.user_id else None
                note = climb_text(self.audience.say, climb)
                reply = await results.game_result(bot, self.audience, match, note)
                await self._send(lambda: reply)
            case ToSeat.NOTICE:
                await self._notice(seat.inbox.notices[0])
            case ToSeat.LOBBY | ToSeat.VOTE:
                await self._show_card()
            case ToSeat.MENTION:
                await self._mention()
            # Closed DMs are tried again only with each result, which comes at a public moment.
            case ToSeat.SCREEN if seat.inbox.dms is not Dms.CLOSED:
                screen = await Screen.load(bot, self.sight, self.audience, in_dm=True)
                which = seat.clock.asked, match.deal, seat.inbox.screens, match.votes
                if dm := await self._send(screen.full, which):
                    return screen.shown(dm)._replace(is_unasked=True)
        return None

    async def _show_card(self) -> None:
        match, inbox, is_lobby = self.match, self.seat.inbox, self.message is ToSeat.LOBBY
        card = (inbox.lobby if is_lobby else inbox.vote) or Card(None)
        reply = (by_dm.lobby if is_lobby else by_dm.vote)(self.audience.say, match, self.seat)
        if card.dm and inbox.channel_id:
            await self.bot.outbox.rewrite(inbox.channel_id, card.dm, reply)
        elif match.is_open:
            self.card = await self._send(lambda: reply, match.votes)

    async def _retire_prompt(self, dm: int) -> None:
        reply, inbox = Reply(self.audience.say("play-moved-on")), self.seat.inbox
        if self.seat.role is Role.PLAYER:
            screen = await Screen.load(self.bot, self.sight, self.audience, in_dm=True)
            reply = screen.superseded(messages.last_asked(self.seat, dm))
        if inbox.channel_id:
            await self.bot.outbox.rewrite(inbox.channel_id, dm, reply)

    async def _redraw(self) -> Shown | None:
        """None if the DM is gone."""
        bot, channel_id, latest = self.bot, self.seat.inbox.channel_id, self.seat.inbox.screen
        if not (channel_id and latest):
            return None
        screen = await Screen.load(bot, self.sight, self.audience, in_dm=True)
        is_settled = latest.dm in self.seat.inbox.prompts or latest.moves is None
        question = latest.question if is_settled else None

        async def attempt() -> bool:
            reply = screen.redrawn(question, had_table=latest.moves is not None)
            return await bot.outbox.rewrite(channel_id, latest.dm, reply)

        is_there = await tile_emojis(bot).sending(attempt)
        return screen.shown(latest.dm)._replace(is_unasked=True) if is_there else None

    async def _take_back(self, passing: Passing) -> None:
        outbox, where = self.bot.outbox, (passing.channel_id, passing.message_id)
        if passing.explains:
            text = f"{mention(self.seat)} {self.audience.say('play-dms-closed')}"
            button = hand_button(self.audience.say, self.match)
            await outbox.rewrite(*where, Reply(text, controls=[button]))
        else:
            await outbox.delete(*where)

    def _note_passing(self, channel_id: int, message_id: int, *, explains: bool = False) -> None:
        notice = self.seat.inbox.notices[0] if self.message is ToSeat.NOTICE else None
        grounds = standing.grounds(self.match, self.seat, notice)
        self.passing = Passing(channel_id, message_id, notice, grounds, explains)

    async def _notice(self, notice: Notice) -> None:
        match, seat, say = self.match, self.seat, self.audience.say
        at = clocks.idle_until(match) if notice is Notice.EXPIRING else seat.clock.deadline
        when = relative(match.now.on_the_wall(at)) if at and at < math.inf else ""
        is_played_out = match.is_played_out_when_idle
        text = say(f"play-notice-{notice}", game=title(say, match), when=when, out=is_played_out)
        control = {
            Notice.EXPIRING: button(say("play-keep"), "keep", match.id),
            Notice.QUIET_HOURS: button(say("quiet-button"), "quiet"),
        }.get(notice, hand_button(say, match))
        reply = Reply(text, controls=[control])
        which = notice, seat.inbox.seen, match.warned_at
        is_vital = notice in (Notice.AWAY, Notice.EXPIRING)
        is_tried = seat.inbox.dms is not Dms.CLOSED or (is_vital and not match.terms.place)
        if not (is_tried and await self._send(lambda: reply, which)) and is_vital:
            await self._post(reply, which)

    async def _mention(self) -> None:
        match, inbox, say = self.match, self.seat.inbox, self.audience.say
        news = "play-dealt" if match.mover is None else "play-tile-on-offer"
        news = "play-your-turn" if match.turn == self.seat.number else news
        if not (match.terms.place or match.is_solo):  # A DM is the only way, so it is tried again.
            alert = Reply(say(news, game=title(say, match)), controls=[hand_button(say, match)])
            await self._send(lambda: alert, match.deal, match.moves, match.nudges)
            return
        is_told = inbox.told_closed and inbox.dms is Dms.CLOSED
        why = "" if is_told else say(f"play-dms-{inbox.dms}")
        explains = not is_told and inbox.dms is Dms.CLOSED
        text = lines(say(news, game=title(say, match)), why)
        reply = Reply(text, controls=[hand_button(say, match)])
        await self._post(
            reply, match.deal, match.moves, match.nudges, match.moved_at, explains=explains
        )
        if news == "play-dealt":  # That stays true.
            self.passing = None

    async def _post(self, reply: Reply, *which: object, explains: bool = False) -> None:
        match, seat = self.match, self.seat
        if place := match.terms.place:
            reply = pinging(replace(reply, content=f"{mention(seat)} {reply.content}"), [seat])
            identity = match.id, seat.user_id, self.message, which
            channel = GameChannel(self.bot, match, place)
            if posted := await channel.post(reply, identity):
                self._note_passing(channel.id, posted, explains=explains)

    async def _send(self, build: Callable[[], Reply], *which: object) -> int | None:
        """The DM's id, or None if it cannot be sent. `reach` then says why."""
        bot, match, seat = self.bot, self.match, self.seat
        if (user_id := seat.user_id) is None:
            return None

        async def attempt() -> SentDm:
            reply = replace(build(), silent=messages.is_silent(match, seat, self.message))
            return await bot.contacts.send(user_id, reply, match.id, self.message, which)

        try:
            dm = await tile_emojis(bot).sending(attempt)
        except CALL_ERRORS as error:
            failure = failure_of(error)
            if failure not in (Failure.REFUSED, Failure.THROTTLED):
                raise
            self.reach = Reach(Dms.CLOSED if failure is Failure.REFUSED else Dms.THROTTLED)
            is_news = Dms.THROTTLED not in (seat.inbox.dms, seat.inbox.secret_dms)
            if failure is Failure.THROTTLED and is_news:
                # It may be over in a moment, so this message gets one more try.
                await bot.games.sent(self.sight, reach=self.reach)
                raise
            return None
        self.reach = Reach(Dms.OPEN, dm.channel_id)
        if self.message is ToSeat.NOTICE:
            self._note_passing(*dm)
        return dm.message_id
