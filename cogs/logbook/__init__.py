"""A person's own statistics and rank."""

from bot.quiz.service import Quizzes
from cogs.common import Bot
from cogs.common.ranks import ShowLogbook
from cogs.logbook.pages import LogbookPages
from cogs.logbook.upkeep import LogbookUpkeep


async def setup(bot: Bot, quizzes: Quizzes) -> ShowLogbook:
    """Gives what `/stats` calls."""
    await bot.add_cog(pages := LogbookPages(quizzes))
    await bot.add_cog(LogbookUpkeep(bot.logbooks))
    return pages.show
