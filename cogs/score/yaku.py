"""/yaku."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.riichi.notation import read_hand
from bot.riichi.scoring import YAKU
from bot.text.score import yaku_name
from bot.text.yaku import find_yaku, yaku_list, yaku_sheet
from cogs.common import Interaction, anywhere, localised, preset_choices, reader_for, send
from cogs.score.showing import show

_MOST_CHOICES = 25
_MOST_RELATED = 5


class YakuCog(commands.Cog):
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
