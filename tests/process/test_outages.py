"""The real process, in mid-game, when its database fails it and when it is told to stop."""

import asyncio
import random
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.support import audit
from tests.support.crowd import PATIENCE_SECONDS, Crowd, Question, game_in_play
from tests.support.loopback import TOKEN, until


@pytest.fixture
async def crowd(loopback, child):
    """One person, who has been sent their first prompt of a game against computers."""
    crowd = Crowd(loopback, child.database, random.Random(0), people=1)
    await child.start()
    await child.connected()
    await crowd.open_game(computers=3, level="easy")
    await until(lambda: crowd.live)
    return crowd


@contextmanager
def locked(child):
    with closing(sqlite3.connect(child.database, isolation_level=None, timeout=60)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def out_of_space(child):
    """The system refuses its every write, the log's included."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process's files")
    limits = resource.prlimit(child.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(child.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(child.process.pid, resource.RLIMIT_FSIZE, limits)


async def answer_to(crowd, buttons, custom_id):
    """The loopback takes no answer after three seconds. A busy machine gets more tries."""
    for _ in range(5):
        result = await crowd.tap(crowd.owner_of(buttons), buttons, custom_id)
        try:
            await until(lambda result=result: result.acknowledged, PATIENCE_SECONDS)
        except TimeoutError:
            continue
        return result.response
    pytest.fail("no tap was answered in time")


async def test_a_move_that_cannot_be_stored_is_refused_in_time_and_can_be_made_later(child, crowd):
    (buttons,) = crowd.live.values()
    question = Question.of(buttons.ids[0])
    for outage, cause in [(locked, "database is busy"), (out_of_space, "cannot write to its disk")]:
        with outage(child):
            refusal = await answer_to(crowd, buttons, crowd.choose(buttons))
        assert refusal.ephemeral
        assert f"{cause}, so nothing was changed" in refusal.content
        game = game_in_play(child.database, question.game)
        assert game.decisions[question.seat].id == question.decision

    playing = asyncio.create_task(crowd.play())
    await until(lambda: len(crowd.acknowledged) >= 3)
    playing.cancel()
    assert not list(audit.damaged_file(child.database))


async def test_sigterm_in_mid_move_answers_it_first_and_leaves_one_file(loopback, child, crowd):
    loopback.keep_time = lambda: None  # However slow the machine, no answer is too late.
    (buttons,) = crowd.live.values()
    player = crowd.owner_of(buttons)
    # The lock holds the tap in its handler. Once a later command is answered, it has been heard.
    with locked(child):
        tap = await crowd.tap(player, buttons, crowd.choose(buttons))
        later = await player.user.slash("help")
        await until(lambda: later.acknowledged)
        child.process.terminate()
        await until(lambda: not loopback.connected.is_set())
        child.process.terminate()
    assert await child.exit_code() == 0
    assert tap.acknowledged
    assert not child.database.with_name("tenbou.sqlite3-wal").exists()
    assert not list(audit.lost_moves(child.database, crowd))
    assert not list(audit.bad_log(child.log, [TOKEN]))
    assert "Unclosed" not in child.log
    assert f"oauth2/authorize?client_id={loopback.backend.application_id}" in child.log
