"""`/quiz-daily`: where a server's daily quiz is posted, how hard it is, and at what hour."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.quiz.model import Daily, DailyChannel, DailySettings, Mode
from bot.quiz.questions.skills import Difficulty
from bot.quiz.service import Quizzes
from bot.zones import read_zone
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    choices,
    command,
    in_servers,
    require_manager,
    require_posting,
    send,
)
from cogs.common.alarm import now
from cogs.quiz.posting import QuizPoster


class DailyQuizCog(commands.Cog):
    def __init__(self, quizzes: Quizzes, poster: QuizPoster) -> None:
        self._quizzes = quizzes
        self._poster = poster

    @app_commands.choices(level=choices("quiz-level", Difficulty))
    @app_commands.default_permissions(manage_guild=True)
    @in_servers
    @command("quiz-daily-command", name="quiz-daily")
    async def quiz_daily(
        self,
        interaction: Interaction,
        post: bool | None = None,
        channel: discord.TextChannel | discord.VoiceChannel | discord.Thread | None = None,
        level: str | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        timezone: app_commands.Range[str, 1, 64] | None = None,
    ) -> None:
        guild_id, moment = require_manager(interaction), now()
        say = (await audience_for(interaction)).say
        zone = read_zone(timezone) if timezone else None
        starts = post or (post is None and channel is not None)
        if starts:
            await require_posting(interaction, channel)
        if zone:
            await interaction.client.settings.change_server(guild_id, partial(replace, zone=zone))

        def change(daily: Daily) -> Daily:
            old, target = daily.settings, None if post is False else daily.channel
            if starts and (channel_id := channel.id if channel else interaction.channel_id):
                target = DailyChannel(guild_id, channel_id, say.locale, due_at=moment)
            begins = old.hour if hour is None else hour, old.zone
            return Daily(DailySettings(Difficulty(level or old.level), *begins), target)

        (new, target), ends = await self._quizzes.change_daily(guild_id, change, moment)

        where = say("quiz-daily-not-posted")
        if target:
            posted = "quiz-daily-set" if starts else "quiz-daily-posted"
            where = say(posted, channel=f"<#{target.channel_id}>")
        when = say(
            "quiz-daily-settings",
            level=say(f"quiz-level-{new.level}"),
            time=f"{new.hour:02}:00",
            zone=f"`{new.zone}`",
            when=f"<t:{int(ends)}:R>",
        )
        self._poster.wake_at(Mode.DAILY, moment)
        await send(interaction, Reply(f"{where}\n{when}"), private=True)
