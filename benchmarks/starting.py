"""Start-up beside another checkout's: `python -m benchmarks.starting OTHER_FOLDER`."""

import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report
from benchmarks.processes import TENBOU, run

ROUNDS = 15
LINES = {
    "tenbou score, canonical": ["234m567p2388s111z ron 4s riichi"],
    "tenbou score, as typed": ["234m 567p 2388s 111z riichi ron 4s dora 1"],
    "tenbou score --json, as typed": ["--json", "234m 567p 2388s 111z riichi ron 4s dora 1"],
}
# As `tenbou run` loads it. Loading simcord is no part of the bot's start, and is left out.
BOT = """
import asyncio, time
from bot.cli import main
main.get_command(None, "run")
loaded = time.process_time()
import simcord
from bot.app import create_bot
async def start():
    began = time.process_time()
    async with simcord.run(create_bot(), settle_timeout=60) as env:
        print(loaded + time.process_time() - began)
        await env.bot.close()
asyncio.run(start())
"""


def measure(checkout):
    with TemporaryDirectory() as folder:
        settings = {"PYTHONPATH": str(checkout), "TENBOU_DATABASE": f"{folder}/tenbou.sqlite3"}
        times = {
            name: run([*TENBOU, "score", *arguments], "", settings).seconds
            for name, arguments in LINES.items()
        }
        started = run([sys.executable, "-P", "-c", BOT], "", settings)
        return times | {"The bot's first start, against simcord": float(started.output)}


if __name__ == "__main__":
    checkouts = Path(__file__).parents[1], Path(sys.argv[1]).resolve()
    _, *rounds = [[measure(each) for each in checkouts] for _ in range(1 + ROUNDS)]
    sides = list(zip(*rounds, strict=True))
    for name in rounds[0][0]:
        report(name, *(statistics.median(each[name] for each in side) for side in sides))
