"""Games, who is in them, their hands, and people's habits. `table` says what the JSON holds."""

import json
from collections.abc import Callable
from dataclasses import astuple
from typing import Any, NamedTuple

from bot.games.habits import Habits
from bot.games.match import Match, Status
from bot.riichi.game.ahead import PlannedMove
from bot.riichi.game.codec import event_from_json, from_json
from bot.riichi.game.events import Event
from bot.store.database import Row, Tx

_OPEN = "status IN ('lobby', 'playing')"
_OVER = "status IN ('finished', 'ended')"
_OF_PERSON = "id IN (SELECT game_id FROM seats WHERE user_id = ?)"
_GAMES = "games JOIN deliveries ON deliveries.game_id = id"


class HandRow(NamedTuple):
    number: int
    wall: str
    salt: str
    events: list[dict[str, Any]]
    finished: bool
    plans: list[PlannedMove]
    """Every seat's. Each is its player's secret."""

    def read_events(self) -> list[Event]:
        return [event_from_json(event) for event in self.events]


async def load(tx: Tx, game_id: int) -> Row | None:
    """A game's body, deliveries, names and snapshot, read in one statement so that they agree."""
    return await tx.by_key(
        "SELECT body, shown,"
        " (SELECT json_group_object(user_id || '', name) FROM seats WHERE game_id = ?1),"
        f" CAST(snapshot AS BLOB) FROM {_GAMES}"
        " LEFT JOIN snapshots ON snapshots.game_id = id WHERE id = ?1",
        game_id,
    )


async def new_id(tx: Tx) -> int:
    game_id: int = await tx.value("INSERT INTO games (status) VALUES ('') RETURNING id")
    await tx.run("INSERT INTO deliveries VALUES (?, NULL, 0, '')", game_id)
    return game_id


async def save(tx: Tx, match: Match, body: str) -> None:
    """The columns beside `body` repeat what a game is looked up by."""
    await tx.by_key(
        "UPDATE games SET (guild_id, channel_id, code, status, ended_at, body) = (?, ?, ?, ?, ?, ?)"
        " WHERE id = ?",
        *(match.terms.place or (None, None)),
        match.code if match.status is Status.LOBBY else None,
        *(match.status, match.ended_at, body, match.id),
    )


async def save_delivered(
    tx: Tx, game_id: int, shown: str, wake_at: float | None, pending: bool
) -> bool:
    """Say whether the game still exists."""
    sql = "UPDATE deliveries SET shown = ?, wake_at = ?, pending = ? WHERE game_id = ?"
    return await tx.by_key(f"{sql} RETURNING 1", shown, wake_at, pending, game_id) is not None


async def save_people(tx: Tx, game_id: int, people: list[tuple[int, bool, str]]) -> None:
    """Each one's id, whether they are playing, and their name."""
    await tx.run("DELETE FROM seats WHERE game_id = ?", game_id)
    await tx.many("INSERT INTO seats VALUES (?, ?, ?, ?)", [(game_id, *each) for each in people])


async def save_snapshot(tx: Tx, game_id: int, snapshot: str | None) -> None:
    if snapshot is None:
        await tx.run("DELETE FROM snapshots WHERE game_id = ?", game_id)
    else:
        await tx.by_key("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", game_id, snapshot)


async def add_hand(tx: Tx, game_id: int, number: int, wall: str, salt: str) -> None:
    await tx.run(
        "INSERT INTO hands VALUES (?, ?, ?, ?, '[]', 0, '[]')", game_id, number, wall, salt
    )


async def close_hand(
    tx: Tx, game_id: int, number: int, events: str, plans: str, *, finished: bool
) -> None:
    sql = "UPDATE hands SET events = ?, plans = ?, finished = ? WHERE game_id = ? AND number = ?"
    await tx.run(sql, events, plans, finished, game_id, number)


async def hands(tx: Tx, game_id: int, only: int | None = None) -> list[HandRow]:
    rows = await tx.all(
        "SELECT number, wall, salt, events, finished, plans FROM hands"
        " WHERE game_id = ? AND number = coalesce(?, number) ORDER BY number",
        game_id,
        only,
    )
    return [
        HandRow(number, wall, salt, json.loads(events), bool(finished), _planned_moves(plans))
        for number, wall, salt, events, finished, plans in rows
    ]


async def salted_wall(tx: Tx, game_id: int, number: int) -> Row | None:
    sql = "SELECT wall, salt FROM hands WHERE game_id = ? AND number = ?"
    return await tx.by_key(sql, game_id, number)


async def plans(tx: Tx, game_id: int) -> dict[int, list[PlannedMove]]:
    """By hand."""
    rows = await tx.all("SELECT number, plans FROM hands WHERE game_id = ?", game_id)
    return {number: _planned_moves(stored) for number, stored in rows}


def _planned_moves(stored: str) -> list[PlannedMove]:
    return [from_json(PlannedMove, each) for each in json.loads(stored)]


async def _ids(tx: Tx, condition: str, *values: object) -> list[int]:
    return [row[0] for row in await tx.all(f"SELECT id FROM {_GAMES} WHERE {condition}", *values)]


async def open_games_of(tx: Tx, user_id: int) -> list[int]:
    playing = "id IN (SELECT game_id FROM seats WHERE user_id = ? AND playing)"
    return await _ids(tx, f"{playing} AND +{_OPEN} ORDER BY id", user_id)


async def all_games_of(tx: Tx, user_id: int) -> list[int]:
    return await _ids(tx, f"{_OF_PERSON} ORDER BY id", user_id)


async def any_game_of(tx: Tx, user_id: int) -> int | None:
    row = await tx.one("SELECT game_id FROM seats WHERE user_id = ? LIMIT 1", user_id)
    return row[0] if row else None


async def forget_person(tx: Tx, game_id: int, user_id: int) -> None:
    """A game outside any server is deleted when its last person is."""
    await tx.run("DELETE FROM seats WHERE game_id = ? AND user_id = ?", game_id, user_id)
    empty = "NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id)"
    await tx.run(f"DELETE FROM games WHERE id = ? AND guild_id IS NULL AND {empty}", game_id)


async def with_code(tx: Tx, code: str) -> int | None:
    return next(iter(await _ids(tx, "code = ?", code)), None)


async def desertions(tx: Tx, user_id: int, since: float, limit: int) -> list[bool]:
    rows = await tx.all(
        "SELECT (SELECT json_extract(value, '$.deserted') FROM json_each(body, '$.seats')"
        " WHERE json_extract(value, '$.user_id') = ?1)"
        " FROM seats CROSS JOIN games ON id = game_id WHERE user_id = ?1 AND guild_id IS NULL"
        " AND coalesce(ended_at, ?2) >= ?2 AND json_extract(body, '$.terms.matched')"
        " AND EXISTS (SELECT 1 FROM seats o WHERE o.game_id = id AND o.user_id != ?1)"
        " ORDER BY game_id DESC LIMIT ?3",
        *(user_id, since, limit),
    )
    return [bool(row[0]) for row in rows]


async def solo_games_of(tx: Tx, user_id: int) -> list[int]:
    """Those in which the coach could speak."""
    alone = "(SELECT count(*) FROM seats WHERE game_id = id) = 1"
    coachable = "status != 'lobby' AND id NOT IN (SELECT game_id FROM daily_tries)"
    return await _ids(tx, f"{_OF_PERSON} AND {alone} AND {coachable}", user_id)


async def open_games_in(tx: Tx, guild_id: int | None, channel_id: int | None = None) -> list[int]:
    """A game is both in its thread and in the channel where it was opened."""
    here = "(?2 IS NULL OR ?2 IN (channel_id, json_extract(shown, '$.board.thread_id')))"
    return await _ids(tx, f"guild_id IS ? AND {_OPEN} AND {here} ORDER BY id", guild_id, channel_id)


async def lobbies_in(tx: Tx, guild_id: int) -> dict[int, int]:
    wanted = "json_extract(body, '$.terms.rules.players') - json_array_length(body, '$.seats')"
    sql = "SELECT id, channel_id FROM games WHERE guild_id = ? AND status = 'lobby'"
    rows = await tx.all(f"{sql} ORDER BY max({wanted}, 1), id", guild_id)
    return {row["id"]: row["channel_id"] for row in rows}


async def open_games(tx: Tx) -> list[int]:
    return await _ids(tx, _OPEN)


async def past_games(tx: Tx, owner: int | None, *, of_server: bool, rows: range) -> list[int]:
    """A person's or a server's, newest first."""
    whose = "guild_id = ?" if of_server else _OF_PERSON
    page = "ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?"
    return await _ids(tx, f"{whose} AND {_OVER} {page}", owner, len(rows), rows.start)


async def played_out(tx: Tx) -> list[int]:
    return await _ids(tx, "status = 'finished' ORDER BY ended_at, id")


async def due(tx: Tx, now: float, limit: int) -> list[int]:
    return await _ids(tx, "wake_at <= ? ORDER BY wake_at LIMIT ?", now, limit)


async def pending(tx: Tx) -> list[int]:
    return await _ids(tx, "pending")


async def next_wake(tx: Tx) -> float | None:
    at: float | None = await tx.value("SELECT min(wake_at) FROM deliveries WHERE wake_at NOT NULL")
    return at


async def postpone(tx: Tx, game_id: int, until: float) -> None:
    await tx.run("UPDATE deliveries SET wake_at = ? WHERE game_id = ?", until, game_id)


async def delete(tx: Tx, game_id: int) -> None:
    await tx.run("DELETE FROM games WHERE id = ?", game_id)


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.delete("games", "guild_id = ?", guild_id)


async def abandoned_in_dms(tx: Tx, since: float) -> list[int]:
    """Past games outside any server whose player is erased, or has played nowhere since then."""
    active = f"SELECT user_id FROM seats JOIN games ON id = game_id WHERE {_OPEN} OR ended_at >= ?"
    in_use = f"SELECT 1 FROM seats WHERE game_id = games.id AND +user_id IN ({active})"
    return await _ids(tx, f"guild_id IS NULL AND {_OVER} AND NOT EXISTS ({in_use})", since)


async def guilds(tx: Tx) -> set[int]:
    return {row[0] for row in await tx.all("SELECT DISTINCT guild_id FROM games WHERE guild_id")}


async def habits(tx: Tx, user_id: int | None) -> Habits:
    row = await tx.by_key("SELECT * FROM players WHERE user_id = ?", user_id)
    if row is None:
        return Habits()
    coach = None if row["coach"] is None else bool(row["coach"])
    return from_json(Habits, {**row, "coach": coach})


async def change_habits(tx: Tx, user_id: int, change: Callable[[Habits], Habits]) -> Habits:
    before = await habits(tx, user_id)
    if (after := change(before)) != before:
        sql = "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        await tx.run(sql, user_id, *astuple(after))
    return after


async def delete_habits(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM players WHERE user_id = ?", user_id)
