"""/settings: a server's rules and language."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from bot.store import settings as store
from bot.text import Words
from bot.text.rules import rule_lines, rules_name, with_named_option
from cogs.common import (
    Bot,
    Interaction,
    Reply,
    in_servers,
    localised,
    preset_choices,
    reader_for,
    require_manager,
    send,
)
from cogs.common.localising import AUTOMATIC, chosen_locale, language_choices
from cogs.common.rule_options import suggest_options, suggest_values


def _changes(say: Words, choice: RuleChoice) -> list[str]:
    return [f"- {line}" for line in rule_lines(say, choice.rules, choice.changes)]


def _summary(say: Words, settings: store.ServerSettings) -> list[str]:
    return [
        f"## {say('settings-title')}",
        say("settings-language", language=say(f"language-{settings.locale or AUTOMATIC}")),
        say("settings-rules", rules=rules_name(say, settings.choice)),
        *_changes(say, settings.choice),
    ]


class SettingsCog(commands.Cog):
    @in_servers
    @app_commands.command(description=localised("settings-command"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        preset=localised("settings-command-preset"),
        option=localised("settings-command-option"),
        value=localised("settings-command-value"),
        language=localised("settings-command-language"),
    )
    @app_commands.choices(preset=preset_choices(), language=language_choices())
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    async def settings(
        self,
        interaction: Interaction,
        preset: str | None = None,
        option: str | None = None,
        value: str | None = None,
        language: str | None = None,
    ) -> None:
        guild_id = require_manager(interaction)
        if bool(option) != bool(value):
            raise RefusalError("settings-needs-both")
        say = (await reader_for(interaction)).say
        async with interaction.client.db.transaction() as tx:
            before = await store.server_settings(tx, guild_id)
            choice = RuleChoice(preset) if preset else before.choice
            if option and value:
                choice = with_named_option(say, choice, option, value)
            after = replace(before, choice=choice)
            if language:
                after = replace(after, locale=chosen_locale(language))
            if after != before:
                await store.save_server_settings(tx, guild_id, after)

        # The answer is in the language just chosen.
        say = (await reader_for(interaction)).say
        lines = _summary(say, after)
        if preset and before.choice.changes:
            lines += [say("settings-dropped"), *_changes(say, before.choice)]
        lines.append(f"-# {say('settings-hint' if after == before else 'settings-saved')}")
        await send(interaction, Reply("\n".join(lines)), private=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(SettingsCog())
