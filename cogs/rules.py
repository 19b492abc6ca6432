"""/rules."""

from discord import app_commands
from discord.ext import commands

from bot.riichi.options import RuleChoice
from bot.text.rules import comparison, rule_sheet
from cogs.common import (
    Interaction,
    Reply,
    anywhere,
    audience_for,
    command,
    preset_choices,
    send,
)


class RulesCog(commands.Cog):
    @anywhere
    @app_commands.choices(rules=preset_choices(), compare=preset_choices())
    @command("rules-command")
    async def rules(
        self, interaction: Interaction, rules: str | None = None, compare: str | None = None
    ) -> None:
        audience = await audience_for(interaction)
        choice = audience.choice_or(rules)
        if compare:
            await send(interaction, Reply(comparison(audience.say, choice, RuleChoice(compare))))
        else:
            await send(interaction, Reply(rule_sheet(audience.say, choice)))
