"""A message as a value, which can be sent anywhere or replace another."""

import copyreg
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, Any

import discord

from bot.text.markup import LONGEST_ALT_TEXT, shorten
from cogs.common.mentions import CommandMentions

if TYPE_CHECKING:
    from cogs.common.client import Interaction

ACCENT = discord.Colour(0x1F6B4F)
_NO_COMMANDS = CommandMentions()

# So that a worker can build a reply: discord.py's enums are of types that pickle cannot name.
copyreg.pickle(type(discord.ButtonStyle.primary), lambda it: (discord.ButtonStyle, (it.value,)))
copyreg.pickle(type(discord.ComponentType.select), lambda it: (discord.ComponentType, (it.value,)))


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt: str
    name: str = "tiles.png"

    @property
    def url(self) -> str:
        """For showing the picture inside an embed of the same message."""
        return f"attachment://{self.name}"


@dataclass(frozen=True)
class Reply:
    content: str = ""
    picture: Picture | None = None
    controls: Sequence[discord.ui.Item[Any]] = ()
    embeds: Sequence[discord.Embed] = ()
    documents: Sequence[tuple[str, bytes]] = ()
    """Files to download, as names and contents."""
    pings: Sequence[int] = ()
    """The users whom a mention in a new message notifies."""
    role_ping: int | None = None
    """Or else one role. No other mention notifies anyone."""
    silent: bool = False
    """It arrives with no notification."""

    def to_send(self, commands: CommandMentions = _NO_COMMANDS) -> dict[str, Any]:
        """Arguments for any of discord.py's `send` methods."""
        parts = {
            "content": commands.in_content(self.content),
            "embeds": commands.in_embeds(self.embeds),
            "files": self._files(),
            "view": self._view(),
            "silent": self.silent,
            "allowed_mentions": self._allowed_mentions(),
        }
        return {name: part for name, part in parts.items() if part}

    def to_edit(self, commands: CommandMentions = _NO_COMMANDS) -> dict[str, Any]:
        """Arguments for any of its `edit` methods. They replace the whole message."""
        return {
            "content": commands.in_content(self.content) or None,
            "embeds": commands.in_embeds(self.embeds),
            "attachments": self._files(),
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def _allowed_mentions(self) -> discord.AllowedMentions | None:
        if self.role_ping:
            return discord.AllowedMentions(roles=[discord.Object(self.role_ping)])
        users = [*map(discord.Object, self.pings)]
        return discord.AllowedMentions(users=users) if users else None

    def _files(self) -> list[discord.File]:
        files = [discord.File(BytesIO(data), name) for name, data in self.documents]
        if picture := self.picture:
            alt = shorten(picture.alt, LONGEST_ALT_TEXT)
            files.insert(0, discord.File(BytesIO(picture.png), picture.name, description=alt))
        return files

    def _view(self) -> discord.ui.View | None:
        if not self.controls:
            return None
        view = discord.ui.View(timeout=None)
        for item in self.controls:
            view.add_item(item)
        # discord.py keeps a live view for every message sent. Ours are routed by custom_id.
        view.stop()
        return view


async def acknowledge(interaction: discord.Interaction, *, in_place: bool = False) -> None:
    """Before waiting for a worker or Discord. The answer is an `edit`, or a private `send`."""
    await interaction.response.defer(ephemeral=not in_place, thinking=not in_place)


async def send(interaction: "Interaction", reply: Reply, *, private: bool = False) -> None:
    """Answer with a new message, whether or not the interaction has been acknowledged."""
    message = reply.to_send(interaction.client.mentions)
    if interaction.response.is_done():
        await interaction.followup.send(**message, ephemeral=private)
    else:
        await interaction.response.send_message(**message, ephemeral=private)


async def edit(interaction: "Interaction", reply: Reply) -> None:
    """Answer a control by replacing the message that holds it."""
    message = reply.to_edit(interaction.client.mentions)
    if interaction.response.is_done():
        await interaction.edit_original_response(**message)
    else:
        await interaction.response.edit_message(**message)
