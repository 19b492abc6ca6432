"""`tenbou export`."""

import asyncio
from contextlib import aclosing

import click

from bot.cli._common import say
from bot.config import Config
from bot.games.records import Records
from bot.store import Database


@click.command("export", help=say("cli-export"))
@click.option(
    "--format",
    "form",
    type=click.Choice(["mjai", "tenhou"], case_sensitive=False),
    default="mjai",
    show_default=True,
    help=say("terminal-export-format"),
)
def command(form: str) -> None:
    asyncio.run(_export(form))


async def _export(form: str) -> None:
    db = await Database(Config.from_environment().database).open(read_only=True)
    try:
        async with aclosing(Records(db).played_out()) as finished:
            async for record in finished:
                click.echo(record.tenhou_log() if form == "tenhou" else record.log(), nl=False)
    finally:
        await db.close()
