"""Bringing one player's DMs up to date, a message at a time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord

from bot.tables import messages
from bot.tables.match import Match, NoSuchGameError, Role, Seat
from bot.tables.messages import Sent, ToSeat
from bot.text.play import relative
from cogs.common import Bot, Reply
from cogs.common.emojis import tile_emojis
from cogs.common.failures import Failure, failure_of
from cogs.play.layout import hand_button, lines, mention, pinging, title
from cogs.play.screen import Screen


async def send_dm(bot: Bot, seat: Seat, build: Callable[[], Reply], *which: object) -> Sent | None:
    """None if the player takes no DMs."""

    async def attempt() -> Sent:
        if not (channel_id := seat.inbox.channel_id):
            channel_id = (await bot.create_dm(discord.Object(seat.user_id or 0))).id
            await bot.outbox.pacer.turn(urgent=True)
        return Sent(channel_id, await bot.outbox.send(channel_id, build(), *which))

    try:
        return await tile_emojis(bot).sending(attempt)
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.REFUSED:
            raise
        return None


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
        tables = self.bot.tables
        with suppress(NoSuchGameError):
            match = match or await tables.get(self.game_id)
            if message := self.due(match):
                seat = match.seats[self.seat]
                sent = await self._send(match, seat, message)
                if message is ToSeat.PROMPT and not (sent or seat.inbox.closed):
                    await tables.close_dms(match.id, self.seat)
                else:
                    await tables.sent(match, self.seat, message, sent)

    async def _send(self, match: Match, seat: Seat, message: ToSeat) -> Sent | None:
        bot, inbox = self.bot, seat.inbox
        screen = await Screen.load(bot, match, seat)
        say = screen.reader.say
        # A resumed game asks the same decision again, and `votes` tells the two apart.
        which = match.id, seat.number, message, seat.clock.asked, match.votes, inbox.notices
        if message is ToSeat.RETIRE_PROMPT:
            note = say("play-timed-out" if seat.clock.timeouts else "play-moved-on")
            reply = screen.spent(note) if seat.role is Role.PLAYER else Reply(note)
            await bot.outbox.rewrite(inbox.channel_id or 0, messages.spent_prompt(seat) or 0, reply)
            return None
        if message is ToSeat.NOTICE:
            when = relative(match.now.on_the_wall(seat.clock.deadline or 0))
            text = say(f"play-notice-{inbox.notices[0]}", game=title(say, match), when=when)
        else:
            text = say("play-your-turn", game=title(say, match))
            text = lines(text, "" if inbox.told_closed else say("play-dms-closed"))
        reply = Reply(text, controls=[hand_button(say, match)])
        if not inbox.closed:
            build = screen.full if message is ToSeat.PROMPT else lambda: reply
            return await send_dm(bot, seat, build, *which)
        # A turn is public knowledge. A claim is not, and goes unannounced.
        is_news = seat.clock.on_turn and not (inbox.seen == seat.clock.asked and inbox.told_closed)
        if message is ToSeat.NOTICE or is_news:
            reply = pinging(replace(reply, content=f"{mention(seat)} {text}"), [seat])
            await bot.outbox.post(match.terms.channel_id, reply, *which)
        return None
