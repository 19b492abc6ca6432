"""Clicks and start-up, beside another checkout: `python -m benchmarks.against OTHER_FOLDER`."""

import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report

ROUNDS = 3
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
CLICK = """
import asyncio, statistics, time
from benchmarks.load import busy_bot, positions
async def click():
    async with busy_bot(100, positions(0)) as (sink, hall):
        waits, costs = [], []
        for _ in range(400):
            taps = await hall.taps()
            start = time.process_time()
            waits += await sink.click(*taps)
            costs.append(time.process_time() - start)
    print(statistics.median(waits[100:]), statistics.mean(costs[100:]))
asyncio.run(click())
"""


def run(script, checkout):
    """What the script prints."""
    with TemporaryDirectory() as folder:
        settings = {"PYTHONPATH": str(checkout), "TENBOU_DATABASE": f"{folder}/tenbou.sqlite3"}
        command, environment = [sys.executable, "-c", script], os.environ | settings
        return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def cpu_seconds(script, checkout):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(script, checkout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(checkout):
    wait, cost = map(float, run(CLICK, checkout).split())
    return {
        "A click, until its response": wait,
        "A click's CPU, with the next DM and the board": cost,
        "tenbou score": cpu_seconds(SCORE, checkout),
        "A first start, against simcord": cpu_seconds(START, checkout),
    }


if __name__ == "__main__":
    checkouts = Path(__file__).parents[1], Path(sys.argv[1]).resolve()
    rounds = [[measure(each) for each in checkouts] for _ in range(ROUNDS)]
    sides = list(zip(*rounds, strict=True))
    for name in rounds[0][0]:
        report(name, *(statistics.median(each[name] for each in side) for side in sides))
