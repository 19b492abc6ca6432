"""Learning the game: /learn, and the legend of the table."""

from cogs.common import Bot
from cogs.learn.commands import LearnCog


async def setup(bot: Bot) -> None:
    await bot.add_cog(LearnCog(bot.db))
