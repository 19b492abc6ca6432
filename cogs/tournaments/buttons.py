"""The buttons on a tournament's board and announcements."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.club.model import Actor
from bot.errors import RefusalError
from bot.tournaments.service import Tournaments, require_next
from bot.tournaments.store import Pairing, SeatedRound, Venue
from bot.tournaments.tournament import Tournament
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    edit,
    require_manager,
    require_posting,
    require_server,
    send,
)
from cogs.common.fitting import content
from cogs.common.members import actor_of
from cogs.tournaments.messages import Bulletin, bulletin_of


async def bulletin_for(interaction: Interaction, event: Tournament) -> Bulletin:
    return bulletin_of((await audience_for(interaction)).say.locale, event)


async def read(tournaments: Tournaments, interaction: Interaction, event_id: int) -> Bulletin:
    """The tournament that a control names, if it is this server's."""
    event = await tournaments.get(event_id, require_server(interaction))
    return await bulletin_for(interaction, event)


def table_reply(bulletin: Bulletin, actor: Actor, seated: SeatedRound, pairing: Pairing) -> Reply:
    event = bulletin.event
    may_act = actor.is_manager or (event.row.is_open and actor.user_id in event.members_at(pairing))
    return bulletin.table(seated, pairing, may_act=may_act)


def own_table(bulletin: Bulletin, actor: Actor, seated: SeatedRound | None) -> Reply:
    """With their line of the standings."""
    event = bulletin.event
    if (who := event.entrant_of(actor.user_id)) is None:
        raise RefusalError("event-not-entered")
    if seated is None:
        raise RefusalError("event-not-begun")
    reply = Reply(bulletin.say("event-no-table", round=bulletin.round_name(seated)))
    for pairing in seated.pairings:
        if who in pairing.seats:
            reply = table_reply(bulletin, actor, seated, pairing)
    line = bulletin.own_line(who)
    return replace(reply, content=content([reply.content, *(["", line] if line else [])]))


async def close(
    tournaments: Tournaments, interaction: Interaction, bulletin: Bulletin, *, is_sure: bool
) -> None:
    event, say = bulletin.event, bulletin.say
    event.require_open()
    out = sum(len(event.still_out(seated)) for seated in event.rounds)
    if not is_sure and (out or event.has_more):
        lines = [say("event-close-early", name=bulletin.title)]
        lines += [say("event-close-unplayed")] * event.has_more
        lines += [say("event-close-out", count=out)] * bool(out)
        red = discord.ButtonStyle.danger
        anyway = button(say("event-close-anyway"), "event-close", event.id, True, style=red)
        await send(interaction, Reply(content(lines), controls=[anyway]), private=True)
        return
    await tournaments.close(actor_of(interaction), event.id)
    reply = Reply(say("event-now-closed", name=bulletin.title))
    await (edit(interaction, reply) if is_sure else send(interaction, reply, private=True))


class BoardButtons(commands.Cog):
    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    @control("event-join")
    async def join(self, interaction: Interaction, event_id: int) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        await self._tournaments.join(actor_of(interaction), event_id, interaction.locale.value)
        bulletin = await read(self._tournaments, interaction, event_id)
        say, event = bulletin.say, bulletin.event
        lines = [say("event-joined", name=bulletin.title, late=bool(event.rounds))]
        if event.format.venue is not Venue.REAL:
            interaction.client.contacts.open_soon(interaction.user.id)
            lines.append(say("event-joined-dms"))
        await send(interaction, Reply(content(lines)), private=True)

    @control("event-leave")
    async def leave(self, interaction: Interaction, event_id: int) -> None:
        actor = actor_of(interaction)
        await interaction.response.defer(ephemeral=True, thinking=True)
        await self._tournaments.leave(actor, event_id)
        bulletin = await read(self._tournaments, interaction, event_id)
        say, event = bulletin.say, bulletin.event
        lines = [say("event-left", name=bulletin.title)]
        for pairing in event.still_out(event.current):
            if actor.user_id in event.members_at(pairing):
                lines.append(say("event-left-seated", table=pairing.number))
        await send(interaction, Reply(content(lines)), private=True)

    @control("event-table")
    async def my_table(self, interaction: Interaction, event_id: int) -> None:
        bulletin = await read(self._tournaments, interaction, event_id)
        reply = own_table(bulletin, actor_of(interaction), bulletin.event.current)
        await send(interaction, reply, private=True)

    @control("event-start")
    async def start(self, interaction: Interaction, event_id: int, pairing_id: int) -> None:
        actor = actor_of(interaction)
        await self._tournaments.start(actor, event_id, pairing_id)
        bulletin = await read(self._tournaments, interaction, event_id)
        await edit(interaction, table_reply(bulletin, actor, *bulletin.event.pairing(pairing_id)))

    @control("event-standings")
    async def standings(self, interaction: Interaction, event_id: int) -> None:
        bulletin = await read(self._tournaments, interaction, event_id)
        await send(interaction, bulletin.page(0), private=True)

    @control("event-page")
    async def page(self, interaction: Interaction, number: int, event_id: int) -> None:
        await edit(interaction, (await read(self._tournaments, interaction, event_id)).page(number))

    @control("event-export")
    async def export(self, interaction: Interaction, event_id: int) -> None:
        bulletin = await read(self._tournaments, interaction, event_id)
        await send(interaction, Reply(bulletin.title, documents=bulletin.files), private=True)

    @control("event-seat")
    async def seat(
        self, interaction: Interaction, event_id: int, number: int, is_sure: bool = False
    ) -> None:
        require_manager(interaction)
        bulletin = await read(self._tournaments, interaction, event_id)
        say, event = bulletin.say, bulletin.event
        require_next(event, number)
        await require_posting(interaction)
        if not is_sure and (out := event.still_out(event.current)):
            warning = say("event-seat-early", tables=bulletin.numbers(out), count=len(out))
            anyway = button(say("event-seat-anyway"), "event-seat", event.id, number, True)
            await send(interaction, Reply(warning, controls=[anyway]), private=True)
            return
        await interaction.response.defer(ephemeral=True, thinking=not is_sure)
        await self._tournaments.seat(actor_of(interaction), event_id, number)
        await edit(
            interaction, Reply(say("event-now-seated", number=number, final=event.final_is_next))
        )

    @control("event-close")
    async def close(self, interaction: Interaction, event_id: int, is_sure: bool = False) -> None:
        require_manager(interaction)
        bulletin = await read(self._tournaments, interaction, event_id)
        await close(self._tournaments, interaction, bulletin, is_sure=is_sure)
