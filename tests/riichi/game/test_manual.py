"""docs/rules.md against the code."""

from bot.riichi.options import OPTIONS, RuleChoice
from bot.riichi.rules import PRESETS
from tests.support.reference import ROOT

PROSE, PRESET_SECTION = (ROOT / "docs/rules.md").read_text(encoding="utf-8").split("## Presets")


def test_the_preset_table_gives_every_value_of_every_preset():
    lines = [line for line in PRESET_SECTION.splitlines() if line.startswith("|")]
    (_, *presets), _, *rows = (
        [cell.strip("` ") for cell in line.split("|")[1:-1]] for line in lines
    )
    assert [row[0] for row in rows] == list(OPTIONS)
    documented = {
        preset: RuleChoice(preset, {row[0]: row[column] for row in rows}).rules
        for column, preset in enumerate(presets, start=1)
    }
    assert documented == PRESETS


def test_every_option_and_each_of_its_named_values_is_explained():
    values = (value for option in OPTIONS.values() for value in getattr(option, "values", ()))
    named = [*OPTIONS, *(value for value in values if isinstance(value, str))]
    assert [name for name in named if f"`{name}`" not in PROSE] == []
