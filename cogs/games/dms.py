"""Bringing one player's DMs up to date, a message at a time."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.errors import RefusalError
from bot.games import clocks, messages, records
from bot.games.match import Match, NoSuchGameError, UnreadableGameError
from bot.games.messages import Reach, Shown, ToSeat
from bot.games.seat import Dms, Notice, Role, Seat
from bot.text import Words
from bot.text.play import relative
from cogs.common import Bot, Reply, button
from cogs.common.contacts import SentDm
from cogs.common.emojis import tile_emojis
from cogs.common.failures import CALL_ERRORS, Failure, failure_of
from cogs.games import results
from cogs.games.channel import post_at_table
from cogs.games.layout import audience_at, hand_button, lines, mention, pinging, title
from cogs.games.screen import Screen

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SeatLane:
    bot: Bot = field(compare=False, repr=False)
    game_id: int
    seat: int
    is_urgent = True

    def due(self, match: Match) -> ToSeat | None:
        seats = match.seats
        return messages.for_seat(match, seats[self.seat]) if self.seat < len(seats) else None

    async def deliver(self, match: Match | None = None) -> None:
        with suppress(NoSuchGameError, UnreadableGameError):
            match = match or await self.bot.games.get(self.game_id)
            if await self._waited_as_a_stranger(match):
                match = await self.bot.games.get(self.game_id)
            if message := self.due(match):
                await _Delivery(self.bot, match, match.seats[self.seat], message).make()

    async def _waited_as_a_stranger(self, match: Match) -> bool:
        if not self.due(match):
            return False
        seat = match.seats[self.seat]
        if seat.user_id is None or seat.inbox.channel_id or seat.inbox.dms is Dms.CLOSED:
            return False
        return await self.bot.contacts.wait_turn(seat.user_id, urgent=not match.arranged)


@dataclass
class _Delivery:
    bot: Bot
    match: Match
    seat: Seat
    message: ToSeat
    reach: Reach | None = None

    async def make(self) -> None:
        """A message that can never be made must not hold back those behind it."""
        bot, match, seat, shown = self.bot, self.match, self.seat, None
        try:
            shown = await self._make()
        except Exception as error:
            if isinstance(error, RefusalError) or failure_of(error) not in (
                None,
                Failure.MALFORMED,
            ):
                raise
            log.exception("A DM of game %d could not be made", match.id)
            say = (await audience_at(bot, match, seat)).say
            text = say("play-not-drawn", game=title(say, match))
            which = "instead", match.deal, match.moves
            await self._send(lambda: Reply(text, controls=[hand_button(say, match)]), which)
        await bot.games.sent(match, seat.number, self.message, shown, self.reach)

    async def _make(self) -> Shown | None:
        bot, match, seat = self.bot, self.match, self.seat
        match self.message:
            case ToSeat.RETIRE_PROMPT:
                await self._retire_prompt()
            case ToSeat.RESULT:
                await self._result()
            case ToSeat.GAME_END:
                audience, headers = (
                    await audience_at(bot, match, seat),
                    records.headers(bot.db, match),
                )
                reply = await results.game_result(audience, match, await headers)
                await self._send(lambda: reply)
            case ToSeat.NOTICE:
                await self._notice(seat.inbox.notices[0])
            case ToSeat.MENTION:
                await self._mention((await audience_at(bot, match, seat)).say)
            # Closed DMs are tried again only with each result, which comes at a public moment.
            case ToSeat.SCREEN if seat.inbox.dms is not Dms.CLOSED:
                screen = await Screen.load(bot, match, seat, in_dm=True)
                which = seat.clock.asked, match.deal, seat.inbox.screens, match.votes
                if dm := await self._send(screen.full, which):
                    return screen.shown(dm)
        return None

    async def _retire_prompt(self) -> None:
        match, seat, inbox = self.match, self.seat, self.seat.inbox
        dm = messages.spent_prompt(match, seat) or 0
        screen = await Screen.load(self.bot, match, seat, in_dm=True)
        reply = Reply(screen.audience.say("play-moved-on"))
        if seat.role is Role.PLAYER:
            reply = screen.superseded(inbox.prompts[dm])
        await self.bot.outbox.rewrite(inbox.channel_id or 0, dm, reply)

    async def _result(self) -> None:
        bot, match, seat = self.bot, self.match, self.seat
        if view := await records.own_ending(bot.db, match, seat.inbox.results, seat.number):
            reply = results.hand_result(await audience_at(bot, match, seat), match, view)
            await self._send(lambda: reply, seat.inbox.results)

    async def _notice(self, notice: Notice) -> None:
        match, seat = self.match, self.seat
        say = (await audience_at(self.bot, match, seat)).say
        at = clocks.idle_until(match) if notice is Notice.EXPIRING else seat.clock.deadline
        when = relative(match.now.on_the_wall(at)) if at and at < math.inf else ""
        is_played_out = match.is_playing and match.must_be_played_out
        text = say(f"play-notice-{notice}", game=title(say, match), when=when, out=is_played_out)
        control = {
            Notice.EXPIRING: button(say("play-keep"), "keep", match.id),
            Notice.QUIET_HOURS: button(say("quiet-button"), "quiet"),
        }.get(notice, hand_button(say, match))
        reply = Reply(text, controls=[control])
        which = notice, seat.inbox.seen, match.warned_at
        is_sent = seat.inbox.dms is not Dms.CLOSED and await self._send(lambda: reply, which)
        if not is_sent and notice in (Notice.AWAY, Notice.EXPIRING):
            await self._post(reply, which)

    async def _mention(self, say: Words) -> None:
        match, inbox = self.match, self.seat.inbox
        news = "play-dealt" if match.mover is None else "play-tile-on-offer"
        news = "play-your-turn" if match.turn == self.seat.number else news
        is_told = inbox.told_closed and inbox.dms is Dms.CLOSED
        why = "" if is_told else say(f"play-dms-{inbox.dms}")
        reply = Reply(
            lines(say(news, game=title(say, match)), why), None, [hand_button(say, match)]
        )
        await self._post(reply, match.deal, match.moves, match.nudges, match.moved_at)

    async def _post(self, reply: Reply, *which: object) -> None:
        match, seat = self.match, self.seat
        if match.terms.guild_id:
            reply = pinging(replace(reply, content=f"{mention(seat)} {reply.content}"), [seat])
            identity = match.id, seat.user_id, self.message, which
            await post_at_table(self.bot, match, reply, identity)

    async def _send(self, build: Callable[[], Reply], *which: object) -> int | None:
        """The DM's id, or None if it cannot be sent. `reach` then says why."""
        bot, match, seat = self.bot, self.match, self.seat

        async def attempt() -> SentDm:
            reply = replace(build(), silent=messages.is_silent(match, seat, self.message))
            return await bot.contacts.send(seat.user_id or 0, reply, match.id, self.message, which)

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
                await bot.games.sent(match, seat.number, reach=self.reach)
                raise
            return None
        self.reach = Reach(Dms.OPEN, dm.channel_id)
        return dm.message_id
