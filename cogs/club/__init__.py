"""The club's commands: /record, /results, /leaderboard, /season and /stats."""

from bot.club.spreadsheet.importing import Importer
from bot.club.standings_updater import StandingsUpdater
from cogs.club.imports import ImportsCog
from cogs.club.leaderboard import LeaderboardCog
from cogs.club.record import RecordCog
from cogs.club.results import ResultsCog
from cogs.club.season import SeasonCog
from cogs.club.stats import StatsCog
from cogs.club.upkeep import UpkeepCog
from cogs.common import Bot


async def setup(bot: Bot, keeper: StandingsUpdater) -> None:
    importer = Importer(keeper)
    await bot.add_cog(ResultsCog(keeper, importer))
    await bot.add_cog(ImportsCog(importer))
    for cog in (RecordCog, LeaderboardCog, SeasonCog, StatsCog, UpkeepCog):
        await bot.add_cog(cog(keeper))
