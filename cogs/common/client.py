"""The bot as cogs see it."""

from typing import TypeAlias

import discord
from discord.ext import commands

from bot.config import Config
from bot.store import Database


class Bot(commands.AutoShardedBot):
    config: Config
    db: Database


Interaction: TypeAlias = discord.Interaction[Bot]
