"""Hands as one line of text, read as people type them.

A line goes through `tokens.tidy`, the `scanner`, the `grammar`, the doubts of `context` and a
`draft`. The `reader` follows each way to mean it, and asks only if they pay differently.
"""

from bot.reading.hands.draft import Assumption, Parsed
from bot.reading.hands.lexicon import fold, spellings_of
from bot.reading.hands.reader import UnclearError, parse, read_hand, read_tiles
from bot.reading.hands.tokens import MAX_LENGTH

__all__ = [
    "MAX_LENGTH",
    "Assumption",
    "Parsed",
    "UnclearError",
    "fold",
    "parse",
    "read_hand",
    "read_tiles",
    "spellings_of",
]
