"""Processes for work whose cost a user controls. A thread would compete with the loop for Python.

`ProcessPoolExecutor` would run the operator's own script again, cannot end one job, and its workers
outlive a bot that is killed. These end when their input does.
"""

import asyncio
import atexit
import faulthandler
import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.errors import RefusalError

log = logging.getLogger(__name__)

MOST_MEGABYTES = 1024
"""Of address space, where the system keeps such a limit. Linux does."""

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_BROKEN_PIPE = (EOFError, OSError, pickle.UnpicklingError)


class TooMuchWorkError(RefusalError):
    """A job ran out of time or memory, or its process died."""

    def __init__(self) -> None:
        super().__init__("work-too-much")


class _Turn(asyncio.Lock):
    """An owner's one place in the line."""

    jobs = 0


class Worker:
    """One process, started at its first job. Owners take turns in it, a job at a time."""

    def __init__(
        self, name: str, seconds: float, most_waiting: int = sys.maxsize, niceness: int = 0
    ) -> None:
        self._name, self._seconds, self._most_waiting = name, seconds, most_waiting
        self._niceness = niceness
        self._line = ThreadPoolExecutor(1, name)
        self._turns: WeakValueDictionary[int, _Turn] = WeakValueDictionary()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_busy = False
        atexit.register(self._kill)

    def start(self) -> None:
        """Ahead of the first job, which would otherwise wait for it."""
        self._line.submit(self._running)

    async def run(
        self, owner: int, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """`job` is a module's own function, with no side effects.

        `owner` is the id of the server that it is for, or outside any, of the person.
        """
        line, turn = self._line, self._turns.setdefault(owner, _Turn())
        if turn.jobs >= self._most_waiting:
            raise RefusalError("work-waiting", limit=self._most_waiting)
        result: _Result
        turn.jobs += 1
        try:
            async with turn:
                self._require(line)
                loop = asyncio.get_running_loop()
                error, result = await loop.run_in_executor(line, self._ask, line, job, arguments)
        finally:
            turn.jobs -= 1
        if error:
            raise error
        return result

    def stop(self) -> None:
        """Drop every job, since Python would wait for them before it exits."""
        line, self._line = self._line, ThreadPoolExecutor(1, self._name)
        line.shutdown(wait=False, cancel_futures=True)
        if self._is_busy:
            self._kill()
        line.shutdown()

    def _require(self, line: ThreadPoolExecutor) -> None:
        if line is not self._line:  # The bot stopped while a job waited in it.
            raise asyncio.CancelledError

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(self._seconds), str(self._niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
        return self._process

    def _ask(self, line: ThreadPoolExecutor, *job: object) -> Any:
        request, process = pickle.dumps(job), self._running()
        assert process.stdin and process.stdout
        deadline = threading.Timer(self._seconds, process.kill)
        deadline.start()
        self._is_busy = True
        try:
            self._require(line)
            process.stdin.write(request)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except _BROKEN_PIPE:
            log.warning("The worker for %s did not finish a job, and is replaced", self._name)
            self._kill()
            raise TooMuchWorkError from None
        except BaseException:
            self._kill()  # The rest of this answer would be taken for the next.
            raise
        finally:
            self._is_busy = False
            deadline.cancel()

    def _kill(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()


MOVES = Worker("moves", seconds=15)
"""Computers' moves, which nothing else may keep waiting."""
ANSWERS = Worker("answers", seconds=15)
"""Short work that someone is waiting for, such as a hint or a question."""
PUZZLES = Worker("puzzles", seconds=15, most_waiting=3)
"""Dealing puzzles, so that they wait for no other work and hold none up."""
CHORES = Worker("chores", seconds=60, most_waiting=25)
"""Long work, such as an import or a review. A waiting job may hold a whole file."""
SPARE = Worker("spare", seconds=600, niceness=15)
"""Work that nobody is waiting for. It gives way to every other process."""


def stop() -> None:
    for each in (MOVES, ANSWERS, PUZZLES, CHORES, SPARE):
        each.stop()


def _serve(seconds: float, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        with suppress(ValueError):  # The system has a lower limit, or keeps none.
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEGABYTES * 2**20,) * 2)
    with suppress(*_BROKEN_PIPE), os.fdopen(sys.stdout.fileno(), "wb") as answers:
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            # A bot that was killed is not there to keep the deadline.
            faulthandler.dump_traceback_later(2 * seconds, exit=True)
            answers.write(pickle.dumps(_outcome(job, arguments)))
            answers.flush()
            faulthandler.cancel_dump_traceback_later()


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, object]:
    try:
        return None, job(*arguments)
    except MemoryError:
        os._exit(1)  # A new process starts with all its room.
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return error, None


if __name__ == "__main__":
    _serve(float(sys.argv[1]), int(sys.argv[2]))
