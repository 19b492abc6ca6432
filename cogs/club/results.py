"""/results: listing them, changing them, and importing and exporting them."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.corrections import Correction
from bot.club.model import ImportHints, Participant, Resettlement, Upload
from bot.club.spreadsheet.answers import MEANINGS
from bot.club.spreadsheet.exporting import result_files, standings_file
from bot.club.spreadsheet.grids import require_size
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.club.typed import guests_by_seat, read_adjustment, read_chombos, read_note, read_options
from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from bot.text import escape
from cogs.club.history import EVERYONE, PAGE, result_in_full, results_page
from cogs.club.imports import offer_reply
from cogs.club.options import ClubCog, Ordinal, Sticks, date_of
from cogs.club.record import announce
from cogs.club.settling import LEAVE, RULE_OPTIONS, SETTLE, preview_settling, settled_reply
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    choices,
    command,
    control,
    edit,
    in_servers,
    localised,
    preset_choices,
    require_scorekeeper,
    require_server,
    send,
)
from cogs.common.alarm import now
from cogs.common.members import TABLE_SIZES, Typed, actor_of, described, person_of
from cogs.common.score_sheets import distinct_names

_NUMBER = described("results-command", "number")
_CORRECTED = _NUMBER | described(
    "record-command",
    *SEAT_NAMES,
    *(f"{seat}_score" for seat in SEAT_NAMES),
    "sticks",
    "date",
    "note",
)
_LAST_PAGE = 10**9


@in_servers
class ResultsCog(
    ClubCog, commands.GroupCog, group_name="results", group_description=localised("results-command")
):
    @command("results-list", name="list")
    async def show(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        number: Ordinal | None = None,
    ) -> None:
        actor, say = await actor_of(interaction), (await audience_for(interaction)).say
        if number:
            reply = await result_in_full(self.club, say, actor, number)
        else:
            reply = await results_page(self.club, say, actor, member.id if member else EVERYONE, 0)
        await send(interaction, reply, private=True)

    @control(PAGE)
    async def turn_page(self, interaction: Interaction, page: int, user_id: int) -> None:
        actor, say = await actor_of(interaction), (await audience_for(interaction)).say
        reply = await results_page(self.club, say, actor, user_id, min(max(page, 0), _LAST_PAGE))
        await edit(interaction, reply)

    @app_commands.choices(rules=preset_choices())
    @command("results-correct", _CORRECTED)
    async def correct(
        self,
        interaction: Interaction,
        number: Ordinal,
        east_score: int | None = None,
        south_score: int | None = None,
        west_score: int | None = None,
        north_score: int | None = None,
        east: discord.User | None = None,
        south: discord.User | None = None,
        west: discord.User | None = None,
        north: discord.User | None = None,
        guests: Typed | None = None,
        sticks: Sticks | None = None,
        chombo: Typed | None = None,
        rules: str | None = None,
        date: Typed | None = None,
        note: Typed | None = None,
    ) -> None:
        actor = await actor_of(interaction)
        members = enumerate(map(person_of, (east, south, west, north)))
        scores = enumerate((east_score, south_score, west_score, north_score))
        correction = Correction(
            people=guests_by_seat(guests) | {seat: person for seat, person in members if person},
            scores={seat: score for seat, score in scores if score is not None},
            sticks=sticks,
            chombos=read_chombos(chombo) if chombo else None,
            rules=RuleChoice(rules).rules if rules else None,
            when=await date_of(interaction, date),
            note=read_note(note),
        )
        await announce(
            interaction, actor, await self.club.ledger.correct(actor, number, correction)
        )

    @command("results-void", _NUMBER)
    async def void(self, interaction: Interaction, number: Ordinal) -> None:
        actor = await actor_of(interaction)
        await announce(interaction, actor, await self.club.ledger.void(actor, number))

    @command("results-restore", _NUMBER)
    async def restore(self, interaction: Interaction, number: Ordinal) -> None:
        actor = await actor_of(interaction)
        await announce(interaction, actor, await self.club.ledger.restore(actor, number))

    @app_commands.choices(players=TABLE_SIZES)
    @app_commands.autocomplete(guest=ClubCog.suggest_guests)
    @command("results-adjust")
    async def adjust(
        self,
        interaction: Interaction,
        points: app_commands.Range[float, -10_000.0, 10_000.0],
        reason: Typed,
        member: discord.User | None = None,
        guest: Typed | None = None,
        players: int | None = None,
        date: Typed | None = None,
    ) -> None:
        await require_scorekeeper(interaction)
        if bool(member) == bool(guest):
            raise RefusalError("club-member-or-guest")
        actor, person = await actor_of(interaction), person_of(member) or Participant(None, guest)
        tenths, why = read_adjustment(points, reason)
        receipt = await self.club.ledger.adjust(
            actor, person, tenths, why, players, await date_of(interaction, date)
        )
        await announce(interaction, actor, receipt)

    @app_commands.choices(rules=preset_choices())
    @command("results-settle", _NUMBER | RULE_OPTIONS)
    async def settle(
        self,
        interaction: Interaction,
        number: Ordinal,
        rules: str | None = None,
        uma: Typed | None = None,
        oka: Typed | None = None,
        options: Typed | None = None,
    ) -> None:
        await require_scorekeeper(interaction)
        request = Resettlement(number, None, rules, read_options(options, uma=uma, oka=oka))
        await preview_settling(interaction, self.club.resettler, request)

    @control(SETTLE)
    async def settle_again(self, interaction: Interaction, request_id: int) -> None:
        await require_scorekeeper(interaction)
        await interaction.response.defer()
        actor = await actor_of(interaction)
        effect = await self.club.resettler.accept(actor, request_id)
        say = (await audience_for(interaction)).say
        await edit(interaction, Reply(say("record-answered")))
        await send(interaction, settled_reply(say, actor.name, effect))

    @control(LEAVE)
    async def leave_settled(self, interaction: Interaction, request_id: int) -> None:
        await require_scorekeeper(interaction)
        await self.club.resettler.discard(await actor_of(interaction), request_id)
        await edit(interaction, Reply((await audience_for(interaction)).say("settle-discarded")))

    @app_commands.autocomplete(guest=ClubCog.suggest_guests)
    @command("results-link")
    async def link(
        self, interaction: Interaction, guest: Typed, member: discord.User | None = None
    ) -> None:
        linked = await self.club.ledger.link(
            await require_scorekeeper(interaction), guest, person_of(member)
        )
        say, name = (await audience_for(interaction)).say, escape(linked.name or guest)
        if member:
            text = say("results-linked", guest=name, member=escape(member.display_name))
        else:
            text = say("results-unlinked", guest=name)
        await send(interaction, Reply(text))

    @command("results-export")
    async def export(self, interaction: Interaction) -> None:
        guild_id, say = require_server(interaction), (await audience_for(interaction)).say
        await interaction.response.defer(ephemeral=True)
        seasons = (await self.club.calendar(guild_id)).seasons
        names = distinct_names(say, await self.club.directory(guild_id))
        for season in seasons:
            if season.stale:
                await self.club.standings.counted(season.id)
        text = say("results-exported")
        more = [await standings_file(self.club.db, seasons, names, now())]
        async for file in result_files(self.club.db, guild_id, say("club-anonymous")):
            await send(interaction, Reply(text, documents=[file, *more]), private=True)
            text, more = "", []
        if more:
            await send(interaction, Reply(say("club-no-games")), private=True)

    @app_commands.choices(
        rules=preset_choices(),
        dates=choices("import-order", ["dmy", "mdy", "ymd"]),
        scores=choices("sheet-meaning", MEANINGS),
    )
    @command("import-command", name="import")
    async def upload(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        rules: str | None = None,
        dates: str | None = None,
        scores: str | None = None,
    ) -> None:
        guild_id = await require_scorekeeper(interaction)
        require_size(file.size)
        await interaction.response.defer(ephemeral=True)
        chosen: list[Any] = [rules, dates, scores]
        upload = Upload(
            guild_id, interaction.user.id, now(), await file.read(), ImportHints(*chosen)
        )
        offer = await self.club.importer.preview(upload)
        await send(interaction, await offer_reply(interaction, offer), private=True)
