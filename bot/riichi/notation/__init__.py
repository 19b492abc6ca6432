"""Hands as one line of text: read as people type them, written in one canonical form."""

from bot.riichi.notation.draft import Assumption, Parsed
from bot.riichi.notation.finder import find_hand
from bot.riichi.notation.reader import parse, read_hand, read_tiles
from bot.riichi.notation.tokens import MAX_LENGTH
from bot.riichi.notation.writer import group_tiles, write_group, write_hand, write_tiles

__all__ = [
    "MAX_LENGTH",
    "Assumption",
    "Parsed",
    "find_hand",
    "group_tiles",
    "parse",
    "read_hand",
    "read_tiles",
    "write_group",
    "write_hand",
    "write_tiles",
]
