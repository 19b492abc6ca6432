"""Opening a form, and reading what was put in it. Its `custom_id` is routed like a button's."""

from typing import Any, TypeAlias

import discord

from bot.text.markup import shorten
from cogs.common.client import Interaction
from cogs.common.limits import LONGEST_FORM_LABEL

Field: TypeAlias = discord.ui.Item[Any]


def form(title: str, name: str, *boxes: tuple[str, Field]) -> discord.ui.Modal:
    """`name` is its `custom_id`, and each box comes after its label."""
    modal = discord.ui.Modal(title=shorten(title, LONGEST_FORM_LABEL), custom_id=name)
    for label, box in boxes:
        modal.add_item(discord.ui.Label(text=shorten(label, LONGEST_FORM_LABEL), component=box))
    # Or discord.py would keep it in memory until it is submitted.
    modal.stop()
    return modal


def typed_boxes(interaction: Interaction) -> dict[str, str]:
    """What is in each text box, by its `custom_id`."""
    return {box["custom_id"]: box.get("value") or "" for box in _submitted(interaction)}


def picked_values(interaction: Interaction) -> dict[str, list[str]]:
    """What is chosen in each menu or group of checkboxes, by its `custom_id`."""
    return {box["custom_id"]: box.get("values") or [] for box in _submitted(interaction)}


def _submitted(interaction: Interaction) -> list[dict[str, Any]]:
    data: dict[str, Any] = dict(interaction.data or {})
    return [part["component"] for part in data.get("components", ()) if "component" in part]
