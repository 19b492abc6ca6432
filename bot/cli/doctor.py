"""`tenbou doctor`. It changes nothing, and does not contact Discord."""

import os
from collections.abc import Callable
from importlib import resources

import click
from PIL import Image

from bot.cli._common import say
from bot.config import Config
from bot.errors import RefusalError
from bot.riichi.tiles import FACES
from bot.store import files, schema
from bot.text import Locale, Words


def _token(config: Config) -> str:
    if not config.token:
        raise RefusalError("doctor-no-token")
    if not config.token_is_plausible:
        raise RefusalError("run-bad-token")
    return say("doctor-token")


def _database(config: Config) -> str:
    path = config.database.resolve()
    folder = next(parent for parent in path.parents if parent.exists())
    writable = [folder, path] if path.exists() else [folder]
    if not folder.is_dir() or not all(os.access(each, os.W_OK) for each in writable):
        raise RefusalError("doctor-unwritable", path=str(path))
    if not path.exists():
        return say("doctor-new-database", path=str(path))
    version = schema.version_of(path)
    if faults := files.damage(path):
        raise RefusalError("database-unusable", path=str(path), cause="; ".join(faults))
    return say("doctor-database", path=str(path), version=version, known=max(schema.migrations()))


def _assets(_: Config) -> str:
    try:
        for name in [*FACES, "back"]:
            with (resources.files("tile_images") / f"{name}.png").open("rb") as file:
                Image.open(file).load()
        for locale in Locale:
            Words(locale)("cli-tenbou")
    except (OSError, KeyError) as error:
        raise RefusalError("doctor-broken-assets", cause=str(error)) from error
    return say("doctor-assets")


CHECKS: tuple[Callable[[Config], str], ...] = (_token, _database, _assets)


@click.command("doctor", help=say("cli-doctor"))
def command() -> None:
    config = Config.from_environment()
    healthy = True
    for check in CHECKS:
        try:
            click.echo(say("doctor-pass", finding=check(config)))
        except RefusalError as problem:
            click.echo(say("doctor-fail", finding=say.refusal(problem)))
            healthy = False
    if not healthy:
        raise click.exceptions.Exit(1)
