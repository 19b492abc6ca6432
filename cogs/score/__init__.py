"""The commands about typed hands: /score, /hand, /efficiency, /points and /yaku."""

from cogs.common import Bot
from cogs.score.lookup import LookupCog
from cogs.score.scoring import ScoreCog
from cogs.score.tiles import TilesCog


async def setup(bot: Bot) -> None:
    for cog in (ScoreCog(bot), TilesCog(), LookupCog()):
        await bot.add_cog(cog)
