"""`/play find`: joining a queue, its buttons and its clock."""

import math
from dataclasses import replace
from typing import cast, get_args

from discord.ext import commands

from bot.games.match import Pace, Place
from bot.matchmaking.model import Status, Ticket, Wish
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
from cogs.games.tickets import TicketLane


async def find(interaction: Interaction, wish: Wish, *, anywhere: bool = False) -> None:
    """In a server it is for that server's members, unless `anywhere`."""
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
        known(str(players), ("3", "4"))
        wish = Wish(None, pace, cast(Length, known(length, get_args(Length))), players)
        await acknowledge(interaction, in_place=True)
        await _join(interaction, wish)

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
