"""Putting the bot together."""

import logging
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Config
from bot.store import Database
from bot.tables.service import Tables
from cogs import club, departures, help, play, preferences, privacy, quiz, rules, score, settings
from cogs.common import Bot, Interaction
from cogs.common.controls import Router
from cogs.common.errors import answer_error
from cogs.common.pacer import Pacer
from cogs.common.tree import Tree

log = logging.getLogger(__name__)

FEATURES = (club, departures, help, play, preferences, privacy, quiz, rules, score, settings)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tenbou(Bot):
    def __init__(self, config: Config) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            shard_count=config.shards,
        )
        self.config = config
        self.db = Database(config.database)
        self.tables = Tables(self.db)
        self.pacer = Pacer(config.calls_per_second)
        self.router = Router()

    async def setup_hook(self) -> None:
        await self.db.open()
        try:
            await self._load_cogs()
            tree = cast(Tree, self.tree)
            tree.answer_refusals()
            await tree.sync_if_changed()
        except BaseException:
            await self.close()
            raise
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server with %s", invite)

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.db.close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        try:
            handler, fields = self.router.resolve(data["custom_id"])
            await handler(interaction, *fields)
        except Exception as error:
            await answer_error(interaction, error)

    async def _load_cogs(self) -> None:
        # Not load_extension, which runs a module again and so makes twins of its classes.
        for feature in FEATURES:
            await feature.setup(self)
        for cog in self.cogs.values():
            self.router.add(cog)


def create_bot(config: Config | None = None) -> Tenbou:
    """The bot, not yet logged in. It opens its database when it does, and needs no token before."""
    return Tenbou(config or Config.from_environment())
