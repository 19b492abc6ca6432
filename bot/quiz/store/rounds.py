"""Quiz rounds, their questions and the answers given."""

import hashlib
import json
from dataclasses import replace
from itertools import combinations

from bot.errors import RefusalError
from bot.quiz.model import Asked, Mode, Round
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Difficulty, Skill, Topic
from bot.quiz.standings import Answer
from bot.quiz.store import codec
from bot.riichi.hand import HAND_SIZE, Hand
from bot.riichi.options import RuleChoice
from bot.riichi.tiles import Tile, spell
from bot.store.database import Row, Tx

_QUESTIONS = """
    SELECT q.*, r.mode, r.topic, r.level, r.length, r.owner_id, r.guild_id, r.preset, r.changes,
        r.skill, r.hands
    FROM quiz_questions q JOIN quiz_rounds r ON r.id = q.round_id
"""


async def add_round(tx: Tx, new: Round) -> Round:
    round_id = await tx.value(
        "INSERT INTO quiz_rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(new.mode, new.topic, new.level, new.length, new.owner_id, new.guild_id),
        *(new.choice.preset, json.dumps(new.choice.changes), new.skill),
        json.dumps(new.hands) if new.hands else None,
    )
    return replace(new, id=round_id)


async def add_question(tx: Tx, new: Asked) -> Asked:
    question_id = await tx.value(
        "INSERT INTO quiz_questions (round_id, number, body, asked_at, closes_at, day)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        *(new.round.id, new.number, codec.write(new.question)),
        *(new.asked_at, new.closes_at, new.day),
    )
    if new.round.mode.shared:
        await tx.many(
            "INSERT INTO quiz_open_hands VALUES (?, ?)",
            [(tiles, question_id) for tiles in _thirteens(new.question.hand)],
        )
    return replace(new, id=question_id)


async def open_questions_on(tx: Tx, hand: Hand, now: float) -> list[Asked]:
    """The races and daily quizzes that are asking about thirteen of these tiles."""
    rows = await tx.all(
        f"""{_QUESTIONS} WHERE q.closes_at > ? AND q.id IN (
            SELECT question_id FROM quiz_open_hands WHERE tiles IN (SELECT value FROM json_each(?))
        )""",
        *(now, json.dumps(list(_thirteens(hand)))),
    )
    return [_asked(row) for row in rows]


def _thirteens(hand: Hand) -> set[str]:
    """Each way to take thirteen of a hand's tiles. A kan is three, and no tile is red."""
    melded = (each for meld in hand.melds for each in meld.tiles[:3])
    row = sorted(Tile(each.kind) for each in (*hand.held, *melded))
    return set(map(spell, combinations(row, HAND_SIZE))) if len(row) <= HAND_SIZE + 1 else set()


async def question(tx: Tx, question_id: int) -> Asked | None:
    return await _first(tx, f"{_QUESTIONS} WHERE q.id = ?", question_id)


async def load(tx: Tx, question_id: int) -> Asked:
    if (asked := await question(tx, question_id)) is None:
        raise RefusalError("quiz-gone")
    return asked


async def latest_question(tx: Tx, round_id: int) -> Asked | None:
    sql = f"{_QUESTIONS} WHERE q.round_id = ? ORDER BY q.number DESC LIMIT 1"
    return await _first(tx, sql, round_id)


async def latest_daily(tx: Tx, guild_id: int) -> Asked | None:
    sql = f"{_QUESTIONS} WHERE r.guild_id = ? AND r.mode = 'daily' ORDER BY r.id DESC LIMIT 1"
    return await _first(tx, sql, guild_id)


async def _first(tx: Tx, sql: str, key: int) -> Asked | None:
    row = await tx.one(sql, key)
    return None if row is None else _asked(row)


def _asked(row: Row) -> Asked:
    its_round = Round(
        Mode(row["mode"]),
        Topic(row["topic"]),
        Difficulty(row["level"]),
        row["length"],
        row["owner_id"],
        row["guild_id"],
        RuleChoice(row["preset"], json.loads(row["changes"])),
        row["skill"] and Skill(row["skill"]),
        tuple(json.loads(row["hands"] or "[]")),
        row["round_id"],
    )
    return Asked(
        its_round,
        row["number"],
        codec.read(Question, row["body"]),
        row["asked_at"],
        row["closes_at"],
        row["day"],
        tuple(json.loads(row["steps"])),
        bool(row["closed"]),
        row["id"],
    )


async def save_steps(tx: Tx, asked: Asked) -> None:
    sql = "UPDATE quiz_questions SET steps = ? WHERE id = ?"
    await tx.run(sql, json.dumps(asked.steps), asked.id)


async def close(tx: Tx, question_id: int) -> None:
    await tx.run("UPDATE quiz_questions SET closed = 1 WHERE id = ?", question_id)
    for table in ("quiz_spent_tries", "quiz_open_hands"):
        await tx.run(f"DELETE FROM {table} WHERE question_id = ?", question_id)


async def deadlines(tx: Tx, mode: Mode) -> dict[int, float]:
    """When each open question of a race, or of a daily quiz, closes."""
    rows = await tx.all(
        "SELECT id, closes_at FROM quiz_questions"
        " WHERE NOT closed AND closes_at IS NOT NULL AND (day IS NOT NULL) = ?",
        mode is Mode.DAILY,
    )
    return {row["id"]: row["closes_at"] for row in rows}


async def move_deadline(tx: Tx, question_id: int, closes_at: float) -> None:
    await tx.run("UPDATE quiz_questions SET closes_at = ? WHERE id = ?", closes_at, question_id)


async def extend_races(tx: Tx, until: float) -> None:
    await tx.run(
        "UPDATE quiz_questions SET closes_at = ?"
        " WHERE NOT closed AND closes_at < ? AND day IS NULL",
        until,
        until,
    )


async def delete_idle_rounds(tx: Tx, before: float) -> None:
    """Solo rounds go; the answers to races and daily quizzes make the boards, and stay."""
    await tx.run(
        """DELETE FROM quiz_rounds WHERE mode IN ('solo', 'steps') AND NOT EXISTS (
            SELECT 1 FROM quiz_questions WHERE round_id = quiz_rounds.id AND asked_at >= ?
        )""",
        before,
    )


async def add_answer(tx: Tx, question_id: int, answer: Answer) -> None:
    await tx.run("INSERT INTO quiz_answers VALUES (?, ?, ?, ?, ?, ?, '[]')", question_id, *answer)


async def missed_in(tx: Tx, round_id: int, user_id: int) -> dict[int, list[Skill]]:
    """The skills charged with each of a person's answers in a round, by question."""
    rows = await tx.all(
        "SELECT q.id, a.missed FROM quiz_answers a JOIN quiz_questions q ON q.id = a.question_id"
        " WHERE q.round_id = ? AND a.user_id = ? ORDER BY q.number",
        *(round_id, user_id),
    )
    return {question_id: [*map(Skill, json.loads(missed))] for question_id, missed in rows}


async def answer_of(tx: Tx, question_id: int, user_id: int) -> Answer | None:
    sql = "SELECT * FROM quiz_answers WHERE question_id = ? AND user_id = ?"
    row = await tx.one(sql, question_id, user_id)
    return None if row is None else _answer(row)


async def answers_to(tx: Tx, question_id: int) -> list[Answer]:
    sql = "SELECT * FROM quiz_answers WHERE question_id = ? ORDER BY seconds"
    return [_answer(row) for row in await tx.all(sql, question_id)]


async def answers_so_far(tx: Tx, asked: Asked) -> list[Answer]:
    """The answers to this question and to those before it in its round."""
    rows = await tx.all(
        "SELECT a.* FROM quiz_answers a JOIN quiz_questions q ON q.id = a.question_id"
        " WHERE q.round_id = ? AND q.number <= ? ORDER BY q.number",
        asked.round.id,
        asked.number,
    )
    return [_answer(row) for row in rows]


async def papers_in(tx: Tx, round_id: int) -> list[list[tuple[Question, str]]]:
    """Each person's questions in a round, with the answers that they gave."""
    papers: dict[int, list[tuple[Question, str]]] = {}
    for row in await tx.all(f"{_QUESTIONS} WHERE q.round_id = ? ORDER BY q.number", round_id):
        asked = _asked(row)
        for made in await answers_to(tx, asked.id):
            papers.setdefault(made.user_id, []).append((asked.question, made.given))
    return list(papers.values())


def _answer(row: Row) -> Answer:
    return Answer(row["user_id"], row["name"], row["given"], bool(row["correct"]), row["seconds"])


def try_digest(question_id: int, user_id: int) -> bytes:
    return hashlib.sha256(f"{question_id}:{user_id}".encode()).digest()


async def has_tried(tx: Tx, question_id: int, user_id: int) -> bool:
    spent = await tx.one(
        "SELECT 1 FROM quiz_spent_tries WHERE question_id = ? AND digest = ?",
        question_id,
        try_digest(question_id, user_id),
    )
    return spent is not None or await answer_of(tx, question_id, user_id) is not None
