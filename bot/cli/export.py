"""`tenbou export`."""

import asyncio
from contextlib import aclosing

import click

from bot.cli._common import say
from bot.config import Config
from bot.store import Database
from bot.tables import records


@click.command("export", help=say("terminal-export"))
def command() -> None:
    asyncio.run(_export())


async def _export() -> None:
    db = await Database(Config.from_environment().database).open(read_only=True)
    try:
        async with aclosing(records.played_out(db)) as finished:
            async for record in finished:
                click.echo(record.log(), nl=False)
    finally:
        await db.close()
