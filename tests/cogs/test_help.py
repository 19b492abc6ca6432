import re

import pytest
from discord import app_commands

from bot.text import Locale, Words
from cogs.help import TOPICS
from tests.support.server import DISCORD_LOCALES, controls_of, text_of


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_help_names_every_command_and_its_examples_work(server, locale):
    ann = server.member("ann", locale=locale)
    pages = [text_of(await ann.slash(server.channel, "help", topic=topic)) for topic in TOPICS]
    assert max(map(len, pages)) <= 2000
    manual = "\n".join(pages)

    commands = server.bot.tree.walk_commands()
    names = {each.qualified_name for each in commands if isinstance(each, app_commands.Command)}
    assert set(re.findall(r"</([a-z -]+):\d+>", manual)) == names - {"help"}
    assert not re.search("[^<]/[a-z]", manual)
    assert Words(Locale.nearest(locale))("score-menu") in manual

    examples = re.findall(r"</score:\d+> `hand:(.+?)`", manual)
    assert examples
    for hand in examples:
        assert not (await ann.slash(server.channel, "score", hand=hand)).ephemeral


@pytest.mark.parametrize(
    ("label", "leads_to"),
    [
        ("Play now", "my-hand:"),
        ("Find people", "find-leave:"),
        ("Score a hand", "build:"),
        ("Learn", "learn-answer:"),
    ],
)
async def test_help_opens_with_buttons_that_start_each_thing(server, label, leads_to):
    ann = server.member("ann")
    page = (await ann.slash(server.channel, "help")).response
    assert controls_of(await ann.click(page, label=label), leads_to)
