"""`/play find`: joining a queue, its buttons and its clock."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import cast, get_args

from discord.ext import commands

from bot.errors import RefusalError
from bot.games.match import Pace, Place
from bot.matchmaking.model import State, Status, Ticket, Wish
from bot.riichi.rules import Length
from bot.text import escape
from cogs.common import (
    Bot,
    Interaction,
    acknowledge,
    audience_for,
    control,
    edit,
    require_posting,
    send,
)
from cogs.common.alarm import Alarm
from cogs.common.controls import known
from cogs.common.members import shown_name
from cogs.games import by_dm, tickets
from cogs.games.tables import table_notice
from cogs.games.tickets import TicketLane


async def find(interaction: Interaction, wish: Wish, *, anywhere: bool | None = None) -> None:
    """In a server it is for that server's members, unless `anywhere`."""
    if anywhere is False and interaction.guild_id is None:
        raise RefusalError("find-no-server")
    if interaction.guild_id and interaction.channel_id and not anywhere:
        await require_posting(interaction)
        wish = wish._replace(place=Place(interaction.guild_id, interaction.channel_id))
    elif not await interaction.client.matchmaking.has_met_strangers(interaction.user.id):
        say, name = (await audience_for(interaction)).say, by_dm.globally_named(interaction).name
        await send(interaction, tickets.warning(say, wish, escape(name)), private=True)
        return
    await acknowledge(interaction)
    await _join(interaction, wish)


async def _join(interaction: Interaction, wish: Wish) -> None:
    """Asking again for the same keeps one's place."""
    matchmaking, person = interaction.client.matchmaking, by_dm.globally_named(interaction)
    if wish.place:
        person = person._replace(name=shown_name(interaction.user))
    status = await matchmaking.status_of(person.id)
    is_new = not status or status.ticket.wish.queue(deserts=False) != wish.queue(deserts=False)
    if is_new or status is None:
        async with by_dm.reaching(interaction) as dm:
            status = await matchmaking.join(person, wish, dm)
    say = (await audience_for(interaction)).say
    reply = tickets.card(say, status)
    if is_new and interaction.guild_id is None:  # The DM itself is right below.
        reply = replace(reply, content=say("find-joined"), controls=())
    await edit(interaction, reply)
    is_waiting_here = wish.place and status.ticket.state is State.WAITING
    if is_waiting_here and (notice := await table_notice(interaction, say, status.ticket)):
        await send(interaction, notice, private=True)


async def leave_queue(interaction: Interaction) -> bool:
    """For someone with no game to leave. Says whether that was so, and they had a place."""
    bot, user_id = interaction.client, interaction.user.id
    status = await bot.matchmaking.status_of(user_id)
    if status is None or await bot.games.games_of(user_id):
        return False
    ticket = await bot.matchmaking.leave(status.ticket.id, user_id)
    say = (await audience_for(interaction)).say
    await send(interaction, tickets.card(say, Status(ticket, 0)), private=True)
    return True


def _wish(pace: Pace, length: str, players: int) -> Wish:
    known(str(players), ("3", "4"))
    return Wish(None, pace, cast(Length, known(length, get_args(Length))), players)


async def _show(interaction: Interaction, ticket: Ticket) -> None:
    """Only the outbox edits the DM, so that racing clicks cannot leave it out of date."""
    if interaction.message and interaction.message.flags.ephemeral:
        status = await interaction.client.matchmaking.status(ticket.id) or Status(ticket, 0)
        await edit(interaction, tickets.card((await audience_for(interaction)).say, status))
    else:
        await interaction.response.defer()


class Finding(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot, self._matchmaking = bot, bot.matchmaking
        self._alarm = Alarm(self._tick)
        self._has_caught_up = False
        bot.matchmaking.watch(self._follow)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._has_caught_up = False
        self._alarm.wake_at(0)

    async def cog_unload(self) -> None:
        await self._alarm.stop()

    def _follow(self, ticket_id: int, wake_at: float | None) -> None:
        self._bot.outbox.serve(TicketLane(self._bot, ticket_id))
        self._alarm.wake_at(wake_at or math.inf)

    async def _tick(self) -> float:
        if not self._has_caught_up:
            await self._matchmaking.catch_up()
            self._has_caught_up = True
        return await self._matchmaking.tick()

    @control("find")
    async def find_people(self, interaction: Interaction) -> None:
        await find(interaction, Wish())

    @control("find-anywhere")
    async def agree(self, interaction: Interaction, pace: Pace, length: str, players: int) -> None:
        wish = _wish(pace, length, players)
        await acknowledge(interaction, in_place=True)
        await _join(interaction, wish)

    @control("find-wider")
    async def widen(self, interaction: Interaction, pace: Pace, length: str, players: int) -> None:
        await find(interaction, _wish(pace, length, players), anywhere=True)

    @control("find-here")
    async def join_others(
        self, interaction: Interaction, pace: Pace, length: str, players: int, leaving: int
    ) -> None:
        await find(interaction, _wish(pace, length, players), anywhere=False)
        if leaving:
            with suppress(RefusalError):  # It has begun or closed since.
                await self._bot.games.leave(leaving, interaction.user.id, only_lobby=True)

    @control("find-place")
    async def show_place(self, interaction: Interaction) -> None:
        if (status := await self._matchmaking.status_of(interaction.user.id)) is None:
            raise RefusalError("find-not-waiting")
        say = (await audience_for(interaction)).say
        await send(interaction, tickets.card(say, status), private=True)

    @control("find-leave")
    async def leave(self, interaction: Interaction, ticket_id: int) -> None:
        await _show(interaction, await self._matchmaking.leave(ticket_id, interaction.user.id))

    @control("find-start")
    async def start_now(self, interaction: Interaction, ticket_id: int) -> None:
        await _show(interaction, await self._matchmaking.start_now(ticket_id, interaction.user.id))

    @control("find-ready")
    async def confirm(self, interaction: Interaction, ticket_id: int, call: str) -> None:
        ticket = await self._matchmaking.confirm(ticket_id, interaction.user.id, call)
        await _show(interaction, ticket)
