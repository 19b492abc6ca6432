"""What every cog needs."""

from bot.settings import Audience
from cogs.common.audience import audience_for
from cogs.common.client import Bot, Interaction
from cogs.common.controls import button, control, custom_id, selected
from cogs.common.forms import typed_boxes
from cogs.common.guards import (
    is_manager,
    is_scorekeeper,
    require_manager,
    require_posting,
    require_scorekeeper,
    require_server,
)
from cogs.common.localising import anywhere, choices, in_servers, localised, preset_choices
from cogs.common.replies import Picture, Reply, acknowledge, edit, send
from cogs.common.tree import command

__all__ = [
    "Audience",
    "Bot",
    "Interaction",
    "Picture",
    "Reply",
    "acknowledge",
    "anywhere",
    "audience_for",
    "button",
    "choices",
    "command",
    "control",
    "custom_id",
    "edit",
    "in_servers",
    "is_manager",
    "is_scorekeeper",
    "localised",
    "preset_choices",
    "require_manager",
    "require_posting",
    "require_scorekeeper",
    "require_server",
    "selected",
    "send",
    "typed_boxes",
]
