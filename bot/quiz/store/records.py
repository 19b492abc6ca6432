"""What quizzes leave behind: each person's skills, a server's boards, and erasing them."""

import json
import math
from collections.abc import Collection
from itertools import groupby

from bot.quiz.daily import day_around, days_missed
from bot.quiz.model import Accuracy
from bot.quiz.questions.learner import Learner
from bot.quiz.questions.skills import Skill
from bot.quiz.standings import DailyStanding, RaceStanding, Streak, streak
from bot.quiz.store import codec, posts
from bot.quiz.store.rounds import try_digest
from bot.riichi.game.codec import to_json
from bot.store.database import Row, Tx

_SERVER_TABLES = ("quiz_rounds", "quiz_accuracy", "quiz_daily_channels", "quiz_daily_settings")
_ANSWERS = """
    FROM quiz_answers a
    JOIN quiz_questions q ON q.id = a.question_id
    JOIN quiz_rounds r ON r.id = q.round_id
"""


async def learner(tx: Tx, user_id: int) -> Learner:
    body = await tx.value("SELECT body FROM quiz_learners WHERE user_id = ?", user_id)
    return Learner() if body is None else codec.read(Learner, body)


async def save_learner(tx: Tx, user_id: int, known: Learner) -> None:
    body = codec.write(known)
    await tx.run("INSERT OR REPLACE INTO quiz_learners VALUES (?, ?)", user_id, body)


async def add_marks(
    tx: Tx, user_id: int, question_id: int, skills: Collection[Skill], *, right: bool
) -> None:
    """Count them in the server where the question was asked, if it is still kept."""
    await tx.many(
        """INSERT INTO quiz_accuracy SELECT ?, coalesce(r.guild_id, 0), ?, ?, 1
        FROM quiz_questions q JOIN quiz_rounds r ON r.id = q.round_id WHERE q.id = ?
        ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, asked = asked + 1""",
        [(user_id, skill, right, question_id) for skill in skills],
    )
    if not right:
        await tx.many(
            "UPDATE quiz_answers SET missed = json_insert(missed, '$[#]', ?)"
            " WHERE question_id = ? AND user_id = ?",
            [(skill, question_id, user_id) for skill in skills],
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
    """Most right answers first, then fewest wrong ones, then the quickest.

    Races on someone's own hands are left out, since whoever set them knows the answers.
    """
    # SQLite takes `name` from the row that gave the max(), which is the latest.
    rows = await tx.all(
        f"""SELECT a.user_id, a.name, sum(a.correct) AS good, count(*) AS answered,
            coalesce(avg(a.seconds) FILTER (WHERE a.correct), 0) AS pace, max(q.id) {_ANSWERS}
        WHERE r.guild_id = ? AND r.mode = 'race' AND r.hands IS NULL
            AND q.closed AND q.asked_at >= ? AND q.asked_at < ?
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
    today = await _day_at(tx, guild_id, min(now, until or now))
    standings = []
    for user_id, group in groupby(rows, key=lambda row: row["user_id"]):
        own = list(group)
        right = [row["day"] for row in own if row["correct"]]
        run = streak(right, max(own[-1]["day"], today - 1))
        standings.append(DailyStanding(user_id, own[-1]["name"], *run, len(right), len(own)))
    return sorted(standings, key=lambda each: (-each.streak, -each.right, -each.best_streak))


async def _day_at(tx: Tx, guild_id: int, moment: float) -> int:
    """The number of a server's day, counted on from its last daily question."""
    last = await tx.one(
        """SELECT q.day, q.closes_at FROM quiz_questions q JOIN quiz_rounds r ON r.id = q.round_id
        WHERE r.guild_id = ? AND r.mode = 'daily' AND q.asked_at <= ? ORDER BY r.id DESC LIMIT 1""",
        *(guild_id, moment),
    )
    if last is None or moment < last["closes_at"]:
        return last["day"] if last else 0
    begins, _ = day_around(moment, await posts.daily_settings(tx, guild_id))
    return int(last["day"] + 1 + days_missed(last["closes_at"], begins))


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
    races = await tx.all(
        "SELECT guild_id AS server, hands FROM quiz_rounds WHERE owner_id = ? AND hands NOT NULL",
        user_id,
    )
    return {
        "own_hands": [_as_json(row) | {"hands": json.loads(row["hands"])} for row in races],
        "answers": [_as_json(row) for row in answers],
        "accuracy": [_as_json(row) for row in accuracy],
        "practice": to_json(await learner(tx, user_id)),
    }


def _as_json(row: Row) -> dict[str, object]:
    """Discord's ids are too large for the numbers of most JSON readers."""
    return dict(row) | {"server": row["server"] and str(row["server"])}


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    still_open = await tx.all(
        "SELECT id FROM quiz_questions q WHERE NOT closed AND closes_at IS NOT NULL"
        " AND EXISTS (SELECT 1 FROM quiz_answers WHERE question_id = q.id AND user_id = ?)",
        user_id,
    )
    await tx.many(
        "INSERT OR IGNORE INTO quiz_spent_tries VALUES (?, ?)",
        [(question_id, try_digest(question_id, user_id)) for (question_id,) in still_open],
    )
    await tx.delete("quiz_rounds", "owner_id = ? AND mode != 'race'", user_id)
    # A race on their own hands keeps those already asked, which are others' answers too, and ends.
    await tx.run(
        """UPDATE quiz_rounds SET hands = '[]',
            length = (SELECT max(number) FROM quiz_questions WHERE round_id = quiz_rounds.id)
        WHERE owner_id = ? AND hands NOT NULL""",
        user_id,
    )
    await tx.run("UPDATE quiz_rounds SET owner_id = NULL WHERE owner_id = ?", user_id)
    for table in ("quiz_answers", "quiz_accuracy", "quiz_learners"):
        await tx.delete(table, "user_id = ?", user_id)


async def expire_server(tx: Tx, guild_id: int) -> None:
    for table in _SERVER_TABLES:
        await tx.delete(table, "guild_id = ?", guild_id)


async def servers_with_data(tx: Tx) -> set[int]:
    rows = await tx.all(" UNION ".join(f"SELECT guild_id FROM {each}" for each in _SERVER_TABLES))
    return {guild_id for (guild_id,) in rows if guild_id}
