"""Games in Discord: /play, the board, and each player's prompts."""

from copy import copy

from cogs.common import Bot
from cogs.common.emojis import TileEmojis
from cogs.games.commands import Play
from cogs.games.history import COMMANDS, History
from cogs.games.lobbies import Lobbies
from cogs.games.orders import OrdersCog
from cogs.games.replay import Replays
from cogs.games.review import Reviews
from cogs.games.turns import Turns
from cogs.games.upkeep import GameUpkeep


async def setup(bot: Bot) -> None:
    play = Play()
    assert play.app_command
    for command in COMMANDS:
        play.app_command.add_command(copy(command))
    controls = Lobbies(), Turns(), OrdersCog(), History(), Reviews(), Replays(bot)
    for cog in (GameUpkeep(bot), TileEmojis(bot), play, *controls):
        await bot.add_cog(cog)
