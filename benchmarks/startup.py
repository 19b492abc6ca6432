"""What starting costs, beside another checkout: `python -m benchmarks.startup OTHER_FOLDER`."""

import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report

ROUNDS = 9
SCORE = """
from bot.cli import main
main(["score", "234m567p2388s111z ron 4s riichi"])
"""
START = """
import asyncio, simcord
from bot.app import create_bot
async def start():
    async with simcord.run(create_bot(), settle_timeout=60) as env:
        await env.bot.close()
asyncio.run(start())
"""


def cpu_seconds(script, checkout):
    with TemporaryDirectory() as folder:
        settings = {"PYTHONPATH": str(checkout), "TENBOU_DATABASE": f"{folder}/tenbou.sqlite3"}
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command, environment = [sys.executable, "-c", script], os.environ | settings
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    checkouts = Path(__file__).parents[1], Path(sys.argv[1]).resolve()
    for name, script in (("tenbou score", SCORE), ("A first start, against simcord", START)):
        rounds = [[cpu_seconds(script, each) for each in checkouts] for _ in range(ROUNDS)]
        report(name, *map(statistics.median, zip(*rounds, strict=True)))
