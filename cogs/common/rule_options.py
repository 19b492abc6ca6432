"""Suggestions for a command's `option` and `value`, which name a rule and what to set it to."""

from discord import app_commands

from bot.errors import RefusalError
from bot.riichi.options import OPTIONS, option_named
from bot.text.markup import shorten
from bot.text.rules import option_name, value_names
from cogs.common.client import Interaction
from cogs.common.reader import reader_for

MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100


def _matching(current: str, named: dict[str, str]) -> list[app_commands.Choice[str]]:
    typed = current.strip().casefold()
    return [
        app_commands.Choice(name=shorten(name, LONGEST_SUGGESTION), value=value)
        for value, name in named.items()
        if typed in f"{value} {name}".casefold()
    ][:MOST_SUGGESTIONS]


async def suggest_options(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    say = (await reader_for(interaction)).say
    return _matching(current, {option: option_name(say, option) for option in OPTIONS})


async def suggest_values(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    say = (await reader_for(interaction)).say
    try:
        name = option_named(interaction.namespace.option or "")
    except RefusalError:
        return []
    return _matching(current, value_names(say, name))
