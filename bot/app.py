"""Putting the bot together."""

import gc
import logging
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot import worker
from bot.alerts import privacy as alert_data
from bot.alerts.service import Alerts
from bot.club import privacy as club_data
from bot.club.calendar import will_count
from bot.club.service import Club
from bot.config import Config
from bot.contacts import privacy as dm_data
from bot.contacts.service import AddressBook
from bot.games.daily import privacy as daily_data
from bot.games.finished import FinishedGame, FinishedInServer
from bot.games.service import Games
from bot.learn import privacy as lesson_data
from bot.learn.service import Lessons
from bot.logbook import privacy as logbook_data
from bot.logbook.service import Logbooks
from bot.matchmaking.privacy import AvoidanceData, TicketData
from bot.matchmaking.service import Matchmaking
from bot.privacy.service import Privacy
from bot.quiz import privacy as quiz_data
from bot.quiz.puzzles import privacy as puzzle_data
from bot.quiz.puzzles.service import Puzzles
from bot.quiz.service import Quizzes
from bot.scorecards.service import Scorecards
from bot.settings import Settings, SettingsData
from bot.store import Database, Tx
from bot.tournaments.service import Tournaments
from cogs import club, games, learn, logbook, quiz, score, scorecards, tournaments
from cogs.common import Bot, Interaction
from cogs.common.alarm import now
from cogs.common.contacts import Contacts
from cogs.common.controls import Router
from cogs.common.errors import answer_error
from cogs.common.invite import invite_url
from cogs.common.mentions import CommandMentions
from cogs.common.outbox import Outbox
from cogs.common.pacer import Pacer
from cogs.common.tree import Tree
from cogs.departures import DeparturesCog
from cogs.help import HelpCog
from cogs.preferences import PreferencesCog
from cogs.privacy import PrivacyCog
from cogs.rules import RulesCog
from cogs.settings import SettingsCog

log = logging.getLogger(__name__)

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
        self.settings = Settings(self.db)
        self.alerts = Alerts(self.db)
        self.club = Club(self.db)
        self.quizzes = Quizzes(self.db)
        self.games = Games(
            self.db,
            wall_clock=now,
            will_count=will_count,
            on_finish=self._keep_result,
        )
        self.logbooks = Logbooks(self.db, self.games.records)
        self.puzzles = Puzzles(self.db, self.logbooks)
        self.matchmaking = Matchmaking(self.games, now)
        self.tournaments = Tournaments(self.club, self.games)
        self.scorecards = Scorecards(self.tournaments)
        # Leaving a game may end it and store a result, and tournaments find their people
        # through the club, so both are erased before it.
        self.privacy = Privacy(
            self.db,
            {
                "queue": TicketData(self.matchmaking),
                "daily": daily_data,
                "play": self.games.data,
                "logbook": logbook_data,
                "avoided": AvoidanceData(self.matchmaking),
                "events": self.tournaments.data,
                "club": club_data,
                "scorecards": self.scorecards.data,
                "quiz": quiz_data,
                "puzzles": puzzle_data,
                "lessons": lesson_data,
                "alerts": alert_data,
                "dms": dm_data,
                "preferences": SettingsData(),
            },
            self._expire_games,
            self.club.guests.erase_row,
        )
        self.mentions = CommandMentions()
        self.outbox = Outbox(self, Pacer(config.calls_per_second), self.mentions)
        self.contacts = Contacts(self, AddressBook(self.db), self.outbox, config.calls_per_second)
        self.router = Router()

    async def open_database(self) -> None:
        """Nobody who was erased is in it by the time that anything is shown."""
        await self.db.open()
        await self.games.clock.load()
        await self.privacy.resume(now())

    async def setup_hook(self) -> None:
        try:
            await self.open_database()
            await self._load_cogs()
            await cast(Tree, self.tree).sync_if_changed()
        except BaseException:
            await self.close()
            raise
        # What start-up made stays for good, and no collection should stop to search it.
        gc.freeze()
        log.info("Invite the bot to a server with %s", invite_url(cast(int, self.application_id)))

    async def close(self) -> None:
        try:
            await super().close()
            await self.outbox.stop()
            await self.contacts.stop()
        finally:
            worker.stop()
            await self.db.close()
            gc.unfreeze()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        try:
            handler, fields = self.router.resolve(data["custom_id"])
            await handler(interaction, *fields)
        except Exception as error:
            await answer_error(interaction, error)

    async def _expire_games(self, idle_since: float) -> None:
        await self.logbooks.expire_ranks(idle_since)
        await self.games.data.expire_dm_games(idle_since)
        await self.games.daily.tidy()

    async def _keep_result(self, tx: Tx, game: FinishedGame) -> None:
        await self.logbooks.game_over(tx, game)
        if isinstance(game, FinishedInServer):
            await self.tournaments.game_over(tx, game)

    async def _load_cogs(self) -> None:
        # Not load_extension, which runs a module again and so makes its classes twice.
        await club.setup(self, self.club, self.quizzes, await logbook.setup(self, self.quizzes))
        await tournaments.setup(self, self.tournaments)
        await games.setup(self, self.puzzles)
        await learn.setup(self, Lessons(self.db))
        await quiz.setup(self, self.quizzes, self.puzzles)
        errands = await scorecards.setup(self, self.scorecards)
        await score.setup(self, self.games, self.quizzes, self.puzzles, errands)
        await self.add_cog(DeparturesCog(self, self.privacy))
        await self.add_cog(HelpCog())
        await self.add_cog(PreferencesCog(self.settings))
        await self.add_cog(PrivacyCog(self.privacy, self.contacts))
        await self.add_cog(RulesCog())
        await self.add_cog(SettingsCog(self.settings, self.club))
        for cog in self.cogs.values():
            self.router.add(cog)


def create_bot(config: Config | None = None) -> Tenbou:
    """The bot, not yet logged in. It opens its database when it does, and needs no token before."""
    return Tenbou(config or Config.from_environment())
