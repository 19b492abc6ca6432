"""The Hint button: what the strong computer would do, and why."""

from typing import Any

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.players import decide
from bot.tables.names import escaped_names
from bot.text import Words
from bot.text import game as words
from cogs.common import Bot, Interaction, Reply, button, control, reader_for, send


def hint_button(game_id: int, decision_id: int, say: Words) -> discord.ui.Button[Any]:
    return button(say("hint-button"), "hint", game_id, decision_id, emoji="💡")


class Hints(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    @control("hint")
    async def hint(self, interaction: Interaction, game: int, decision: int) -> None:
        table = await self._bot.tables.get(game)
        seat = table.playing_seat_of(interaction.user.id)
        if not table.is_solo:
            raise RefusalError("hint-not-solo")
        view = table.view(seat.seat)
        if view.decision is None or view.decision.id != decision:
            raise RefusalError("hint-too-late")
        say = (await reader_for(interaction)).say
        hint = words.hint(say, decide(view), escaped_names(say, table.seats))
        await send(interaction, Reply(f"{hint.markdown}\n-# {say('advice-opinion')}"), private=True)
