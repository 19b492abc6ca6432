"""Deals, tries, the servers in which each is shown, and the computers' moves."""

import json
from hashlib import sha256

from bot.games.daily.deals import Deal
from bot.games.daily.model import Entry, Field, Try
from bot.riichi.game.actions import Action
from bot.riichi.game.codec import from_json, to_json
from bot.store.database import Row, Tx

_TRIES = (
    "SELECT game_id, day, user_id, status = 'playing', points, ranked, accuracy"
    " FROM daily_tries JOIN games ON id = game_id"
)
_UNPLAYED = "day < ? AND day NOT IN (SELECT day FROM daily_tries WHERE {})"
_IN_PLAY = "game_id IN (SELECT id FROM games WHERE status = 'playing')"


async def deal(tx: Tx, day: int | None) -> Deal | None:
    """With no day, the spare one."""
    body = await tx.value("SELECT body FROM daily_deals WHERE day IS ?", day)
    return from_json(Deal, json.loads(body)) if body else None


async def add_spare(tx: Tx, new: Deal) -> None:
    if await deal(tx, None) is None:
        await tx.run("INSERT INTO daily_deals VALUES (NULL, ?)", json.dumps(to_json(new)))


async def take_spare(tx: Tx, day: int) -> Deal | None:
    await tx.run("UPDATE daily_deals SET day = ? WHERE day IS NULL", day)
    return await deal(tx, day)


async def spend_try(tx: Tx, day: int, user_id: int) -> bool:
    """Say whether they still had it. The note of it names nobody, and so outlasts an erasure."""
    digest = sha256(f"{day}:{user_id}".encode()).digest()
    return await tx.run("INSERT OR IGNORE INTO daily_spent_tries VALUES (?, ?)", day, digest) > 0


async def add_try(tx: Tx, game_id: int, day: int, user_id: int) -> None:
    sql = "INSERT INTO daily_tries (game_id, day, user_id) VALUES (?, ?, ?)"
    await tx.run(sql, game_id, day, user_id)


async def finish_try(tx: Tx, game_id: int, points: int, *, is_ranked: bool) -> None:
    sql = "UPDATE daily_tries SET points = ?, ranked = ? WHERE game_id = ?"
    await tx.run(sql, points, is_ranked, game_id)


async def save_accuracy(tx: Tx, game_id: int, accuracy: int) -> None:
    await tx.run("UPDATE daily_tries SET accuracy = ? WHERE game_id = ?", accuracy, game_id)


async def try_of(tx: Tx, user_id: int, day: int) -> Try | None:
    row = await tx.one(f"{_TRIES} WHERE user_id = ? AND day = ?", user_id, day)
    return _try(row) if row else None


async def tries_of(tx: Tx, user_id: int) -> list[Try]:
    """Newest first."""
    return [*map(_try, await tx.all(f"{_TRIES} WHERE user_id = ? ORDER BY day DESC", user_id))]


def _try(row: Row) -> Try:
    game_id, day, user_id, is_open, points, is_ranked, accuracy = row
    return Try(game_id, day, user_id, bool(is_open), points, bool(is_ranked), accuracy)


async def may_see_others(tx: Tx, user_id: int, day: int, today: int) -> bool:
    """Once they have played it out, or can play it no longer and the day is over."""
    own = await try_of(tx, user_id, day)
    if own and (own.is_open or own.points is not None):
        return not own.is_open
    return day < today


async def field(tx: Tx, day: int) -> Field:
    sql = "SELECT points, count(*) FROM daily_tries WHERE day = ? AND ranked GROUP BY points"
    people, dealt = await tx.all(sql, day), await deal(tx, day)
    return Field({row[0]: row[1] for row in people}, dealt.levels if dealt else {})


async def enter(tx: Tx, guild_id: int, own: Try, name: str) -> None:
    sql = "INSERT OR REPLACE INTO daily_entries VALUES (?, ?, ?, ?, ?)"
    await tx.run(sql, own.game_id, guild_id, own.day, own.user_id, name)


async def is_entered(tx: Tx, game_id: int, guild_id: int | None) -> bool:
    sql = "SELECT 1 FROM daily_entries JOIN daily_tries USING (game_id) WHERE ranked AND"
    return bool(await tx.one(f"{sql} game_id = ? AND guild_id = ?", game_id, guild_id))


async def entries(tx: Tx, guild_id: int | None, days: range) -> list[Entry]:
    """Day by day, the best first."""
    rows = await tx.all(
        "SELECT game_id, e.day, e.user_id, name, points"
        " FROM daily_entries e JOIN daily_tries USING (game_id)"
        " WHERE guild_id = ? AND e.day >= ? AND e.day < ? AND ranked"
        " ORDER BY e.day, points DESC, game_id",
        *(guild_id, days.start, days.stop),
    )
    return [Entry(*row) for row in rows]


async def names_of(tx: Tx, game_id: int) -> dict[int, str]:
    """By server."""
    rows = await tx.all("SELECT guild_id, name FROM daily_entries WHERE game_id = ?", game_id)
    return {row[0]: row[1] for row in rows}


async def first_move(tx: Tx, day: int, position: bytes, offered: Action) -> Action:
    """The move that was first offered in this position."""
    await tx.run("INSERT OR IGNORE INTO daily_moves VALUES (?, ?, ?)", day, position, offered.code)
    sql = "SELECT move FROM daily_moves WHERE day = ? AND position = ?"
    return Action.from_code(await tx.value(sql, day, position))


async def tidy(tx: Tx, today: int) -> None:
    await tx.delete("daily_spent_tries", "day < ?", today)
    await tx.delete("daily_moves", _UNPLAYED.format(_IN_PLAY), today)
    await tx.delete("daily_deals", _UNPLAYED.format("day = daily_deals.day"), today)


async def delete_person(tx: Tx, user_id: int) -> None:
    await tx.delete("daily_tries", "user_id = ?", user_id)


async def guilds(tx: Tx) -> set[int]:
    return {row[0] for row in await tx.all("SELECT DISTINCT guild_id FROM daily_entries")}


async def delete_guild(tx: Tx, guild_id: int) -> None:
    await tx.delete("daily_entries", "guild_id = ?", guild_id)
