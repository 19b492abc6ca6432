"""The one error handler. An apology's reference is in test_app.py."""

import re

import pytest

from bot.errors import RefusalError
from cogs import help as help_cog
from tests.support.club import Table
from tests.support.server import text_of


@pytest.mark.parametrize("status", [429, 503])
async def test_a_reply_that_discord_drops_warns_against_doing_it_twice(server, status):
    club = Table(server)
    server.env.inject_error("POST", "/interactions/*", status=status, times=1)
    reply = await club.record()
    assert reply.ephemeral
    assert "Check whether that went through" in text_of(reply)
    assert len(await club.board()) == 4
    assert len(server.env.errors) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_an_interaction_that_takes_no_answer_is_left_alone(server, status, code):
    server.env.inject_error("POST", "/interactions/*", status=status, code=code, times=1)
    reply = await server.member("ann").slash(server.channel, "help")
    assert not reply.acknowledged
    assert len(server.env.errors) == 1


@pytest.mark.parametrize("refusal", [RefusalError("no-such-words"), RefusalError("command-rate")])
async def test_a_refusal_that_cannot_be_worded_is_a_fault(server, monkeypatch, caplog, refusal):
    def refuse(*_):
        raise refusal

    monkeypatch.setattr(help_cog, "_page", refuse)
    reply = await server.member("ann").slash(server.channel, "help")
    assert re.search(r"reference: (\w+)", text_of(reply))[1] in caplog.text
    caplog.clear()
