"""/yaku: the yaku, and the game's other words."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import render
from bot.errors import RefusalError
from bot.reading.hands import read_hand
from bot.riichi.scoring import YAKU
from bot.text.glossary import LONGEST_QUERY, entry_name, look_up
from bot.text.yaku import ENTRIES, PAGES, describe, list_page
from cogs.common import (
    Audience,
    Interaction,
    Picture,
    Reply,
    anywhere,
    audience_for,
    command,
    control,
    custom_id,
    edit,
    preset_choices,
    selected,
    send,
)
from cogs.common.limits import MOST_SUGGESTIONS
from cogs.score.showing import known_preset

_MOST_RELATED = 5


class YakuCog(commands.Cog):
    @anywhere
    @app_commands.choices(rules=preset_choices())
    @command("yaku-command")
    async def yaku(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, LONGEST_QUERY] | None = None,
        rules: str | None = None,
        private: bool = False,
    ) -> None:
        audience = await audience_for(interaction)
        if name is None:
            reply = _page(audience, next(iter(PAGES)), interaction.user.id, rules or "")
        elif found := look_up(name):
            related = found[1:][:_MOST_RELATED]
            text = describe(audience.say, found[0], related, audience.choice_or(rules))
            reply = Reply(text, _example(audience, found[0]))
        else:
            raise RefusalError("yaku-unknown", name=name)
        await send(interaction, reply, private=private)

    @yaku.autocomplete("name")
    async def suggest(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        say = (await audience_for(interaction)).say
        found = look_up(text) if text.strip() else ENTRIES
        names = [entry_name(say, entry) for entry in found[:MOST_SUGGESTIONS]]
        return [app_commands.Choice(name=name, value=name) for name in names]

    @control("yaku-page")
    async def turn_page(self, interaction: Interaction, asker: int, preset: str) -> None:
        """Anyone but the asker gets a copy of their own."""
        page, user_id = "".join(selected(interaction)), interaction.user.id
        if page not in PAGES:
            raise RefusalError("control-unknown")
        reply = _page(await audience_for(interaction), page, user_id, known_preset(preset))
        if user_id == asker:
            await edit(interaction, reply)
        else:
            await send(interaction, reply, private=True)


def _page(audience: Audience, page: str, asker: int, preset: str) -> Reply:
    options = [
        discord.SelectOption(
            label=audience.say(f"yaku-page-{each}"), value=each, default=each == page
        )
        for each in PAGES
    ]
    menu = discord.ui.Select[discord.ui.View](
        custom_id=custom_id("yaku-page", asker, preset), options=options
    )
    return Reply(list_page(audience.say, page, audience.choice_or(preset)), controls=[menu])


def _example(audience: Audience, entry: str) -> Picture | None:
    if entry not in YAKU or not audience.pictures:
        return None
    say, example = audience.say, YAKU[entry].example
    png = render.question_picture(read_hand(example), index=audience.tile_index, locale=say.locale)
    return Picture(png, say("score-alt", tiles=example))
