"""/preferences: a person's language, and how tiles are shown to them."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.settings import Preferences, Settings
from bot.text import Locale
from cogs.common import (
    Interaction,
    Reply,
    anywhere,
    audience_for,
    button,
    command,
    control,
    custom_id,
    edit,
    selected,
    send,
)
from cogs.common.localising import AUTOMATIC, chosen_locale, language_choices


async def _panel(interaction: Interaction, language: str) -> Reply:
    audience = await audience_for(interaction)
    say = audience.say
    lines = [
        f"## {say('preferences-title')}",
        say("settings-language", language=say(f"language-{language}")),
        say("preferences-tile_index", value=say("rule-on" if audience.tile_index else "rule-off")),
        say("preferences-pictures" if audience.pictures else "preferences-text"),
        f"-# {say('preferences-note')}",
    ]
    languages = [
        discord.SelectOption(label=say(f"language-{each}"), value=each, default=each == language)
        for each in (AUTOMATIC, *Locale)
    ]
    index_label = say("preferences-hide-index" if audience.tile_index else "preferences-show-index")
    pictures_label = say(
        "preferences-use-text" if audience.pictures else "preferences-use-pictures"
    )
    return Reply(
        "\n".join(lines),
        controls=[
            discord.ui.Select(custom_id=custom_id("prefer-language"), options=languages),
            button(index_label, "prefer-index", not audience.tile_index),
            button(pictures_label, "prefer-pictures", not audience.pictures),
        ],
    )


class PreferencesCog(commands.Cog):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @anywhere
    @app_commands.choices(language=language_choices())
    @command("preferences-command")
    async def preferences(
        self,
        interaction: Interaction,
        language: str | None = None,
        tile_index: bool | None = None,
        pictures: bool | None = None,
    ) -> None:
        panel = await self._change(interaction, language, tile_index, pictures)
        await send(interaction, panel, private=True)

    @control("prefer-language")
    async def choose_language(self, interaction: Interaction) -> None:
        await edit(interaction, await self._change(interaction, language=selected(interaction)[0]))

    @control("prefer-index")
    async def choose_index(self, interaction: Interaction, shown: bool) -> None:
        await edit(interaction, await self._change(interaction, tile_index=shown))

    @control("prefer-pictures")
    async def choose_pictures(self, interaction: Interaction, shown: bool) -> None:
        await edit(interaction, await self._change(interaction, pictures=shown))

    async def _change(
        self,
        interaction: Interaction,
        language: str | None = None,
        tile_index: bool | None = None,
        pictures: bool | None = None,
    ) -> Reply:
        def change(own: Preferences) -> Preferences:
            return Preferences(
                own.locale if language is None else chosen_locale(language),
                own.tile_index if tile_index is None else tile_index,
                own.pictures if pictures is None else pictures,
            )

        after = await self._settings.change_preferences(interaction.user.id, change)
        return await _panel(interaction, after.locale or AUTOMATIC)
