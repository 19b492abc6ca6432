"""Taking answers, closing questions, and what there is to say afterwards."""

import asyncio
import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.errors import RefusalError
from bot.quiz.questions.question import Question
from bot.quiz.questions.rounds import Answer, Mode, RoundAdvice, Streak, advice, missed_by_group
from bot.quiz.questions.skills import Skill
from bot.quiz.questions.steps import Step, steps_of
from bot.quiz.questions.wrong_answers import Miscount
from bot.quiz.rounds import load, require_owner
from bot.quiz.store import records as quiz_records
from bot.quiz.store import rounds as quiz
from bot.quiz.store.rounds import Asked
from bot.store import Database
from bot.store.database import Tx


class Tap(NamedTuple):
    """A press of an answer button. `step` counts the steps before it, `place` the buttons."""

    question_id: int
    step: int
    place: int
    user_id: int
    name: str


class AlreadyAnsweredError(RefusalError):
    def __init__(self, asked: Asked) -> None:
        super().__init__("quiz-already-answered")
        self.asked = asked


@dataclass(frozen=True)
class Feedback:
    """One person's view of a question whose answer they may see."""

    asked: Asked
    answer: Answer | None
    causes: list[tuple[Miscount, ...]]
    """The likeliest ways to their wrong answer."""
    own_answers: list[Answer]
    """Theirs in the round so far."""
    advice: RoundAdvice | None
    """At the end of the round."""
    streak: Streak | None


def steps_in(asked: Asked) -> list[Step]:
    return steps_of(asked.question) if asked.round.mode is Mode.STEPS else []


async def answer(db: Database, tap: Tap, now: float) -> Asked:
    """Record an answer to a question or to its next step, and return the question as it stands."""
    async with db.transaction() as tx:
        asked = await load(tx, tap.question_id)
        await _check_turn(tx, asked, tap, now)
        steps = steps_in(asked)
        choices = steps[tap.step].choices if tap.step < len(steps) else asked.question.choices
        if tap.place not in range(len(choices)):
            raise RefusalError("control-unknown")
        if tap.step < len(steps):
            asked = replace(asked, steps=(*asked.steps, steps[tap.step].choices[tap.place]))
            await quiz.save_steps(tx, asked)
            return asked

        given = asked.question.choices[tap.place]
        right = given in asked.question.answers
        made = Answer(tap.user_id, tap.name, given, right, now - asked.asked_at)
        await quiz.add_answer(tx, asked.id, made)
        # Until a race is revealed, a change in someone's /stats would give its answer away.
        if asked.round.mode is not Mode.RACE:
            await _learn(tx, asked, made)
        return asked if asked.round.mode.shared else await _close(tx, asked)


async def _check_turn(tx: Tx, asked: Asked, tap: Tap, now: float) -> None:
    if not asked.round.mode.shared:
        require_owner(asked, tap.user_id)
    if tap.step != len(asked.steps) or await quiz.has_tried(tx, asked.id, tap.user_id):
        raise AlreadyAnsweredError(asked)
    if _is_over(asked, now):
        raise RefusalError("quiz-too-late")


def _is_over(asked: Asked, now: float) -> bool:
    return asked.closed or (asked.closes_at is not None and now >= asked.closes_at)


async def _learn(tx: Tx, asked: Asked, made: Answer) -> None:
    steps: dict[Skill | None, bool] = {}
    for step, given in zip(steps_in(asked), asked.steps, strict=False):
        steps[step.skill] = steps.get(step.skill, True) and given == step.answer
    learner = await quiz_records.learner(tx, made.user_id)
    verdict = await asyncio.to_thread(learner.learn, asked.question, made.given, asked.id, steps)
    await quiz_records.save_learner(tx, made.user_id, learner)
    await quiz_records.add_marks(tx, made.user_id, asked.id, verdict.proved, right=True)
    for question_id, skills in verdict.missed.items():
        await quiz_records.add_marks(tx, made.user_id, question_id, skills, right=False)


async def _close(tx: Tx, asked: Asked) -> Asked:
    if not asked.closed:
        await quiz.close(tx, asked.id)
        if asked.round.mode is Mode.RACE:
            for made in await quiz.answers_to(tx, asked.id):
                await _learn(tx, asked, made)
    return replace(asked, closed=True)


async def reveal(db: Database, question_id: int, user_id: int, now: float) -> Asked:
    """Close a race's question: early for whoever began the race, and on time for anyone."""
    async with db.transaction() as tx:
        asked = await load(tx, question_id)
        is_host = asked.round.mode is Mode.RACE and asked.round.owner_id == user_id
        if not is_host and not _is_over(asked, now):
            raise RefusalError("quiz-not-host")
        return await _close(tx, asked)


async def close_overdue(db: Database, mode: Mode, now: float) -> float:
    """Close the questions whose time is up, and say when the next one's is."""
    async with db.reading() as tx:
        deadlines = await quiz.deadlines(tx, mode)
    for question_id, deadline in deadlines.items():
        if deadline <= now:
            async with db.transaction() as tx:
                if asked := await quiz.question(tx, question_id):
                    await _close(tx, asked)
    return min((deadline for deadline in deadlines.values() if deadline > now), default=math.inf)


async def feedback(db: Database, question_id: int, user_id: int) -> Feedback:
    """Refused while the question is open, except to someone who has had their daily try."""
    async with db.reading() as tx:
        asked = await load(tx, question_id)
        own = [each for each in await quiz.answers_so_far(tx, asked) if each.user_id == user_id]
        made = await quiz.answer_of(tx, asked.id, user_id)
        had_try = asked.round.mode is Mode.DAILY and await quiz.has_tried(tx, asked.id, user_id)
        if not asked.closed and not had_try:
            raise RefusalError("quiz-answer-first")
        learner = await quiz_records.learner(tx, user_id)
        missed = await quiz.missed_in(tx, asked.round.id, user_id) if asked.is_last else None
        streak = None
        if made and asked.day is not None:
            streak = await quiz_records.streak_on(tx, asked.round.guild_id, user_id, asked.day)
    causes = (
        learner.diagnose(asked.question, made.given, after_steps=bool(asked.steps)) if made else []
    )
    advised = await asyncio.to_thread(advice, learner, missed) if missed else None
    return Feedback(asked, made, causes, own, advised, streak)


async def group_report(db: Database, round_id: int) -> list[tuple[tuple[Skill, ...], int]]:
    """The skills that were missed in a race, and by how many people."""
    papers: dict[int, list[tuple[Question, str]]] = {}
    async with db.reading() as tx:
        for asked in await quiz.questions_in(tx, round_id):
            for made in await quiz.answers_to(tx, asked.id):
                papers.setdefault(made.user_id, []).append((asked.question, made.given))
    return await asyncio.to_thread(missed_by_group, papers.values())
