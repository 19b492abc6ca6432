"""The engine's refusals and their sentences stay in step."""

import ast
import re

import pytest

from bot.errors import RefusalError
from bot.riichi.game.view import Furiten
from bot.riichi.tiles import tile
from bot.text import Locale, Words
from tests.support.reference import ROOT

SAMPLES = {"tile": tile("3m"), "tiles": (tile("3m"), tile("1z"))}


def raised():
    """Each `illegal-` id in the engine, with the names of the details that it is given."""
    for file in (ROOT / "bot/riichi").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                first = ast.unparse(node.args[0])
                if found := re.fullmatch(r"f?'(illegal-[^']+)'", first):
                    details = [keyword.arg for keyword in node.keywords]
                    yield from ((found[1].format(furiten=each), details) for each in Furiten)


@pytest.mark.parametrize("locale", Locale)
def test_every_refusal_of_the_engine_can_be_said_with_the_details_that_it_carries(locale):
    say = Words(locale)
    for reason, details in raised():
        error = RefusalError(reason, **{name: SAMPLES.get(name, 7) for name in details})
        sentence = say.refusal(error)
        for name in details:
            assert (say.tile(tile("3m")) if name in SAMPLES else "7") in sentence, reason


def test_no_sentence_outlives_its_refusal():
    source = (ROOT / "bot/text/locales/en/illegal.ftl").read_text("utf-8")
    assert set(re.findall(r"^illegal-\S+", source, re.MULTILINE)) == dict(raised()).keys()
