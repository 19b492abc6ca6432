"""The SQL of tournaments."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from bot.riichi.game.codec import from_json, to_json
from bot.store.database import Tx
from bot.tournaments.model import (
    Announced,
    Entrant,
    Format,
    FreeTable,
    Occupant,
    Pairing,
    Presence,
    SeatedRound,
    Seating,
    Substitute,
    TournamentRow,
)

_TABLES = "tournament_rounds r JOIN tournament_tables t ON t.round_id = r.id"
_TIMED = "ends_at IS NOT NULL AND NOT is_time_up"
_BOOKED = (
    f"SELECT t.result FROM {_TABLES} WHERE r.tournament_id = tournaments.id"
    " UNION ALL SELECT result FROM tournament_adjustments WHERE tournament_id = tournaments.id"
    " UNION ALL SELECT result FROM tournament_free_tables WHERE tournament_id = tournaments.id"
)


def _dump(value: object) -> str:
    return json.dumps(to_json(value))


def _dump_seats(seats: Iterable[Occupant]) -> list[int]:
    """A substitute is stored as its number, negated."""
    return [-who.number if isinstance(who, Substitute) else who for who in seats]


def _load_seats(stored: Iterable[int]) -> tuple[Occupant, ...]:
    return tuple(Substitute(-who) if who < 0 else who for who in stored)


async def add(tx: Tx, guild_id: int, channel_id: int, format: Format) -> int:
    added: int = await tx.value(
        "INSERT INTO tournaments (guild_id, channel_id, format, announced) VALUES (?, ?, ?, ?)"
        " RETURNING id",
        guild_id,
        channel_id,
        _dump(format),
        _dump(Announced()),
    )
    return added


@lru_cache(maxsize=256)
def _format(stored: str) -> Format:
    return from_json(Format, json.loads(stored))


async def _rows(tx: Tx, where: str, *values: object) -> list[TournamentRow]:
    rows = await tx.all(
        "SELECT id, guild_id, channel_id, is_open, version, format, announced FROM tournaments"
        f" WHERE {where}",
        *values,
    )
    return [
        TournamentRow(
            tournament_id,
            guild_id,
            channel_id,
            bool(is_open),
            version,
            _format(format),
            from_json(Announced, json.loads(announced)),
        )
        for tournament_id, guild_id, channel_id, is_open, version, format, announced in rows
    ]


async def get(tx: Tx, tournament_id: int) -> TournamentRow | None:
    return next(iter(await _rows(tx, "id = ?", tournament_id)), None)


async def of_server(tx: Tx, guild_id: int, limit: int) -> list[TournamentRow]:
    """The open ones first, and then the newest."""
    return await _rows(tx, "guild_id = ? ORDER BY is_open DESC, id DESC LIMIT ?", guild_id, limit)


async def entered_by(tx: Tx, player_ids: Iterable[int]) -> list[int]:
    rows = await tx.all(
        "SELECT DISTINCT tournament_id FROM tournament_entrants"
        " WHERE player_id IN (SELECT value FROM json_each(?)) ORDER BY 1",
        json.dumps(list(player_ids)),
    )
    return [each for (each,) in rows]


async def with_result(tx: Tx, guild_id: int, number: int) -> TournamentRow | None:
    rows = await _rows(tx, f"guild_id = ? AND ? IN ({_BOOKED})", guild_id, number)
    return next(iter(rows), None)


async def recent_of(tx: Tx, player_ids: Iterable[int], since: float) -> list[TournamentRow]:
    """Those of these players that are open, or have had a result since then. Newest first."""
    return await _rows(
        tx,
        "id IN (SELECT value FROM json_each(?)) AND (is_open OR EXISTS (SELECT 1 FROM results"
        f" WHERE guild_id = tournaments.guild_id AND played_at > ? AND number IN ({_BOOKED})))"
        " ORDER BY id DESC",
        json.dumps(await entered_by(tx, player_ids)),
        since,
    )


async def adjustments(tx: Tx, tournament_id: int) -> dict[int, bool]:
    """The number of each, and whether it was made in the final."""
    rows = await tx.all(
        "SELECT result, in_final FROM tournament_adjustments WHERE tournament_id = ?", tournament_id
    )
    return {number: bool(in_final) for number, in_final in rows}


async def add_adjustment(tx: Tx, tournament_id: int, number: int) -> None:
    await tx.run(
        "INSERT INTO tournament_adjustments VALUES (?1, ?2,"
        " EXISTS (SELECT 1 FROM tournament_rounds WHERE tournament_id = ?1 AND is_final))",
        tournament_id,
        number,
    )


async def unannounced(tx: Tx) -> list[int]:
    rows = await tx.all(
        "SELECT id FROM tournaments WHERE version != json_extract(announced, '$.version')"
    )
    return [each for (each,) in rows]


async def servers(tx: Tx) -> set[int]:
    return {each for (each,) in await tx.all("SELECT DISTINCT guild_id FROM tournaments")}


async def delete_server(tx: Tx, guild_id: int) -> None:
    await tx.delete("tournaments", "guild_id = ?", guild_id)


async def note_change(tx: Tx, tournament_id: int) -> None:
    await tx.run("UPDATE tournaments SET version = version + 1 WHERE id = ?", tournament_id)


async def save(tx: Tx, row: TournamentRow) -> None:
    await tx.run(
        "UPDATE tournaments SET channel_id = ?, is_open = ?, format = ?, announced = ?"
        " WHERE id = ?",
        row.channel_id,
        row.is_open,
        _dump(row.format),
        _dump(row.announced),
        row.id,
    )


async def plan(tx: Tx, tournament_id: int) -> list[Seating]:
    """The rounds to come."""
    stored = json.loads(await tx.value("SELECT plan FROM tournaments WHERE id = ?", tournament_id))
    return [Seating(tuple(map(_load_seats, tables)), tuple(byes)) for tables, byes in stored]


async def save_plan(tx: Tx, tournament_id: int, rounds: Sequence[Seating]) -> None:
    stored = [([*map(_dump_seats, tables)], byes) for tables, byes in rounds]
    await tx.run("UPDATE tournaments SET plan = ? WHERE id = ?", json.dumps(stored), tournament_id)


async def entrants(tx: Tx, tournament_id: int) -> list[Entrant]:
    """In the order that they entered."""
    rows = await tx.all(
        "SELECT player_id, presence, discord_locale FROM tournament_entrants"
        " WHERE tournament_id = ? ORDER BY id",
        tournament_id,
    )
    return [Entrant(player_id, Presence(presence), locale) for player_id, presence, locale in rows]


async def save_entrant(tx: Tx, tournament_id: int, entrant: Entrant) -> None:
    await tx.run(
        "INSERT INTO tournament_entrants (tournament_id, player_id, presence, discord_locale)"
        " VALUES (?1, ?2, ?3, ?4) ON CONFLICT (tournament_id, player_id)"
        " DO UPDATE SET presence = ?3, discord_locale = ?4",
        tournament_id,
        *entrant,
    )


async def delete_entrant(tx: Tx, tournament_id: int, player_id: int) -> None:
    await tx.run(
        "DELETE FROM tournament_entrants WHERE tournament_id = ? AND player_id = ?",
        tournament_id,
        player_id,
    )


async def rounds(tx: Tx, tournament_id: int) -> list[SeatedRound]:
    rows = await tx.all(
        "SELECT r.id, r.is_final, r.byes, r.ends_at, r.is_time_up,"
        " t.id, t.number, t.seats, t.game_id, t.result, s.id"
        f" FROM {_TABLES} LEFT JOIN tournament_reports s ON s.table_id = t.id"
        " WHERE r.tournament_id = ? ORDER BY r.id, t.number",
        tournament_id,
    )
    return [
        SeatedRound(
            round_id,
            number,
            bool(is_final),
            tuple(json.loads(byes)),
            tuple(Pairing(t[5], t[6], _load_seats(json.loads(t[7])), *t[8:]) for t in tables),
            ends_at,
            bool(is_time_up),
        )
        for number, ((round_id, is_final, byes, ends_at, is_time_up), tables) in enumerate(
            groupby(rows, lambda row: row[:5]), 1
        )
    ]


async def add_round(
    tx: Tx, tournament_id: int, seating: Seating, *, is_final: bool, ends_at: float | None
) -> None:
    round_id = await tx.value(
        "INSERT INTO tournament_rounds (tournament_id, is_final, byes, ends_at)"
        " VALUES (?, ?, ?, ?) RETURNING id",
        tournament_id,
        is_final,
        json.dumps(seating.byes),
        ends_at,
    )
    for number, seats in enumerate(seating.tables, 1):
        await seat_table(tx, round_id, number, seats)


async def next_time_up(tx: Tx) -> float | None:
    soonest: float | None = await tx.value(
        f"SELECT min(ends_at) FROM tournament_rounds WHERE {_TIMED}"
    )
    return soonest


async def call_time(tx: Tx, now: float) -> set[int]:
    """Mark the rounds whose time has run out, and give their tournaments."""
    rows = await tx.all(
        f"UPDATE tournament_rounds SET is_time_up = 1 WHERE {_TIMED} AND ends_at <= ?"
        " RETURNING tournament_id",
        now,
    )
    return {each for (each,) in rows}


async def seat_table(tx: Tx, round_id: int, number: int, seats: Sequence[Occupant]) -> None:
    """It gets a new id, so that no form or report for those who sat there before can reach it."""
    await tx.run(
        "INSERT OR REPLACE INTO tournament_tables (round_id, number, seats) VALUES (?, ?, ?)",
        round_id,
        number,
        json.dumps(_dump_seats(seats)),
    )


async def seated_players(tx: Tx, pairing_id: int) -> list[int | None]:
    """None is a substitute. A guest who has been linked since the seating is still that guest."""
    stored = await tx.value("SELECT seats FROM tournament_tables WHERE id = ?", pairing_id)
    return [None if isinstance(who, Substitute) else who for who in _load_seats(json.loads(stored))]


async def save_seats(tx: Tx, pairing_id: int, seats: Sequence[Occupant]) -> None:
    await delete_report(tx, pairing_id)  # It names those who sat there before.
    await tx.run(
        "UPDATE tournament_tables SET seats = ? WHERE id = ?",
        json.dumps(_dump_seats(seats)),
        pairing_id,
    )


async def save_byes(tx: Tx, round_id: int, byes: Sequence[int]) -> None:
    await tx.run("UPDATE tournament_rounds SET byes = ? WHERE id = ?", json.dumps(byes), round_id)


async def delete_round(tx: Tx, round_id: int) -> None:
    await tx.run("DELETE FROM tournament_rounds WHERE id = ?", round_id)


async def save_outcome(
    tx: Tx, pairing_id: int, *, game_id: int | None = None, result: int | None = None
) -> None:
    """Any scores that were waiting for confirmation are dropped."""
    await delete_report(tx, pairing_id)
    await tx.run(
        "UPDATE tournament_tables SET game_id = ?, result = ? WHERE id = ?",
        game_id,
        result,
        pairing_id,
    )


async def playing(tx: Tx, game_id: int) -> tuple[int, int] | None:
    """The tournament and the table that this game is being played for."""
    row = await tx.one(f"SELECT r.tournament_id, t.id FROM {_TABLES} WHERE t.game_id = ?", game_id)
    return (row[0], row[1]) if row else None


async def add_report(tx: Tx, pairing_id: int) -> int:
    """It replaces any other for that table. A report's proposal is deleted with it."""
    added: int = await tx.value(
        "INSERT OR REPLACE INTO tournament_reports (table_id) VALUES (?) RETURNING id", pairing_id
    )
    return added


async def delete_report(tx: Tx, pairing_id: int) -> None:
    await tx.run("DELETE FROM tournament_reports WHERE table_id = ?", pairing_id)


async def free_tables(tx: Tx, tournament_id: int) -> list[FreeTable]:
    rows = await tx.all(
        "SELECT id, seats, result FROM tournament_free_tables WHERE tournament_id = ? ORDER BY id",
        tournament_id,
    )
    return [FreeTable(table_id, tuple(json.loads(seats)), n) for table_id, seats, n in rows]


async def add_free_table(tx: Tx, tournament_id: int, seats: Sequence[int]) -> int:
    added: int = await tx.value(
        "INSERT INTO tournament_free_tables VALUES (NULL, ?, ?, NULL) RETURNING id",
        tournament_id,
        json.dumps(seats),
    )
    return added


async def save_free_result(tx: Tx, table_id: int, number: int) -> None:
    await tx.run("UPDATE tournament_free_tables SET result = ? WHERE id = ?", number, table_id)


async def delete_free_table(tx: Tx, table_id: int) -> None:
    await tx.run("DELETE FROM tournament_free_tables WHERE id = ?", table_id)
