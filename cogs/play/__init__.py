"""Games in Discord: /play, the board, and each player's prompts."""

from copy import copy

from cogs.common import Bot
from cogs.common.emojis import TileEmojis
from cogs.play.commands import Play
from cogs.play.courier import Courier
from cogs.play.hint import Hints
from cogs.play.history import COMMANDS, History
from cogs.play.lobbies import Lobbies
from cogs.play.orders import Orders
from cogs.play.review import Reviews
from cogs.play.turns import Turns
from cogs.play.upkeep import GameUpkeep
from cogs.play.votes import Votes


async def setup(bot: Bot) -> None:
    courier = Courier(bot)
    parts = Lobbies(bot, courier), Turns(bot, courier), Orders(bot), Votes(bot)
    play = Play(*parts)
    assert play.app_command
    for command in COMMANDS:
        play.app_command.add_command(copy(command))
    extras = TileEmojis(bot), Hints(bot), History(), Reviews(bot)
    for cog in (GameUpkeep(bot, courier), *parts, play, *extras):
        await bot.add_cog(cog)
