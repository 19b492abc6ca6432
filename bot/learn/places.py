"""Remembering where each person is in the course."""

from bot.learn import store as lessons
from bot.learn.course import LESSONS, STAGES, Stage, stages_of
from bot.learn.store import Bookmark
from bot.store import Database


async def resume(db: Database, user_id: int) -> tuple[Stage, frozenset[str]]:
    """Their next exercise, or else their first unfinished lesson; and the lessons they finished."""
    async with db.reading() as tx:
        exercise, finished = await lessons.bookmark(tx, user_id)
    unfinished = [lesson for lesson in LESSONS if lesson not in finished] or list(LESSONS)
    return STAGES.get(exercise) or stages_of(unfinished[0])[0], finished


async def note_opened(db: Database, user_id: int, stage: Stage) -> frozenset[str]:
    return await _save(db, user_id, stage, set())


async def note_solved(db: Database, user_id: int, stage: Stage) -> frozenset[str]:
    return await _save(db, user_id, stage.following, {stage.lesson} if stage.ends_lesson else set())


async def _save(db: Database, user_id: int, stage: Stage | None, done: set[str]) -> frozenset[str]:
    async with db.transaction() as tx:
        finished = (await lessons.bookmark(tx, user_id)).finished | done
        await lessons.save(tx, user_id, Bookmark(stage.exercise.id if stage else "", finished))
    return finished
