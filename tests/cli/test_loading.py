"""A command loads only what it needs."""

import subprocess
import sys

import pytest

from bot.cli import main
from bot.cli._common import say

RUN = """
import sys
from bot.cli import main
main(sys.argv[1:], standalone_mode=False)
print(*sys.modules)
"""


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        (["--help"], {"bot.cli.run", "fluent"}),
        (["doctor", "--help"], {"discord"}),
        (["score", "--json", "23467m234p55678s ron 8m"], {"fluent", "PIL"}),
    ],
)
def test_what_is_slow_to_load_and_not_needed_stays_out(arguments, needless):
    printed = subprocess.check_output([sys.executable, "-c", RUN, *arguments], encoding="utf-8")
    assert not needless & {*printed.splitlines()[-1].split()}


@pytest.mark.parametrize("name", main.list_commands(None))
def test_the_list_of_commands_describes_each_as_its_own_help_does(name):
    assert main.get_command(None, name).help == say(f"cli-{name}")
