"""/results: list, correct, void, link, import and export."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.calendar import Calendar, rules_of
from bot.club.entries import spell_terms
from bot.club.exporting import export_files
from bot.club.importing import Importer
from bot.club.ledger import Correction, Ledger
from bot.club.scorekeeper import Scorekeeper
from bot.club.spreadsheet import require_size
from bot.club.typed import chombo_adjustments, guests_by_seat
from bot.riichi.options import RuleChoice
from bot.store import roster
from bot.store.proposals import Upload
from bot.text import escape
from cogs.club.history import PAGE, result_in_full, results_page
from cogs.club.options import Number, Sticks, Typed, actor_of, date_of, described, person_of
from cogs.club.outcomes import announce
from cogs.club.previews import ACCEPT, DISCARD, preview_reply
from cogs.club.record import GAME_OPTIONS
from cogs.common import (
    Interaction,
    Reply,
    choices,
    control,
    edit,
    in_servers,
    localised,
    preset_choices,
    reader_for,
    require_manager,
    require_server,
    send,
)
from cogs.common.alarm import now
from cogs.common.rule_options import MOST_SUGGESTIONS

_NUMBER = localised("results-command-number")
_LAST_PAGE = 10**9


async def suggest_guests(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    async with interaction.client.db.reading() as tx:
        names = await roster.guest_names(tx, interaction.guild_id or 0, current, MOST_SUGGESTIONS)
    return [app_commands.Choice(name=name, value=name) for name in names]


@in_servers
class ResultsCog(
    commands.GroupCog, group_name="results", group_description=localised("results-command")
):
    def __init__(self, keeper: Scorekeeper) -> None:
        self.db = keeper.db
        self.ledger = Ledger(keeper)
        self.importer = Importer(keeper)

    @app_commands.command(name="list", description=localised("results-list"))
    @app_commands.describe(**described("results-list", "member", "number"))
    async def show(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        number: Number | None = None,
    ) -> None:
        guild_id, say = require_server(interaction), (await reader_for(interaction)).say
        async with self.db.reading() as tx:
            if number:
                reply = await result_in_full(tx, say, guild_id, number)
            else:
                reply = await results_page(tx, say, guild_id, member.id if member else 0, 0)
        await send(interaction, reply, private=True)

    @control(PAGE)
    async def turn_page(self, interaction: Interaction, page: int, user_id: int) -> None:
        guild_id, say = require_server(interaction), (await reader_for(interaction)).say
        async with self.db.reading() as tx:
            reply = await results_page(tx, say, guild_id, user_id, min(max(page, 0), _LAST_PAGE))
        await edit(interaction, reply)

    @app_commands.command(description=localised("results-correct"))
    @app_commands.describe(
        **GAME_OPTIONS | described("results-correct", "guests", "chombo", "rules"), number=_NUMBER
    )
    @app_commands.choices(rules=preset_choices())
    async def correct(
        self,
        interaction: Interaction,
        number: Number,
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
    ) -> None:
        actor = actor_of(interaction)
        members = enumerate(map(person_of, (east, south, west, north)))
        scores = enumerate((east_score, south_score, west_score, north_score))
        correction = Correction(
            people=guests_by_seat(guests) | {seat: person for seat, person in members if person},
            scores={seat: score for seat, score in scores if score is not None},
            sticks=sticks,
            adjustments=chombo_adjustments(chombo) if chombo else None,
            rules=RuleChoice(rules).rules if rules else None,
            when=date_of(date),
        )
        await announce(interaction, actor, await self.ledger.correct(actor, number, correction))

    @app_commands.command(description=localised("results-void"))
    @app_commands.describe(number=_NUMBER)
    async def void(self, interaction: Interaction, number: Number) -> None:
        actor = actor_of(interaction)
        await announce(interaction, actor, await self.ledger.void(actor, number))

    @app_commands.command(description=localised("results-link"))
    @app_commands.describe(**described("results-link", "guest", "member"))
    @app_commands.autocomplete(guest=suggest_guests)
    async def link(
        self, interaction: Interaction, guest: Typed, member: discord.User | None = None
    ) -> None:
        linked = await self.ledger.link(require_manager(interaction), guest, person_of(member))
        say, name = (await reader_for(interaction)).say, escape(linked.name or guest)
        if member:
            text = say("results-linked", guest=name, member=escape(member.display_name))
        else:
            text = say("results-unlinked", guest=name)
        await send(interaction, Reply(text))

    @app_commands.command(description=localised("results-export"))
    async def export(self, interaction: Interaction) -> None:
        guild_id, say = require_server(interaction), (await reader_for(interaction)).say
        await interaction.response.defer(ephemeral=True)
        part = 0
        async for file in export_files(self.db, guild_id, say("club-anonymous")):
            part += 1
            name = "results.csv" if part == 1 else f"results-{part}.csv"
            text = say("results-exported") if part == 1 else ""
            await send(interaction, Reply(text, documents=[(name, file)]), private=True)
        if not part:
            await send(interaction, Reply(say("club-no-games")), private=True)

    @app_commands.command(name="import", description=localised("import-command"))
    @app_commands.describe(**described("import-command", "file", "rules", "dates"))
    @app_commands.choices(
        rules=preset_choices(), dates=choices("import-order", ["dmy", "mdy", "ymd"])
    )
    async def upload(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        rules: str | None = None,
        dates: str | None = None,
    ) -> None:
        guild_id = require_manager(interaction)
        require_size(file.size)
        await interaction.response.defer(ephemeral=True)
        async with self.db.reading() as tx:
            usual = await rules_of(tx, guild_id, (await Calendar.load(tx, guild_id)).current)
        terms = spell_terms((RuleChoice(rules) if rules else usual).rules)
        upload = Upload(guild_id, interaction.user.id, now(), terms, dates, await file.read())
        plan, upload_id = await self.importer.preview(upload)
        say = (await reader_for(interaction)).say
        reply = await asyncio.to_thread(preview_reply, say, plan, upload_id)
        await send(interaction, reply, private=True)

    @control(ACCEPT)
    async def accept(self, interaction: Interaction, upload_id: int) -> None:
        guild_id = require_manager(interaction)
        await interaction.response.defer()
        plan = await self.importer.accept(guild_id, upload_id, now())
        say = (await reader_for(interaction)).say
        if plan.problems or not plan.new:
            await edit(interaction, await asyncio.to_thread(preview_reply, say, plan, None))
            return
        text = say("import-done", name=escape(interaction.user.display_name), count=len(plan.new))
        await edit(interaction, Reply(text))
        await send(interaction, Reply(text))

    @control(DISCARD)
    async def discard(self, interaction: Interaction, upload_id: int) -> None:
        await self.importer.discard(require_manager(interaction), upload_id)
        await edit(interaction, Reply((await reader_for(interaction)).say("import-discarded")))
