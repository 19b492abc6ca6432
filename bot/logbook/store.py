"""Logbook entries, their mistakes, and ranks."""

import json

from bot.logbook.ladder import Climb, Rank
from bot.logbook.model import Entry, Marks, PastMistake, Tally, Win
from bot.riichi.game.codec import from_json, to_json
from bot.store import Tx

_ENTRY = "user_id = ? AND game_id = ?"
_AT_SIZE = "logbook WHERE user_id = ? AND players = ?"
_TALLY = ", ".join(Tally._fields)


async def add(tx: Tx, entry: Entry, players: int, ended_at: float, place: int | None) -> None:
    sql = "INSERT INTO logbook (user_id, game_id, players, ended_at, place)"
    await tx.run(f"{sql} VALUES (?, ?, ?, ?, ?)", *entry, players, ended_at, place)


async def next_due(tx: Tx, now: float) -> tuple[Entry, bool] | None:
    """With whether it is tallied. Tallies are quick and come first, and then the newest games."""
    row = await tx.one(
        "SELECT user_id, game_id, hands NOT NULL FROM logbook WHERE due_at <= ?"
        " ORDER BY hands NOT NULL, ended_at DESC LIMIT 1",
        now,
    )
    return (Entry(row[0], row[1]), bool(row[2])) if row else None


async def next_due_at(tx: Tx) -> float | None:
    at: float | None = await tx.value("SELECT min(due_at) FROM logbook WHERE due_at NOT NULL")
    return at


async def untallied(tx: Tx, user_id: int, now: float, limit: int) -> list[Entry]:
    sql = "SELECT user_id, game_id FROM logbook WHERE user_id = ? AND hands IS NULL AND due_at <= ?"
    rows = await tx.all(f"{sql} ORDER BY ended_at DESC LIMIT ?", user_id, now, limit)
    return [Entry(*row) for row in rows]


async def postpone(tx: Tx, entry: Entry, until: float) -> None:
    await tx.run(f"UPDATE logbook SET due_at = ? WHERE {_ENTRY}", until, *entry)


async def save_tally(tx: Tx, entry: Entry, tally: Tally, best: Win | None) -> None:
    win = (float(best.points), json.dumps(to_json(best))) if best else (None, None)
    sql = f"UPDATE logbook SET ({_TALLY}, best_points, best) = (?, ?, ?, ?, ?, ?, ?)"
    await tx.run(f"{sql} WHERE {_ENTRY}", *tally, *win, *entry)


async def save_review(tx: Tx, entry: Entry, marks: Marks, mistakes: list[PastMistake]) -> None:
    """Nothing is stored if the entry was erased in the meantime."""
    sql = "UPDATE logbook SET marks = ?, choices = ?, due_at = NULL"
    if await tx.run(f"{sql} WHERE {_ENTRY} AND due_at NOT NULL", *marks, *entry):
        rows = [(entry.user_id, *each) for each in mistakes]
        await tx.many("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?)", rows)


async def mistakes(tx: Tx, user_id: int, limit: int = -1) -> list[PastMistake]:
    sql = "SELECT game_id, hand, step, loss FROM mistakes WHERE user_id = ?"
    rows = await tx.all(f"{sql} ORDER BY game_id DESC, loss DESC LIMIT ?", user_id, limit)
    return [PastMistake(*row) for row in rows]


async def sizes(tx: Tx, user_id: int) -> list[int]:
    """The table sizes at which a person has games or a rank, the one played last first."""
    rows = await tx.all(
        "SELECT players FROM (SELECT players, ended_at FROM logbook WHERE user_id = ?1"
        " UNION ALL SELECT players, moved_at FROM ranks WHERE user_id = ?1)"
        " GROUP BY players ORDER BY max(ended_at) DESC",
        user_id,
    )
    return [players for (players,) in rows]


async def places(tx: Tx, user_id: int, players: int) -> dict[int | None, int]:
    rows = await tx.all(f"SELECT place, count(*) FROM {_AT_SIZE} GROUP BY 1", user_id, players)
    return {row[0]: row[1] for row in rows}


async def totals(tx: Tx, user_id: int, players: int) -> tuple[Tally, int]:
    """With the number of games that wait for their review."""
    sums = ", ".join(f"coalesce(sum({name}), 0)" for name in Tally._fields)
    (row,) = await tx.all(f"SELECT count(due_at), {sums} FROM {_AT_SIZE}", user_id, players)
    return Tally(*row[1:]), row[0]


async def marks(tx: Tx, user_id: int, players: int) -> list[Marks]:
    sql = f"SELECT marks, choices FROM {_AT_SIZE} AND choices ORDER BY ended_at, game_id"
    return [Marks(*row) for row in await tx.all(sql, user_id, players)]


async def best_wins(tx: Tx, user_id: int, players: int, limit: int) -> list[Win]:
    sql = f"SELECT best FROM {_AT_SIZE} AND best NOT NULL ORDER BY best_points DESC, ended_at"
    rows = await tx.all(f"{sql} LIMIT ?", user_id, players, limit)
    return [from_json(Win, json.loads(best)) for (best,) in rows]


async def rank(tx: Tx, user_id: int, players: int) -> Rank | None:
    sql = "SELECT rung, points FROM ranks WHERE user_id = ? AND players = ?"
    row = await tx.one(sql, user_id, players)
    return Rank(*row) if row else None


async def save_climb(tx: Tx, entry: Entry, players: int, climb: Climb, now: float) -> None:
    await tx.run(f"UPDATE logbook SET climb = ? WHERE {_ENTRY}", json.dumps(to_json(climb)), *entry)
    sql = "INSERT OR REPLACE INTO ranks VALUES (?, ?, ?, ?, ?)"
    await tx.run(sql, entry.user_id, players, *climb.after, now)


async def climb(tx: Tx, entry: Entry) -> Climb | None:
    stored = await tx.value(f"SELECT climb FROM logbook WHERE {_ENTRY}", *entry)
    return from_json(Climb, json.loads(stored)) if stored else None


async def entries(tx: Tx, user_id: int) -> list[dict[str, object]]:
    columns = f"game_id, players, ended_at, place, {_TALLY}, marks, choices, best, climb"
    rows = await tx.all(f"SELECT {columns} FROM logbook WHERE user_id = ?", user_id)
    return [
        {**row} | {name: json.loads(row[name] or "null") for name in ("best", "climb")}
        for row in rows
    ]


async def delete_person(tx: Tx, user_id: int) -> None:
    """Entries go first, so that a review that is under way can add no mistakes afterwards."""
    for table in ("logbook", "mistakes", "ranks"):
        await tx.delete(table, "user_id = ?", user_id)


_IDLE = (
    "moved_at < ?1 AND NOT EXISTS"
    " (SELECT 1 FROM logbook WHERE user_id = ranks.user_id AND ended_at >= ?1)"
)


async def has_idle_ranks(tx: Tx, since: float) -> bool:
    return await tx.one(f"SELECT 1 FROM ranks WHERE {_IDLE} LIMIT 1", since) is not None


async def delete_idle_ranks(tx: Tx, since: float) -> None:
    await tx.delete("ranks", _IDLE, since)
