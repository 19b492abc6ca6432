"""Whether scoring a hand would give away the answer to a race or a daily quiz."""

from enum import Enum, auto

from bot.quiz.store import rounds as quiz
from bot.riichi.hand import Hand
from bot.store import Database


class Spoils(Enum):
    """For whom an answer about a hand would spoil a question."""

    NOBODY = auto()
    OTHERS = auto()
    """The asker has had their try, or set the hand, so they may be told in private."""
    ASKER = auto()


async def spoils(db: Database, hand: Hand, user_id: int, now: float) -> Spoils:
    """Any hand that shares thirteen tiles with an open question counts, however it was won.

    So does every server's question: Discord does not tell us which servers a person is in.
    """
    async with db.reading() as tx:
        questions = await quiz.open_questions_on(tx, hand, now)
        for asked in questions:
            is_theirs = asked.round.hands and asked.round.owner_id == user_id
            if not is_theirs and not await quiz.has_tried(tx, asked.id, user_id):
                return Spoils.ASKER
    return Spoils.OTHERS if questions else Spoils.NOBODY
