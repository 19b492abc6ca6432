"""/record, and the buttons that confirm a result or a change to one."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.entries import Entry
from bot.club.headings import SEAT_NAMES
from bot.club.ledger import Ledger
from bot.club.scorekeeper import Scorekeeper
from bot.club.typed import chombo_adjustments, fill_seats
from bot.riichi.options import RuleChoice
from cogs.club.options import Sticks, Typed, actor_of, date_of, described, person_of
from cogs.club.outcomes import CONFIRM, DECLINE, announce, outcome_reply
from cogs.common import (
    Interaction,
    Reply,
    control,
    edit,
    in_servers,
    localised,
    preset_choices,
    reader_for,
)

GAME_OPTIONS = described(
    "record-command",
    *SEAT_NAMES,
    *(f"{seat}_score" for seat in SEAT_NAMES),
    *("guests", "sticks", "chombo", "rules", "date"),
)


class RecordCog(commands.Cog):
    def __init__(self, keeper: Scorekeeper) -> None:
        self.ledger = Ledger(keeper)

    @in_servers
    @app_commands.command(description=localised("record-command"))
    @app_commands.describe(**GAME_OPTIONS)
    @app_commands.choices(rules=preset_choices())
    async def record(
        self,
        interaction: Interaction,
        east_score: int,
        south_score: int,
        west_score: int,
        north_score: int,
        east: discord.User | None = None,
        south: discord.User | None = None,
        west: discord.User | None = None,
        north: discord.User | None = None,
        guests: Typed | None = None,
        sticks: Sticks = 0,
        chombo: Typed | None = None,
        rules: str | None = None,
        date: Typed | None = None,
    ) -> None:
        actor = actor_of(interaction)
        people = fill_seats([person_of(each) for each in (east, south, west, north)], guests)
        entry = Entry(
            people,
            scores=(east_score, south_score, west_score, north_score),
            sticks=sticks,
            adjustments=chombo_adjustments(chombo, people),
            rules=RuleChoice(rules).rules if rules else None,
            when=date_of(date),
        )
        await announce(interaction, actor, await self.ledger.record(actor, entry))

    @control(CONFIRM)
    async def confirm(self, interaction: Interaction, proposal_id: int) -> None:
        actor = actor_of(interaction)
        outcome = await self.ledger.confirm(actor, proposal_id)
        say = (await reader_for(interaction)).say
        was_private = interaction.message is not None and interaction.message.flags.ephemeral
        if outcome.proposal.kind == "record" and not was_private:
            await edit(interaction, outcome_reply(say, actor, outcome))
            return
        # An edit tells nobody, and the channel must hear of this.
        await edit(interaction, Reply(say("record-answered")))
        await announce(interaction, actor, outcome)

    @control(DECLINE)
    async def decline(self, interaction: Interaction, proposal_id: int) -> None:
        actor = actor_of(interaction)
        outcome = await self.ledger.decline(actor, proposal_id)
        await edit(interaction, outcome_reply((await reader_for(interaction)).say, actor, outcome))
