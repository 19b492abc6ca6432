import asyncio
import os
import signal
import sys
import time

import pytest

from bot.errors import RefusalError
from bot.games.match import NoSuchGameError
from bot.worker import MOST_MEGABYTES, TooMuchWorkError, Worker

FOR_EVER = 3600


@pytest.fixture(scope="module")
def worker():
    return Worker("tests", seconds=60, most_waiting=5)


def refuse():
    raise NoSuchGameError


async def test_owners_take_turns(worker):
    done = []

    async def job(owner):
        done.append(await worker.run(owner, int, owner))

    await asyncio.gather(*map(job, [1, 1, 1, 1, 2, 3, 2]))
    assert done == [1, 2, 3, 1, 2, 1, 1]


async def test_an_owner_with_too_many_jobs_is_refused_and_no_other(worker):
    jobs = [worker.run(owner, int, owner) for owner in [1] * 6 + [2]]
    *first, refused, other = await asyncio.gather(*jobs, return_exceptions=True)
    assert (first, refused.reason, other) == ([1] * 5, "work-waiting", 2)
    assert await worker.run(1, int, 7) == 7


async def test_a_refusal_comes_back_as_it_was_raised(worker):
    with pytest.raises(NoSuchGameError) as raised:
        await worker.run(1, refuse)
    assert raised.value.reason == "play-no-such-game"


async def test_a_job_past_its_deadline_is_refused():
    with pytest.raises(TooMuchWorkError):
        await Worker("hasty", seconds=0.2).run(1, time.sleep, FOR_EVER)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep no such limit")
async def test_a_job_past_its_memory_is_refused_and_the_next_is_done(worker):
    with pytest.raises(TooMuchWorkError):
        await worker.run(1, bytearray, 2 * MOST_MEGABYTES * 2**20)
    assert await worker.run(1, int, 7) == 7


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a process by signal")
async def test_a_process_that_hangs_is_replaced(worker, monkeypatch):
    hung = await worker.run(1, os.getpid)
    os.kill(hung, signal.SIGSTOP)
    with monkeypatch.context() as patched, pytest.raises(TooMuchWorkError):
        patched.setattr(worker, "_seconds", 0.2)
        await worker.run(1, os.getpid)
    assert await worker.run(1, os.getpid) != hung


async def test_stopping_drops_the_running_job_and_those_that_wait(worker):
    await worker.run(1, int)
    jobs = [asyncio.create_task(worker.run(owner, time.sleep, FOR_EVER)) for owner in (1, 1, 2)]
    await asyncio.sleep(0.2)
    worker.stop()
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert all(isinstance(each, RefusalError | asyncio.CancelledError) for each in outcomes)
    assert await worker.run(1, int, 7) == 7
