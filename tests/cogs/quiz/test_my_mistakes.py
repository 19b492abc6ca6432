import math
from unittest.mock import patch

import pytest

from bot.quiz.puzzles import mistakes
from cogs.common.alarm import now
from tests.support.club import press
from tests.support.narration import finished_in
from tests.support.puzzles import posed_in, solve
from tests.support.server import text_of


@pytest.fixture
async def game(server, ann):
    """Played by discarding every draw, and reviewed."""
    game = await finished_in(server, ann)
    while await server.bot.logbooks.work(now()) < math.inf:
        pass
    return game


async def test_a_mistake_returns_in_later_rounds_until_it_is_answered_right(server, ann, bob, game):
    async def begin():
        shown = await ann.slash(server.channel, "quiz", kind="mistakes", count=2)
        return shown, await posed_in(server, ann, shown)

    shown, missed = await begin()
    assert shown.ephemeral and shown.response.attachments and f"Game {game}" in text_of(shown)
    assert "In the game" not in text_of(shown)
    verdict = await solve(server, ann, shown, right=False)
    assert "In the game" in text_of(verdict) and "come back" in text_of(verdict)
    shown = await press(ann, verdict, "Next")
    solved = await posed_in(server, ann, shown)
    assert solved.puzzle != missed.puzzle
    await solve(server, ann, shown, right=True)
    await server.restart()

    shown, again = await begin()
    assert again.puzzle == missed.puzzle
    assert "come back" not in text_of(await solve(server, ann, shown, right=True))
    assert not {*solved.origins} & {*(await begin())[1].origins}
    assert "No mistake" in text_of(await bob.slash(server.channel, "quiz", kind="mistakes"))

    assert (await server.bot.privacy.export(ann.id))["puzzles"]["retried_mistakes"]
    await server.bot.privacy.erase(ann.id, now())
    assert not any((await server.bot.privacy.export(ann.id))["puzzles"].values())


async def test_a_round_ends_when_the_rest_are_too_close_to_ask(server, ann, game):
    shown = await ann.slash(server.channel, "quiz", kind="mistakes", count=50)
    verdict = await solve(server, ann, shown, right=True)
    with patch.object(mistakes.worker.PUZZLES, "run", return_value=None):
        assert "1 of 1" in text_of(await press(ann, verdict, "Next"))
    assert "No mistake" in text_of(await ann.slash(server.channel, "quiz", kind="mistakes"))


async def test_a_mistake_whose_game_has_gone_is_marked_and_never_returns(server, ann, game):
    await solve(server, ann, await ann.slash(server.channel, "quiz", kind="mistakes"), right=False)
    shown = await ann.slash(server.channel, "quiz", kind="mistakes")
    async with server.db.in_turns() as tx:
        await server.bot.games.data.expire_server(tx, server.guild.id)
    assert "❌" in text_of(await solve(server, ann, shown, right=False))
    assert "No mistake" in text_of(await ann.slash(server.channel, "quiz", kind="mistakes"))
