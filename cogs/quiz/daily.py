"""`/quiz-daily`: where a server's daily quiz is posted, how hard it is, and at what hour."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.quiz import daily
from bot.quiz.questions.rounds import Mode
from bot.quiz.questions.skills import Difficulty
from bot.quiz.store import posts as quiz_posts
from bot.quiz.store.posts import DailyChannel, DailySettings
from bot.store import Database
from bot.zones import read_zone
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    choices,
    in_servers,
    localised,
    require_manager,
    require_posting,
    send,
)
from cogs.common.alarm import now
from cogs.common.tree import answering_refusals
from cogs.quiz.posting import QuizPoster


class DailyQuizCog(commands.Cog):
    def __init__(self, db: Database, poster: QuizPoster) -> None:
        self._db = db
        self._poster = poster

    @app_commands.command(name="quiz-daily", description=localised("quiz-daily-command"))
    @app_commands.describe(
        post=localised("quiz-daily-option-post"),
        channel=localised("quiz-daily-option-channel"),
        level=localised("quiz-daily-option-level"),
        hour=localised("quiz-daily-option-hour"),
        timezone=localised("quiz-daily-option-timezone"),
    )
    @app_commands.choices(level=choices("quiz-level", Difficulty))
    @app_commands.default_permissions(manage_guild=True)
    @in_servers
    @answering_refusals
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
        async with self._db.transaction() as tx:
            old = await quiz_posts.daily_settings(tx, guild_id)
            new = DailySettings(
                Difficulty(level or old.level), old.hour if hour is None else hour, zone or old.zone
            )
            ends = await daily.change_settings(tx, guild_id, new, moment)
            if starts:
                channel_id = channel.id if channel else interaction.channel_id or 0
                posting = DailyChannel(guild_id, channel_id, say.locale, due_at=moment)
                await quiz_posts.save_daily_channel(tx, posting)
            elif post is False:
                await quiz_posts.delete_daily_channel(tx, guild_id)
            target = await quiz_posts.daily_channel(tx, guild_id)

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
