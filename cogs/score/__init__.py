"""The commands about typed hands: /score, /hand, /efficiency, /points and /yaku."""

from cogs.common import Bot
from cogs.score.points import PointsCog
from cogs.score.scoring import ScoreCog
from cogs.score.tiles import TilesCog
from cogs.score.yaku import YakuCog


async def setup(bot: Bot) -> None:
    for cog in (ScoreCog(bot), TilesCog(), PointsCog(), YakuCog()):
        await bot.add_cog(cog)
