"""/learn and its buttons, and the button that explains the table."""

from discord import app_commands
from discord.ext import commands

from bot.learn.course import LESSONS, STAGES, Stage, stages_of
from bot.learn.deals import is_right
from bot.learn.service import Lessons
from bot.render.teaching import legend_picture
from bot.text.legend import legend
from cogs.common import (
    Interaction,
    Picture,
    Reply,
    anywhere,
    audience_for,
    choices,
    command,
    control,
    edit,
    selected,
    send,
)
from cogs.common.controls import known
from cogs.common.emojis import TileEmojis
from cogs.learn.screens import LessonScreen, answers_to


class LearnCog(commands.Cog):
    def __init__(self, lessons: Lessons, emojis: TileEmojis) -> None:
        self._lessons = lessons
        self._emojis = emojis

    @anywhere
    @app_commands.choices(lesson=choices("lesson", LESSONS))
    @command("learn-command")
    async def learn(self, interaction: Interaction, lesson: str | None = None) -> None:
        await self.begin(interaction, lesson or "")

    @control("learn")
    async def begin(self, interaction: Interaction, lesson: str) -> None:
        if lesson:
            stage = _first_stage(lesson)
            finished = await self._lessons.note_opened(interaction.user.id, stage)
        else:
            stage, finished = await self._lessons.resume(interaction.user.id)
        screen = await self._screen(interaction, finished)
        # In the bot's own DM it is private already, and stays when Discord is closed.
        private = not interaction.context.dm_channel
        await self._emojis.sending(lambda: send(interaction, screen.asking(stage), private=private))

    @control("learn-lesson")
    async def choose_lesson(self, interaction: Interaction) -> None:
        await self._open(interaction, _first_stage("".join(selected(interaction))))

    @control("learn-open")
    async def open_exercise(self, interaction: Interaction, exercise: str) -> None:
        await self._open(interaction, STAGES[known(exercise, STAGES)])

    @control("learn-answer")
    async def answer(self, interaction: Interaction, exercise: str, answer: str) -> None:
        stage, user_id = STAGES[known(exercise, STAGES)], interaction.user.id
        if is_right(stage.exercise, known(answer, answers_to(stage))):
            finished, show = await self._lessons.note_solved(user_id, stage), LessonScreen.solved
        else:
            (_, finished), show = await self._lessons.resume(user_id), LessonScreen.missed
        screen = await self._screen(interaction, finished)
        await self._emojis.sending(lambda: edit(interaction, show(screen, stage, answer)))

    @control("legend")
    async def explain_table(self, interaction: Interaction) -> None:
        audience, picture = await audience_for(interaction), None
        if audience.pictures:
            picture = Picture(legend_picture(index=audience.tile_index), audience.say("legend-alt"))
        reply = Reply(legend(audience.say, pictures=audience.pictures), picture)
        await send(interaction, reply, private=True)

    async def _open(self, interaction: Interaction, stage: Stage) -> None:
        finished = await self._lessons.note_opened(interaction.user.id, stage)
        screen = await self._screen(interaction, finished)
        await self._emojis.sending(lambda: edit(interaction, screen.asking(stage)))

    async def _screen(self, interaction: Interaction, finished: frozenset[str]) -> LessonScreen:
        return LessonScreen(await audience_for(interaction), self._emojis, finished)


def _first_stage(lesson: str) -> Stage:
    return stages_of(known(lesson, LESSONS))[0]
