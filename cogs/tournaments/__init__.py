"""Tournaments in Discord: /event, its board, and the form for a table's scores."""

from bot.tournaments.service import Tournaments
from cogs.common import Bot
from cogs.tournaments.buttons import BoardButtons
from cogs.tournaments.channel import TournamentUpkeep
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.scores import ScoreForms


async def setup(bot: Bot, tournaments: Tournaments) -> None:
    await bot.add_cog(TournamentUpkeep(bot, tournaments))
    for cog in (TournamentCommands, BoardButtons, ScoreForms):
        await bot.add_cog(cog(tournaments))
