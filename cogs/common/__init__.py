"""What every cog needs."""

from cogs.common.client import Bot, Interaction
from cogs.common.controls import button, control, custom_id, selected, typed_boxes
from cogs.common.guards import is_manager, require_manager, require_posting, require_server
from cogs.common.localising import anywhere, choices, in_servers, localised, preset_choices
from cogs.common.reader import Reader, load_reader, reader_for
from cogs.common.replies import Picture, Reply, acknowledge, edit, send

__all__ = [
    "Bot",
    "Interaction",
    "Picture",
    "Reader",
    "Reply",
    "acknowledge",
    "anywhere",
    "button",
    "choices",
    "control",
    "custom_id",
    "edit",
    "in_servers",
    "is_manager",
    "load_reader",
    "localised",
    "preset_choices",
    "reader_for",
    "require_manager",
    "require_posting",
    "require_server",
    "selected",
    "send",
    "typed_boxes",
]
