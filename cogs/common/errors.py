"""The one place where an error becomes a reply."""

import logging
import secrets

import aiohttp
import discord
from discord import app_commands

from bot.errors import RefusalError
from bot.text import Locale, Words
from bot.text.markup import shorten
from cogs.common.client import Interaction
from cogs.common.reader import reader_for
from cogs.common.replies import LONGEST_CONTENT, Reply, send

log = logging.getLogger(__name__)

_UNKNOWN_INTERACTION, _ALREADY_ANSWERED = 10062, 40060
_RATE_LIMITED, _SERVER_ERROR = 429, 500


async def answer_error(interaction: Interaction, error: BaseException) -> None:
    """Tell the user privately: the reason for a refusal, or else an apology with a reference."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    code = error.code if isinstance(error, discord.HTTPException) else None
    if code == _UNKNOWN_INTERACTION:
        log.warning("An interaction expired before it was answered")
        return
    if code == _ALREADY_ANSWERED:  # discord.py repeated an answer that had in fact arrived.
        log.warning("An interaction was answered twice")
        return
    say = await _words_for(interaction)
    try:
        text = say.refusal(_as_refusal(error), markdown=True)
    except (KeyError, ValueError) as unsayable:
        text = say.refusal(_logged(unsayable))
    try:
        await send(interaction, Reply(shorten(text, LONGEST_CONTENT)), private=True)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        log.warning("An error reply was not delivered: %s", type(failure).__name__)


def _as_refusal(error: BaseException) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case app_commands.TransformerError():
            return RefusalError("command-bad-value", value=str(error.value))
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return RefusalError("command-unknown")
    if _is_outage(error):
        log.warning("Discord failed during an interaction: %r", error)
        return RefusalError("discord-failed")
    return _logged(error)


def _is_outage(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == _RATE_LIMITED or error.status >= _SERVER_ERROR
    return isinstance(error, aiohttp.ClientError | ConnectionError)


def _logged(fault: BaseException) -> RefusalError:
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=fault)
    return RefusalError("fault", reference=reference)


async def _words_for(interaction: Interaction) -> Words:
    try:
        return (await reader_for(interaction)).say
    except Exception:
        # The database may be the very thing that failed.
        return Words(Locale.nearest(interaction.locale.value))
