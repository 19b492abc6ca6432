"""What `tenbou doctor --online` asks of Discord. It opens no gateway, so a running bot stays."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import discord

from bot import render
from bot.app import Tenbou
from bot.cli._common import say
from bot.config import Config
from bot.errors import RefusalError
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.options import RuleChoice
from bot.riichi.tiles import FACES
from cogs.common import Picture, Reply, button
from cogs.common.emojis import emoji_name
from cogs.common.failures import QUARANTINED, Failure, failure_of
from cogs.common.invite import PERMISSIONS, SCOPES, invite_url

_EMOJIS = {emoji_name(tile, index=index) for tile in FACES for index in (True, False)}


class Examiner(Tenbou):
    """Has the bot's commands, on a database of its own, and uploads nothing."""

    async def setup_hook(self) -> None:
        await self.db.open()
        await self._load_cogs()

    async def check_token(self) -> str:
        try:
            await self.login(self.config.token)
        except discord.LoginFailure:
            raise RefusalError("run-bad-token") from None
        return say("doctor-logged-in", name=str(self.user))

    async def check_delivery(self) -> str:
        if self._settings.interactions_endpoint_url:
            raise RefusalError("doctor-endpoint-set")
        return say("doctor-no-endpoint")

    async def check_server_install(self) -> str:
        settings = self._settings
        if settings.bot_require_code_grant:
            raise RefusalError("doctor-code-grant")
        install = settings.guild_integration_config
        if install is None:
            raise RefusalError("doctor-no-guild-install")
        if defaults := install.oauth2_install_params:
            if scopes := [each for each in SCOPES if each not in defaults.scopes]:
                raise RefusalError("doctor-install-lacks", missing=scopes)
            lacking = PERMISSIONS & ~defaults.permissions
            if lacking.value and not defaults.permissions.administrator:
                raise RefusalError("doctor-install-lacks", missing=_names(lacking))
        return say("doctor-guild-install", link=invite_url(settings.id))

    async def check_user_install(self) -> str:
        if self._settings.user_integration_config is None:
            raise RefusalError("doctor-no-user-install")
        return say("doctor-user-install")

    async def check_commands(self) -> str:
        ours = {*_paths(command.to_dict(self.tree) for command in self.tree.get_commands())}
        theirs = {*_paths(command.to_dict() for command in await self.tree.fetch_commands())}
        if differing := sorted({path[0] for path in ours ^ theirs}):
            raise RefusalError("doctor-commands-differ", commands=differing)
        return say("doctor-commands", count=len(self.tree.get_commands()))

    async def check_emojis(self) -> str:
        if missing := _EMOJIS - {emoji.name for emoji in await self.fetch_application_emojis()}:
            raise RefusalError("doctor-emojis-missing", count=len(missing), total=len(_EMOJIS))
        return say("doctor-emojis", total=len(_EMOJIS))

    async def check_channel(self, channel_id: int) -> str:
        try:
            await self._send_edit_delete(self.get_partial_messageable(channel_id))
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.REFUSED:
                raise
            needed = _names(PERMISSIONS & ~discord.Permissions(create_public_threads=True))
            raise RefusalError("doctor-channel-refuses", cause=str(error), needed=needed) from None
        return say("doctor-channel")

    async def check_dm(self, user_id: int) -> str:
        try:
            await self._send_edit_delete(await self.create_dm(discord.Object(user_id)))
        except discord.HTTPException as error:
            if error.code == QUARANTINED:
                today = discord.utils.utcnow().date().isoformat()
                raise RefusalError("doctor-quarantined", day=today) from None
            if failure_of(error) is not Failure.REFUSED:
                raise
            raise RefusalError("doctor-dm-refused", cause=str(error)) from None
        return say("doctor-dm")

    @property
    def _settings(self) -> discord.AppInfo:
        assert self.application is not None
        return self.application

    async def _send_edit_delete(self, place: discord.abc.Messageable) -> None:
        emojis = (each for each in await self.fetch_application_emojis() if each.name in _EMOJIS)
        emoji = next(map(str, emojis), None)
        message = await place.send(**_board(emoji).to_send())
        try:
            await message.edit(**_board(emoji).to_edit())
        finally:
            await message.delete()


@asynccontextmanager
async def examiner(config: Config) -> AsyncIterator[Examiner]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory() as folder:
        async with Examiner(replace(config, database=Path(folder, "scratch.sqlite3"))) as bot:
            yield bot


def _board(emoji: str | None) -> Reply:
    """All that a game's messages hold: an embed, a picture, and a button with a tile on it."""
    game = Game(RuleChoice().rules)
    game.deal(Wall.shuffled(game.rules, Random()))
    text = say("doctor-test-message")
    picture = Picture(render.table_picture(game.table_view(), index=True), text)
    embed = discord.Embed(description=text).set_image(url=picture.url)
    tile = button("Tenbou", "doctor", emoji=emoji, disabled=True)
    return Reply(picture=picture, embeds=[embed], controls=[tile])


def _names(permissions: discord.Permissions) -> list[str]:
    # discord.py lists View Channel under its old name.
    names = (name.replace("read_messages", "view_channel") for name, held in permissions if held)
    return [say(f"permission-{name}") for name in names]


def _paths(parts: Iterable[Mapping[str, Any]], *above: str) -> Iterator[tuple[str, ...]]:
    """Each command, subcommand and option, by its names and its type."""
    for part in parts:
        yield (*above, part["name"], str(part["type"]))
        yield from _paths(part.get("options", ()), *above, part["name"])
