"""Timing a whole process, start-up included."""

import os
import resource
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import NamedTuple

TENBOU = [sys.executable, "-P", "-m", "bot.cli"]
# An installed program starts from compiled bytecode, so a first run is left to write it.
_BYTECODE = TemporaryDirectory()
_AS_INSTALLED = {
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": _BYTECODE.name,
    "PYTHONUNBUFFERED": "",
}


class Run(NamedTuple):
    seconds: float
    output: str


def run(command, text="", settings=(), status=0):
    """Its CPU time and what it printed. It works in an empty folder, where there is no `.env`."""
    environment = os.environ | _AS_INSTALLED | dict(settings)
    start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with TemporaryDirectory() as folder:
        done = subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", env=environment, cwd=folder
        )
    assert done.returncode == status, (command, done.stdout[-500:], done.stderr)
    return Run(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start, done.stdout)
