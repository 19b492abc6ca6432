"""`/quiz` and `/quiz-daily`: questions, their buttons, and posting them on time."""

from cogs.common import Bot
from cogs.quiz.commands import QuizCog
from cogs.quiz.daily import DailyQuizCog
from cogs.quiz.posting import QuizPoster


async def setup(bot: Bot) -> None:
    poster = QuizPoster(bot.db, bot.settings, bot.outbox)
    await bot.add_cog(QuizCog(bot.db, poster))
    await bot.add_cog(DailyQuizCog(bot.db, poster))
