"""Who may do what, and where."""

from bot.errors import RefusalError
from cogs.common.client import Interaction


def require_server(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise RefusalError("needs-server")
    return interaction.guild_id


def is_manager(interaction: Interaction) -> bool:
    permissions = interaction.permissions
    return permissions.manage_guild or permissions.administrator


def require_manager(interaction: Interaction) -> int:
    """The server's id, if the user has Manage Server there."""
    guild_id = require_server(interaction)
    if not is_manager(interaction):
        raise RefusalError("needs-manager")
    return guild_id
