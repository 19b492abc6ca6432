"""Dealing and marking puzzles, and holding votes on a position."""

from dataclasses import replace
from random import Random

from bot import worker
from bot.errors import RefusalError
from bot.quiz.model import DAY
from bot.quiz.puzzles import store
from bot.quiz.puzzles.mistakes import Mistakes, ReviewedGames
from bot.quiz.puzzles.model import Origin, Posed, PuzzleKind, PuzzleRound, Tally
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
    def __init__(self, db: Database, games: ReviewedGames) -> None:
        self._db = db
        self._mistakes = Mistakes(db, games)

    async def start(self, new: PuzzleRound, now: float) -> Posed:
        if (first := await self._pose(new, (), now)) is None:
            raise RefusalError("puzzle-no-mistakes")
        async with self._db.transaction() as tx:
            return await store.add(tx, first, now)

    async def answer(self, puzzle_id: int, user_id: int, code: str, now: float) -> Posed:
        """The first answer stands."""
        async with self._db.transaction() as tx:
            posed = await store.load(tx, puzzle_id, user_id)
            if posed.given:
                return posed
            given = _offered(posed.puzzle, code)
            await store.save_answer(tx, puzzle_id, given)
            posed = replace(posed, given=given)
            if posed.origins:
                origin = posed.origins[-1]
                await store.note_retried(tx, user_id, origin, now, is_settled=posed.is_right)
        return posed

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
        new = await self._pose(last.round, last.origins, now)
        async with self._db.transaction() as tx:
            await store.load(tx, last.id, last.round.user_id)  # They may have been erased since.
            if dealt := await store.after(tx, last.id):
                return dealt
            if new is None:
                await store.end_round_at(tx, last.id)
                return await store.load(tx, last.id, last.round.user_id)
            new = replace(new, number=last.number + 1, right_before=last.right_so_far)
            return await store.add(tx, new, now, last.id)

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

    async def _pose(self, its: PuzzleRound, asked: tuple[Origin, ...], now: float) -> Posed | None:
        """None if no mistake is left, and a round of them is no longer than they last."""
        if its.kind is not PuzzleKind.MISTAKES:
            return Posed(its, await _deal(its))
        due = await self._mistakes.due(its.user_id, asked)
        if (found := await self._mistakes.first_clear(its.user_id, due, now)) is None:
            return None
        origin, puzzle = found
        length = min(its.length, len(asked) + len(due) - due.index(origin))
        return Posed(its._replace(length=length), puzzle, origins=(*asked, origin))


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
