"""The quiz commands and buttons."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.practice import answers, daily, rounds
from bot.riichi.quiz.rounds import LONGEST_ROUND, USUAL_LENGTH, Mode
from bot.riichi.quiz.skills import DEFAULT_LEVEL, Level, Topic
from bot.store import quiz_posts
from bot.store.quiz import Asked, Round
from bot.store.quiz_posts import DailyChannel
from bot.text import quiz as text
from cogs.common import (
    Bot,
    Interaction,
    Reader,
    Reply,
    anywhere,
    button,
    choices,
    control,
    edit,
    in_servers,
    localised,
    reader_for,
    require_manager,
    send,
)
from cogs.common.alarm import now
from cogs.quiz import messages
from cogs.quiz.clock import Clock
from cogs.quiz.posts import reader_of, remember

_TO_POST = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)


class Quiz(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.db = bot.db
        self.clock = Clock(bot)

    async def cog_load(self) -> None:
        await self.clock.start()

    async def cog_unload(self) -> None:
        await self.clock.stop()

    @app_commands.command(description=localised("quiz-command"))
    @app_commands.describe(
        kind=localised("quiz-option-kind"),
        level=localised("quiz-option-level"),
        count=localised("quiz-option-count"),
        mode=localised("quiz-option-mode"),
    )
    @app_commands.choices(
        kind=choices("quiz-kind", Topic),
        level=choices("quiz-level", Level),
        mode=choices("quiz-mode", Mode),
    )
    @anywhere
    async def quiz(
        self,
        interaction: Interaction,
        kind: str = Topic.FU,
        level: str | None = None,
        count: app_commands.Range[int, 1, LONGEST_ROUND] | None = None,
        mode: str = Mode.SOLO,
    ) -> None:
        how = Mode(mode)
        usual_level = Level.BEGINNER if how is Mode.STEPS else DEFAULT_LEVEL
        length = count or USUAL_LENGTH[how]
        await self._begin(interaction, how, Topic(kind), Level(level or usual_level), length)

    @app_commands.command(name="quiz-daily", description=localised("quiz-daily-command"))
    @app_commands.describe(
        post=localised("quiz-daily-option-post"), channel=localised("quiz-daily-option-channel")
    )
    @app_commands.default_permissions(manage_guild=True)
    @in_servers
    async def quiz_daily(
        self, interaction: Interaction, post: bool, channel: discord.TextChannel | None = None
    ) -> None:
        guild_id = require_manager(interaction)
        say = (await reader_for(interaction)).say
        if not post:
            async with self.db.transaction() as tx:
                await quiz_posts.delete_daily_channel(tx, guild_id)
            await send(interaction, Reply(say("quiz-daily-stopped")), private=True)
            return
        where = channel or interaction.channel
        if not isinstance(where, discord.TextChannel) or not (
            where.permissions_for(where.guild.me) >= _TO_POST
        ):
            raise RefusalError("quiz-daily-cannot-post")
        async with self.db.transaction() as tx:
            posting = DailyChannel(guild_id, where.id, say.locale, due_at=now())
            await quiz_posts.save_daily_channel(tx, posting)
        await send(interaction, Reply(say("quiz-daily-set", channel=where.mention)), private=True)
        self.clock.wake_at(Mode.DAILY, posting.due_at)

    @control("answer")
    async def answer(
        self, interaction: Interaction, question_id: int, step: int, place: int
    ) -> None:
        user, reader = interaction.user, await reader_for(interaction)
        tap = answers.Tap(question_id, step, place, user.id, user.display_name)
        try:
            asked = await answers.answer(self.db, tap, now())
        except answers.AlreadyAnsweredError as refusal:
            if refusal.asked.round.mode.shared:
                raise
            # If the last edit never arrived, these dead buttons are all that the owner has.
            resume = button(reader.say("quiz-resume"), "quiz-resume", question_id)
            reply = Reply(reader.say.refusal(refusal), controls=[resume])
            await send(interaction, reply, private=True)
            return
        if asked.round.mode is Mode.RACE:
            given = text.choice_label(reader.say, asked.question, asked.question.choices[place])
            await send(interaction, Reply(reader.say("quiz-locked-in", given=given)), private=True)
        elif asked.round.mode is Mode.DAILY:
            await self.explain(interaction, question_id)
        else:
            await edit(interaction, await self._solo_reply(asked, reader, user.id))

    @control("quiz-explain")
    async def explain(self, interaction: Interaction, question_id: int) -> None:
        review = await answers.review(self.db, question_id, interaction.user.id)
        reply = await messages.reviewed(review, await reader_for(interaction))
        await send(interaction, reply, private=True)

    @control("quiz-next")
    async def next(self, interaction: Interaction, question_id: int) -> None:
        latest = await rounds.current(self.db, question_id, interaction.user.id)
        asked = await rounds.advance(self.db, latest, now())
        if latest.round.mode is Mode.RACE:
            if asked is None:
                raise RefusalError("quiz-moved-on")
            await self._ask(interaction, asked, await self._reader_of_message(interaction, asked))
            return
        asked = asked or await rounds.current(self.db, question_id, interaction.user.id)
        reader = await reader_for(interaction)
        if message := interaction.message:
            await remember(self.db, message.id, message.channel.id, asked, reader)
        await edit(interaction, await self._solo_reply(asked, reader, interaction.user.id))

    @control("quiz-resume")
    async def resume(self, interaction: Interaction, question_id: int) -> None:
        asked = await rounds.current(self.db, question_id, interaction.user.id)
        reader = await reader_for(interaction)
        reply = await self._solo_reply(asked, reader, interaction.user.id)
        await self._post(interaction, reply, asked, reader)

    @control("quiz-reveal")
    async def reveal(self, interaction: Interaction, question_id: int) -> None:
        asked = await answers.reveal(self.db, question_id, interaction.user.id, now())
        reader = await self._reader_of_message(interaction, asked)
        await edit(interaction, await messages.revealed(self.db, asked, reader))
        if message := interaction.message:
            async with self.db.transaction() as tx:
                await quiz_posts.mark_revealed(tx, message.id)

    @control("quiz-again")
    async def again(
        self, interaction: Interaction, mode: Mode, topic: Topic, level: Level, length: int
    ) -> None:
        await self._begin(interaction, mode, topic, level, max(1, min(length, LONGEST_ROUND)))

    async def _begin(
        self, interaction: Interaction, mode: Mode, topic: Topic, level: Level, length: int
    ) -> None:
        reader = await reader_for(interaction)
        # Someone who installed the app for themselves can call it in a server that we are not in.
        guild = interaction.client.get_guild(interaction.guild_id or 0)
        if guild is None and mode.shared:
            raise RefusalError("needs-server")
        if guild and mode is Mode.DAILY:
            asked = await daily.todays(self.db, guild.id, now())
        else:
            guild_id = guild.id if guild else None
            new = Round(mode, topic, level, length, interaction.user.id, guild_id, reader.choice)
            asked = await rounds.start(self.db, new, now())
        reply = await messages.asking(asked, reader)
        if topic is not asked.round.topic:
            note = reader.say("quiz-daily-is-fu")
            reply = replace(reply, content=f"{reply.content}\n-# {note}")
        await self._post(interaction, reply, asked, reader)

    async def _ask(self, interaction: Interaction, asked: Asked, reader: Reader) -> None:
        await self._post(interaction, await messages.asking(asked, reader), asked, reader)

    async def _post(
        self, interaction: Interaction, reply: Reply, asked: Asked, reader: Reader
    ) -> None:
        if asked.closes_at:
            self.clock.wake_at(asked.round.mode, asked.closes_at)
        sent = await interaction.response.send_message(**reply.to_send())
        if sent.message_id and interaction.channel_id:
            await remember(self.db, sent.message_id, interaction.channel_id, asked, reader)

    async def _solo_reply(self, asked: Asked, reader: Reader, user_id: int) -> Reply:
        if not asked.closed:
            return await messages.asking(asked, reader)
        return await messages.reviewed(await answers.review(self.db, asked.id, user_id), reader)

    async def _reader_of_message(self, interaction: Interaction, asked: Asked) -> Reader:
        """A race keeps the language that it began in, whoever presses its buttons."""
        async with self.db.reading() as tx:
            post = interaction.message and await quiz_posts.post(tx, interaction.message.id)
        return reader_of(post, asked) if post else await reader_for(interaction)
