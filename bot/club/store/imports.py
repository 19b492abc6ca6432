"""Imports: what each added and corrected, so that it can be taken back, and each sheet's answers.

An import is one transaction of up to thousands of results. So its sheets arrive as text, and each
statement works on many rows, which SQLite does without holding up the event loop.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from bot.club.model import Import
from bot.club.score_sheet import ScoreSheet, dump_sheet, load_sheet
from bot.riichi.game.codec import Json
from bot.store.database import Tx

_ROWS_AT_A_TIME = 250
# The sign comes first, since `re` skips quickly only to a literal.
_STAND_IN = re.compile(r'-(?:(?<="player":-)|(?<="noted_by":-))\d+')
_NUMBERED = "guild_id = ?1 AND number IN (SELECT value FROM json_each(?2))"
_COLUMNS = "guild_id, author, imported_at, fingerprint, games, adjustments, corrections"


class Draft(NamedTuple):
    """A sheet in its stored form, in which `~n` stands in for the nth of some people's ids."""

    played_at: float
    text: str

    @classmethod
    def of(cls, sheet: ScoreSheet) -> Self:
        return cls(sheet.played_at, dump_sheet(sheet))

    def filled(self, ids: Sequence[int]) -> str:
        return _STAND_IN.sub(lambda found: str(ids[~int(found[0])]), self.text)


class Touched(NamedTuple):
    """A result that an import added or corrected. `later_change` is the id of the last, or 0."""

    number: int
    played_at: float
    is_added: bool
    is_booked: bool
    later_change: int


async def add(tx: Tx, new: Import) -> Import:
    import_id = await tx.value(
        f"INSERT INTO imports ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id", *new[:-1]
    )
    return new._replace(id=import_id)


async def _last(tx: Tx, where: str, *values: object) -> Import | None:
    row = await tx.one(
        f"SELECT {_COLUMNS}, id FROM imports WHERE {where} ORDER BY id DESC LIMIT 1", *values
    )
    return Import(*row) if row else None


async def get(tx: Tx, guild_id: int, import_id: int) -> Import | None:
    return await _last(tx, "guild_id = ? AND id = ?", guild_id, import_id)


async def latest(tx: Tx, guild_id: int) -> Import | None:
    return await _last(tx, "guild_id = ?", guild_id)


async def of_sheet(tx: Tx, guild_id: int, fingerprint: str) -> Import | None:
    return await _last(tx, "guild_id = ? AND fingerprint = ?", guild_id, fingerprint)


async def of_result(tx: Tx, guild_id: int, number: int) -> Import | None:
    """The last that added or corrected it."""
    return await _last(
        tx,
        "id IN (SELECT import_id FROM results WHERE guild_id = ?1 AND number = ?2"
        " UNION SELECT import_id FROM result_changes WHERE guild_id = ?1 AND number = ?2)",
        guild_id,
        number,
    )


async def made_by(tx: Tx, guild_id: int, player_id: int) -> list[Import]:
    rows = await tx.all(
        f"SELECT {_COLUMNS}, id FROM imports WHERE guild_id = ? AND author = ? ORDER BY id",
        guild_id,
        player_id,
    )
    return [Import(*row) for row in rows]


async def imported_numbers(tx: Tx, guild_id: int) -> set[int]:
    rows = await tx.all(
        "SELECT number FROM results WHERE guild_id = ? AND import_id IS NOT NULL", guild_id
    )
    return {number for (number,) in rows}


async def note_guests(tx: Tx, made: Import, player_ids: Iterable[int]) -> None:
    await tx.run(
        "UPDATE club_players SET import_id = ?"
        " WHERE guest_key IS NOT NULL AND id IN (SELECT value FROM json_each(?))",
        made.id,
        json.dumps(list(player_ids)),
    )


async def add_results(tx: Tx, made: Import, drafts: Sequence[Draft], ids: Sequence[int]) -> None:
    last = await tx.value("SELECT max(number) FROM results WHERE guild_id = ?", made.guild_id)
    numbered = dict(enumerate(drafts, start=(last or 0) + 1))
    for table, values in _as_tables(numbered, ids):
        await tx.run(
            "INSERT INTO results (guild_id, import_id, status, number, played_at, sheet)"
            f" SELECT ?, ?, 'counted', * FROM {table}",
            made.guild_id,
            made.id,
            *values,
        )
    await _index(tx, made.guild_id, numbered)


async def correct_results(
    tx: Tx, made: Import, drafts: dict[int, Draft], ids: Sequence[int]
) -> None:
    await tx.run(
        "INSERT INTO result_changes"
        " (guild_id, number, kind, changed_at, author, approver, before, import_id)"
        " SELECT guild_id, number, 'correct', ?3, ?4, ?4, sheet, ?5"
        f" FROM results WHERE {_NUMBERED}",
        made.guild_id,
        json.dumps(list(drafts)),
        made.imported_at,
        made.author,
        made.id,
    )
    await _rewrite(tx, made.guild_id, drafts, ids)


async def touched(tx: Tx, made: Import) -> list[Touched]:
    rows = await tx.all(
        "SELECT r.number, played_at, entry = 0, booked_as IS NOT NULL, ("
        "  SELECT coalesce(max(id), 0) FROM result_changes"
        "  WHERE guild_id = ?1 AND number = r.number AND id > entry)"
        " FROM (SELECT number, 0 AS entry FROM results WHERE import_id = ?2"
        "  UNION ALL SELECT number, id FROM result_changes WHERE import_id = ?2) own"
        " CROSS JOIN results r ON r.guild_id = ?1 AND r.number = own.number ORDER BY r.number",
        made.guild_id,
        made.id,
    )
    return [Touched(*row) for row in rows]


async def delete_results(tx: Tx, guild_id: int, numbers: Collection[int]) -> None:
    """With all that names them, since their numbers will be used again."""
    await _unindex(tx, guild_id, numbers)
    listed = json.dumps(list(numbers))
    for table in ("results", "result_changes", "proposals"):
        await tx.run(f"DELETE FROM {table} WHERE {_NUMBERED}", guild_id, listed)
    await tx.run(
        "DELETE FROM resettlements WHERE guild_id = ?"
        " AND json_extract(request, '$.number') IN (SELECT value FROM json_each(?))",
        guild_id,
        listed,
    )


async def restore_results(tx: Tx, made: Import, numbers: Sequence[int]) -> list[float]:
    """Put results, and their logs, back as they were before it. Say when each was played."""
    drafts: dict[int, Draft] = {}
    for start in range(0, len(numbers), _ROWS_AT_A_TIME):
        rows = await tx.all(
            f"SELECT number, before FROM result_changes WHERE {_NUMBERED} AND import_id = ?3",
            made.guild_id,
            json.dumps(numbers[start : start + _ROWS_AT_A_TIME]),
            made.id,
        )
        drafts |= {number: Draft.of(load_sheet(before)) for number, before in rows}
    await _rewrite(tx, made.guild_id, drafts, ())
    await tx.run(
        "DELETE FROM result_changes WHERE id IN (SELECT later.id FROM ("
        f"  SELECT id, number FROM result_changes WHERE {_NUMBERED} AND import_id = ?3) own"
        " CROSS JOIN result_changes later"
        " ON later.guild_id = ?1 AND later.number = own.number AND later.id >= own.id)",
        made.guild_id,
        json.dumps(numbers),
        made.id,
    )
    return [draft.played_at for draft in drafts.values()]


async def delete(tx: Tx, made: Import) -> None:
    """With its sheet's answers, and each guest whom only undone imports had a use for."""
    await tx.run("DELETE FROM imports WHERE id = ?", made.id)
    await tx.run(
        "DELETE FROM sheet_answers WHERE guild_id = ? AND fingerprint = ?",
        made.guild_id,
        made.fingerprint,
    )
    unused = await _unused_guests(tx, made.guild_id)
    for table, column in ("club_players", "id"), ("standings", "player_id"):
        await tx.run(
            f"DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))",
            json.dumps(unused),
        )


async def _unused_guests(tx: Tx, guild_id: int) -> list[int]:
    rows = await tx.all(
        """WITH named (id) AS (
            SELECT json_extract(seat.value, '$.player') FROM (
                SELECT sheet FROM proposals WHERE guild_id = ?1
                UNION ALL SELECT before FROM result_changes WHERE guild_id = ?1
            ), json_each(sheet, '$.seats') seat
            UNION SELECT likely_player FROM proposals WHERE guild_id = ?1
        ), idle (id) AS (
            SELECT id FROM club_players p WHERE guild_id = ?1
            AND import_id NOT IN (SELECT id FROM imports WHERE guild_id = ?1)
            AND import_id IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM result_players WHERE player_id = p.id)
            AND NOT EXISTS (SELECT 1 FROM tournament_entrants WHERE player_id = p.id)
            AND NOT EXISTS (SELECT 1 FROM scorecard_players WHERE player_id = p.id)
            EXCEPT SELECT id FROM named
        )
        SELECT id FROM idle
        EXCEPT SELECT linked_to FROM club_players WHERE guild_id = ?1 AND id NOT IN idle
        EXCEPT SELECT spelling_of FROM club_players WHERE guild_id = ?1 AND id NOT IN idle""",
        guild_id,
    )
    return [each for (each,) in rows]


def _as_tables(drafts: dict[int, Draft], ids: Sequence[int]) -> Iterator[tuple[str, list[object]]]:
    """Numbers, times and sheets, as SQL and its values. Times are bound: SQLite rounds text."""
    rows = list(drafts.items())
    for start in range(0, len(rows), _ROWS_AT_A_TIME):
        some = rows[start : start + _ROWS_AT_A_TIME]
        yield (
            f"(VALUES {', '.join(['(?, ?, ?)'] * len(some))})",
            [each for number, new in some for each in (number, new.played_at, new.filled(ids))],
        )


async def _rewrite(tx: Tx, guild_id: int, drafts: dict[int, Draft], ids: Sequence[int]) -> None:
    await _unindex(tx, guild_id, drafts)
    for table, values in _as_tables(drafts, ids):
        await tx.run(
            "UPDATE results SET status = 'counted', revision = revision + 1,"
            " played_at = new.played_at, sheet = new.sheet FROM ("
            f"  SELECT id, column2 AS played_at, column3 AS sheet FROM {table}"
            "  CROSS JOIN results ON guild_id = ? AND number = column1"
            ") new WHERE results.id = new.id",
            *values,
            guild_id,
        )
    await _index(tx, guild_id, drafts)


async def _index(tx: Tx, guild_id: int, numbers: Collection[int]) -> None:
    await tx.run(
        "INSERT INTO result_players SELECT json_extract(seat.value, '$.player'), played_at, number"
        f" FROM results, json_each(sheet, '$.seats') seat WHERE {_NUMBERED}",
        guild_id,
        json.dumps(list(numbers)),
    )


async def _unindex(tx: Tx, guild_id: int, numbers: Collection[int]) -> None:
    if numbers:
        await tx.run(
            "DELETE FROM result_players WHERE +number IN (SELECT value FROM json_each(?2))"
            " AND player_id IN (SELECT id FROM club_players WHERE guild_id = ?1)",
            guild_id,
            json.dumps(list(numbers)),
        )


async def remember_answers(tx: Tx, made: Import, user_id: int, answers: Json) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO sheet_answers VALUES (?, ?, ?, ?)",
        made.guild_id,
        made.fingerprint,
        user_id,
        json.dumps(answers),
    )


async def answers_for(tx: Tx, guild_id: int, fingerprint: str) -> Json | None:
    stored = await tx.value(
        "SELECT answers FROM sheet_answers WHERE guild_id = ? AND fingerprint = ?",
        guild_id,
        fingerprint,
    )
    return json.loads(stored) if stored else None


async def count_answers_by(tx: Tx, guild_id: int, user_id: int) -> int:
    count: int = await tx.value(
        "SELECT count(*) FROM sheet_answers WHERE guild_id = ? AND user_id = ?", guild_id, user_id
    )
    return count


async def delete_answers_in(tx: Tx, guild_id: int) -> None:
    await tx.run("DELETE FROM sheet_answers WHERE guild_id = ?", guild_id)


async def delete_answers_about(tx: Tx, user_id: int) -> None:
    """Those that the person gave, and those that may give their name."""
    await tx.run(
        "DELETE FROM sheet_answers WHERE user_id = ?1"
        " OR guild_id IN (SELECT guild_id FROM club_players WHERE user_id = ?1)",
        user_id,
    )
