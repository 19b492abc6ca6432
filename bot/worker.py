"""A second process for long thinking. A thread would compete with the event loop for Python.

`ProcessPoolExecutor` would run the operator's own script again, and its workers outlive a bot that
is killed. This one ends when its input does.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, TypeVarTuple

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_IN_TURN = ThreadPoolExecutor(1, "worker")


def start() -> None:
    """Ahead of the first job, which would otherwise wait for it."""
    _IN_TURN.submit(process)


async def run(job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    """Jobs run in the order asked. `job` is a module's own function, with no side effects."""
    result: _Result
    error, result = await asyncio.get_running_loop().run_in_executor(_IN_TURN, _ask, job, arguments)
    if error:
        raise error
    return result


@cache
def process() -> "subprocess.Popen[bytes]":
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _ask(*request: object) -> Any:
    if process().poll() is not None:
        process.cache_clear()
    pipes = process()
    assert pipes.stdin and pipes.stdout
    pipes.stdin.write(pickle.dumps(request))
    pipes.stdin.flush()
    return pickle.load(pipes.stdout)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    bot_has_gone = suppress(EOFError, BrokenPipeError, pickle.UnpicklingError)
    with bot_has_gone, os.fdopen(sys.stdout.fileno(), "wb") as answers:
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            answers.write(pickle.dumps(_outcome(job, arguments)))
            answers.flush()


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, object]:
    try:
        return None, job(*arguments)
    except Exception as error:
        return error, None


if __name__ == "__main__":
    _serve()
