"""Who may do what, and where."""

import discord

from bot.errors import RefusalError
from cogs.common.audience import audience_for
from cogs.common.client import Interaction
from cogs.common.invite import require_bot


def require_server(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise RefusalError("needs-server")
    return interaction.guild_id


def require_writing(
    channel: object, granted: discord.Permissions, refusal: str = "playback-cannot-post"
) -> None:
    """An answer to a button needs no permission, so it could speak for someone who may not."""
    in_thread = isinstance(channel, discord.Thread)
    if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
        raise RefusalError(refusal)


def is_manager(interaction: Interaction) -> bool:
    permissions = interaction.permissions
    return permissions.manage_guild or permissions.administrator


def require_manager(interaction: Interaction) -> int:
    """The server's id, if the user has Manage Server there."""
    guild_id = require_server(interaction)
    if not is_manager(interaction):
        raise RefusalError("needs-manager")
    return guild_id


async def is_scorekeeper(interaction: Interaction) -> bool:
    """Who runs results, seasons, imports and events: managers, and the role that they named.

    A command for them must have no `default_permissions`, by which Discord would hide it.
    """
    if is_manager(interaction):
        return True
    role = (await interaction.client.settings.server(require_server(interaction))).scorekeeper_role
    user = interaction.user
    # `get_role` looks in the server's roles too, which are unknown where the bot is no member.
    return role is not None and isinstance(user, discord.Member) and user._roles.has(role)


async def require_scorekeeper(interaction: Interaction) -> int:
    """The server's id, if the user is a scorekeeper there."""
    guild_id = require_server(interaction)
    if not await is_scorekeeper(interaction):
        raise RefusalError("needs-scorekeeper")
    return guild_id


async def require_posting(
    interaction: Interaction, channel: discord.abc.GuildChannel | discord.Thread | None = None
) -> None:
    """Refuse unless the bot can post pictures in this channel, or else where it was called.

    A reply to an interaction needs no permission, so its success shows nothing.
    """
    require_server(interaction)
    require_bot(interaction)
    where = channel or interaction.channel
    granted = interaction.client.outbox.permissions(channel.id) if channel else None
    granted = interaction.app_permissions if granted is None else granted
    needed = [
        "view_channel",
        *(["connect"] if isinstance(where, discord.VoiceChannel | discord.StageChannel) else []),
        "send_messages_in_threads" if isinstance(where, discord.Thread) else "send_messages",
        "embed_links",
        "attach_files",
    ]
    if missing := [name for name in needed if not getattr(granted, name)]:
        say = (await audience_for(interaction)).say
        names = [say(f"permission-{name}") for name in missing]
        raise RefusalError("channel-lacks-permissions", permissions=names)
    if isinstance(where, discord.Thread) and not granted.manage_threads:
        if where.locked:
            raise RefusalError("channel-is-locked")
        if where.is_private() and not _is_in(where):
            raise RefusalError("channel-is-private")


def _is_in(thread: discord.Thread) -> bool:
    """The gateway tells the bot of its own membership, in one of these two places."""
    return bool(thread.me) or any(each.id == thread.guild.me.id for each in thread.members)
