"""The club's commands: /record, /results, /leaderboard, /season and /stats."""

from bot.club.service import Club
from bot.quiz.service import Quizzes
from cogs.club.guests import GuestsCog
from cogs.club.imports import ImportsCog
from cogs.club.leaderboard import LeaderboardCog
from cogs.club.record import RecordCog
from cogs.club.record_form import RecordFormCog
from cogs.club.results import ResultsCog
from cogs.club.season import SeasonCog
from cogs.club.stats import StatsCog
from cogs.club.upkeep import UpkeepCog
from cogs.common import Bot
from cogs.common.ranks import ShowLogbook


async def setup(bot: Bot, club: Club, quizzes: Quizzes, show_logbook: ShowLogbook) -> None:
    for cog in (ResultsCog, ImportsCog, RecordCog, RecordFormCog, GuestsCog, SeasonCog, UpkeepCog):
        await bot.add_cog(cog(club))
    await bot.add_cog(LeaderboardCog(club, quizzes))
    await bot.add_cog(StatsCog(club, quizzes, show_logbook))
