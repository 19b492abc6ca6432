"""The bot as cogs see it."""

from typing import TypeAlias

import discord
from discord.ext import commands

from bot.alerts.service import Alerts
from bot.config import Config
from bot.games.service import Games
from bot.logbook.service import Logbooks
from bot.matchmaking.service import Matchmaking
from bot.privacy.service import Privacy
from bot.settings import Settings
from cogs.common.contacts import Contacts
from cogs.common.mentions import CommandMentions
from cogs.common.outbox import Outbox


class Bot(commands.AutoShardedBot):
    alerts: Alerts
    config: Config
    contacts: Contacts
    mentions: CommandMentions
    outbox: Outbox
    settings: Settings
    games: Games
    logbooks: Logbooks
    matchmaking: Matchmaking
    privacy: Privacy


Interaction: TypeAlias = discord.Interaction[Bot]
