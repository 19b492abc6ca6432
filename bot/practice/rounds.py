"""Starting a round, and putting its questions."""

import asyncio
from random import Random

from bot.errors import RefusalError
from bot.riichi.quiz.learner import Learner
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.rounds import Mode
from bot.store import Database, quiz, quiz_records
from bot.store.database import Tx
from bot.store.quiz import Asked, Round

RACE_SECONDS = 60


async def load(tx: Tx, question_id: int) -> Asked:
    if (asked := await quiz.question(tx, question_id)) is None:
        raise RefusalError("quiz-gone")
    return asked


def require_owner(asked: Asked, user_id: int) -> None:
    if asked.round.owner_id != user_id:
        raise RefusalError("quiz-not-yours")


async def start(db: Database, new: Round, now: float) -> Asked:
    question = await make_question(db, new)
    async with db.transaction() as tx:
        return await _put(tx, await quiz.add_round(tx, new), 1, question, now)


async def current(db: Database, question_id: int, user_id: int) -> Asked:
    """Where the round that holds this question now stands, for someone who may move it on."""
    async with db.reading() as tx:
        asked = await load(tx, question_id)
        latest = await quiz.latest_question(tx, asked.round.id) or asked
        if latest.round.mode is not Mode.RACE:
            require_owner(latest, user_id)
        elif latest.round.owner_id != user_id:
            answers = await quiz.answers_so_far(tx, latest)
            if all(answer.user_id != user_id for answer in answers):
                raise RefusalError("quiz-not-racing")
    return latest


async def advance(db: Database, latest: Asked, now: float) -> Asked | None:
    """Put the next question. None if this one is open or the last, or another tap came first."""
    if not latest.closed or latest.is_last:
        return None
    question = await make_question(db, latest.round)
    async with db.transaction() as tx:
        still = await quiz.latest_question(tx, latest.round.id)
        if still is None or still.id != latest.id:
            return None
        return await _put(tx, latest.round, latest.number + 1, question, now)


async def make_question(db: Database, its_round: Round) -> Question:
    """Suited to the round's owner, unless a whole channel is to answer it."""
    learner = Learner.anyone()
    if its_round.owner_id is not None and not its_round.mode.shared:
        async with db.reading() as tx:
            learner = await quiz_records.learner(tx, its_round.owner_id)
    return await asyncio.to_thread(
        learner.next_question, Random(), its_round.topic, its_round.level, its_round.choice.rules
    )


async def _put(tx: Tx, its_round: Round, number: int, question: Question, now: float) -> Asked:
    closes_at = now + RACE_SECONDS if its_round.mode is Mode.RACE else None
    return await quiz.add_question(tx, Asked(its_round, number, question, now, closes_at))
