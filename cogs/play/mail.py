"""Sending and editing outside an interaction, and telling a refusal from an outage."""

import logging
from hashlib import sha256

import aiohttp
import discord

from bot.store import StoreUnavailableError
from cogs.common import Bot, Reply

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, StoreUnavailableError)
"""What may go wrong through no fault of ours. `OSError` includes time-outs."""

_UNAUTHORISED, _RATE_LIMITED, _SERVER_ERROR = 401, 429, 500
_DMS_OPENED_TOO_FAST = 40003
_INVALID_FORM = 50035


def is_final(error: discord.HTTPException) -> bool:
    """Whether Discord would only say the same again."""
    if error.code == _INVALID_FORM:
        log.error("Discord refused a malformed message: %s", error.text)
    may_pass = error.status in (_UNAUTHORISED, _RATE_LIMITED) or error.status >= _SERVER_ERROR
    return not (may_pass or error.code == _DMS_OPENED_TOO_FAST)


async def post(
    bot: Bot,
    channel_id: int,
    reply: Reply,
    *identity: object,
    pings: discord.AllowedMentions | None = None,
) -> int:
    """Send a message. Discord drops one with the same `identity` as another sent just before."""
    message = await bot.get_partial_messageable(channel_id).send(
        **reply.to_send(),
        nonce=sha256(repr(identity).encode()).hexdigest()[:25],
        allowed_mentions=pings or discord.AllowedMentions.none(),
    )
    return message.id


async def rewrite(bot: Bot, channel_id: int, message_id: int, reply: Reply) -> bool:
    """Edit a message, and say whether it was still there to be edited."""
    message = bot.get_partial_messageable(channel_id).get_partial_message(message_id)
    try:
        await message.edit(**reply.to_edit())
    except discord.HTTPException as error:
        if not is_final(error):
            raise
        return False
    return True
