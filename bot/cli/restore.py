"""`tenbou restore`."""

import asyncio
from pathlib import Path

import click

from bot.cli._common import say
from bot.config import Config
from bot.store import schema
from bot.store.restoring import restore


async def _repeat_erasures(config: Config) -> None:
    """As the bot does whenever it starts, should this be cut short."""
    from bot.app import create_bot  # Slow to load, and --help needs none of it.

    bot = create_bot(config)
    try:
        await bot.open_database()
    finally:
        await bot.db.close()


@click.command("restore", help=say("cli-restore"))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    config = Config.from_environment()
    is_current = restore(file, config.database) == max(schema.migrations())
    if is_current:
        asyncio.run(_repeat_erasures(config))
    done = say("restore-done", path=str(file), database=str(config.database))
    click.echo(done if is_current else f"{done}\n{say('restore-older')}")
