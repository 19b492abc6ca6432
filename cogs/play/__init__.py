"""Games in Discord: /play, the board, and each player's prompts."""

from copy import copy

from cogs.common import Bot
from cogs.common.emojis import TileEmojis
from cogs.play.commands import Play
from cogs.play.history import COMMANDS, History
from cogs.play.lobbies import Lobbies
from cogs.play.orders import OrdersCog
from cogs.play.replay import Replays
from cogs.play.review import Reviews
from cogs.play.turns import Turns
from cogs.play.upkeep import GameUpkeep


async def setup(bot: Bot) -> None:
    play = Play()
    assert play.app_command
    for command in COMMANDS:
        play.app_command.add_command(copy(command))
    controls = Lobbies(), Turns(), OrdersCog(), History(), Reviews(), Replays(bot)
    for cog in (GameUpkeep(bot), TileEmojis(bot), play, *controls):
        await bot.add_cog(cog)
