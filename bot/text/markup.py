"""Keeping users' text as text: names that show what they hold, and Markdown that is inert."""

import re
import unicodedata

from bot.errors import RefusalError

LONGEST_NAME = 32
"""Discord's own limit, so no member's name is refused."""
LONGEST_ALT_TEXT = 1024
_MOST_MARKS = 4
# What a name may hold before it is cleaned: an accent or a Korean syllable can come in pieces.
_LONGEST_RAW_NAME = 8 * LONGEST_NAME
_DIRECTIONS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
"""Letters, marks and symbols that show nothing."""
_JOINERS = "\u200c\u200d"
# A region's flag is spelled in invisible letters. Joiners build emoji, and shape Persian and Hindi.
_PIECES = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{2,7}\U000e007f|.", re.DOTALL)
_JOINABLE = "[\u0600-\u0dff\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
_IDLE_JOINERS = re.compile(f"(?<!{_JOINABLE})[{_JOINERS}]|[{_JOINERS}](?!{_JOINABLE})")

_FORMATS = re.compile(r"[\\*_~|`]|(?<=\])\(|^[#>+-]|(?:(?<=^\d)|(?<=^\d\d))\.(?= )")
# A backslash does not stop mentions, links, timestamps or emojis; a zero-width space does.
_ACTS = re.compile(r"@|<(?=[#:/]|[a-z]+:)|:(?=//)|\.(?=gg/|com/)")
COMMAND_SLASH = r"(?<![A-Za-z0-9_/])/(?=[a-z])"
"""Where a command's name could begin. Unless it is escaped, that name is made tappable."""


class Markup(str):
    """Text of our own that is meant to be formatted, such as a mention: `escape` leaves it be."""

    __slots__ = ()


def escape(text: str) -> Markup:
    """Someone's text on one line, where it formats nothing and pings nobody."""
    if isinstance(text, Markup):
        return text
    line = _FORMATS.sub(r"\\\g<0>", " ".join(without_directions(text).split()))
    return Markup(re.sub(COMMAND_SLASH, r"\\/", _ACTS.sub("\\g<0>\u200b", line)))


def without_directions(text: str) -> str:
    """One such control in a name would reverse the scores after it."""
    return _DIRECTIONS.sub("", text)


def plain_name(text: str) -> str:
    """A name on one line, without what is invisible or piled up. It may come out empty."""
    if len(text) <= _LONGEST_RAW_NAME:
        visible = _IDLE_JOINERS.sub("", "".join(filter(_is_kept, _PIECES.findall(text))))
        name = " ".join(_thin_marks(unicodedata.normalize("NFC", visible)).split())
        # NFC takes a few Indic letters apart, which must not push a member's name over the limit.
        if min(len(name), len(text)) <= LONGEST_NAME:
            return name
    raise RefusalError("name-too-long", limit=LONGEST_NAME)


def _is_kept(piece: str) -> bool:
    if len(piece) > 1 or piece.isspace() or piece in _JOINERS:
        return True
    return piece not in _BLANKS and unicodedata.category(piece) not in ("Cc", "Cf", "Cs")


def _thin_marks(text: str) -> str:
    kept, run = [], 0
    for character in text:
        is_mark = character in _JOINERS or unicodedata.category(character) in ("Mn", "Me")
        run = run + 1 if is_mark else 0
        if run <= _MOST_MARKS:
            kept.append(character)
    return "".join(kept)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
