"""Pausing, resuming and ending a game."""

from discord.ext import commands

from bot.store.game_rows import Motion
from bot.tables import motions
from bot.tables.table import Table
from bot.text import Words
from cogs.common import Bot, Interaction, Reply, control, edit, is_manager, reader_for, send
from cogs.common.alarm import now
from cogs.play import board
from cogs.play.channel_mail import channel_reader
from cogs.play.layout import title


def _outcome(say: Words, table: Table, otherwise: str) -> Reply:
    if not table.is_playing:
        return Reply(say("play-ended-early", game=title(say, table)))
    return Reply(say("play-now-paused" if table.row.paused else otherwise, game=title(say, table)))


class Votes(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def propose(self, interaction: Interaction, game_id: int, motion: Motion) -> None:
        """Asking to pause a paused game resumes it."""
        user_id = interaction.user.id
        async with self._bot.tables.changing(game_id) as (_, table):
            manages = interaction.guild_id == table.row.guild_id and is_manager(interaction)
            if motion is Motion.PAUSE and table.row.paused:
                motions.resume(table, user_id, is_manager=manages, now=now())
            else:
                motions.propose(table, user_id, motion, is_manager=manages, now=now())
        say = (await reader_for(interaction)).say
        if table.row.motion is motion:
            await send(interaction, Reply(say("play-motion-put")), private=True)
        else:
            reply = _outcome(say, table, "play-resumed")
            await send(interaction, reply, private=not table.is_playing)

    @control("vote")
    async def vote(self, interaction: Interaction, game_id: int, number: int, agrees: bool) -> None:
        async with self._bot.tables.changing(game_id) as (_, table):
            motions.vote(table, interaction.user.id, number, agrees=agrees, now=now())
        say = (await channel_reader(self._bot, table)).say
        if table.row.motion:
            await edit(interaction, board.motion(say, table))
        else:
            await edit(interaction, _outcome(say, table, "play-declined"))
