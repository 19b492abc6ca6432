"""Making text fit where Discord would refuse it whole."""

from collections.abc import Iterable, Sequence
from typing import Any

import discord

from bot.text.markup import shorten
from cogs.common.limits import LONGEST_CONTENT, LONGEST_EMBED, LONGEST_OPTION
from cogs.common.replies import ACCENT, Picture, Reply


def content(lines: Iterable[str]) -> str:
    """Lines as a message's text, cut short if need be."""
    return shorten("\n".join(lines), LONGEST_CONTENT)


def embedded(paragraphs: Iterable[str]) -> discord.Embed:
    """An embed holds twice as much as a message's text."""
    return discord.Embed(description=shorten("\n\n".join(paragraphs), LONGEST_EMBED), colour=ACCENT)


def fitted(
    blocks: Sequence[str],
    picture: Picture | None = None,
    controls: Sequence[discord.ui.Item[Any]] = (),
) -> Reply:
    """Paragraphs as plain content, as far as they fit; the rest go in an embed below."""
    shown = [block for block in blocks if block]
    rest: list[str] = []
    while len("\n\n".join(shown)) > LONGEST_CONTENT:
        rest.insert(0, shown.pop())
    return Reply("\n\n".join(shown), picture, controls, [embedded(rest)] if rest else [])


def menu(
    name: str, placeholder: str, options: list[discord.SelectOption], row: int | None = None
) -> list[discord.ui.Select[Any]]:
    """A select whose options are cut to fit; nothing where there are none."""
    if not options:
        return []
    for option in options:
        option.label = shorten(option.label, LONGEST_OPTION)
        option.description = option.description and shorten(option.description, LONGEST_OPTION)
    return [discord.ui.Select(custom_id=name, placeholder=placeholder, options=options, row=row)]
