"""Results, and the log of changes to them."""

import json
import math
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import NamedTuple

from bot.club.model import Change, Position, Result, ResultStatus
from bot.club.score_sheet import Placing, ScoreSheet, dump_sheet, load_sheet
from bot.errors import RefusalError
from bot.riichi.game.codec import from_json
from bot.store.database import Database, Row, Tx

PIECE = 100
"""How many results one step of a long read takes."""

_COLUMNS = "number, game_id, status, revision, booked_as, sheet"


def _result(row: Row) -> Result:
    return Result._make([*row[:-1], load_sheet(row[-1])])


async def add(
    tx: Tx, guild_id: int, sheet: ScoreSheet, status: ResultStatus, game_id: int | None = None
) -> Result:
    number = await tx.value(
        "INSERT INTO results (guild_id, number, game_id, status, played_at, sheet)"
        " SELECT ?1, coalesce(max(number), 0) + 1, ?, ?, ?, ? FROM results WHERE guild_id = ?1"
        " RETURNING number",
        guild_id,
        game_id,
        status,
        sheet.played_at,
        dump_sheet(sheet),
    )
    added = Result(number, game_id, status, 0, None, sheet)
    await _index(tx, [added])
    return added


async def mark_booked(tx: Tx, guild_id: int, number: int) -> None:
    await tx.run(
        "UPDATE results SET booked_as = status WHERE guild_id = ? AND number = ?", guild_id, number
    )


async def change(tx: Tx, guild_id: int, changed: Sequence[tuple[Result, Change]]) -> None:
    """Store each result as it now stands, with the entry for its log."""
    await tx.many(
        "UPDATE results SET status = ?, booked_as = coalesce(?, booked_as), played_at = ?,"
        " sheet = ?, revision = revision + 1 WHERE guild_id = ? AND number = ?",
        [
            (status, booked_as, sheet.played_at, dump_sheet(sheet), guild_id, number)
            for (number, _, status, _, booked_as, sheet), _ in changed
        ],
    )
    await tx.many(
        "DELETE FROM result_players WHERE player_id = ? AND played_at = ? AND number = ?",
        [
            (each, log.before.played_at, log.number)
            for _, log in changed
            for each in log.before.players
        ],
    )
    await _index(tx, [new for new, _ in changed])
    await tx.many(
        "INSERT INTO result_changes (guild_id, number, kind, changed_at, author, approver, before)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(guild_id, *log[:-1], dump_sheet(log.before)) for _, log in changed],
    )


async def notes_by(tx: Tx, guild_id: int, player_id: int) -> dict[int, str]:
    rows = await tx.all(
        "SELECT number, json_extract(sheet, '$.note') FROM results"
        " WHERE guild_id = ? AND json_extract(sheet, '$.noted_by') = ?",
        guild_id,
        player_id,
    )
    return {row[0]: row[1] for row in rows}


async def _index(tx: Tx, results: Sequence[Result]) -> None:
    await tx.many(
        "INSERT INTO result_players VALUES (?, ?, ?)",
        [(player, *result.position) for result in results for player in result.sheet.players],
    )


async def get(tx: Tx, guild_id: int, number: int) -> Result | None:
    return (await numbered(tx, guild_id, [number])).get(number)


async def require(tx: Tx, guild_id: int, number: int) -> Result:
    if result := await get(tx, guild_id, number):
        return result
    raise RefusalError("results-unknown", number=str(number))


async def numbered(tx: Tx, guild_id: int, numbers: Iterable[int]) -> dict[int, Result]:
    rows = await tx.all(
        f"SELECT {_COLUMNS} FROM results"
        " WHERE guild_id = ? AND number IN (SELECT value FROM json_each(?))",
        guild_id,
        json.dumps(list(numbers)),
    )
    return {row["number"]: _result(row) for row in rows}


async def revisions(
    tx: Tx, guild_id: int, numbers: Iterable[int], *, booked: bool
) -> dict[int, int]:
    """How often each was changed, of those that a tournament has `booked`, or has not."""
    rows = await tx.all(
        "SELECT number, revision FROM results WHERE guild_id = ?"
        " AND number IN (SELECT value FROM json_each(?)) AND (booked_as IS NOT NULL) = ?",
        guild_id,
        json.dumps(list(numbers)),
        booked,
    )
    return {row["number"]: row["revision"] for row in rows}


async def changes(tx: Tx, guild_id: int, numbers: Iterable[int]) -> list[Change]:
    """The logs of these results, oldest first."""
    rows = await tx.all(
        "SELECT number, kind, changed_at, author, approver, before FROM result_changes"
        " WHERE guild_id = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY id",
        guild_id,
        json.dumps(list(numbers)),
    )
    return [Change._make([*row[:-1], load_sheet(row[-1])]) for row in rows]


async def changes_by(tx: Tx, guild_id: int, player_id: int) -> list[tuple[int, str, float]]:
    """The number, kind and time of each change that this player asked for or approved."""
    rows = await tx.all(
        "SELECT number, kind, changed_at FROM result_changes"
        " WHERE guild_id = ? AND ? IN (author, approver) ORDER BY id",
        guild_id,
        player_id,
    )
    return [(number, kind, changed_at) for number, kind, changed_at in rows]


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


async def history(
    db: Database, guild_id: int, since: float = -math.inf, until: float = math.inf
) -> AsyncIterator[list[Result]]:
    """Results in the order they were played, in pieces, between which other work gets its turn."""
    position = (since, 0)
    while True:
        async with db.reading() as tx:
            piece = await following(tx, guild_id, position, until)
        if not piece:
            return
        yield piece
        position = piece[-1].position


async def latest(tx: Tx, guild_id: int, offset: int, limit: int) -> list[Result]:
    """The server's results, newest first. Casual games belong to personal history only."""
    rows = await tx.all(
        f"SELECT {_COLUMNS} FROM results WHERE guild_id = ?"
        " AND (status != 'casual' OR booked_as IS NOT NULL)"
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


async def shared_by(
    tx: Tx, guild_id: int, some: Sequence[int], others: Sequence[int]
) -> int | None:
    """The number of a result in force that seats one of `some` with one of the others."""
    row = await tx.one(
        "SELECT number FROM result_players one"
        " CROSS JOIN result_players other USING (played_at, number)"
        " CROSS JOIN results USING (number)"
        " WHERE one.player_id IN (SELECT value FROM json_each(?))"
        " AND other.player_id IN (SELECT value FROM json_each(?))"
        " AND guild_id = ? AND status IN ('counted', booked_as) LIMIT 1",
        json.dumps(some),
        json.dumps(others),
        guild_id,
    )
    return int(row[0]) if row else None


class KeptSeat(NamedTuple):
    players: int
    placing: Placing


async def kept_by_hand(tx: Tx, player_ids: Sequence[int]) -> list[KeptSeat]:
    """Their seats at real tables whose hands were entered, the latest first."""
    rows = await tx.all(
        "SELECT json_array_length(sheet, '$.seats'), seat.value FROM club_players p"
        " JOIN result_players own ON own.player_id = p.id"
        " JOIN results r ON r.guild_id = p.guild_id AND r.number = own.number,"
        " json_each(sheet, '$.seats') seat"
        " WHERE p.id IN (SELECT value FROM json_each(?)) AND status != 'void' AND game_id IS NULL"
        """ AND sheet GLOB '*"real_hands":[1-9]*'"""  # Which spares parsing all the others.
        " AND json_extract(seat.value, '$.player') = p.id"
        " AND json_extract(seat.value, '$.play.real_hands') ORDER BY r.played_at DESC",
        json.dumps(player_ids),
    )
    return [KeptSeat(size, from_json(Placing, json.loads(seat))) for size, seat in rows]
