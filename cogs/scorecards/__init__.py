"""/table: a real table's card, and the private pad on which a hand is entered."""

from bot.scorecards.service import Scorecards
from cogs.common import Bot
from cogs.common.errands import Errands
from cogs.scorecards.channel import CardUpkeep
from cogs.scorecards.opening import OpeningCog
from cogs.scorecards.scoring import ScoringCog


async def setup(bot: Bot, scorecards: Scorecards) -> Errands:
    """Gives what the builder needs in order to score a table's hands."""
    scoring = ScoringCog(bot, scorecards)
    for cog in (CardUpkeep(bot, scorecards), OpeningCog(bot, scorecards), scoring):
        await bot.add_cog(cog)
    return scoring
