"""The examples in docstrings."""

import doctest
import inspect
import pkgutil
from importlib import import_module

import pytest

import bot.riichi

FOUND = pkgutil.walk_packages(bot.riichi.__path__, "bot.riichi.")
MODULES = [
    module
    for module in (import_module(found.name) for found in FOUND)
    if ">>>" in inspect.getsource(module)
]


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_each_example_gives_what_it_shows(module):
    assert doctest.testmod(module).failed == 0


def test_the_value_types_have_examples():
    names = {module.__name__.removeprefix("bot.riichi.") for module in MODULES}
    assert names >= {"tiles", "hand", "rules", "scoring.scorer", "scoring.points"}
