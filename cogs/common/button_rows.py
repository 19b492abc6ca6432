"""Rows of buttons that do not wrap on a phone. Discord publishes no sizes, so these are guesses."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, TypeAlias

import discord

from cogs.common.limits import LAST_ROW, ROW_WIDTH

Control: TypeAlias = discord.ui.Item[Any]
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


def in_fives(buttons: Row) -> list[Row]:
    """Discord allows only five rows, so as a last resort these may wrap."""
    return [buttons[at : at + ROW_WIDTH] for at in range(0, len(buttons), ROW_WIDTH)]


def unwrapped(controls: Sequence[Control]) -> Sequence[Control]:
    """Any row that would wrap is parted, while Discord's rows last. Rows stay in their order."""
    rows: list[Sequence[Control]] = []
    for _, same in groupby(sorted(controls, key=_row_of), _row_of):
        together = [*same]
        buttons = [each for each in together if isinstance(each, discord.ui.Button)]
        rows += [buttons] if buttons else []
        rows += ([menu] for menu in together if menu not in buttons)
    spare, number = LAST_ROW + 1 - len(rows), 0
    for row in rows:
        parted = in_rows(each for each in row if isinstance(each, discord.ui.Button))
        lines: Sequence[Sequence[Control]] = parted if 1 < len(parted) <= spare + 1 else [row]
        spare -= len(lines) - 1
        for line in lines:
            for control in line:
                control.row = number
            number += 1
    return controls


def _row_of(control: Control) -> int:
    return control.row or 0


def fits(row: Row) -> bool:
    return len(row) <= ROW_WIDTH and sum(_width(each) + _GAP for each in row) <= _SCREEN + _GAP


def _width(button: Button) -> float:
    label = sum(map(_letter_width, button.label or ""))
    return max(_NARROWEST, _PADDING + _EMOJI * bool(button.emoji) + label)


def _letter_width(letter: str) -> float:
    usual = 8.4 if letter.isascii() else 14
    return next((width for letters, width in _LETTERS.items() if letter in letters), usual)
