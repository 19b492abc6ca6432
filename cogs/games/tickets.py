"""A place in a queue as its holder sees it, and keeping their DM up to date."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.matchmaking.model import MATCHED_RULES, State, Status, Ticket, Wish
from bot.text import Words
from bot.text.play import relative
from bot.text.rules import value_name
from cogs.common import Bot, Reply, button
from cogs.common.button_rows import unwrapped
from cogs.common.failures import CALL_ERRORS, Failure, failure_of
from cogs.games.layout import lines

_GO = discord.ButtonStyle.success


def _heading(say: Words, wish: Wish) -> str:
    length = value_name(say, "length", wish.length)
    among = say("find-in-server")
    if wish.place is None:
        preset = MATCHED_RULES.for_players(wish.players).preset
        among = say("find-anywhere", preset=say(f"preset-{preset}"))
    title = say("find-title", length=length, players=wish.players)
    return lines(f"### {title}", among, say("lobby-pace", pace=say(f"play-pace-{wish.pace}")))


def _queue_button(label: str, wish: Wish) -> discord.ui.Button[Any]:
    return button(label, "find-anywhere", wish.pace, wish.length, wish.players, style=_GO)


def summary(say: Words, wish: Wish) -> str:
    length, pace = value_name(say, "length", wish.length), say(f"play-pace-{wish.pace}")
    return f"-# {say('find-terms', length=length, players=wish.players)} · {pace}"


def warning(say: Words, wish: Wish, name: str) -> Reply:
    """What is agreed to before queueing among strangers."""
    text = lines(_heading(say, wish), say("find-strangers", name=name))
    return Reply(text, controls=[_queue_button(say("find-agree"), wish)])


def card(say: Words, status: Status) -> Reply:
    ticket, wish = status.ticket, status.ticket.wish
    leave = button(say("lobby-leave"), "find-leave", ticket.id)
    when = relative(ticket.wake_at or 0)
    match ticket.state:
        case State.WAITING:
            text = lines(
                _heading(say, wish),
                f"**{say('find-waiting', count=status.waiting)}**",
                say("find-deserter") if ticket.is_with_deserters else "",
                f"-# {say('find-note', when=when)}",
            )
            start = button(say("find-start"), "find-start", ticket.id)
            wider = button(say("find-wider"), "find-wider", wish.pace, wish.length, wish.players)
            return Reply(text, controls=unwrapped([leave, start, *[wider] * bool(wish.place)]))
        case State.CALLED if wish.is_live and ticket.call:
            ready = button(say("find-confirm"), "find-ready", ticket.id, ticket.call, style=_GO)
            return Reply(say("find-asked", when=when), controls=[ready, leave])
        case State.READY if wish.is_live:
            return Reply(say("find-ready", when=when), controls=[leave])
        case State.CALLED | State.READY:
            return Reply(say("find-found"), silent=True)
        case State.SEATED:
            return Reply(say("play-rematch-begun", game=say("play-game", game=str(ticket.game_id))))
        case State.LEFT:
            return Reply(say("find-left"))
    if wish.place:
        return Reply(lines(say(f"find-{ticket.state}"), say("find-again-in-server")))
    return Reply(say(f"find-{ticket.state}"), controls=[_queue_button(say("find-again"), wish)])


@dataclass(frozen=True)
class TicketLane:
    bot: Bot = field(compare=False, repr=False)
    ticket_id: int
    is_urgent = True

    async def deliver(self) -> None:
        bot, status = self.bot, await self.bot.matchmaking.status(self.ticket_id)
        if status is None or not status.ticket.changes:
            return
        ticket = status.ticket
        audience = await bot.settings.audience(
            user_id=ticket.person.id,
            guild_id=ticket.wish.guild_id,
            discord_locale=ticket.person.discord_locale,
        )
        reply, dm = card(audience.say, status), (ticket.dm_channel_id, ticket.dm)
        if ticket.has_news:
            await self._replace(ticket, reply)
        else:
            await bot.outbox.rewrite(*dm, reply)
            await bot.matchmaking.shown(ticket, dm)

    async def _replace(self, ticket: Ticket, reply: Reply) -> None:
        bot, dm = self.bot, None
        try:
            dm = await bot.contacts.send(ticket.person.id, reply, "ticket", ticket.id, ticket.call)
        except CALL_ERRORS as error:
            if failure_of(error) is not Failure.REFUSED:
                raise
        await bot.matchmaking.shown(ticket, dm)
        if dm and dm.message_id != ticket.dm:
            with suppress(*CALL_ERRORS):
                await bot.outbox.delete(ticket.dm_channel_id, ticket.dm)
