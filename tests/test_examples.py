"""The examples in docstrings."""

import doctest
from importlib import import_module

import pytest

from tests.support.reference import ROOT

MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("bot", "cogs", "training")
    for path in sorted((ROOT / package).rglob("*.py"))
    if ">>>" in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", MODULES)
def test_each_example_gives_what_it_shows(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed


def test_the_value_types_have_examples():
    names = {module.removeprefix("bot.riichi.") for module in MODULES}
    assert names >= {"tiles", "hand", "rules", "scoring.scorer", "scoring.points"}
