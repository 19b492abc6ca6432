"""Games, who is in them, and their hands. `bot.games` says what a game's JSON holds."""

import json
from typing import Any, NamedTuple

from bot.riichi.game.codec import event_from_json
from bot.riichi.game.events import Event
from bot.store.database import Row, Tx

_OPEN = "status IN ('lobby', 'playing')"
_OVER = "status IN ('finished', 'ended')"
_OF_PERSON = "id IN (SELECT game_id FROM seats WHERE user_id = ?)"


class GameRow(NamedTuple):
    """`body` is the whole game but for names. The other columns repeat what it is looked up by."""

    id: int
    guild_id: int
    """0 for none."""
    channel_id: int
    status: str
    ended_at: float | None
    wake_at: float | None
    pending: bool
    body: str


class HandRow(NamedTuple):
    number: int
    wall: str
    salt: str
    events: list[dict[str, Any]]
    finished: bool

    def read_events(self) -> list[Event]:
        return [event_from_json(event) for event in self.events]


async def load(tx: Tx, game_id: int) -> Row | None:
    """A game's `body`, `snapshot` and `names`, read in one statement so that they agree."""
    return await tx.one(
        "SELECT body, CAST(snapshot AS BLOB) AS snapshot,"
        " (SELECT json_group_object(user_id || '', name) FROM seats WHERE game_id = ?1) AS names"
        " FROM games LEFT JOIN snapshots ON game_id = id WHERE id = ?1",
        game_id,
    )


async def new_id(tx: Tx) -> int:
    sql = "INSERT INTO games (guild_id, channel_id, status, pending) VALUES (0, 0, '', 0)"
    return int(await tx.value(f"{sql} RETURNING id"))


async def save(tx: Tx, game: GameRow) -> None:
    assignments = ", ".join(f"{name} = ?" for name in game._fields[1:])
    await tx.run(f"UPDATE games SET {assignments} WHERE id = ?", *game[1:], game.id)


async def save_people(tx: Tx, game_id: int, people: list[tuple[int, bool, str]]) -> None:
    """Each one's id, whether they are playing, and their name."""
    await tx.run("DELETE FROM seats WHERE game_id = ?", game_id)
    await tx.many("INSERT INTO seats VALUES (?, ?, ?, ?)", [(game_id, *each) for each in people])


async def save_snapshot(tx: Tx, game_id: int, snapshot: str | None) -> None:
    if snapshot is None:
        await tx.run("DELETE FROM snapshots WHERE game_id = ?", game_id)
    else:
        await tx.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", game_id, snapshot)


async def add_hand(tx: Tx, game_id: int, number: int, wall: str, salt: str) -> None:
    await tx.run("INSERT INTO hands VALUES (?, ?, ?, ?, '[]', 0)", game_id, number, wall, salt)


async def close_hand(tx: Tx, game_id: int, number: int, events: str, *, finished: bool) -> None:
    sql = "UPDATE hands SET events = ?, finished = ? WHERE game_id = ? AND number = ?"
    await tx.run(sql, events, finished, game_id, number)


async def hands(tx: Tx, game_id: int, only: int | None = None) -> list[HandRow]:
    rows = await tx.all(
        "SELECT number, wall, salt, events, finished FROM hands"
        " WHERE game_id = ? AND number = coalesce(?, number) ORDER BY number",
        game_id,
        only,
    )
    return [HandRow(row[0], row[1], row[2], json.loads(row[3]), bool(row[4])) for row in rows]


async def _ids(tx: Tx, condition: str, *values: object) -> list[int]:
    return [row[0] for row in await tx.all(f"SELECT id FROM games WHERE {condition}", *values)]


async def open_games_of(tx: Tx, user_id: int) -> list[int]:
    playing = "id IN (SELECT game_id FROM seats WHERE user_id = ? AND playing)"
    return await _ids(tx, f"{playing} AND +{_OPEN} ORDER BY id", user_id)


async def all_games_of(tx: Tx, user_id: int) -> list[int]:
    return await _ids(tx, f"{_OF_PERSON} ORDER BY id", user_id)


async def any_game_of(tx: Tx, user_id: int) -> int | None:
    game_id: int | None = await tx.value(
        "SELECT min(game_id) FROM seats WHERE user_id = ?", user_id
    )
    return game_id


async def forget_person(tx: Tx, game_id: int, user_id: int) -> None:
    """A game outside any server goes with its last person."""
    await tx.run("DELETE FROM seats WHERE game_id = ? AND user_id = ?", game_id, user_id)
    empty = "NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id)"
    await tx.run(f"DELETE FROM games WHERE id = ? AND guild_id = 0 AND {empty}", game_id)


async def solo_games_of(tx: Tx, user_id: int) -> list[int]:
    alone = "(SELECT count(*) FROM seats WHERE game_id = id) = 1"
    return await _ids(tx, f"{_OF_PERSON} AND {alone} AND status != 'lobby'", user_id)


async def open_games_in(tx: Tx, guild_id: int, channel_id: int | None = None) -> list[int]:
    """A game is both in its thread and in the channel where it was opened."""
    here = "coalesce(?, channel_id) IN (channel_id, json_extract(body, '$.board.thread_id'))"
    return await _ids(tx, f"guild_id = ? AND {_OPEN} AND {here} ORDER BY id", guild_id, channel_id)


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
    at: float | None = await tx.value("SELECT min(wake_at) FROM games WHERE wake_at IS NOT NULL")
    return at


async def postpone(tx: Tx, game_id: int, until: float) -> None:
    await tx.run("UPDATE games SET wake_at = ? WHERE id = ?", until, game_id)


async def delete(tx: Tx, game_id: int) -> None:
    await tx.run("DELETE FROM games WHERE id = ?", game_id)


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.delete("games", "guild_id = ?", guild_id)


async def abandoned_in_dms(tx: Tx, since: float) -> list[int]:
    """Past games outside any server whose player is erased, or has played nowhere since then."""
    active = f"SELECT user_id FROM seats JOIN games ON id = game_id WHERE {_OPEN} OR ended_at >= ?"
    in_use = f"SELECT 1 FROM seats WHERE game_id = games.id AND +user_id IN ({active})"
    return await _ids(tx, f"guild_id = 0 AND {_OVER} AND NOT EXISTS ({in_use})", since)


async def guilds(tx: Tx) -> set[int]:
    return {row[0] for row in await tx.all("SELECT DISTINCT guild_id FROM games WHERE guild_id")}
