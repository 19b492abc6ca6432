"""`tenbou backup`."""

from pathlib import Path

import click

from bot.cli._common import say
from bot.config import Config
from bot.errors import RefusalError
from bot.store.erasures import record_of
from bot.store.files import back_up
from bot.store.ids import notes_of


@click.command("backup", help=say("cli-backup"))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    database = Config.from_environment().database
    own_files = {Path(f"{database.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")}
    if file.resolve() in {*own_files, notes_of(database).resolve(), record_of(database).resolve()}:
        raise RefusalError("backup-onto-itself", path=str(file))
    back_up(database, file)
    click.echo(say("backup-done", path=str(file)))
