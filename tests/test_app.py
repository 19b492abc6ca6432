"""What holds for every command and control."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import RefusalError
from cogs import help as help_cog
from cogs.common import tree
from tests.support.server import controls_of, text_of

LANGUAGES = {"ja", "zh-CN", "zh-TW"}
CHAT_INPUT = 1


def uploads(server):
    return [
        request.json
        for request in server.env.http_requests
        if request.method == "PUT" and request.path.endswith("/commands")
    ]


def parts_of(command):
    yield command
    for option in command.get("options", ()):
        yield from parts_of(option)


def longest(part, key):
    return max(map(len, [part[key], *(part.get(f"{key}_localizations") or {}).values()]))


async def test_every_command_is_described_in_four_languages_within_discords_limits(server):
    (commands,) = uploads(server)
    for command in commands:
        if command["type"] != CHAT_INPUT:
            assert set(command["name_localizations"]) == LANGUAGES
            assert longest(command, "name") <= 32
            continue
        size = 0
        for part in parts_of(command):
            where = f"/{command['name']} {part['name']}"
            assert set(part.get("description_localizations", ())) == LANGUAGES, where
            assert longest(part, "description") <= 100, where
            assert len(part.get("options", ())) <= 25, where
            assert len(part.get("choices", ())) <= 25, where
            size += longest(part, "name") + longest(part, "description")
            for choice in part.get("choices", ()):
                assert longest(choice, "name") <= 100, where
                size += longest(choice, "name") + len(str(choice["value"]))
        assert size <= 8000


async def test_no_privileged_intent_is_asked_for(server):
    assert [name for name, wanted in server.bot.intents if wanted] == ["guilds"]


async def test_commands_are_uploaded_only_when_they_change(server):
    await server.restart()
    assert len(uploads(server)) == 1
    server.bot.tree.get_command("help").description = "Changed"
    await server.bot.tree.sync_if_changed()
    assert len(uploads(server)) == 2


async def test_commands_that_discord_has_lost_are_uploaded_again(server):
    server.bot.tree.clear_commands(guild=None)
    await server.bot.tree.sync()
    await server.restart()
    assert text_of(await server.member("ann").slash(server.channel, "help"))


async def test_a_fault_becomes_a_private_apology_whose_reference_is_in_the_log(
    server, monkeypatch, caplog
):
    ann = server.member("ann")
    page = await ann.slash(server.channel, "help")
    monkeypatch.setattr(help_cog, "_page", lambda *_: 1 / 0)
    for reply in (
        await ann.slash(server.channel, "help"),
        await ann.select(page.response, ["play"], custom_id=controls_of(page)[-1].custom_id),
    ):
        assert reply.ephemeral
        reference = re.search(r"reference: (\w+)", text_of(reply))[1]
        assert reference in caplog.text
        assert "ZeroDivisionError" not in text_of(reply)
    caplog.clear()
    assert len(server.env.errors) == 1


async def test_a_flood_of_commands_is_refused_for_a_while_and_for_that_person_only(
    server, monkeypatch
):
    monkeypatch.setattr(tree, "COMMANDS_PER_WINDOW", 2)
    ann, bob = server.member("ann"), server.member("bob")
    replies = [text_of(await ann.slash(server.channel, "help")) for _ in range(3)]
    assert ["more than 2 commands" in reply for reply in replies] == [False, False, True]
    assert "Getting started" in text_of(await bob.slash(server.channel, "help"))
    await server.env.advance_time(tree.WINDOW_MINUTES * 60)
    assert "Getting started" in text_of(await ann.slash(server.channel, "help"))


async def test_any_custom_id_is_routed_or_refused_by_name(server):
    router = server.bot.router
    fields = st.lists(st.integers().map(str) | st.text(max_size=8), max_size=6)

    @given(st.sampled_from(router.prefixes) | st.text(max_size=5), fields)
    def check(prefix, parts):
        try:
            handler, _ = router.resolve(":".join([prefix, *parts]))
        except RefusalError as refusal:
            assert refusal.reason == "control-unknown"
        else:
            assert callable(handler)

    check()


@pytest.mark.parametrize("text", ["", "gone:1", "prefer-index:", "prefer-index:" + "9" * 30])
async def test_a_custom_id_that_we_never_sent_is_refused(server, text):
    with pytest.raises(RefusalError, match="control-unknown"):
        server.bot.router.resolve(text)
