"""`tenbou doctor`. It changes nothing, and contacts Discord only with `--online`."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from functools import partial
from importlib import resources

import click
from PIL import Image

from bot.cli._common import say
from bot.config import Config
from bot.contacts import store as contacts
from bot.errors import RefusalError
from bot.riichi.tiles import FACES
from bot.store import files, schema
from bot.text import Locale, Words

_DISCORD_ID = click.IntRange(1, 2**64 - 1)


def _token(config: Config) -> str:
    if not config.token:
        raise RefusalError("doctor-no-token")
    if not config.token_is_plausible:
        raise RefusalError("run-bad-token")
    return say("doctor-token")


def _database(config: Config) -> str:
    files.require_sqlite()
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
    if day := contacts.quarantined_on(path):
        raise RefusalError("doctor-quarantined", day=day)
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


def _report(finding: str | RefusalError) -> bool:
    if isinstance(finding, RefusalError):
        click.echo(say("doctor-fail", finding=say.refusal(finding)))
        return False
    click.echo(say("doctor-pass", finding=finding))
    return True


def _passes(check: Callable[[Config], str], config: Config) -> bool:
    try:
        return _report(check(config))
    except RefusalError as problem:
        return _report(problem)


async def _passes_online(config: Config, channel_id: int | None, user_id: int | None) -> bool:
    # The other checks do not wait for discord.py and the whole bot to load.
    from bot.cli._online import examiner
    from cogs.common.failures import CALL_ERRORS

    async def passes(check: Callable[[], Awaitable[str]]) -> bool:
        try:
            return _report(await check())
        except RefusalError as problem:
            return _report(problem)
        except CALL_ERRORS as error:
            return _report(RefusalError("doctor-call-failed", cause=str(error) or repr(error)))

    async with examiner(config) as bot:
        checks: list[Callable[[], Awaitable[str]]] = [
            bot.check_delivery,
            bot.check_server_install,
            bot.check_user_install,
            bot.check_commands,
            bot.check_emojis,
        ]
        if channel_id:
            checks.append(partial(bot.check_channel, channel_id))
        if user_id:
            checks.append(partial(bot.check_dm, user_id))
        return await passes(bot.check_token) and all([await passes(each) for each in checks])


@click.command("doctor", help=say("cli-doctor"))
@click.option("--online", is_flag=True, help=say("cli-doctor-online"))
@click.option("--channel", type=_DISCORD_ID, metavar="ID", help=say("cli-doctor-channel"))
@click.option("--user", type=_DISCORD_ID, metavar="ID", help=say("cli-doctor-user"))
def command(online: bool, channel: int | None, user: int | None) -> None:
    if (channel or user) and not online:
        raise click.UsageError(say("doctor-needs-online"))
    config = Config.from_environment()
    passed = [_passes(check, config) for check in CHECKS]
    if online and config.token_is_plausible:
        passed.append(asyncio.run(_passes_online(config, channel, user)))
    if not all(passed):
        raise click.exceptions.Exit(1)
