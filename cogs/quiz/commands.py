"""`/quiz` and its buttons."""

from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.errors import RefusalError
from bot.quiz.model import (
    LONGEST_ROUND,
    USUAL_LENGTH,
    AlreadyAnsweredError,
    Asked,
    Mode,
    Round,
    Tap,
)
from bot.quiz.puzzles.model import USUAL_PUZZLES, PuzzleKind
from bot.quiz.questions.skills import DEFAULT_LEVEL, SKILLS, Difficulty, Skill, Topic, topic_for
from bot.quiz.service import Quizzes
from bot.riichi.rules import PRESETS
from bot.text import quiz as text
from cogs.common import (
    Audience,
    Interaction,
    Reply,
    anywhere,
    audience_for,
    button,
    choices,
    command,
    control,
    edit,
    preset_choices,
    require_posting,
    send,
)
from cogs.common.alarm import now
from cogs.common.controls import known
from cogs.common.invite import lacks_bot
from cogs.common.limits import MOST_SUGGESTIONS
from cogs.quiz import messages, own_hands
from cogs.quiz.posting import QuizPoster, audience_of
from cogs.quiz.puzzles import PuzzleCog

_OWN_HANDS = "hands"
_LONGEST_SKILL = 100


class QuizCog(commands.Cog):
    def __init__(self, quizzes: Quizzes, poster: QuizPoster, puzzler: PuzzleCog) -> None:
        self._quizzes = quizzes
        self._poster = poster
        self._puzzler = puzzler

    @app_commands.choices(
        kind=choices("quiz-kind", [*Topic, *PuzzleKind]),
        level=choices("quiz-level", Difficulty),
        mode=choices("quiz-mode", [*Mode, _OWN_HANDS]),
        rules=preset_choices(),
    )
    @anywhere
    @command("quiz-command")
    async def quiz(
        self,
        interaction: Interaction,
        kind: str | None = None,
        level: str | None = None,
        count: app_commands.Range[int, 1, LONGEST_ROUND] | None = None,
        mode: str = Mode.SOLO,
        skill: app_commands.Range[str, 1, _LONGEST_SKILL] | None = None,
        rules: str = "",
    ) -> None:
        if kind and kind in [*PuzzleKind]:
            if mode != Mode.SOLO or skill:
                raise RefusalError("puzzle-solo-only")
            settings = Difficulty(level or DEFAULT_LEVEL), count or USUAL_PUZZLES, rules
            await self._puzzler.begin(interaction, PuzzleKind(kind), *settings)
            return
        drilled = text.read_skill((await audience_for(interaction)).say, skill) if skill else None
        topic = topic_for(drilled, Topic(kind) if kind else None)
        if mode == _OWN_HANDS:
            await self.ask_for_hands(interaction, topic, rules)
            return
        how = Mode(mode)
        hardness = Difficulty(
            level or (Difficulty.BEGINNER if how is Mode.STEPS else DEFAULT_LEVEL)
        )
        length = count or USUAL_LENGTH[how]
        await self.begin(interaction, how, topic, hardness, length, rules, drilled or "")

    @quiz.autocomplete("skill")
    async def suggest_skills(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        say = (await audience_for(interaction)).say
        of_kind = SKILLS.get(interaction.namespace.kind, ())
        skills = sorted(
            text.matching_skills(typed[:_LONGEST_SKILL]), key=lambda s: s not in of_kind
        )
        return [
            app_commands.Choice(name=text.skill_label(say, skill), value=skill.value)
            for skill in skills[:MOST_SUGGESTIONS]
        ]

    @control("quiz-again")
    async def begin(
        self,
        interaction: Interaction,
        mode: Mode,
        topic: Topic,
        level: Difficulty,
        length: int,
        preset: str = "",
        skill: str = "",
    ) -> None:
        drilled = Skill(known(skill, list(Skill))) if skill else None
        audience = await audience_for(interaction)
        guild_id = await _server_for(interaction, mode)
        if guild_id and mode is Mode.DAILY:
            asked = await self._quizzes.todays(guild_id, now())
            reply = await messages.asking(asked, audience)
            if topic is not asked.round.topic or preset or skill:
                note = audience.say("quiz-daily-is-fu")
                reply = replace(reply, content=f"{reply.content}\n-# {note}")
            await self._post(interaction, reply, asked, audience)
            return
        choice = audience.choice_or(preset and known(preset, PRESETS))
        topic, length = topic_for(drilled, topic), max(1, min(length, LONGEST_ROUND))
        new = Round(mode, topic, level, length, interaction.user.id, guild_id, choice, drilled)
        await self._ask(interaction, await self._quizzes.start(new, now()), audience)

    @control("quiz-hands")
    async def ask_for_hands(self, interaction: Interaction, topic: Topic, preset: str) -> None:
        await _server_for(interaction, Mode.RACE)
        say = (await audience_for(interaction)).say
        await interaction.response.send_modal(
            own_hands.form(say, topic, preset, interaction.message)
        )

    @control("quiz-hands-set")
    async def race_own_hands(self, interaction: Interaction, topic: Topic, preset: str) -> None:
        audience, typed = await audience_for(interaction), own_hands.typed_in(interaction)
        choice = audience.choice_or(preset and known(preset, PRESETS))
        try:
            guild_id = await _server_for(interaction, Mode.RACE)
            is_in_play = partial(interaction.client.games.is_in_play, interaction.user.id)
            hands = await self._quizzes.read_own_hands(
                typed, topic, choice.rules, now(), is_in_play
            )
        except RefusalError as refusal:
            reply = own_hands.handed_back(audience.say, refusal, typed, topic, preset)
            await send(interaction, reply, private=True)
            return
        teacher = interaction.user.id
        new = Round(
            Mode.RACE, topic, DEFAULT_LEVEL, len(hands), teacher, guild_id, choice, hands=hands
        )
        await self._ask(interaction, await self._quizzes.start(new, now()), audience)

    @control("answer")
    async def answer(
        self, interaction: Interaction, question_id: int, step: int, place: int
    ) -> None:
        user, audience = interaction.user, await audience_for(interaction)
        tap = Tap(question_id, step, place, user.id, user.display_name)
        try:
            asked = await self._quizzes.answer(tap, now())
        except AlreadyAnsweredError as refusal:
            if refusal.asked.round.mode.shared:
                raise
            # If the last edit never arrived, these dead buttons are all that the owner has.
            resume = button(audience.say("quiz-resume"), "quiz-resume", question_id)
            reply = Reply(audience.say.refusal(refusal), controls=[resume])
            await send(interaction, reply, private=True)
            return
        if asked.round.mode is Mode.RACE:
            given = text.choice_label(audience.say, asked.question, asked.question.choices[place])
            await send(
                interaction, Reply(audience.say("quiz-locked-in", given=given)), private=True
            )
        elif asked.round.mode is Mode.DAILY:
            await self.explain(interaction, question_id)
        else:
            await edit(interaction, await self._solo_reply(asked, audience, user.id))

    @control("quiz-explain")
    async def explain(self, interaction: Interaction, question_id: int) -> None:
        feedback = await self._quizzes.feedback(question_id, interaction.user.id)
        reply = await messages.with_feedback(feedback, await audience_for(interaction))
        await send(interaction, reply, private=True)

    @control("quiz-next")
    async def next(self, interaction: Interaction, question_id: int) -> None:
        latest = await self._quizzes.current(question_id, interaction.user.id)
        asked = await self._quizzes.advance(latest, now())
        if latest.round.mode is Mode.RACE:
            if asked is None:
                raise RefusalError("quiz-moved-on")
            await self._ask(interaction, asked, await self._audience_of_message(interaction))
            return
        asked = asked or await self._quizzes.current(question_id, interaction.user.id)
        audience = await audience_for(interaction)
        if message := interaction.message:
            await self._poster.remember(message.id, message.channel.id, asked, audience)
        await edit(interaction, await self._solo_reply(asked, audience, interaction.user.id))

    @control("quiz-resume")
    async def resume(self, interaction: Interaction, question_id: int) -> None:
        asked = await self._quizzes.current(question_id, interaction.user.id)
        audience = await audience_for(interaction)
        reply = await self._solo_reply(asked, audience, interaction.user.id)
        await self._post(interaction, reply, asked, audience)

    @control("quiz-reveal")
    async def reveal(self, interaction: Interaction, question_id: int) -> None:
        asked = await self._quizzes.reveal(question_id, interaction.user.id, now())
        audience = await self._audience_of_message(interaction)
        outcome = await self._quizzes.outcome(asked)
        await edit(interaction, await messages.revealed(asked, outcome, audience))
        if message := interaction.message:
            await self._quizzes.note_revealed(message.id)

    async def _ask(self, interaction: Interaction, asked: Asked, audience: Audience) -> None:
        await self._post(interaction, await messages.asking(asked, audience), asked, audience)

    async def _post(
        self, interaction: Interaction, reply: Reply, asked: Asked, audience: Audience
    ) -> None:
        if asked.closes_at:
            self._poster.wake_at(asked.round.mode, asked.closes_at)
        sent = await interaction.response.send_message(**reply.to_send(interaction.client.mentions))
        if sent.message_id and interaction.channel_id:
            await self._poster.remember(sent.message_id, interaction.channel_id, asked, audience)

    async def _solo_reply(self, asked: Asked, audience: Audience, user_id: int) -> Reply:
        if not asked.closed:
            return await messages.asking(asked, audience)
        return await messages.with_feedback(
            await self._quizzes.feedback(asked.id, user_id), audience
        )

    async def _audience_of_message(self, interaction: Interaction) -> Audience:
        """A race keeps the language that it began in, whoever presses its buttons."""
        shown = interaction.message and await self._quizzes.shown_in(interaction.message.id)
        return audience_of(*shown) if shown else await audience_for(interaction)


async def _server_for(interaction: Interaction, mode: Mode) -> int | None:
    """Where a round is played. A shared one needs a channel in which the bot can reveal answers."""
    if mode.shared:
        await require_posting(interaction)
    # Someone who installed the app for themselves can call it in a server that we are not in.
    return None if lacks_bot(interaction) else interaction.guild_id
