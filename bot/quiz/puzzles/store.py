"""Puzzles that were put, polls and their votes."""

import json
from collections import Counter
from dataclasses import replace

from bot.errors import RefusalError
from bot.quiz.puzzles.model import Origin, Posed, PuzzleKind, PuzzleRound
from bot.quiz.questions.skills import Difficulty
from bot.quiz.store import codec
from bot.riichi.game.actions import Action
from bot.riichi.options import RuleChoice
from bot.riichi.puzzles.puzzle import Puzzle
from bot.store.database import Row, Tx


async def add(tx: Tx, new: Posed, now: float, follows: int | None = None) -> Posed:
    its = new.round
    puzzle_id = await tx.value(
        """INSERT INTO puzzles (user_id, kind, level, preset, changes, length, number,
            right_before, origins, follows, body, asked_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(its.user_id, its.kind, its.level, its.choice.preset, json.dumps(its.choice.changes)),
        *(its.length, new.number, new.right_before, json.dumps(new.origins), follows),
        *(codec.write(new.puzzle), now),
    )
    return replace(new, id=puzzle_id)


async def load(tx: Tx, puzzle_id: int, user_id: int) -> Posed:
    row = await tx.one("SELECT * FROM puzzles WHERE id = ?", puzzle_id)
    if row is None:
        raise RefusalError("quiz-gone")
    if row["user_id"] != user_id:
        raise RefusalError("quiz-not-yours")
    return _posed(row)


async def after(tx: Tx, puzzle_id: int) -> Posed | None:
    row = await tx.one("SELECT * FROM puzzles WHERE follows = ?", puzzle_id)
    return None if row is None else _posed(row)


def _posed(row: Row) -> Posed:
    kind, level = PuzzleKind(row["kind"]), Difficulty(row["level"])
    choice = RuleChoice(row["preset"], json.loads(row["changes"]))
    return Posed(
        PuzzleRound(row["user_id"], kind, level, choice, row["length"]),
        codec.read(Puzzle, row["body"]),
        row["number"],
        row["right_before"],
        tuple(Origin(*each) for each in json.loads(row["origins"])),
        row["given"] and Action.from_code(row["given"]),
        row["id"],
    )


async def save_answer(tx: Tx, puzzle_id: int, given: Action) -> None:
    await tx.run("UPDATE puzzles SET given = ? WHERE id = ?", given.code, puzzle_id)


async def end_round_at(tx: Tx, puzzle_id: int) -> None:
    await tx.run("UPDATE puzzles SET length = number WHERE id = ?", puzzle_id)


async def retried(tx: Tx, user_id: int) -> dict[Origin, bool]:
    """Whether each is settled, with the one that has waited longest first."""
    rows = await tx.all(
        "SELECT game_id, hand, step, is_settled FROM retried_mistakes"
        " WHERE user_id = ? ORDER BY tried_at",
        user_id,
    )
    return {Origin(*origin): bool(is_settled) for *origin, is_settled in rows}


async def note_retried(
    tx: Tx, user_id: int, origin: Origin, now: float, *, is_settled: bool
) -> None:
    """Unless its game has gone since it was asked."""
    await tx.run(
        "INSERT OR REPLACE INTO retried_mistakes SELECT ?, id, ?, ?, ?, ? FROM games WHERE id = ?",
        *(user_id, origin.hand, origin.step, is_settled, now, origin.game_id),
    )


async def add_poll(tx: Tx, guild_id: int, puzzle: Puzzle, now: float) -> int:
    sql = "INSERT INTO polls VALUES (NULL, ?, ?, ?) RETURNING id"
    poll_id: int = await tx.value(sql, guild_id, codec.write(puzzle), now)
    return poll_id


async def poll(tx: Tx, poll_id: int, guild_id: int | None) -> Puzzle:
    sql = "SELECT body FROM polls WHERE id = ? AND guild_id = ?"
    if (body := await tx.value(sql, poll_id, guild_id)) is None:
        raise RefusalError("poll-gone")
    return codec.read(Puzzle, body)


async def add_vote(tx: Tx, poll_id: int, user_id: int, given: Action) -> None:
    """The first vote stands."""
    await tx.run("INSERT OR IGNORE INTO poll_votes VALUES (?, ?, ?)", poll_id, user_id, given.code)


async def vote_of(tx: Tx, poll_id: int, user_id: int) -> Action | None:
    sql = "SELECT given FROM poll_votes WHERE poll_id = ? AND user_id = ?"
    code = await tx.value(sql, poll_id, user_id)
    return Action.from_code(code) if code else None


async def votes(tx: Tx, poll_id: int) -> Counter[Action]:
    sql = "SELECT given, count(*) FROM poll_votes WHERE poll_id = ? GROUP BY given"
    return Counter({Action.from_code(code): count for code, count in await tx.all(sql, poll_id)})


async def delete_old(tx: Tx, before: float) -> None:
    for table in ("puzzles", "polls"):
        await tx.delete(table, "asked_at < ?", before)
