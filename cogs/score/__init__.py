"""The commands about typed hands: /score, /hand, /efficiency, /points and /yaku."""

from bot.games.service import Games
from bot.quiz.puzzles.service import Puzzles
from bot.quiz.service import Quizzes
from cogs.common import Bot
from cogs.common.errands import Errands
from cogs.score.efficiency import EfficiencyCog
from cogs.score.errands import ErrandCog
from cogs.score.points import PointsCog
from cogs.score.scoring import ScoreCog
from cogs.score.showing import Discretion
from cogs.score.tiles import TilesCog
from cogs.score.yaku import YakuCog


async def setup(
    bot: Bot, games: Games, quizzes: Quizzes, puzzles: Puzzles, errands: Errands
) -> None:
    discretion = Discretion(games, quizzes)
    calculator = EfficiencyCog(discretion, puzzles)
    scorer = ScoreCog(bot, discretion, calculator)
    for cog in (
        scorer,
        TilesCog(discretion),
        calculator,
        PointsCog(),
        YakuCog(),
        ErrandCog(discretion, errands),
    ):
        await bot.add_cog(cog)
