"""Why a hand has no score. Each `code` is public: `tenbou score --json` prints it."""

from typing import ClassVar

from bot.riichi.errors import RiichiError


class HandError(RiichiError):
    """A hand has no score. `code` is `notation`, `impossible`, `not_complete` or `no_yaku`."""

    code: ClassVar[str]


class NotationError(HandError):
    """The text cannot be read, or can be read in two ways."""

    code = "notation"


class ImpossibleError(HandError):
    """No deal could lead to this hand."""

    code = "impossible"


class NotCompleteError(HandError):
    code = "not_complete"


class NoYakuError(HandError):
    """Complete, but without a yaku or below the han minimum."""

    code = "no_yaku"
