"""Commands that a message names are tappable, and nothing else is."""

import re

import discord
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text import Locale, escape
from cogs.common import Reply
from cogs.common.mentions import CommandMentions
from tests.support.server import text_of
from tests.text.test_locales import messages

COMMANDS = CommandMentions()
COMMANDS._ids = {"play new": 1, "quiz": 2, "quiz-daily": 3}


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("Use /play new, or `/quiz`.", "Use </play new:1>, or </quiz:2>."),
        ("/quiz drills, /quiz-daily posts", "</quiz:2> drills, </quiz-daily:3> posts"),
        ("可用/play new开一桌", "可用</play new:1>开一桌"),
        ("`/play new computers:3`", "</play new:1> `computers:3`"),
        ("`/quiz mode:steps`", "</quiz:2> `mode:steps`"),
    ],
)
def test_a_command_becomes_a_mention(written, sent):
    assert COMMANDS.in_content(written) == sent
    assert COMMANDS.in_content(sent) == sent


@pytest.mark.parametrize(
    "text",
    [
        "/play /play newer /quizzes and/quiz",
        "`try /quiz` ``/quiz`` ```\n/quiz\n```",
        "<https://example.com/?to=/quiz> [the /quiz](<https://example.com>)",
    ],
)
def test_what_only_looks_like_one_stays(text):
    assert COMMANDS.in_content(text) == text


@given(st.lists(st.sampled_from(["/quiz", "/play new", ":2>", *"`\\</_ a[]()字"])).map("".join))
def test_a_user_s_text_is_never_one_and_hides_none(typed):
    assert COMMANDS.in_content(f"{escape(typed)} `/quiz`") == f"{escape(typed)} </quiz:2>"


def test_a_full_message_gets_as_many_as_fit():
    sent = COMMANDS.in_content("/quiz /quiz ".ljust(1995, "x"))
    assert sent.startswith("</quiz:2> /quiz ")
    assert len(sent) == 1999

    embeds = [discord.Embed(description="/quiz " * 499, title="/quiz") for _ in range(2)]
    first, second = Reply(embeds=embeds).to_send(COMMANDS)["embeds"]
    assert len(first) + len(second) <= 6000
    embeds[0].add_field(name="Ann", value="`/quiz`").set_footer(text="/quiz")
    (alone,) = Reply(embeds=embeds[:1]).to_edit(COMMANDS)["embeds"]
    assert 4090 < len(alone.description) <= 4096
    assert (
        "<" not in alone.title + alone.footer.text + alone.fields[0].value + embeds[0].description
    )


async def test_every_command_that_a_sentence_names_exists_and_has_its_id_after_a_restart(server):
    await server.restart()
    for locale in Locale:
        for name, message in messages(locale).items():
            for text in re.findall(r"'value': ['\"](.*?)['\"], ", str(message.to_json())):
                sent = server.bot.mentions.in_content(text.replace("\\n", "\n"))
                assert not re.search(r"(?<![\w</])/[a-z]{4}", sent, re.ASCII), (locale, name)

    (play,) = (each for each in await server.bot.tree.fetch_commands() if each.name == "play")
    refusal = await server.member("Ann").slash(server.channel, "play hand")
    assert f"</play new:{play.id}>" in text_of(refusal)
