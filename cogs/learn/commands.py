"""/learn and its buttons, and the button that explains the table."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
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
    control,
    edit,
    localised,
    selected,
    send,
)
from cogs.common.emojis import tile_emojis
from cogs.common.tree import answering_refusals
from cogs.learn.screens import LessonScreen, answers_to


class LearnCog(commands.Cog):
    def __init__(self, lessons: Lessons) -> None:
        self._lessons = lessons

    @anywhere
    @app_commands.command(description=localised("learn-command"))
    @app_commands.describe(lesson=localised("learn-command-lesson"))
    @app_commands.choices(lesson=choices("lesson", LESSONS))
    @answering_refusals
    async def learn(self, interaction: Interaction, lesson: str | None = None) -> None:
        if lesson:
            stage = _first_stage(lesson)
            finished = await self._lessons.note_opened(interaction.user.id, stage)
        else:
            stage, finished = await self._lessons.resume(interaction.user.id)
        screen = await _screen(interaction, finished)
        # In the bot's own DM it is private already, and stays when Discord is closed.
        private = not interaction.context.dm_channel
        await tile_emojis(interaction.client).sending(
            lambda: send(interaction, screen.asking(stage), private=private)
        )

    @control("learn-lesson")
    async def choose_lesson(self, interaction: Interaction) -> None:
        await self._open(interaction, _first_stage("".join(selected(interaction))))

    @control("learn-open")
    async def open_exercise(self, interaction: Interaction, exercise: str) -> None:
        await self._open(interaction, _stage(exercise))

    @control("learn-answer")
    async def answer(self, interaction: Interaction, exercise: str, answer: str) -> None:
        stage, user_id = _stage(exercise), interaction.user.id
        if answer not in answers_to(stage):
            raise RefusalError("control-unknown")
        if is_right(stage.exercise, answer):
            finished = await self._lessons.note_solved(user_id, stage)
            await _show(interaction, finished, lambda screen: screen.solved(stage, answer))
        else:
            _, finished = await self._lessons.resume(user_id)
            await _show(interaction, finished, lambda screen: screen.missed(stage, answer))

    @control("legend")
    async def explain_table(self, interaction: Interaction) -> None:
        audience, picture = await audience_for(interaction), None
        if audience.pictures:
            picture = Picture(legend_picture(index=audience.tile_index), audience.say("legend-alt"))
        reply = Reply(legend(audience.say, pictures=audience.pictures), picture)
        await send(interaction, reply, private=True)

    async def _open(self, interaction: Interaction, stage: Stage) -> None:
        finished = await self._lessons.note_opened(interaction.user.id, stage)
        await _show(interaction, finished, lambda screen: screen.asking(stage))


async def _screen(interaction: Interaction, finished: frozenset[str]) -> LessonScreen:
    return LessonScreen(await audience_for(interaction), tile_emojis(interaction.client), finished)


async def _show(
    interaction: Interaction, finished: frozenset[str], build: Callable[[LessonScreen], Reply]
) -> None:
    screen = await _screen(interaction, finished)
    await screen.emojis.sending(lambda: edit(interaction, build(screen)))


def _stage(exercise: str) -> Stage:
    if exercise not in STAGES:
        raise RefusalError("control-unknown")
    return STAGES[exercise]


def _first_stage(lesson: str) -> Stage:
    if lesson not in LESSONS:
        raise RefusalError("control-unknown")
    return stages_of(lesson)[0]
