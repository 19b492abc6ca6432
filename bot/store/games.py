"""Games, their seats and their hands."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any

from bot.riichi.options import rules_from_json, rules_to_json
from bot.riichi.players import Level
from bot.riichi.rules import Rules
from bot.riichi.tiles import spell, tiles
from bot.store.database import Row, Tx
from bot.store.game_rows import (
    Calls,
    GameRow,
    HandRow,
    Motion,
    Notice,
    Pace,
    QueueStop,
    Role,
    Seat,
    Status,
)

_GAME = [field.name for field in fields(GameRow)]
_SEAT = [field.name for field in fields(Seat)]
_OPEN = "status IN ('lobby', 'playing')"


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    return rules_from_json(json.loads(text))


_FLAGS = [field.name for field in (*fields(GameRow), *fields(Seat)) if field.type is bool]
_READERS: dict[str, Callable[[Any], object]] = dict.fromkeys(_FLAGS, bool) | {
    "status": Status,
    "rules": _read_rules,
    "pace": Pace,
    "level": Level,
    "standings": json.loads,
    "motion": Motion,
    "role": Role,
    "calls": Calls,
    "queue": tiles,
    "queue_stop": QueueStop,
    "notice": Notice,
}
_WRITERS: dict[str, Callable[[Any], object]] = {
    "rules": lambda rules: json.dumps(rules_to_json(rules)),
    "standings": json.dumps,
    "queue": spell,
}


def _converted(name: str, value: object, converters: Mapping[str, Callable[[Any], object]]) -> Any:
    return converters[name](value) if name in converters and value is not None else value


def _read(row: Row, names: Iterable[str]) -> dict[str, Any]:
    return {name: _converted(name, row[name], _READERS) for name in names}


def _written(value: object, names: Iterable[str]) -> list[object]:
    return [_converted(name, getattr(value, name), _WRITERS) for name in names]


def _columns_and_values(names: list[str]) -> str:
    return f"({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


async def load(tx: Tx, game_id: int) -> tuple[GameRow, list[Seat], str | None] | None:
    """A game, its seats and its snapshot, read in one statement so that they agree."""
    rows = await tx.all(
        "SELECT games.*, seats.*, CASE seat WHEN 0 THEN snapshot END AS snapshot FROM games"
        " LEFT JOIN seats ON seats.game_id = id LEFT JOIN snapshots ON snapshots.game_id = id"
        " WHERE id = ? ORDER BY seat",
        game_id,
    )
    if not rows:
        return None
    taken = [Seat(**_read(row, _SEAT)) for row in rows if row["seat"] is not None]
    return GameRow(**_read(rows[0], _GAME)), taken, rows[0]["snapshot"]


async def get(tx: Tx, game_id: int) -> GameRow | None:
    row = await tx.one("SELECT * FROM games WHERE id = ?", game_id)
    return None if row is None else GameRow(**_read(row, _GAME))


async def seats(tx: Tx, game_id: int) -> list[Seat]:
    rows = await tx.all("SELECT * FROM seats WHERE game_id = ? ORDER BY seat", game_id)
    return [Seat(**_read(row, _SEAT)) for row in rows]


async def add(tx: Tx, game: GameRow) -> int:
    names = _GAME[1:]
    sql = f"INSERT INTO games {_columns_and_values(names)} RETURNING id"
    return int(await tx.value(sql, *_written(game, names)))


async def update(tx: Tx, game: GameRow, before: GameRow) -> None:
    if changed := [name for name in _GAME if getattr(game, name) != getattr(before, name)]:
        assignments = ", ".join(f"{name} = ?" for name in changed)
        await tx.run(
            f"UPDATE games SET {assignments} WHERE id = ?", *_written(game, changed), game.id
        )


async def save_seats(tx: Tx, game_id: int, now: list[Seat], before: list[Seat]) -> None:
    if changed := [[game_id, *_written(seat, _SEAT)] for seat in now if seat not in before]:
        sql = f"INSERT OR REPLACE INTO seats {_columns_and_values(['game_id', *_SEAT])}"
        await tx.many(sql, changed)
    if len(now) < len(before):
        await tx.run("DELETE FROM seats WHERE game_id = ? AND seat >= ?", game_id, len(now))


async def save_snapshot(tx: Tx, game_id: int, snapshot: Mapping[str, Any]) -> None:
    await tx.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", game_id, _compact(snapshot))


async def delete_snapshot(tx: Tx, game_id: int) -> None:
    await tx.run("DELETE FROM snapshots WHERE game_id = ?", game_id)


async def add_hand(tx: Tx, game_id: int, number: int, wall: str, salt: str) -> None:
    await tx.run("INSERT INTO hands VALUES (?, ?, ?, ?, '[]', 0)", game_id, number, wall, salt)


async def close_hand(
    tx: Tx, game_id: int, number: int, events: list[dict[str, Any]], *, finished: bool
) -> None:
    await tx.run(
        "UPDATE hands SET events = ?, finished = ? WHERE game_id = ? AND number = ?",
        _compact(events),
        finished,
        game_id,
        number,
    )


def _hand(row: Row) -> HandRow:
    events = json.loads(row["events"])
    return HandRow(row["number"], row["wall"], row["salt"], events, bool(row["finished"]))


async def hand(tx: Tx, game_id: int, number: int) -> HandRow | None:
    row = await tx.one("SELECT * FROM hands WHERE game_id = ? AND number = ?", game_id, number)
    return None if row is None else _hand(row)


async def hands(tx: Tx, game_id: int) -> list[HandRow]:
    rows = await tx.all("SELECT * FROM hands WHERE game_id = ? ORDER BY number", game_id)
    return [_hand(row) for row in rows]


async def open_games_of(tx: Tx, user_id: int) -> list[int]:
    """Those that wait for the person come first, the most urgent leading."""
    rows = await tx.all(
        f"SELECT id FROM seats JOIN games ON id = game_id"
        f" WHERE user_id = ? AND role = 'player' AND {_OPEN}"
        " ORDER BY asked IS NULL OR paused, deadline IS NULL, deadline, id",
        user_id,
    )
    return [game_id for (game_id,) in rows]


async def all_games_of(tx: Tx, user_id: int) -> list[int]:
    rows = await tx.all("SELECT game_id FROM seats WHERE user_id = ? ORDER BY game_id", user_id)
    return [game_id for (game_id,) in rows]


async def open_games_in(tx: Tx, guild_id: int) -> dict[int, int]:
    """The channel of each."""
    rows = await tx.all(
        f"SELECT id, channel_id FROM games WHERE guild_id = ? AND {_OPEN} ORDER BY id", guild_id
    )
    return {row["id"]: row["channel_id"] for row in rows}


async def next_wake(tx: Tx) -> float | None:
    at: float | None = await tx.value("SELECT min(wake_at) FROM games WHERE wake_at IS NOT NULL")
    return at


async def due(tx: Tx, now: float, limit: int) -> list[int]:
    rows = await tx.all(
        "SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", now, limit
    )
    return [game_id for (game_id,) in rows]


async def postpone(tx: Tx, game_id: int, until: float) -> None:
    await tx.run("UPDATE games SET wake_at = ? WHERE id = ?", until, game_id)


async def unsent(tx: Tx) -> list[int]:
    return [game_id for (game_id,) in await tx.all("SELECT id FROM games WHERE unsent")]


async def give_back(tx: Tx, seconds: float) -> None:
    """Move every running clock on. A game that was due to play on by itself stays due."""
    running = "SELECT id FROM games WHERE wake_at IS NOT NULL"
    await tx.run(
        "UPDATE seats SET deadline = deadline + ?1, remind_at = remind_at + ?1"
        f" WHERE deadline IS NOT NULL AND game_id IN ({running})",
        seconds,
    )
    await tx.run(
        "UPDATE games SET wake_at = CASE wake_at WHEN 0 THEN 0 ELSE wake_at + ?1 END,"
        " active_at = active_at + ?1, moved_at = moved_at + ?1 WHERE wake_at IS NOT NULL",
        seconds,
    )


async def forget_shown(tx: Tx) -> None:
    """Make every open game's board and prompts due again, with no clock running until then."""
    await tx.run(
        "UPDATE seats SET prompted = NULL, seen = NULL, deadline = NULL, remind_at = NULL"
        f" WHERE game_id IN (SELECT id FROM games WHERE {_OPEN})"
    )
    await tx.run(
        f"UPDATE games SET board_shown = '', motions = motions + 1, unsent = TRUE WHERE {_OPEN}"
    )


async def anonymise(tx: Tx, user_id: int) -> None:
    await tx.run("UPDATE games SET host_id = NULL WHERE host_id = ?", user_id)
    await tx.run(
        "UPDATE seats SET role = 'left', user_id = NULL, name = '', discord_locale = '',"
        " dm_channel_id = NULL, prompt_id = NULL, notice = NULL WHERE user_id = ?",
        user_id,
    )


async def delete(tx: Tx, game_id: int) -> None:
    await tx.run("DELETE FROM games WHERE id = ?", game_id)


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM games WHERE guild_id = ?", guild_id)


async def guilds(tx: Tx) -> set[int]:
    return {guild_id for (guild_id,) in await tx.all("SELECT DISTINCT guild_id FROM games")}
