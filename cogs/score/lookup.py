"""/points and /yaku."""

import asyncio
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.riichi.notation import read_hand
from bot.riichi.scoring import YAKU
from bot.text.points import points_sheet, table_sheet
from bot.text.score import yaku_name
from bot.text.yaku import find_yaku, yaku_list, yaku_sheet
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
from cogs.score.showing import known_preset, show

_MOST_CHOICES = 25
_MOST_RELATED = 5


class LookupCog(commands.Cog):
    @anywhere
    @app_commands.command(description=localised("points-command"))
    @app_commands.describe(
        han=localised("points-command-han"),
        fu=localised("points-command-fu"),
        rules=localised("score-command-rules"),
        private=localised("score-command-private"),
    )
    @app_commands.choices(rules=preset_choices())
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
            reply = show(reader, points_sheet(reader.say, han, fu, reader.choice_or(rules)))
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

    @anywhere
    @app_commands.command(description=localised("yaku-command"))
    @app_commands.describe(
        name=localised("yaku-command-name"),
        rules=localised("score-command-rules"),
        private=localised("score-command-private"),
    )
    @app_commands.choices(rules=preset_choices())
    async def yaku(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, 100] | None = None,
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        reader = await reader_for(interaction)
        choice = reader.choice_or(rules)
        if name is None:
            reply = show(reader, yaku_list(reader.say, choice))
        elif found := find_yaku(name):
            sheet = yaku_sheet(reader.say, found[0], found[1:][:_MOST_RELATED], choice)
            reply = show(reader, sheet, partial(render.question_picture, read_hand(sheet.code)))
        else:
            raise RefusalError("yaku-unknown", name=name)
        await send(interaction, reply, private=private)

    @yaku.autocomplete("name")
    async def suggest(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        say = (await reader_for(interaction)).say
        found = find_yaku(text) if text.strip() else list(YAKU)
        return [
            app_commands.Choice(name=yaku_name(say, yaku), value=yaku)
            for yaku in found[:_MOST_CHOICES]
        ]


def _table(reader: Reader, dealer: bool, preset: str) -> Reply:
    say, choice = reader.say, reader.choice_or(preset)
    other = say("points-table", winner=say("points-non-dealer" if dealer else "points-dealer"))
    return show(
        reader,
        table_sheet(say, choice, dealer=dealer, figures=not reader.pictures),
        partial(render.points_picture, choice.rules, dealer=dealer),
        [button(other, "points", not dealer, preset)],
    )
