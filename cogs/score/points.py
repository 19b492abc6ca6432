"""/points."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.text.points import points_report, table_report
from cogs.common import (
    Interaction,
    Reader,
    Reply,
    anywhere,
    button,
    control,
    edit,
    localised,
    preset_choices,
    reader_for,
    send,
)
from cogs.common.tree import answering_refusals
from cogs.score.showing import known_preset, show


class PointsCog(commands.Cog):
    @anywhere
    @app_commands.command(description=localised("points-command"))
    @app_commands.describe(
        han=localised("points-command-han"),
        fu=localised("points-command-fu"),
        rules=localised("score-command-rules"),
        private=localised("score-command-private"),
    )
    @app_commands.choices(rules=preset_choices())
    @answering_refusals
    async def points(
        self,
        interaction: Interaction,
        han: app_commands.Range[int, 1, 200] | None = None,
        fu: app_commands.Range[int, 20, 170] | None = None,
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        reader = await reader_for(interaction)
        if han:
            reply = show(reader, points_report(reader.say, han, fu, reader.choice_or(rules)))
        elif fu:
            raise RefusalError("points-needs-han")
        else:
            reply = await asyncio.to_thread(_table, reader, False, rules or "")
        await send(interaction, reply, private=private)

    @control("points")
    async def turn_table(self, interaction: Interaction, dealer: bool, preset: str) -> None:
        reader = await reader_for(interaction)
        await edit(
            interaction, await asyncio.to_thread(_table, reader, dealer, known_preset(preset))
        )


def _table(reader: Reader, dealer: bool, preset: str) -> Reply:
    say, choice = reader.say, reader.choice_or(preset)
    other = say("points-table", winner=say("points-non-dealer" if dealer else "points-dealer"))
    return show(
        reader,
        table_report(say, choice, dealer=dealer, figures=not reader.pictures),
        lambda index: render.points_picture(choice.rules, dealer=dealer, locale=say.locale),
        [button(other, "points", not dealer, preset)],
    )
