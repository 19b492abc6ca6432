"""Games in Discord: /play, the board, and each player's prompts."""

from bot.quiz.puzzles.service import Puzzles
from cogs.common import Bot
from cogs.common.emojis import TileEmojis
from cogs.games.alerts import AlertsCog
from cogs.games.avoiding import Avoiding
from cogs.games.commands import Play
from cogs.games.daily import DailyDeal
from cogs.games.finding import Finding
from cogs.games.history import History
from cogs.games.lobbies import Lobbies
from cogs.games.lobby_rules import LobbyRules
from cogs.games.orders import OrdersCog
from cogs.games.replay import Replays
from cogs.games.results import Results
from cogs.games.review import Reviews
from cogs.games.turns import Turns
from cogs.games.upkeep import GameUpkeep


async def setup(bot: Bot, puzzles: Puzzles) -> None:
    controls = Lobbies(), Turns(), OrdersCog(), History(), Reviews(puzzles), Replays(), Results()
    for cog in (
        GameUpkeep(bot),
        TileEmojis(bot),
        Play(),
        DailyDeal(),
        Finding(bot),
        Avoiding(),
        LobbyRules(),
        AlertsCog(),
        *controls,
    ):
        await bot.add_cog(cog)
