"""Which of a person's own mistakes to ask next."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot import worker
from bot.quiz.puzzles import store
from bot.quiz.puzzles.model import Origin
from bot.riichi.puzzles.puzzle import Puzzle, mistake_at
from bot.riichi.review import PlayedHand
from bot.store import Database

_LATEST = 1000


class ReviewedGames(Protocol):
    async def mistakes(self, user_id: int, limit: int) -> Sequence[tuple[int, int, int, int]]:
        """The game, hand, step and loss of each, newest game first."""

    async def played(self, user_id: int, game_id: int, hand: int) -> PlayedHand: ...


@dataclass(frozen=True)
class Mistakes:
    _db: Database
    _games: ReviewedGames

    async def due(self, user_id: int, asked: Container[Origin] = ()) -> list[Origin]:
        """Those that were missed again come before new ones, which never stop coming."""
        made = [Origin(*each[:3]) for each in await self._games.mistakes(user_id, _LATEST)]
        async with self._db.reading() as tx:
            retried = await store.retried(tx, user_id)
        every = dict.fromkeys([*retried, *made])
        return [each for each in every if not retried.get(each) and each not in asked]

    async def first_clear(
        self, user_id: int, due: Sequence[Origin], now: float
    ) -> tuple[Origin, Puzzle] | None:
        """Any before it are too close to ask, and are settled."""
        for origin in due:
            hand = await self._games.played(user_id, origin.game_id, origin.hand)
            if puzzle := await worker.PUZZLES.run(user_id, mistake_at, hand, origin.step):
                return origin, puzzle
            async with self._db.transaction() as tx:
                await store.note_retried(tx, user_id, origin, now, is_settled=True)
        return None
