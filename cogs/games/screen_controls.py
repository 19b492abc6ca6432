"""Everything that can be tapped on a player's screen, within Discord's five rows."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.games.sights import Sight
from cogs.common import Audience, button
from cogs.common.button_rows import Button, Row, in_rows
from cogs.common.limits import LAST_ROW
from cogs.games import ahead
from cogs.games.layout import board_url


def controls(audience: Audience, sight: Sight, moves: list[Row]) -> list[discord.ui.Item[Any]]:
    """The moves, then the plan's menu if there is room, then as many other buttons as fit."""
    say, match = audience.say, sight.match
    needed = _needed(audience, sight, has_moves=bool(moves))
    extras: list[Button] = []
    if url := board_url(match):
        extras.append(discord.ui.Button(label=say("play-board"), url=url))
    elif not match.is_solo:
        extras.append(button(say("play-board"), "board", match.id))
    if moves and audience.pictures:
        extras.append(button(say("legend-button"), "legend"))
    others = in_rows(needed + extras)
    if moves:  # The extras are not worth pushing the table off the screen.
        others = others[: len(in_rows(needed))]
    has_room = len(moves) + len(others) <= LAST_ROW
    menu = ahead.marks_menu(say, match, sight.seat, sight.hand.ahead) if has_room else []
    wanted: list[Sequence[discord.ui.Item[Any]]] = [*moves, menu, *others]
    rows = [row for row in wanted if row][: LAST_ROW + 1]
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
    return [item for row in rows for item in row]


def _needed(audience: Audience, sight: Sight, *, has_moves: bool) -> list[Button]:
    say, match, asked = audience.say, sight.match, sight.seat.clock.asked
    buttons = []
    if not has_moves and sight.hand.may_plan:
        style = discord.ButtonStyle.primary
        buttons.append(button(say("ahead-button"), "ahead", match.id, style=style))
    buttons += ahead.plan_buttons(say, sight)
    buttons.append(button(say("play-orders"), "orders", match.id))
    if not has_moves:
        buttons.append(button(say("play-refresh"), "refresh", match.id))
    elif match.allows_help and asked is not None:
        buttons.append(button(say("hint-button"), "hint", match.id, asked, emoji="💡"))
    return buttons
