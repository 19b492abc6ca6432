"""Kill the real process again and again while it is in use: `python -m benchmarks.crashes`."""

import asyncio
import tempfile
import time
from pathlib import Path

import click

from tests.support.crashes import CrashRun
from tests.support.loopback import Loopback
from tests.support.visitors import EVERYONE

KINDS = [
    *[{"length": "hand"}] * 4,
    {"length": "hand", "ahead": 0},
    {"length": "hand", "players": 3},
    {"length": "hand", "computers": 1},
    {"length": "hand", "computers": 2},
    {"length": "east"},
    {"length": "east", "computers": 3},
]


async def crash(folder, games, kills, seed):
    async with Loopback(seed).serving() as loopback:
        run = CrashRun(
            loopback,
            folder,
            games=games,
            kinds=KINDS,
            calls_per_life=100,
            visitors=EVERYONE,
            seed=seed,
        )

        def progress():
            moves = len(run.crowd.acknowledged)
            kills, faults = run.tally["kills"], len(set(run.faults))
            click.echo(f"kill {kills}: {moves} moves acknowledged, {faults} faults", err=True)

        faults = await run.run(kills, progress)
    injected = {f"injected {fault}": count for fault, count in loopback.faults.items() if fault}
    return {**run.tally, "calls": loopback.calls.total(), **dict(sorted(injected.items()))}, faults


@click.command(help=__doc__)
@click.option("--games", default=20)
@click.option("--kills", default=200)
@click.option("--seed", default=0, help="For faults and kills. The walls are the bot's own.")
def main(games, kills, seed):
    folder = Path(tempfile.mkdtemp(prefix="tenbou-crashes-"))
    click.echo(f"The database and the log are in {folder}")
    began = time.monotonic()
    figures, faults = asyncio.run(crash(folder, games, kills, seed))
    for name, figure in figures.items():
        click.echo(f"{name}: {figure:,}")
    click.echo("\n".join([f"{len(faults)} faults in {time.monotonic() - began:.0f} s", *faults]))
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
