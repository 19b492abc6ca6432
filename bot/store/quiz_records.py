"""What quizzes leave behind: each person's skills, a server's boards, and erasing them."""

import json
import math
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from bot.riichi.quiz.learner import Learner, learner_from_json, learner_to_json
from bot.riichi.quiz.rounds import DAY, RaceStanding, Streak, streak
from bot.riichi.quiz.skills import Skill
from bot.store.database import Row, Tx
from bot.store.quiz import try_digest
from bot.store.quiz_posts import delete_daily_channel

_ANSWERS = """
    FROM quiz_answers a
    JOIN quiz_questions q ON q.id = a.question_id
    JOIN quiz_rounds r ON r.id = q.round_id
"""


class Accuracy(NamedTuple):
    skill: Skill
    right: int
    asked: int


class DailyStanding(NamedTuple):
    user_id: int
    name: str
    streak: int
    best_streak: int
    right: int
    answered: int


async def learner(tx: Tx, user_id: int) -> Learner:
    body = await tx.value("SELECT body FROM quiz_learners WHERE user_id = ?", user_id)
    return Learner() if body is None else learner_from_json(json.loads(body))


async def save_learner(tx: Tx, user_id: int, known: Learner) -> None:
    body = json.dumps(learner_to_json(known))
    await tx.run("INSERT OR REPLACE INTO quiz_learners VALUES (?, ?)", user_id, body)


async def add_marks(
    tx: Tx, user_id: int, guild_id: int | None, marks: Mapping[Skill, bool]
) -> None:
    await tx.many(
        "INSERT INTO quiz_accuracy VALUES (?, ?, ?, ?, 1)"
        " ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, asked = asked + 1",
        [(user_id, guild_id or 0, skill, right) for skill, right in marks.items()],
    )


async def accuracy_by_skill(tx: Tx, user_id: int, guild_id: int | None = None) -> list[Accuracy]:
    """Weakest first: in one server, or everywhere."""
    rows = await tx.all(
        "SELECT skill, sum(correct), sum(asked) FROM quiz_accuracy"
        " WHERE user_id = ? AND guild_id = coalesce(?, guild_id) GROUP BY skill"
        " ORDER BY 1.0 * sum(correct) / sum(asked), sum(asked) DESC",
        user_id,
        guild_id,
    )
    return [Accuracy(Skill(skill), right, asked) for skill, right, asked in rows]


async def race_board(
    tx: Tx, guild_id: int, since: float | None = None, until: float | None = None
) -> list[RaceStanding]:
    """Most right answers first, then fewest wrong ones, then the quickest."""
    # SQLite takes `name` from the row that gave the max(), which is the latest.
    rows = await tx.all(
        f"""SELECT a.user_id, a.name, sum(a.correct) AS good, count(*) AS answered,
            coalesce(avg(a.seconds) FILTER (WHERE a.correct), 0) AS pace, max(q.id) {_ANSWERS}
        WHERE r.guild_id = ? AND r.mode = 'race' AND q.closed AND q.asked_at >= ? AND q.asked_at < ?
        GROUP BY a.user_id ORDER BY good DESC, answered, pace""",
        *(guild_id, since or 0, until or math.inf),
    )
    return [RaceStanding(*row[:-1]) for row in rows]


async def daily_board(
    tx: Tx, guild_id: int, now: float, since: float | None = None, until: float | None = None
) -> list[DailyStanding]:
    """Longest running streak first. A streak still runs while today's hand awaits its answer."""
    rows = await tx.all(
        f"""SELECT a.user_id, a.name, a.correct, q.day {_ANSWERS}
        WHERE r.guild_id = ? AND r.mode = 'daily' AND q.asked_at >= ? AND q.asked_at < ?
        ORDER BY a.user_id, q.day""",
        *(guild_id, since or 0, until or math.inf),
    )
    today = int(min(now, until or now) // DAY)
    standings = []
    for user_id, group in groupby(rows, key=lambda row: row["user_id"]):
        own = list(group)
        right = [row["day"] for row in own if row["correct"]]
        run = streak(right, max(own[-1]["day"], today - 1))
        standings.append(DailyStanding(user_id, own[-1]["name"], *run, len(right), len(own)))
    return sorted(standings, key=lambda each: (-each.streak, -each.right, -each.best_streak))


async def streak_on(tx: Tx, guild_id: int | None, user_id: int, day: int) -> Streak:
    rows = await tx.all(
        f"SELECT q.day {_ANSWERS}"
        " WHERE a.user_id = ? AND r.guild_id = ? AND a.correct AND q.day <= ?",
        *(user_id, guild_id, day),
    )
    return streak([row["day"] for row in rows], day)


async def export_user(tx: Tx, user_id: int) -> dict[str, object]:
    """An answer to a race that is still open is exported without its mark."""
    answers = await tx.all(
        f"""SELECT r.guild_id AS server, r.mode, r.topic AS kind, r.level, q.asked_at, a.name,
            a.given, CASE WHEN q.closed OR r.mode != 'race' THEN a.correct END AS correct, a.seconds
        {_ANSWERS} WHERE a.user_id = ? ORDER BY q.id""",
        user_id,
    )
    accuracy = await tx.all(
        "SELECT nullif(guild_id, 0) AS server, skill, correct, asked FROM quiz_accuracy"
        " WHERE user_id = ?",
        user_id,
    )
    return {
        "answers": [_as_json(row) for row in answers],
        "accuracy": [_as_json(row) for row in accuracy],
        "practice": learner_to_json(await learner(tx, user_id)),
    }


def _as_json(row: Row) -> dict[str, object]:
    """Discord's ids are too large for the numbers of most JSON readers."""
    return dict(row) | {"server": row["server"] and str(row["server"])}


async def erase_user(tx: Tx, user_id: int) -> None:
    still_open = await tx.all(
        f"SELECT q.id {_ANSWERS} WHERE a.user_id = ? AND NOT q.closed", user_id
    )
    await tx.many(
        "INSERT OR IGNORE INTO quiz_spent_tries VALUES (?, ?)",
        [(question_id, try_digest(question_id, user_id)) for (question_id,) in still_open],
    )
    await tx.run("DELETE FROM quiz_rounds WHERE owner_id = ? AND mode != 'race'", user_id)
    await tx.run("UPDATE quiz_rounds SET owner_id = NULL WHERE owner_id = ?", user_id)
    for table in ("quiz_answers", "quiz_accuracy", "quiz_learners"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM quiz_rounds WHERE guild_id = ?", guild_id)
    await tx.run("DELETE FROM quiz_accuracy WHERE guild_id = ?", guild_id)
    await delete_daily_channel(tx, guild_id)


async def servers_with_quizzes(tx: Tx) -> set[int]:
    rows = await tx.all(
        "SELECT guild_id FROM quiz_rounds UNION SELECT guild_id FROM quiz_accuracy"
        " UNION SELECT guild_id FROM quiz_daily_channels"
    )
    return {guild_id for (guild_id,) in rows if guild_id}
