"""Making the commands that a message names tappable, as it leaves for Discord.

Sentences name a command plainly, or in a code span, so they read as well in a label or a terminal.
"""

import re
from collections.abc import Iterable

import discord
from discord import app_commands

from bot.text.markup import COMMAND_SLASH
from cogs.common.limits import LONGEST_CONTENT, LONGEST_EMBED, LONGEST_EMBEDS

_PIECES = re.compile(
    r"\\."  # This is how `escape` marks a slash that a user typed.
    r"|```.*?```|``.+?``|\[[^\]\n]*\]\([^)\s]*\)|</[\w -]+:\d+>|https?://\S+"
    r"|`(?P<code>[^`]+)`"
    rf"|(?P<bare>{COMMAND_SLASH}[\w-]+(?: [\w-]+)?)",
    re.ASCII | re.DOTALL,
)
_NAME = re.compile(r"/([\w-]+)( [\w-]+)?", re.ASCII)


class CommandMentions:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    def learn(self, uploaded: Iterable[app_commands.AppCommand]) -> None:
        """A subcommand has its group's id, and the group itself cannot be tapped."""
        for command in uploaded:
            if command.type is discord.AppCommandType.chat_input:
                below = [o for o in command.options if isinstance(o, app_commands.AppCommandGroup)]
                names = [each.qualified_name for each in below] or [command.name]
                self._ids |= dict.fromkeys(names, command.id)

    def in_content(self, text: str) -> str:
        return self._linked(text, LONGEST_CONTENT - len(text))

    def in_embeds(self, embeds: Iterable[discord.Embed]) -> list[discord.Embed]:
        """Only in descriptions: titles and footers show no mention, and fields quote users."""
        copies = [embed.copy() for embed in embeds]
        for embed in copies:
            if text := embed.description:
                spare = min(LONGEST_EMBED - len(text), LONGEST_EMBEDS - sum(map(len, copies)))
                embed.description = self._linked(text, spare)
        return copies

    def _linked(self, text: str, spare: int) -> str:
        """A mention is longer than a name, so those for which there is no room stay names."""

        def link(piece: re.Match[str]) -> str:
            nonlocal spare
            linked = self._mention(piece) or piece[0]
            if (growth := len(linked) - len(piece[0])) > spare:
                return piece[0]
            spare -= growth
            return linked

        return _PIECES.sub(link, text) if "/" in text else text

    def _mention(self, piece: re.Match[str]) -> str | None:
        text = piece["code"] or piece["bare"] or ""
        if not (words := _NAME.match(text)):
            return None
        name = next((each for each in (words[0][1:], words[1]) if each in self._ids), None)
        if name is None:
            return None
        rest = text.removeprefix(f"/{name}")
        if piece["code"] and rest.strip():
            # A mention takes no options, so an example's follow it.
            rest = f" `{rest.strip()}`"
        return f"</{name}:{self._ids[name]}>{rest}"
