"""The club, as its commands and the other features reach it."""

from bot.club.calendar import Calendar, rules_of
from bot.club.ledger import Ledger
from bot.club.names import Directory
from bot.club.resettling import Resettler
from bot.club.spreadsheet.importing import Importer
from bot.club.standings_updater import StandingsUpdater
from bot.club.store import roster
from bot.riichi.options import RuleChoice
from bot.store import Database


class Club:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.standings = StandingsUpdater(db)
        self.ledger = Ledger(self.standings)
        self.importer = Importer(self.ledger)
        self.resettler = Resettler(self.ledger)

    async def calendar(self, guild_id: int) -> Calendar:
        async with self.db.reading() as tx:
            return await Calendar.load(tx, guild_id)

    async def usual_rules(self, guild_id: int) -> RuleChoice:
        """The current season's, or else the server's."""
        async with self.db.reading() as tx:
            return await rules_of(tx, guild_id, (await Calendar.load(tx, guild_id)).current)

    async def directory(self, guild_id: int) -> Directory:
        async with self.db.reading() as tx:
            return Directory(await roster.everyone(tx, guild_id))
