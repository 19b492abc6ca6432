"""Remembering where each person is in the course."""

from bot.learn import store
from bot.learn.course import LESSONS, STAGES, Bookmark, Stage, stages_of
from bot.store import Database


class Lessons:
    """Each method returns the lessons that the person has finished."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def resume(self, user_id: int) -> tuple[Stage, frozenset[str]]:
        """Also their next exercise, or else the start of their first unfinished lesson."""
        async with self._db.reading() as tx:
            exercise, finished = await store.bookmark(tx, user_id)
        unfinished = [lesson for lesson in LESSONS if lesson not in finished] or list(LESSONS)
        return STAGES.get(exercise) or stages_of(unfinished[0])[0], finished

    async def note_opened(self, user_id: int, stage: Stage) -> frozenset[str]:
        return await self._save(user_id, stage, set())

    async def note_solved(self, user_id: int, stage: Stage) -> frozenset[str]:
        done = {stage.lesson} if stage.ends_lesson else set()
        return await self._save(user_id, stage.following, done)

    async def _save(self, user_id: int, stage: Stage | None, done: set[str]) -> frozenset[str]:
        async with self._db.transaction() as tx:
            finished = (await store.bookmark(tx, user_id)).finished | done
            await store.save(tx, user_id, Bookmark(stage.exercise.id if stage else "", finished))
        return finished
