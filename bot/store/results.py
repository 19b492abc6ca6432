"""Results, and the log of changes to them."""

import json
import math
from collections.abc import AsyncIterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from bot.store.database import Database, Row, Tx
from bot.store.sheets import Sheet, dump_sheet, load_sheet

Status: TypeAlias = Literal["counted", "casual", "void"]
Position: TypeAlias = tuple[float, int]
"""A result's place in history: its time, then its number."""

PIECE = 100
"""How many results one step of a long read takes."""

_COLUMNS = "number, game_id, status, revision, sheet"


class Result(NamedTuple):
    number: int
    game_id: int | None
    status: Status
    revision: int
    sheet: Sheet

    @property
    def position(self) -> Position:
        return self.sheet.played_at, self.number


class Change(NamedTuple):
    number: int
    kind: str
    changed_at: float
    author: int
    approver: int
    before: Sheet


def _result(row: Row) -> Result:
    return Result._make([*row[:-1], load_sheet(row[-1])])


async def add(
    tx: Tx,
    guild_id: int,
    sheets: Sequence[Sheet],
    status: Status = "counted",
    game_id: int | None = None,
) -> list[Result]:
    last = await tx.value("SELECT max(number) FROM results WHERE guild_id = ?", guild_id)
    added = [
        Result(number, game_id, status, 0, sheet)
        for number, sheet in enumerate(sheets, start=(last or 0) + 1)
    ]
    await tx.many(
        "INSERT INTO results (guild_id, number, game_id, status, played_at, sheet)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [
            (guild_id, new.number, game_id, status, new.sheet.played_at, dump_sheet(new.sheet))
            for new in added
        ],
    )
    await _index(tx, added)
    return added


async def change(tx: Tx, guild_id: int, new: Result, log: Change) -> None:
    await tx.run(
        "UPDATE results SET status = ?, revision = ?, played_at = ?, sheet = ?"
        " WHERE guild_id = ? AND number = ?",
        new.status,
        new.revision,
        new.sheet.played_at,
        dump_sheet(new.sheet),
        guild_id,
        new.number,
    )
    await tx.many(
        "DELETE FROM result_players WHERE player_id = ? AND played_at = ? AND number = ?",
        [(player, log.before.played_at, new.number) for player in log.before.players],
    )
    await _index(tx, [new])
    await tx.run(
        "INSERT INTO result_changes (guild_id, number, kind, changed_at, author, approver, before)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        guild_id,
        *log[:-1],
        dump_sheet(log.before),
    )


async def _index(tx: Tx, results: Sequence[Result]) -> None:
    await tx.many(
        "INSERT INTO result_players VALUES (?, ?, ?)",
        [(player, *result.position) for result in results for player in result.sheet.players],
    )


async def get(tx: Tx, guild_id: int, number: int) -> Result | None:
    row = await tx.one(
        f"SELECT {_COLUMNS} FROM results WHERE guild_id = ? AND number = ?", guild_id, number
    )
    return _result(row) if row else None


async def changes(tx: Tx, guild_id: int, number: int | None = None) -> list[Change]:
    """The log of one result or of the whole server, oldest first."""
    rows = await tx.all(
        "SELECT number, kind, changed_at, author, approver, before FROM result_changes"
        " WHERE guild_id = ?1 AND (?2 IS NULL OR number = ?2) ORDER BY id",
        guild_id,
        number,
    )
    return [Change._make([*row[:-1], load_sheet(row[-1])]) for row in rows]


async def last_played_at(tx: Tx, guild_id: int) -> float:
    last = await tx.value("SELECT max(played_at) FROM results WHERE guild_id = ?", guild_id)
    return float(last or 0)


async def following(tx: Tx, guild_id: int, position: Position, until: float) -> list[Result]:
    """The next piece of history, of any status. It is empty at the end."""
    rows = await tx.all(
        f"SELECT {_COLUMNS} FROM results"
        " WHERE guild_id = ? AND (played_at, number) > (?, ?) AND played_at < ?"
        " ORDER BY played_at, number LIMIT ?",
        guild_id,
        *position,
        until,
        PIECE,
    )
    return [_result(row) for row in rows]


async def followed_by(tx: Tx, guild_id: int, position: Position, until: float, count: int) -> bool:
    """Whether at least so many results come after this position."""
    row = await tx.one(
        "SELECT 1 FROM results WHERE guild_id = ? AND (played_at, number) > (?, ?)"
        " AND played_at < ? LIMIT 1 OFFSET ?",
        guild_id,
        *position,
        until,
        count - 1,
    )
    return row is not None


async def history(
    db: Database, guild_id: int, since: float = -math.inf, until: float = math.inf
) -> AsyncIterator[Result]:
    """Results in the order they were played. Other work gets its turn between pieces."""
    position = (since, 0)
    while True:
        async with db.reading() as tx:
            piece = await following(tx, guild_id, position, until)
        if not piece:
            return
        for result in piece:
            yield result
        position = piece[-1].position


async def latest(tx: Tx, guild_id: int, offset: int, limit: int) -> list[Result]:
    """The server's results, newest first. Casual games belong to personal history only."""
    rows = await tx.all(
        f"SELECT {_COLUMNS} FROM results WHERE guild_id = ? AND status != 'casual'"
        " ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?",
        guild_id,
        limit,
        offset,
    )
    return [_result(row) for row in rows]


async def latest_of(
    tx: Tx,
    guild_id: int,
    player_ids: Sequence[int],
    offset: int = 0,
    limit: int = PIECE,
    span: tuple[float, float] = (-math.inf, math.inf),
) -> list[Result]:
    """These players' results of any status, newest first."""
    rows = await tx.all(
        f"SELECT {_COLUMNS} FROM results WHERE guild_id = ? AND number IN ("
        "  SELECT number FROM result_players WHERE player_id IN (SELECT value FROM json_each(?))"
        "  AND played_at BETWEEN ? AND ? ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?)",
        guild_id,
        json.dumps(player_ids),
        *span,
        limit,
        offset,
    )
    return sorted(map(_result, rows), key=lambda result: result.position, reverse=True)


async def shared_by(tx: Tx, guild_id: int, player_id: int, others: Sequence[int]) -> int | None:
    """The number of a counted result that seats this player with any of the others."""
    row = await tx.one(
        "SELECT number FROM result_players one"
        " CROSS JOIN result_players other USING (played_at, number)"
        " CROSS JOIN results USING (number)"
        " WHERE one.player_id = ? AND other.player_id IN (SELECT value FROM json_each(?))"
        " AND guild_id = ? AND status = 'counted' LIMIT 1",
        player_id,
        json.dumps(others),
        guild_id,
    )
    return int(row[0]) if row else None
