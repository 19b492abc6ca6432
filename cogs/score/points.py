"""/points."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.riichi.scoring.possible import MAX_COUNT
from bot.riichi.scoring.values import LEAST_FU, MOST_FU, MOST_HAN, Value
from bot.text.points import points_report, table_report
from cogs.common import (
    Audience,
    Interaction,
    Reply,
    anywhere,
    audience_for,
    button,
    command,
    control,
    preset_choices,
    send,
)
from cogs.score.showing import known_preset, show
from cogs.score.turns import edit_drawn, send_drawn


class PointsCog(commands.Cog):
    @anywhere
    @app_commands.choices(rules=preset_choices())
    @command("points-command")
    async def points(
        self,
        interaction: Interaction,
        han: app_commands.Range[int, 1, MOST_HAN] | None = None,
        fu: app_commands.Range[int, LEAST_FU, MOST_FU] | None = None,
        honba: app_commands.Range[int, 0, MAX_COUNT] = 0,
        sticks: app_commands.Range[int, 0, MAX_COUNT] = 0,
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        audience = await audience_for(interaction)
        if han:
            value = Value(han, fu, honba=honba, sticks=sticks)
            reply = show(audience, points_report(audience.say, value, audience.choice_or(rules)))
            await send(interaction, reply, private=private)
        elif fu or honba or sticks:
            raise RefusalError("points-needs-han")
        else:
            table = partial(_table, audience, False, rules or "")
            await send_drawn(interaction, table, private=private)

    @control("points")
    async def turn_table(self, interaction: Interaction, dealer: bool, preset: str) -> None:
        audience = await audience_for(interaction)
        await edit_drawn(interaction, partial(_table, audience, dealer, known_preset(preset)))


def _table(audience: Audience, dealer: bool, preset: str) -> Reply:
    say, choice = audience.say, audience.choice_or(preset)
    other = say("points-table", winner=say("points-non-dealer" if dealer else "points-dealer"))
    return show(
        audience,
        table_report(say, choice, dealer=dealer, figures=not audience.pictures),
        lambda index: render.points_picture(choice.rules, dealer=dealer, locale=say.locale),
        [button(other, "points", not dealer, preset)],
    )
