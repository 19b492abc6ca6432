"""Tickets, and whom each person avoids. Joining reads only the front of a queue."""

import json
from collections.abc import Iterable

from bot.games.lobby import Person
from bot.games.match import Pace, Place
from bot.matchmaking.model import State, Ticket, Wish
from bot.store.database import Row, Tx

MOST_COUNTED = 100
_CANDIDATES = 24
_REDRAWN = 4
_WAITING = "queue = ?1 AND state = 'waiting'"


def _ticket(row: Row) -> Ticket:
    place = Place(row["guild_id"], row["channel_id"]) if row["guild_id"] else None
    return Ticket(
        id=row["id"],
        person=Person(row["user_id"], row["name"], row["discord_locale"]),
        wish=Wish(place, Pace(row["pace"]), row["length"], row["players"]),
        queue=row["queue"],
        state=State(row["state"]),
        lapses_at=row["lapses_at"],
        wake_at=row["wake_at"],
        call=row["call"],
        game_id=row["game_id"],
        dm_channel_id=row["dm_channel_id"],
        dm=row["dm"],
        told_of=row["told_of"],
        changes=row["changes"],
    )


async def _tickets(tx: Tx, condition: str, *values: object) -> list[Ticket]:
    return [*map(_ticket, await tx.all(f"SELECT * FROM tickets WHERE {condition}", *values))]


async def add(tx: Tx, ticket: Ticket) -> int:
    person, wish = ticket.person, ticket.wish
    ticket_id: int = await tx.value(
        "INSERT INTO tickets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?,"
        " NULL, 1) RETURNING id",
        *(person.id, person.name, person.discord_locale),
        *(wish.place or (None, None)),
        *(wish.pace, wish.length, wish.players, ticket.queue, ticket.state),
        *(ticket.lapses_at, ticket.wake_at, ticket.dm_channel_id, ticket.dm),
    )
    return ticket_id


async def save(tx: Tx, ticket: Ticket) -> None:
    await tx.run(
        "UPDATE tickets SET (state, wake_at, call, game_id, changes) = (?, ?, ?, ?, changes + 1)"
        " WHERE id = ?",
        *(ticket.state, ticket.wake_at, ticket.call, ticket.game_id, ticket.id),
    )


async def note_shown(tx: Tx, then: Ticket, channel_id: int, dm: int) -> None:
    await tx.run(
        "UPDATE tickets SET (dm_channel_id, dm, told_of, changes) = (?, ?, ?, changes - ?)"
        " WHERE id = ?",
        *(channel_id, dm, then.call, then.changes, then.id),
    )
    await tx.run("DELETE FROM tickets WHERE id = ? AND wake_at IS NULL AND changes = 0", then.id)


async def outdate_front(tx: Tx, queue: str) -> list[int]:
    """Their DMs say how many are waiting."""
    front = f"SELECT id FROM tickets WHERE {_WAITING} ORDER BY id LIMIT {_REDRAWN}"
    sql = f"UPDATE tickets SET changes = changes + 1 WHERE id IN ({front}) RETURNING id"
    return [row[0] for row in await tx.all(sql, queue)]


async def get(tx: Tx, ticket_id: int) -> Ticket | None:
    return next(iter(await _tickets(tx, "id = ?", ticket_id)), None)


async def open_of(tx: Tx, user_id: int) -> Ticket | None:
    return next(iter(await _tickets(tx, "user_id = ? AND wake_at NOT NULL", user_id)), None)


async def all_of(tx: Tx, user_id: int) -> list[Ticket]:
    return await _tickets(tx, "user_id = ?", user_id)


async def called(tx: Tx, call: str | None) -> list[Ticket]:
    return await _tickets(tx, "call = ? ORDER BY id", call)


async def candidates(tx: Tx, ticket: Ticket) -> list[Ticket]:
    """Those who have waited longest, of the ones whom this person may meet."""
    avoids = "SELECT 1 FROM avoided a WHERE a.user_id = ?2 AND a.other_id = tickets.user_id"
    avoided = "SELECT 1 FROM avoided a WHERE a.user_id = tickets.user_id AND a.other_id = ?2"
    return await _tickets(
        tx,
        f"{_WAITING} AND user_id != ?2 AND NOT EXISTS ({avoids}) AND NOT EXISTS ({avoided})"
        f" ORDER BY id LIMIT {_CANDIDATES}",
        ticket.queue,
        ticket.person.id,
    )


async def count_waiting(tx: Tx, queue: str) -> int:
    front = f"SELECT 1 FROM tickets WHERE {_WAITING} LIMIT {MOST_COUNTED}"
    count: int = await tx.value(f"SELECT count(*) FROM ({front})", queue)
    return count


async def queues_in(tx: Tx, guild_id: int) -> list[tuple[Wish, int]]:
    """With how many wait in each, the nearest to starting first."""
    rows = await tx.all(
        "SELECT *, count(*) AS waiting FROM tickets"
        " WHERE queue > ?1 || ':' AND queue < ?1 || ';' AND state = 'waiting'"
        " GROUP BY queue ORDER BY players - waiting, min(id)",
        guild_id,
    )
    return [(_ticket(row).wish, row["waiting"]) for row in rows]


async def first_due(tx: Tx, now: float) -> Ticket | None:
    return next(iter(await _tickets(tx, "wake_at <= ? ORDER BY wake_at LIMIT 1", now)), None)


async def overdue_calls(tx: Tx, now: float) -> list[str]:
    sql = "SELECT DISTINCT call FROM tickets WHERE call NOT NULL AND wake_at <= ?"
    return [row[0] for row in await tx.all(sql, now)]


async def next_wake(tx: Tx) -> float | None:
    at: float | None = await tx.value("SELECT min(wake_at) FROM tickets WHERE wake_at NOT NULL")
    return at


async def pending(tx: Tx) -> list[int]:
    return [row[0] for row in await tx.all("SELECT id FROM tickets WHERE changes > 0")]


async def delete_of(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM tickets WHERE user_id = ?", user_id)


async def guilds(tx: Tx) -> set[int]:
    rows = await tx.all("SELECT DISTINCT guild_id FROM tickets WHERE guild_id NOT NULL")
    return {row[0] for row in rows}


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM tickets WHERE guild_id = ?", guild_id)


async def avoided_among(tx: Tx, people: Iterable[int]) -> set[tuple[int, int]]:
    """Who avoids whom."""
    among = "IN (SELECT value FROM json_each(?1))"
    sql = f"SELECT user_id, other_id FROM avoided WHERE user_id {among} AND +other_id {among}"
    return {(row[0], row[1]) for row in await tx.all(sql, json.dumps([*people]))}


async def avoid(tx: Tx, user_id: int, other_id: int, game_id: int, seat: int) -> None:
    sql = "INSERT OR IGNORE INTO avoided VALUES (?, ?, ?, ?)"
    await tx.run(sql, user_id, other_id, game_id, seat)


async def stop_avoiding(tx: Tx, user_id: int, other_id: int) -> None:
    await tx.run("DELETE FROM avoided WHERE user_id = ? AND other_id = ?", user_id, other_id)


async def avoided_seats(tx: Tx, user_id: int) -> list[Row]:
    return await tx.all("SELECT game_id, seat FROM avoided WHERE user_id = ?", user_id)


async def forget_avoided(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM avoided WHERE user_id = ?1 OR other_id = ?1", user_id)
