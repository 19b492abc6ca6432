"""The real bot in a simulated Discord server, and ways to read what it says."""

import math
import shutil
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import simcord

from bot.app import create_bot
from bot.config import Config
from bot.riichi.tiles import FACES
from bot.text import Locale, Words
from cogs.common.emojis import emoji_name
from cogs.logbook import upkeep as logbook_upkeep
from tests.support.strict import StrictDiscord

DISCORD_LOCALES = ("en-US", "zh-TW", "zh-CN", "ja")
# simcord waits in real time for any timer due sooner, so this stays under the shortest game clock.
SETTLE_SECONDS = 7
_EMOJI_TILES = {
    emoji_name(face, index=index): Words(Locale.EN).tile(face)
    for face in FACES
    for index in (False, True)
}


class Server:
    def __init__(self, env, config):
        self.env = env
        self.config = config
        self.discord = env.backend
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("mahjong")
        self.locale = "en-US"
        """The Discord locale of everyone who has none in `locales`."""
        self.locales = {}
        self.discord.locale_of = lambda user_id: self.locales.get(user_id, self.locale)

    @property
    def bot(self):
        return self.env.bot

    @property
    def db(self):
        return self.bot.db

    def member(self, name, *, manager=False, locale=None, guild=None):
        guild = guild or self.guild
        permissions = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("managers", permissions=permissions)] if manager else []
        member = guild.add_member(self.env.create_user(name), roles=roles)
        if locale:
            self.locales[member.id] = locale
        return member

    async def pick(self, member, command, option, typed, index=0, **filled):
        """Type into an option, pick a suggestion, and send the command."""
        choices = await member.autocomplete(self.channel, command, option, typed, **filled)
        return await member.slash(
            self.channel, command, **filled, **{option: choices[index]["value"]}
        )

    async def restart(self, *, down_for=0, restoring=None):
        await self.bot.close()
        if restoring:
            shutil.copyfile(restoring, self.config.database)
        if down_for:
            await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.config))

    @asynccontextmanager
    async def simultaneously(self):
        """Actions made inside all reach the bot before it has finished with the first."""

        async def hold(**_):
            pass

        with patch.object(self.env, "_settle_internal", hold):
            yield
        await self.env.settle()


@asynccontextmanager
async def running_server(database):
    # simcord's clock stands still, so even the fastest finite pace would make calls wait.
    # Without a pace every DM is in one burst, so a test of bursts must bring back both.
    config = Config(database=database, calls_per_second=math.inf)
    with (
        patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=0.001),
        # Or every test that lets time pass would wait for its games to be reviewed.
        patch.object(logbook_upkeep, "DELAY_SECONDS", math.inf),
    ):
        # Not simcord.run, which must be left in the task that entered it, as a fixture's is not.
        env = simcord.Env(create_bot(config), settle_timeout=SETTLE_SECONDS)
        env.backend = StrictDiscord()
        env.backend.minds_dm_bursts = False
        await env.start()
        server = Server(env, config)
        try:
            yield server
        finally:
            await env.bot.close()
            await env.shutdown()
        env._raise_errors_since(env._errors_acknowledged)


def _message(shown):
    """A `discord.Message`, from one or from a result or response of simcord's."""
    shown = getattr(shown, "response", shown)
    return shown if isinstance(shown, discord.Message) else shown.message


def text_of(shown):
    """All that a message says, in its content and its embeds."""
    message = _message(shown)
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description]
        parts += [part for field in embed.fields for part in (field.name, field.value)]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts))


def controls_of(shown, prefix=""):
    """A message's enabled buttons and selects whose `custom_id` starts so."""
    return [
        item
        for row in _message(shown).components
        for item in row.children
        if item.custom_id and item.custom_id.startswith(prefix) and not item.disabled
    ]


def name_of(control):
    """A button's label or, where a tile's emoji stands alone, that tile's English name."""
    if emoji := not getattr(control, "label", True) and control.emoji:
        return _EMOJI_TILES[emoji.name]
    return getattr(control, "label", None)


def id_of(shown, label):
    """The `custom_id` of the one button with this name."""
    (found,) = (item for item in controls_of(shown) if name_of(item) == label)
    return found.custom_id
