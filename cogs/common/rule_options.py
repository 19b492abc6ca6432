"""Suggestions for a command's `option` and `value`, which name a rule and what to set it to."""

from collections import Counter

from discord import app_commands

from bot.errors import RefusalError
from bot.riichi.options import SETTABLE, option_named
from bot.riichi.rules import PRESETS
from bot.text import Words
from bot.text.rules import option_name, value_names
from cogs.common.audience import audience_for
from cogs.common.client import Interaction
from cogs.common.limits import LONGEST_SUGGESTION, MOST_SUGGESTIONS


def _matching(current: str, named: dict[str, str]) -> list[app_commands.Choice[str]]:
    """Discord may submit a label in place of its value, so a label that is too long or not unique
    is replaced by the value.
    """
    typed = current.strip().casefold()
    uses = Counter(name.casefold() for name in named.values())
    safe = {name for name in named.values() if uses[name.casefold()] == 1}
    return [
        app_commands.Choice(
            name=name if name in safe and len(name) <= LONGEST_SUGGESTION else value, value=value
        )
        for value, name in named.items()
        if typed in f"{value} {name}".casefold()
    ][:MOST_SUGGESTIONS]


def _option_names(say: Words) -> dict[str, str]:
    return {option: option_name(say, option) for option in SETTABLE}


async def suggest_options(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    return _matching(current, _option_names((await audience_for(interaction)).say))


async def suggest_values(interaction: Interaction, current: str) -> list[app_commands.Choice[str]]:
    audience, filled = await audience_for(interaction), interaction.namespace
    # The option that was picked a moment ago arrives as its label.
    by_label = {name: option for option, name in _option_names(audience.say).items()}
    preset = filled.preset or filled.rules
    rules = audience.choice_or(preset if preset in PRESETS else None).rules
    try:
        name = option_named(by_label.get(filled.option, filled.option or ""))
    except RefusalError:
        return []
    return _matching(current, value_names(audience.say, name, int(filled.players or rules.players)))
