"""Taking an answer, and charging it to the skills that it shows."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.errors import RefusalError
from bot.quiz.model import AlreadyAnsweredError, Asked, Mode, Tap
from bot.quiz.questions.skills import Skill
from bot.quiz.standings import Answer
from bot.quiz.store import records, rounds
from bot.store import Tx

_Choice = TypeVar("_Choice")


async def take(tx: Tx, tap: Tap, now: float) -> Asked:
    asked = await rounds.load(tx, tap.question_id)
    if not asked.round.mode.shared:
        asked.require_owner(tap.user_id)
    if tap.step != len(asked.steps) or await rounds.has_tried(tx, asked.id, tap.user_id):
        raise AlreadyAnsweredError(asked)
    if asked.is_over(now):
        raise RefusalError("quiz-too-late")
    if tap.step < len(steps := asked.all_steps):
        asked = replace(asked, steps=(*asked.steps, _chosen(steps[tap.step].choices, tap)))
        await rounds.save_steps(tx, asked)
        return asked

    given = _chosen(asked.question.choices, tap)
    right = given in asked.question.answers
    made = Answer(tap.user_id, tap.name, given, right, now - asked.asked_at)
    await rounds.add_answer(tx, asked.id, made)
    # Until a race is revealed, a change in someone's /stats would give its answer away.
    if asked.round.mode is not Mode.RACE:
        await _learn(tx, asked, made)
    return asked if asked.round.mode.shared else await close(tx, asked)


def _chosen(choices: Sequence[_Choice], tap: Tap) -> _Choice:
    if tap.place not in range(len(choices)):
        raise RefusalError("control-unknown")
    return choices[tap.place]


async def _learn(tx: Tx, asked: Asked, made: Answer) -> None:
    steps: dict[Skill | None, bool] = {}
    for step, given in zip(asked.all_steps, asked.steps, strict=False):
        steps[step.skill] = steps.get(step.skill, True) and given == step.answer
    learner = await records.learner(tx, made.user_id)
    verdict = await asyncio.to_thread(learner.learn, asked.question, made.given, asked.id, steps)
    await records.save_learner(tx, made.user_id, learner)
    await records.add_marks(tx, made.user_id, asked.id, verdict.proved, right=True)
    for question_id, skills in verdict.missed.items():
        await records.add_marks(tx, made.user_id, question_id, skills, right=False)


async def close(tx: Tx, asked: Asked) -> Asked:
    if not asked.closed:
        await rounds.close(tx, asked.id)
        if asked.round.mode is Mode.RACE:
            for made in await rounds.answers_to(tx, asked.id):
                await _learn(tx, asked, made)
    return replace(asked, closed=True)
