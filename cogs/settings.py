"""/settings: a server's rules, language, time zone and scorekeepers."""

from dataclasses import replace
from datetime import datetime
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.entries import settle
from bot.club.model import Season
from bot.club.service import Club
from bot.club.terms import terms_of
from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.settings import ServerSettings, Settings
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.rules import rule_lines, rules_name, with_named_option
from bot.zones import read_zone
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    command,
    control,
    custom_id,
    edit,
    in_servers,
    preset_choices,
    require_manager,
    selected,
    send,
)
from cogs.common.alarm import now
from cogs.common.fitting import content
from cogs.common.localising import AUTOMATIC, chosen_locale, language_choices
from cogs.common.members import Typed
from cogs.common.rule_options import suggest_options, suggest_values
from cogs.common.score_sheets import season_name, terms_line

_SCOREKEEPERS = "settings-scorekeepers"
_SAMPLE_GAINS = {4: (17_000, 6000, -7000, -16_000), 3: (17_000, -2000, -15_000)}


def _changes(say: Words, choice: RuleChoice) -> list[str]:
    return [f"- {line}" for line in rule_lines(say, choice.rules, choice.changes)]


def _summary(say: Words, settings: ServerSettings) -> list[str]:
    role = settings.scorekeeper_role
    time = f"{datetime.fromtimestamp(now(), settings.clock):%H:%M}"
    return [
        f"## {say('settings-title')}",
        say("settings-language", language=say(f"language-{settings.locale or AUTOMATIC}")),
        say("settings-zone", zone=escape(settings.zone or "UTC"), time=time),
        say("settings-scorekeepers", role=f"<@&{role}>") if role else say("settings-no-role"),
        say("settings-rules", rules=rules_name(say, settings.choice)),
        *_changes(say, settings.choice),
    ]


def _role_menu(say: Words, settings: ServerSettings) -> discord.ui.RoleSelect[Any]:
    role = settings.scorekeeper_role
    return discord.ui.RoleSelect(
        custom_id=custom_id(_SCOREKEEPERS),
        placeholder=say("settings-pick-role"),
        min_values=0,
        default_values=[discord.Object(role)] if role else [],
    )


def _sample_game(say: Words, rules: Rules) -> list[str]:
    scores = [rules.start_points + gain for gain in _SAMPLE_GAINS[rules.players]]
    lines = [
        dotted(say(f"club-place-{seat.place}"), f"{seat.score:,}", f"**{tenths(seat.points)}**")
        for seat in settle(scores, replace(rules, length="south"))
    ]
    terms = dotted(terms_line(say, rules), say("settings-oka", oka=rules.oka))
    return [f"### {say('settings-sample')}", *lines, f"-# {terms}"]


def _reach(say: Words, season: Season | None, before: Rules, after: Rules) -> list[str]:
    """What the server's rules do not reach: a season with its own, and the results so far."""
    if season and season.choice and season.choice.rules != after:
        own = rules_name(say, season.choice)
        return [say("settings-overridden", season=season_name(say, season), rules=own)]
    return [say("settings-past")] if season and terms_of(before) != terms_of(after) else []


class SettingsCog(commands.Cog):
    def __init__(self, settings: Settings, club: Club) -> None:
        self._settings = settings
        self._club = club

    @in_servers
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(preset=preset_choices(), language=language_choices())
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    @command("settings-command")
    async def settings(
        self,
        interaction: Interaction,
        preset: str | None = None,
        option: Typed | None = None,
        value: Typed | None = None,
        language: str | None = None,
        timezone: app_commands.Range[str, 1, 64] | None = None,
    ) -> None:
        guild_id = require_manager(interaction)
        if bool(option) != bool(value):
            raise RefusalError("settings-needs-both")
        say = (await audience_for(interaction)).say

        def change(before: ServerSettings) -> ServerSettings:
            choice = RuleChoice(preset) if preset else before.choice
            if option and value:
                choice = with_named_option(say, choice, option, value)
            locale = chosen_locale(language) if language else before.locale
            zone = read_zone(timezone) if timezone else before.zone
            return replace(before, choice=choice, locale=locale, zone=zone)

        before, after = await self._settings.change_server(guild_id, change)
        if after.zone != before.zone:
            interaction.client.dispatch("zone_change", guild_id)
        season = (await self._club.calendar(guild_id)).current

        # The answer is in the language just chosen.
        say = (await audience_for(interaction)).say
        lines = _summary(say, after)
        if preset and before.choice.changes:
            lines += [say("settings-dropped"), *_changes(say, before.choice)]
        lines += _sample_game(say, after.choice.rules)
        lines += _reach(say, season, before.choice.rules, after.choice.rules)
        lines.append(f"-# {say('settings-hint' if after == before else 'settings-saved')}")
        reply = Reply(content(lines), controls=[_role_menu(say, after)])
        await send(interaction, reply, private=True)

    @control(_SCOREKEEPERS)
    async def name_scorekeepers(self, interaction: Interaction) -> None:
        guild_id = require_manager(interaction)
        role = next(map(int, selected(interaction)), None)
        if role == guild_id:
            raise RefusalError("settings-not-everyone")
        _, after = await self._settings.change_server(
            guild_id, lambda before: replace(before, scorekeeper_role=role)
        )
        say = (await audience_for(interaction)).say
        lines = [*_summary(say, after), f"-# {say('settings-role-saved')}"]
        await edit(interaction, Reply(content(lines), controls=[_role_menu(say, after)]))
