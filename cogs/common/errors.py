"""The one place where an error becomes a reply."""

import logging
import secrets

from discord import app_commands

from bot.errors import RefusalError
from bot.text import Locale, Words
from bot.text.markup import shorten
from cogs.common.audience import audience_for
from cogs.common.client import Interaction
from cogs.common.failures import CALL_ERRORS, Failure, failure_of
from cogs.common.limits import LONGEST_CONTENT
from cogs.common.replies import Reply, send

log = logging.getLogger(__name__)


async def answer_error(interaction: Interaction, error: BaseException) -> None:
    """Tell the user privately: the reason for a refusal, or else an apology with a reference."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if failure_of(error) in (Failure.ANSWERED, Failure.ARCHIVED):
        log.warning("An interaction could no longer be answered: %r", error)
        return
    say = await _words_for(interaction)
    try:
        text = say.refusal(_as_refusal(error), markdown=True)
    except (KeyError, ValueError) as unsayable:
        text = say.refusal(_logged(unsayable))
    try:
        await send(interaction, Reply(shorten(text, LONGEST_CONTENT)), private=True)
    except CALL_ERRORS as failure:
        log.warning("An error reply was not delivered: %s", type(failure).__name__)


def _as_refusal(error: BaseException) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case app_commands.TransformerError():
            return RefusalError("command-bad-value", value=str(error.value))
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return RefusalError("command-unknown")
    if failure_of(error) in (Failure.OUTAGE, Failure.THROTTLED):
        log.warning("Discord failed during an interaction: %r", error)
        return RefusalError("discord-failed")
    return _logged(error)


def _logged(fault: BaseException) -> RefusalError:
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=fault)
    return RefusalError("fault", reference=reference)


async def _words_for(interaction: Interaction) -> Words:
    try:
        return (await audience_for(interaction)).say
    except Exception:
        # The database may be the very thing that failed.
        return Words(Locale.nearest(interaction.locale.value))
