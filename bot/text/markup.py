"""Keeping users' text as text in Discord's Markdown."""

import re

_FORMATS = re.compile(r"[\\*_~|`]|(?<=\])\(|^[#>+-]|(?:(?<=^\d)|(?<=^\d\d))\.(?= )")
# A backslash does not stop mentions, links, timestamps or emojis; a zero-width space does.
_ACTS = re.compile(r"@|<(?=[#:/]|[a-z]+:)|:(?=//)|\.(?=gg/|com/)")


class Markup(str):
    """Text of our own that is meant to be formatted, such as a mention: `escape` leaves it be."""

    __slots__ = ()


def escape(text: str) -> Markup:
    """Someone's text on one line, where it formats nothing and pings nobody."""
    if isinstance(text, Markup):
        return text
    line = _FORMATS.sub(r"\\\g<0>", " ".join(text.split()))
    return Markup(_ACTS.sub("\\g<0>\u200b", line))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
