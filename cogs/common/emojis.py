"""Our tile images as application emojis, for buttons. Every button also works without one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from typing import TypeVar, cast

import discord
from discord.ext import commands

from bot import render
from bot.riichi.tiles import ALL_FACES, Tile
from cogs.common.client import Bot
from cogs.common.failures import CALL_ERRORS, Failure, failure_of

log = logging.getLogger(__name__)

_T = TypeVar("_T")

RETRY_SECONDS = 30 * 60
_EDITION = 1
"""Raise this when the tiles are redrawn: an emoji is reused for as long as its name matches."""


def emoji_name(tile: Tile, *, index: bool) -> str:
    return f"tile{_EDITION}_{tile}" + "_indexed" * index


@cache
def _pictures() -> dict[str, bytes]:
    return {
        emoji_name(tile, index=index): render.emoji_picture(tile, index=index)
        for index in (True, False)
        for tile in ALL_FACES
    }


_NAMES = frozenset(emoji_name(tile, index=index) for tile in ALL_FACES for index in (True, False))


class TileEmojis(commands.Cog):
    """Discord keeps the emojis, so only those that it lacks are uploaded."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._emojis: dict[str, discord.PartialEmoji] = {}
        self._task: asyncio.Task[None] | None = None

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._task is None:
            self._stock_after(0)

    async def cog_unload(self) -> None:
        if self._task:
            self._task.cancel()

    def get(self, tile: Tile, *, index: bool) -> discord.PartialEmoji | None:
        return self._emojis.get(emoji_name(tile, index=index))

    async def sending(self, attempt: Callable[[], Awaitable[_T]]) -> _T:
        """Run `attempt`, which builds a message and sends it; if need be, again without emojis.

        One emoji that has been deleted makes Discord refuse the whole message.
        """
        had_emojis = bool(self._emojis)
        try:
            return await attempt()
        except discord.HTTPException as error:
            if not had_emojis or failure_of(error) is not Failure.MALFORMED:
                raise
            log.warning("Discord refused a message, so tile emojis are off for a while")
        self._emojis = {}
        self._stock_after(RETRY_SECONDS)
        return await attempt()

    def _stock_after(self, seconds: float) -> None:
        if self._task:
            self._task.cancel()
        self._task = asyncio.create_task(self._keep_trying(seconds))

    async def _keep_trying(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            try:
                self._emojis = await self._stock()
                return
            except CALL_ERRORS as error:
                log.warning("Could not upload the tile emojis, and will try again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)

    async def _stock(self) -> dict[str, discord.PartialEmoji]:
        """All of them or none, since a hand with pictures on half its buttons looks broken."""
        stock = {emoji.name: emoji for emoji in await self._bot.fetch_application_emojis()}
        if missing := sorted(_NAMES - stock.keys()):
            pictures = await asyncio.to_thread(_pictures)
            for name in missing:
                image = pictures[name]
                stock[name] = await self._bot.create_application_emoji(name=name, image=image)
        return {name: discord.PartialEmoji(name=name, id=stock[name].id) for name in _NAMES}


def tile_emojis(bot: Bot) -> TileEmojis:
    return cast(TileEmojis, bot.get_cog(TileEmojis.__name__))
