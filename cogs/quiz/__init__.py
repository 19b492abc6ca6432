"""`/quiz`: questions, their buttons, and the clock for races and daily quizzes."""

from cogs.common import Bot
from cogs.quiz.commands import Quiz


async def setup(bot: Bot) -> None:
    await bot.add_cog(Quiz(bot))
