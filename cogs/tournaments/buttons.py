"""The buttons on a tournament's board and announcements."""

import discord
from discord.ext import commands

from bot.tournaments.model import Venue
from bot.tournaments.service import Tournaments, require_next
from bot.tournaments.tournament import Tournament
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    edit,
    require_posting,
    require_scorekeeper,
    require_server,
    send,
)
from cogs.common.fitting import content
from cogs.common.members import actor_of
from cogs.tournaments.messages import Bulletin, bulletin_of


async def bulletin_for(interaction: Interaction, tournament: Tournament) -> Bulletin:
    return bulletin_of((await audience_for(interaction)).say.locale, tournament)


class TournamentCog(commands.Cog):
    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    async def read(self, interaction: Interaction, tournament_id: int) -> Bulletin:
        """The tournament that a control names, if it is this server's."""
        tournament = await self._tournaments.get(tournament_id, require_server(interaction))
        return await bulletin_for(interaction, tournament)

    async def ask_to_close(
        self, interaction: Interaction, bulletin: Bulletin, *, is_sure: bool
    ) -> None:
        tournament, say = bulletin.tournament, bulletin.say
        tournament.require_open()
        out = sum(len(tournament.still_out(seated)) for seated in tournament.rounds)
        out += len(tournament.free_tables_out)
        if not is_sure and (out or tournament.has_more):
            lines = [say("event-close-early", name=bulletin.title)]
            lines += [say("event-close-unplayed")] * (
                tournament.has_more and not tournament.format.is_night
            )
            lines += [say("event-close-out", count=out)] * bool(out)
            red = discord.ButtonStyle.danger
            anyway = button(
                say("event-close-anyway"), "event-close", tournament.id, True, style=red
            )
            await send(interaction, Reply(content(lines), controls=[anyway]), private=True)
            return
        await self._tournaments.close(await actor_of(interaction), tournament.id)
        reply = Reply(say("event-now-closed", name=bulletin.title))
        await (edit(interaction, reply) if is_sure else send(interaction, reply, private=True))


class BoardButtons(TournamentCog):
    @control("event-join")
    async def join(self, interaction: Interaction, tournament_id: int) -> None:
        await interaction.response.defer(ephemeral=True, thinking=True)
        await self._tournaments.join(
            await actor_of(interaction), tournament_id, interaction.locale.value
        )
        bulletin = await self.read(interaction, tournament_id)
        say, tournament = bulletin.say, bulletin.tournament
        lines = [say("event-joined", name=bulletin.title, late=bool(tournament.rounds))]
        if tournament.format.venue is not Venue.REAL:
            interaction.client.contacts.open_soon(interaction.user.id)
            lines.append(say("event-joined-dms"))
        await send(interaction, Reply(content(lines)), private=True)

    @control("event-leave")
    async def leave(self, interaction: Interaction, tournament_id: int) -> None:
        actor = await actor_of(interaction)
        await interaction.response.defer(ephemeral=True, thinking=True)
        await self._tournaments.leave(actor, tournament_id)
        bulletin = await self.read(interaction, tournament_id)
        say, tournament = bulletin.say, bulletin.tournament
        lines = [say("event-left", name=bulletin.title)]
        for pairing in tournament.still_out(tournament.current):
            if actor.user_id in tournament.members_at(pairing):
                lines.append(say("event-left-seated", table=pairing.number))
        await send(interaction, Reply(content(lines)), private=True)

    @control("event-table")
    async def my_table(self, interaction: Interaction, tournament_id: int) -> None:
        bulletin = await self.read(interaction, tournament_id)
        reply = bulletin.own_table(bulletin.tournament.current, await actor_of(interaction))
        await send(interaction, reply, private=True)

    @control("event-start")
    async def start(self, interaction: Interaction, tournament_id: int, pairing_id: int) -> None:
        actor = await actor_of(interaction)
        await self._tournaments.start(actor, tournament_id, pairing_id)
        bulletin = await self.read(interaction, tournament_id)
        await edit(interaction, bulletin.table(*bulletin.tournament.pairing(pairing_id), actor))

    @control("event-standings")
    async def standings(self, interaction: Interaction, tournament_id: int) -> None:
        bulletin = await self.read(interaction, tournament_id)
        await send(interaction, bulletin.page(0), private=True)

    @control("event-page")
    async def page(self, interaction: Interaction, number: int, tournament_id: int) -> None:
        await edit(interaction, (await self.read(interaction, tournament_id)).page(number))

    @control("event-export")
    async def export(self, interaction: Interaction, tournament_id: int) -> None:
        bulletin = await self.read(interaction, tournament_id)
        await send(interaction, Reply(bulletin.title, documents=bulletin.files), private=True)

    @control("event-seat")
    async def seat(
        self, interaction: Interaction, tournament_id: int, number: int, is_sure: bool = False
    ) -> None:
        await require_scorekeeper(interaction)
        bulletin = await self.read(interaction, tournament_id)
        say, tournament = bulletin.say, bulletin.tournament
        require_next(tournament, number)
        await require_posting(interaction)
        if not is_sure and (out := tournament.still_out(tournament.current)):
            warning = say("event-seat-early", tables=bulletin.numbers(out), count=len(out))
            anyway = button(say("event-seat-anyway"), "event-seat", tournament.id, number, True)
            await send(interaction, Reply(warning, controls=[anyway]), private=True)
            return
        await interaction.response.defer(ephemeral=True, thinking=not is_sure)
        await self._tournaments.seat(await actor_of(interaction), tournament_id, number)
        await edit(
            interaction,
            Reply(say("event-now-seated", number=number, final=tournament.final_is_next)),
        )

    @control("event-close")
    async def close(
        self, interaction: Interaction, tournament_id: int, is_sure: bool = False
    ) -> None:
        await require_scorekeeper(interaction)
        bulletin = await self.read(interaction, tournament_id)
        await self.ask_to_close(interaction, bulletin, is_sure=is_sure)
