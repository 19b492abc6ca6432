"""Learning the game: /learn, and the legend of the table."""

from bot.learn.service import Lessons
from cogs.common import Bot
from cogs.common.emojis import tile_emojis
from cogs.learn.commands import LearnCog


async def setup(bot: Bot, lessons: Lessons) -> None:
    await bot.add_cog(LearnCog(lessons, tile_emojis(bot)))
