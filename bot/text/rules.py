"""Rule options and presets, in words."""

from collections.abc import Iterable

from bot.riichi.options import (
    OPTIONS,
    SETTABLE,
    THREE_PLAYER_OPTIONS,
    OneOf,
    RedFives,
    RuleChoice,
    SomeOf,
    UmaOption,
    differences,
    option_named,
    options_for,
    write_value,
)
from bot.riichi.rules import PRESETS, Rules
from bot.text.words import Words

_HEADINGS = {
    "red_fives": "rules-heading-scoring",
    "multiple_ron": "rules-heading-hand",
    "length": "rules-heading-game",
}
_ROUND_POINTS = range(20_000, 50_001, 5000)
_COMMON_VALUES: dict[str, Iterable[object]] = {
    "start_points": _ROUND_POINTS,
    "return_points": _ROUND_POINTS,
    "target_points": _ROUND_POINTS,
    "yakitori": (0, 5, 10, 15, 20, 30),
}
_SECOND_HAND = {"majsoul", "mleague", "wrc", "ema", "majsoul3"}


def option_name(say: Words, option: str) -> str:
    return say(f"rule-{option}")


def value_name(say: Words, option: str, value: object) -> str:
    if isinstance(value, bool):
        return say("rule-on" if value else "rule-off")
    if say.has(named := f"rule-{option}-{write_value(value)}"):
        return say(named)
    match value:
        case ():
            return say("rule-none")
        case (str(), *_):
            return say.join(value_name(say, option, each) for each in value)
        case (_, _, _, *_) if option == "uma":
            return " / ".join(f"{each:+g}" if each else "0" for each in value)
        case (*numbers,):
            return " / ".join(map(str, numbers))
    return f"{value:,}"


def with_named_option(say: Words, choice: RuleChoice, option: str, value: str) -> RuleChoice:
    """`with_option`, for someone who may have typed either as this language shows it."""
    option = _named(option, {each: option_name(say, each) for each in SETTABLE})
    names = value_names(say, option_named(option), choice.rules.players)
    return choice.with_option(option, _named(value, names))


def _named(text: str, names: dict[str, str]) -> str:
    typed = text.strip().casefold()
    return next((key for key, name in names.items() if name.casefold() == typed), text)


def value_names(say: Words, option: str, players: int = 4) -> dict[str, str]:
    """The values worth suggesting, as they are typed and as they are shown."""
    values = [getattr(rules, option) for rules in PRESETS.values() if rules.players == players]
    values = [*_COMMON_VALUES.get(option, ()), *values]
    match options_for(players).get(option):
        case RedFives():
            usual = (0, 0, 0), (1, 1, 1), (1, 2, 1), (2, 2, 2)
            values = [(man if players == 4 else 0, pin, sou) for man, pin, sou in usual] + values
        case OneOf(every):
            values = list(every)
        case SomeOf(every):
            values += [every, (), *((each,) for each in every)]
        case UmaOption(players=4):
            values += [(10, 5), (20, 10), (30, 10), (30, 20), (0, 0), "floating"]
        case UmaOption():
            values += [(10, 0), (20, 0), (30, 0), (0, 0)]
    return {write_value(value): value_name(say, option, value) for value in values}


def changed_options(choice: RuleChoice) -> list[str]:
    return differences(PRESETS[choice.preset], choice.rules)


def rules_name(say: Words, choice: RuleChoice) -> str:
    """The preset's name, and how many options differ from it."""
    preset = say(f"preset-{choice.preset}")
    changes = len(set(changed_options(choice)) - {"length"})
    return say("rules-changed", preset=preset, changes=changes) if changes else preset


def rule_lines(say: Words, rules: Rules, options: Iterable[str]) -> list[str]:
    return [
        say(
            "rules-line",
            option=option_name(say, option),
            value=value_name(say, option, getattr(rules, option)),
        )
        for option in options
    ]


def rule_sheet(say: Words, choice: RuleChoice) -> str:
    """Every option, those that differ from the preset in bold. The length is each game's own."""
    changed = changed_options(choice)
    lines = [f"## {rules_name(say, choice)}"]
    options = _in_play(choice.rules)
    options.insert(options.index("uma"), "oka")
    for option, line in zip(options, rule_lines(say, choice.rules, options), strict=True):
        if option in _HEADINGS:
            lines.append(f"### {say(_HEADINGS[option])}")
        if option != "length":
            lines.append(f"**{line}**" if option in changed else line)
    return "\n".join(lines + _caveat(say, choice))


def comparison(say: Words, one: RuleChoice, other: RuleChoice) -> str:
    lines = [f"## {rules_name(say, one)} → {rules_name(say, other)}"]
    differing = [option for option in differences(one.rules, other.rules) if option != "length"]
    if one.rules.players != other.rules.players:
        differing.insert(0, "players")
    for option in differing:
        values = (value_name(say, option, getattr(each.rules, option)) for each in (one, other))
        name = f"**{option_name(say, option)}**"
        lines.append(say("rules-line", option=name, value=" → ".join(values)))
    if not differing:
        lines.append(say("rules-same"))
    return "\n".join(lines + _caveat(say, one, other))


def _in_play(rules: Rules) -> list[str]:
    return [name for name in OPTIONS if rules.players == 3 or name not in THREE_PLAYER_OPTIONS]


def _caveat(say: Words, *choices: RuleChoice) -> list[str]:
    unsure = any(choice.preset in _SECOND_HAND for choice in choices)
    return [f"-# {say('rules-second-hand')}"] if unsure else []
