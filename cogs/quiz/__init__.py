"""`/quiz` and `/quiz-daily`: questions, their buttons, and posting them on time."""

from bot.quiz.puzzles.service import Puzzles
from bot.quiz.service import Quizzes
from cogs.common import Bot
from cogs.quiz.commands import QuizCog
from cogs.quiz.daily import DailyQuizCog
from cogs.quiz.posting import QuizPoster
from cogs.quiz.puzzles import PuzzleCog


async def setup(bot: Bot, quizzes: Quizzes, puzzles: Puzzles) -> None:
    poster = QuizPoster(quizzes, bot.games.daily, bot.settings, bot.outbox)
    puzzler = PuzzleCog(puzzles)
    for cog in (poster, puzzler, QuizCog(quizzes, poster, puzzler), DailyQuizCog(quizzes, poster)):
        await bot.add_cog(cog)
