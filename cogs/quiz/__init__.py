"""`/quiz` and `/quiz-daily`: questions, their buttons, and posting them on time."""

from bot.quiz.service import Quizzes
from cogs.common import Bot
from cogs.quiz.commands import QuizCog
from cogs.quiz.daily import DailyQuizCog
from cogs.quiz.posting import QuizPoster


async def setup(bot: Bot, quizzes: Quizzes) -> None:
    poster = QuizPoster(quizzes, bot.settings, bot.outbox)
    for cog in (poster, QuizCog(quizzes, poster), DailyQuizCog(quizzes, poster)):
        await bot.add_cog(cog)
