"""`tenbou run`."""

import asyncio
import logging
import re
import signal
from contextlib import suppress

import aiohttp
import click
import discord

from bot.app import Tenbou, create_bot
from bot.cli._common import say
from bot.config import Config
from bot.errors import RefusalError

NEEDS_SETTING_UP = 2
SHARDING_REQUIRED = 4011
GRACE_SECONDS = 10
_HANDLERS = ("discord.py: ", "CommandTree-invoker")
"""How discord.py names the tasks of listeners and commands. It keeps no list of them."""


class _Discreet(logging.Formatter):
    """Keeps tokens out of the log. A failed request's error quotes its URL, which may hold one."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record).replace(self._token, "<token>")
        return re.sub(r"(/(?:interactions|webhooks)/\d+/)[\w-]+", r"\1<token>", line)


async def _serve(config: Config) -> None:
    """Run until Discord gives up on us, or until Ctrl-C or SIGTERM cancels this task."""
    task = asyncio.current_task()
    assert task is not None
    loop = asyncio.get_running_loop()

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second must not cut the stop short.
        loop.call_soon_threadsafe(task.cancel)

    signal.signal(signal.SIGTERM, stop)
    bot = create_bot(config)
    async with bot:
        with suppress(asyncio.CancelledError):
            await bot.start(config.token)
        await _finish_answering(bot)


async def _finish_answering(bot: Tenbou) -> None:
    """Hear no more, and let what was heard be answered while there is still a database."""
    await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    handlers = [task for task in asyncio.all_tasks() if task.get_name().startswith(_HANDLERS)]
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*handlers), GRACE_SECONDS)


def _needs_setting_up(message: str) -> click.exceptions.Exit:
    click.echo(say(message), err=True)
    return click.exceptions.Exit(NEEDS_SETTING_UP)


@click.command("run", help=say("cli-run"))
def command() -> None:
    config = Config.from_environment()
    if not config.token:
        raise _needs_setting_up("run-no-token")
    if not config.token_is_plausible:
        raise _needs_setting_up("run-bad-token")
    discord.utils.setup_logging(formatter=_Discreet(config.token), level=logging.INFO)
    # We use no voice, so its libraries are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_serve(config))
    except discord.LoginFailure:
        raise _needs_setting_up("run-bad-token") from None
    except discord.ConnectionClosed as closed:
        if closed.code == SHARDING_REQUIRED:
            raise _needs_setting_up("run-needs-shards") from None
        raise RefusalError("run-unreachable", cause=str(closed)) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise RefusalError("run-unreachable", cause=str(error)) from None
