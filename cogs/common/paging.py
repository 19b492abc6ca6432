"""Lists that are too long for one message. Pages are counted from 0."""

import math
from collections.abc import Iterable
from typing import Any

import discord

from bot.text import Words
from cogs.common.controls import button


def nearest_page(page: int, rows: int, per_page: int) -> tuple[int, int]:
    """The nearest page that exists, and how many there are. An empty list has one."""
    count = max(1, math.ceil(rows / per_page))
    return min(max(page, 0), count - 1), count


def split_pages(lines: Iterable[str], limit: int) -> list[list[str]]:
    """Whole lines, as many to a page as fit in `limit` characters."""
    pages: list[list[str]] = [[]]
    for line in lines:
        if pages[-1] and sum(map(len, pages[-1])) + len(pages[-1]) + len(line) > limit:
            pages.append([])
        pages[-1].append(line)
    return pages


def page_buttons(
    say: Words, page: int, has_next: bool, prefix: str, *fields: str | int, row: int | None = None
) -> list[discord.ui.Item[Any]]:
    """Each names its page ahead of the other fields. A lone page gets none."""
    if page == 0 and not has_next:
        return []
    return [
        button(say("club-previous"), prefix, page - 1, *fields, row=row, disabled=page == 0),
        button(say("club-next"), prefix, page + 1, *fields, row=row, disabled=not has_next),
    ]
