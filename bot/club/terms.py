"""The part of the rules that turns final scores into results."""

from dataclasses import replace
from functools import lru_cache

from bot.riichi.options import RuleChoice, preset_named, write_value
from bot.riichi.rules import DEFAULT_PRESET, PRESETS, Rules

TERMS = ("start_points", "return_points", "uma", "ties", "leftover_sticks", "chombo")
"""The options that turn scores into results."""


def terms_of(rules: Rules) -> Rules:
    """These rules' `TERMS` and table size, with every other option at its default."""
    return read_terms(spell_terms(rules))


@lru_cache(maxsize=64)
def spell_terms(rules: Rules) -> str:
    """As people type them, and as they are stored and exported."""
    # Only a preset can say that three people play.
    preset = [] if rules.players == 4 else [RuleChoice().for_players(rules.players).preset]
    return " ".join(preset + [f"{name}={write_value(getattr(rules, name))}" for name in TERMS])


def read_choice(text: str, preset: str = DEFAULT_PRESET) -> RuleChoice:
    """From a preset's name, from options such as `uma=30,10`, or from both."""
    choice = RuleChoice(_preset_in(text) or preset)
    for word in text.split():
        if "=" in word:
            choice = choice.with_assignment(word)
    return choice


def _preset_in(text: str) -> str | None:
    name = "".join(filter(str.isalnum, "".join(word for word in text.split() if "=" not in word)))
    return preset_named(name) if name else None


@lru_cache(maxsize=64)
def read_terms(text: str, default: Rules = PRESETS[DEFAULT_PRESET]) -> Rules:
    """As `read_choice`, but options without a preset change the `default` rules."""
    choice = read_choice(text, RuleChoice().for_players(default.players).preset)
    return replace(choice.rules if _preset_in(text) else choice.applied_to(default), length="south")
