"""How commands are described to Discord: in which languages, and for which places."""

from collections.abc import Iterable
from typing import TypeVar

import discord
from discord import app_commands

from bot.riichi.rules import PRESETS
from bot.text import Locale, Words

_T = TypeVar("_T")

AUTOMATIC = "auto"


def localised(message: str) -> app_commands.locale_str:
    """A description or a name, by its id in `bot.text`."""
    return app_commands.locale_str(Words(Locale.EN)(message), id=message)


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """One choice per value, named by the message `prefix-value`."""
    return [
        app_commands.Choice(name=localised(f"{prefix}-{value}"), value=str(value))
        for value in values
    ]


def preset_choices() -> list[app_commands.Choice[str]]:
    return choices("preset", PRESETS)


def language_choices() -> list[app_commands.Choice[str]]:
    return choices("language", [AUTOMATIC, *Locale])


def chosen_locale(language: str) -> Locale | None:
    return None if language == AUTOMATIC else Locale.nearest(language)


def anywhere(command: _T) -> _T:
    """Offer a command in servers, in DMs, and to people who installed the app for themselves."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def in_servers(command: _T) -> _T:
    app_commands.allowed_installs(guilds=True, users=False)(command)
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        ours = Locale.nearest(locale.value)
        if ours is Locale.EN or "id" not in string.extras:
            return None
        return Words(ours)(string.extras["id"])
