"""Pieces that every game message shares."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.store.game_rows import Role, Seat
from bot.tables.names import escaped_names
from bot.tables.table import Table
from bot.text import Markup, Words
from bot.text.markup import shorten
from cogs.common import Picture, Reply, button
from cogs.common.replies import ACCENT, LONGEST_CONTENT

_LONGEST_EMBED = 4096


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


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
    overflow = shorten("\n\n".join(rest), _LONGEST_EMBED)
    embeds = [discord.Embed(description=overflow, colour=ACCENT)] if rest else []
    return Reply("\n\n".join(shown), picture, controls, embeds)


def title(say: Words, table: Table) -> str:
    return say("play-game", game=str(table.id))


def names_at(say: Words, table: Table) -> list[str]:
    return [
        say("play-has-left", name=name) if seat.role is Role.LEFT else name
        for seat, name in zip(table.seats, escaped_names(say, table.seats), strict=True)
    ]


def mention(seat: Seat) -> Markup:
    return Markup(f"<@{seat.user_id}>")


def pinging(seats: Sequence[Seat]) -> discord.AllowedMentions:
    users = [discord.Object(seat.user_id) for seat in seats if seat.user_id]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


def board_url(table: Table) -> str:
    """The channel itself, while this hand's board is yet to be posted."""
    row = table.row
    channel = f"https://discord.com/channels/{row.guild_id}/{row.channel_id}"
    return f"{channel}/{row.board_id}" if row.board_id and row.board_deal == row.deal else channel


def hand_button(say: Words, table: Table) -> discord.ui.Button[Any]:
    return button(say("play-show-hand"), "my-hand", table.id, style=discord.ButtonStyle.primary)
