"""What a failed call to Discord means for whoever made it."""

from enum import Enum, auto

import aiohttp
import discord

QUARANTINED = 20026
"""Discord's table of errors leaves it out."""


class HeldBackError(Exception):
    """A first DM was not tried, because Discord has lately objected to one."""


CALL_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, HeldBackError)
"""What a call may raise through no fault of ours. `OSError` includes time-outs."""


class Failure(Enum):
    OUTAGE = auto()
    """The same call may work in a moment."""
    THROTTLED = auto()
    """Discord has stopped the bot's messages for a while. The recipient has done nothing."""
    REFUSED = auto()
    """The channel is gone or closed to the bot, or the person takes no DMs from it."""
    GONE = auto()
    """The message is deleted. A new one can still be sent."""
    ARCHIVED = auto()
    """The thread takes no edit. If it says this to anything else, it is locked as well."""
    MALFORMED = auto()
    ANSWERED = auto()
    """The interaction has expired, or already has its answer."""


_BY_CODE = {
    10008: Failure.GONE,
    10014: Failure.MALFORMED,  # An emoji that has been deleted.
    10062: Failure.ANSWERED,
    QUARANTINED: Failure.THROTTLED,
    40003: Failure.THROTTLED,
    40004: Failure.THROTTLED,
    40060: Failure.ANSWERED,
    50035: Failure.MALFORMED,
    50083: Failure.ARCHIVED,
}
_UNAUTHORISED, _RATE_LIMITED, _SERVER_ERROR = 401, 429, 500


def failure_of(error: BaseException) -> Failure | None:
    """None for an error that did not come from a call."""
    if isinstance(error, HeldBackError):
        return Failure.THROTTLED
    if not isinstance(error, discord.HTTPException):
        is_network = isinstance(error, aiohttp.ClientError | ConnectionError | TimeoutError)
        return Failure.OUTAGE if is_network else None
    if error.status in (_UNAUTHORISED, _RATE_LIMITED) or error.status >= _SERVER_ERROR:
        return Failure.OUTAGE
    return _BY_CODE.get(error.code, Failure.REFUSED)
