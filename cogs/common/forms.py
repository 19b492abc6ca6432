"""Opening a form, and reading what was typed in it. Its `custom_id` is routed like a button's."""

from typing import Any

import discord

from bot.text.markup import shorten
from cogs.common.client import Interaction
from cogs.common.limits import LONGEST_FORM_LABEL


def form(title: str, name: str, *boxes: tuple[str, discord.ui.TextInput[Any]]) -> discord.ui.Modal:
    """`name` is its `custom_id`, and each box comes after its label."""
    modal = discord.ui.Modal(title=shorten(title, LONGEST_FORM_LABEL), custom_id=name)
    for label, box in boxes:
        modal.add_item(discord.ui.Label(text=shorten(label, LONGEST_FORM_LABEL), component=box))
    # Or discord.py would keep it in memory until it is submitted.
    modal.stop()
    return modal


def typed_boxes(interaction: Interaction) -> dict[str, str]:
    """What is in each text box, by its `custom_id`."""
    data: dict[str, Any] = dict(interaction.data or {})
    boxes = (part["component"] for part in data.get("components", ()) if "component" in part)
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
