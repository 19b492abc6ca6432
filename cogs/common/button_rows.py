"""Rows of buttons that do not wrap on a phone. Discord publishes no sizes, so these are guesses."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import discord

from cogs.common.limits import ROW_WIDTH

Button: TypeAlias = discord.ui.Button[Any]
Row: TypeAlias = list[Button]

_SCREEN, _GAP, _PADDING, _NARROWEST, _EMOJI = 314, 6, 24, 48, 20
_LETTERS = {" .,:()iIjl": 4, "frst": 6.2, "mMW": 13.2, "GHNOw…": 11}


def in_rows(buttons: Iterable[Button]) -> list[Row]:
    rows: list[Row] = []
    for each in buttons:
        if rows and fits([*rows[-1], each]):
            rows[-1].append(each)
        else:
            rows.append([each])
    return rows


def fits(row: Row) -> bool:
    return len(row) <= ROW_WIDTH and sum(_width(each) + _GAP for each in row) <= _SCREEN + _GAP


def _width(button: Button) -> float:
    label = sum(map(_letter_width, button.label or ""))
    return max(_NARROWEST, _PADDING + _EMOJI * bool(button.emoji) + label)


def _letter_width(letter: str) -> float:
    usual = 8.4 if letter.isascii() else 14
    return next((width for letters, width in _LETTERS.items() if letter in letters), usual)
