"""Dealing and marking puzzles, and holding votes on a position."""

from dataclasses import replace
from random import Random

from bot import worker
from bot.errors import RefusalError
from bot.quiz.model import DAY
from bot.quiz.puzzles import store
from bot.quiz.puzzles.model import Posed, PuzzleKind, PuzzleRound, Tally
from bot.quiz.questions.skills import Difficulty
from bot.riichi.game.actions import Action
from bot.riichi.puzzles.finding import Hardness, Wanted, find
from bot.riichi.puzzles.puzzle import Puzzle
from bot.store import Database

_DAYS_KEPT = 30
_HARDNESS = {
    Difficulty.BEGINNER: Hardness.PLAIN,
    Difficulty.INTERMEDIATE: Hardness.ANY,
    Difficulty.ADVANCED: Hardness.SUBTLE,
    Difficulty.EXPERT: Hardness.SUBTLE,
}


class Puzzles:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def start(self, new: PuzzleRound, now: float) -> Posed:
        first = Posed(new, await _deal(new))
        async with self._db.transaction() as tx:
            return await store.add(tx, first, now)

    async def answer(self, puzzle_id: int, user_id: int, code: str) -> Posed:
        """The first answer stands."""
        async with self._db.transaction() as tx:
            posed = await store.load(tx, puzzle_id, user_id)
            if posed.given:
                return posed
            given = _offered(posed.puzzle, code)
            await store.save_answer(tx, puzzle_id, given)
        return replace(posed, given=given)

    async def answered(self, puzzle_id: int, user_id: int) -> Posed:
        async with self._db.reading() as tx:
            posed = await store.load(tx, puzzle_id, user_id)
        if not posed.given:
            raise RefusalError("quiz-answer-first")
        return posed

    async def advance(self, last: Posed, now: float) -> Posed:
        """The puzzle after an answered one, the same however often it is asked for."""
        if last.is_last:
            return last
        new = Posed(last.round, await _deal(last.round), last.number + 1, last.right_so_far)
        async with self._db.transaction() as tx:
            await store.load(tx, last.id, last.round.user_id)  # They may have been erased since.
            return await store.after(tx, last.id) or await store.add(tx, new, now, last.id)

    async def open_poll(self, guild_id: int, puzzle: Puzzle, now: float) -> int:
        async with self._db.transaction() as tx:
            return await store.add_poll(tx, guild_id, puzzle, now)

    async def vote(self, poll_id: int, guild_id: int | None, user_id: int, code: str) -> None:
        async with self._db.transaction() as tx:
            given = _offered(await store.poll(tx, poll_id, guild_id), code)
            await store.add_vote(tx, poll_id, user_id, given)

    async def tally(self, poll_id: int, guild_id: int | None, user_id: int) -> Tally:
        """Only for those who have voted."""
        async with self._db.reading() as tx:
            puzzle = await store.poll(tx, poll_id, guild_id)
            if (own := await store.vote_of(tx, poll_id, user_id)) is None:
                raise RefusalError("poll-vote-first")
            return Tally(poll_id, puzzle, own, await store.votes(tx, poll_id))

    async def delete_old(self, now: float) -> None:
        async with self._db.in_turns() as tx:
            await store.delete_old(tx, before=now - _DAYS_KEPT * DAY)


async def _deal(its: PuzzleRound) -> Puzzle:
    wanted = Wanted(its.choice.rules, its.kind is PuzzleKind.DEFENCE, _HARDNESS[its.level])
    if (puzzle := await worker.PUZZLES.run(its.user_id, find, wanted, Random())) is None:
        raise RefusalError("puzzle-none-found")
    return puzzle


def _offered(puzzle: Puzzle, code: str) -> Action:
    for action in puzzle.offered:
        if action.code == code:
            return action
    raise RefusalError("control-unknown")
