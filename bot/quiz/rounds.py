"""Starting a round, and putting its questions."""

import asyncio
import re
from random import Random

from bot.errors import RefusalError
from bot.quiz.questions.asking import deal_question, question_on
from bot.quiz.questions.question import Question
from bot.quiz.questions.rounds import LONGEST_ROUND, Mode
from bot.quiz.questions.skills import Topic, require_arising
from bot.quiz.store import records as quiz_records
from bot.quiz.store import rounds as quiz
from bot.quiz.store.rounds import Asked, Round
from bot.reading.hands import read_hand, write_hand
from bot.riichi.rules import Rules
from bot.store import Database
from bot.store.database import Tx

RACE_SECONDS = 60
_LIST_MARK = re.compile(r"^\s*(?:\d{1,2}[.)]\s|\d{1,2}[．、）]|[-*•]\s)")


class LineError(RefusalError):
    """One line of someone's own hands cannot be asked, for the reason that is its `cause`."""

    def __init__(self, number: int, cause: RefusalError) -> None:
        super().__init__("quiz-hands-line", number=number)
        self.cause = cause


async def load(tx: Tx, question_id: int) -> Asked:
    if (asked := await quiz.question(tx, question_id)) is None:
        raise RefusalError("quiz-gone")
    return asked


def require_owner(asked: Asked, user_id: int) -> None:
    if asked.round.owner_id != user_id:
        raise RefusalError("quiz-not-yours")


async def start(db: Database, new: Round, now: float) -> Asked:
    require_arising(new.skill, new.choice.rules)
    question = await make_question(db, new, 1)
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
    question = await make_question(db, latest.round, latest.number + 1)
    async with db.transaction() as tx:
        still = await quiz.latest_question(tx, latest.round.id)
        if still is None or still.id != latest.id:
            return None
        return await _put(tx, latest.round, latest.number + 1, question, now)


async def make_question(db: Database, its: Round, number: int) -> Question:
    """Suited to the round's owner, unless a whole channel is to answer it."""
    rules = its.choice.rules
    if its.hands:
        return question_on(Random(), its.topic, read_hand(its.hands[number - 1], rules), rules)
    asking = Random(), its.topic, its.level, rules, its.skill
    if its.owner_id is None or its.mode.shared:
        return await asyncio.to_thread(deal_question, *asking)
    async with db.reading() as tx:
        learner = await quiz_records.learner(tx, its.owner_id)
    return await asyncio.to_thread(learner.next_question, *asking)


async def read_own_hands(
    db: Database, typed: str, topic: Topic, rules: Rules, now: float
) -> tuple[str, ...]:
    """One hand a line, in canonical notation. Raises `LineError` for the first that won't do."""
    lines = [(number, line) for number, line in enumerate(typed.splitlines(), 1) if line.strip()]
    if not 0 < len(lines) <= LONGEST_ROUND:
        raise RefusalError("quiz-hands-count", most=LONGEST_ROUND, count=len(lines))
    hands = []
    for number, line in lines:
        try:
            hand = read_hand(_LIST_MARK.sub("", line), rules)
            # Revealing it would answer that question, as scoring it would.
            async with db.reading() as tx:
                if await quiz.open_questions_on(tx, hand, now):
                    raise RefusalError("quiz-hand-is-open")
            question_on(Random(), topic, hand, rules)
        except RefusalError as cause:
            raise LineError(number, cause) from cause
        hands.append(write_hand(hand))
    return tuple(hands)


async def _put(tx: Tx, its_round: Round, number: int, question: Question, now: float) -> Asked:
    closes_at = now + RACE_SECONDS if its_round.mode is Mode.RACE else None
    return await quiz.add_question(tx, Asked(its_round, number, question, now, closes_at))
