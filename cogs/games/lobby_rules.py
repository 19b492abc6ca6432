"""The host's private panel for a lobby's rules, with a form for each topic."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.games import lobby
from bot.games.match import Match, Terms
from bot.riichi.options import (
    THREE_PLAYER_OPTIONS,
    RuleChoice,
    SomeOf,
    differences,
    options_for,
    write_value,
)
from bot.riichi.rules import PRESETS, Rules
from bot.text import Words
from bot.text.rules import option_name, rule_lines, value_name, value_names
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    custom_id,
    edit,
    selected,
    send,
    typed_boxes,
)
from cogs.common.button_rows import unwrapped
from cogs.common.controls import known
from cogs.common.fitting import content
from cogs.common.forms import Field, form, picked_values
from cogs.games.layout import title

TOPICS = {
    "reds": "red_fives other_reds",
    "yaku": "open_tanyao identical_pairs local_yaku min_han nagashi north",
    "scoring": "kiriage aotenjou tsumo_loss bazoro double_wind_fu honba_value",
    "yakuman": "counted_yakuman double_yakuman extra_yakuman pao pao_scope pao_honba",
    "calls": "kokushi_robs_closed_kan kuikae kan_dora riichi_kan riichi_min_tiles",
    "hand": "honba_to_each multiple_ron aborts fouls chombo",
    "ending": "bust last_dealer extension target_points leftover_sticks",
    "points": "start_points return_points uma ties yakitori",
}
"""A form holds five fields, and a topic's yes-or-no options share one. The lobby sets `length`."""

_SWITCHES = "switches"


def _split(topic: str, rules: Rules) -> tuple[list[str], list[str]]:
    """The topic's yes-or-no options, and its others."""
    unused = THREE_PLAYER_OPTIONS if rules.players == 4 else ()
    names = [name for name in TOPICS[known(topic, TOPICS)].split() if name not in unused]
    switches = [name for name in names if isinstance(getattr(rules, name), bool)]
    return switches, [name for name in names if name not in switches]


def _checkboxes(name: str, labels: Mapping[str, str], ticked: Iterable[str]) -> Field:
    options = [
        discord.CheckboxGroupOption(label=label, value=value, default=value in ticked)
        for value, label in labels.items()
    ]
    return discord.ui.CheckboxGroup(
        custom_id=name, options=options, required=False, min_values=0, max_values=len(options)
    )


def _menu(name: str, labels: Mapping[str, str], chosen: str) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(label=label, value=value, default=value == chosen)
        for value, label in labels.items()
    ]
    return discord.ui.Select(custom_id=name, options=options, required=True)


def _field(say: Words, rules: Rules, name: str) -> Field:
    value, option = getattr(rules, name), options_for(rules.players)[name]
    if isinstance(option, SomeOf):
        labels = {each: value_name(say, name, each) for each in option.values}
        return _checkboxes(name, labels, value)
    labels = value_names(say, name, rules.players)
    chosen = write_value(value)
    return _menu(name, labels | {chosen: value_name(say, name, value)}, chosen)


def _fields(say: Words, rules: Rules, topic: str) -> list[tuple[str, Field]]:
    switches, others = _split(topic, rules)
    fields = [(option_name(say, name), _field(say, rules, name)) for name in others]
    if switches:
        labels = {name: option_name(say, name) for name in switches}
        ticked = [name for name in switches if getattr(rules, name)]
        fields.insert(0, (say("lobby-switches"), _checkboxes(_SWITCHES, labels, ticked)))
    return fields


def _as_answered(rules: Rules, topic: str, picked: Mapping[str, list[str]]) -> Rules:
    switches, others = _split(topic, rules)
    typed = {name: write_value(name in picked.get(_SWITCHES, ())) for name in switches}
    typed |= {name: write_value(tuple(picked.get(name, ()))) for name in others}
    # Only what was changed, so that return points can follow new starting points.
    changes = {n: text for n, text in typed.items() if text != write_value(getattr(rules, n))}
    return RuleChoice(changes=changes).applied_to(rules)


def _presets(match: Match) -> list[str]:
    return [name for name, rules in PRESETS.items() if rules.players == match.rules.players]


def _changed(match: Match) -> list[str]:
    names = differences(PRESETS[match.terms.preset], match.rules)
    return [name for name in names if name != "length"]


def _panel(say: Words, match: Match) -> Reply:
    presets = {name: say(f"preset-{name}") for name in _presets(match)}
    preset = _menu(custom_id("lobby-preset", match.id), presets, match.terms.preset)
    topics = [
        button(say(f"lobby-topic-{topic}"), "lobby-topic", match.id, topic, row=1)
        for topic in TOPICS
    ]
    typing = button(say("lobby-type-rules"), "lobby-type-rules", match.id, row=1)
    changes = [f"- {line}" for line in rule_lines(say, match.rules, _changed(match))]
    heading = f"### {say('lobby-rules')} · {title(say, match)}"
    text = content([heading, *changes, f"-# {say('lobby-rules-hint')}"])
    return Reply(text, controls=unwrapped([preset, *topics, typing]))


async def _hosted(interaction: Interaction, game_id: int) -> tuple[Words, Match]:
    match = await interaction.client.games.get(game_id)
    lobby.require_host(match, interaction.user.id)
    return (await audience_for(interaction)).say, match


async def _change(interaction: Interaction, game_id: int, change: Callable[[Terms], Terms]) -> None:
    await interaction.client.games.change_terms(game_id, interaction.user.id, change)
    if interaction.message and interaction.message.flags.ephemeral:
        await edit(interaction, _panel(*await _hosted(interaction, game_id)))
    else:
        await interaction.response.defer()


class LobbyRules(commands.Cog):
    @control("lobby-rules")
    async def show_panel(self, interaction: Interaction, game_id: int) -> None:
        await send(interaction, _panel(*await _hosted(interaction, game_id)), private=True)

    @control("lobby-preset")
    async def set_preset(self, interaction: Interaction, game_id: int) -> None:
        _, match = await _hosted(interaction, game_id)
        preset = known("".join(selected(interaction)), _presets(match))

        def change(terms: Terms) -> Terms:
            rules = replace(PRESETS[preset], length=terms.rules.length)
            return replace(terms, preset=preset, rules=rules)

        await _change(interaction, game_id, change)

    @control("lobby-topic")
    async def ask_about_topic(self, interaction: Interaction, game_id: int, topic: str) -> None:
        say, match = await _hosted(interaction, game_id)
        fields, name = (
            _fields(say, match.rules, topic),
            custom_id("lobby-set-topic", game_id, topic),
        )
        await interaction.response.send_modal(form(say(f"lobby-topic-{topic}"), name, *fields))

    @control("lobby-set-topic")
    async def set_topic(self, interaction: Interaction, game_id: int, topic: str) -> None:
        if not (picked := picked_values(interaction)):
            raise RefusalError("control-unknown")
        await _change(
            interaction, game_id, lambda t: replace(t, rules=_as_answered(t.rules, topic, picked))
        )

    @control("lobby-type-rules")
    async def ask_for_text(self, interaction: Interaction, game_id: int) -> None:
        say, match = await _hosted(interaction, game_id)
        names = ["length", *_changed(match)]
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="options",
            style=discord.TextStyle.paragraph,
            default="\n".join(f"{n}={write_value(getattr(match.rules, n))}" for n in names),
            required=False,
        )
        name = custom_id("lobby-set-rules", game_id)
        modal = form(say("lobby-rules"), name, (say("lobby-rules-label"), field))
        await interaction.response.send_modal(modal)

    @control("lobby-set-rules")
    async def set_from_text(self, interaction: Interaction, game_id: int) -> None:
        if (options := typed_boxes(interaction).get("options")) is None:
            raise RefusalError("control-unknown")
        match = await interaction.client.games.get(game_id)
        choice = RuleChoice(match.terms.preset, {"length": match.rules.length})
        for line in filter(str.strip, options.splitlines()):
            choice = choice.with_assignment(line)
        await _change(interaction, game_id, lambda terms: replace(terms, rules=choice.rules))
