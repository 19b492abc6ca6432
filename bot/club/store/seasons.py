"""Seasons: stretches of time that have standings of their own."""

import json
import math
from collections.abc import Sequence
from datetime import date

from bot.club.model import DEFAULT_LENGTHS, Season
from bot.riichi.options import RuleChoice
from bot.store.database import Row, Tx


def _season(row: Row) -> Season:
    fields = dict(row)
    preset, changes = fields.pop("preset"), json.loads(fields.pop("changes"))
    fields["lengths"] = tuple(fields["lengths"].split(","))
    for day in ("first_day", "last_day"):
        fields[day] = fields[day] and date.fromisoformat(fields[day])
    return Season(**fields, choice=RuleChoice(preset, changes) if preset else None)


async def add(
    tx: Tx,
    guild_id: int,
    name: str | None = None,
    span: tuple[float, float] = (-math.inf, math.inf),
    lengths: Sequence[str] = DEFAULT_LENGTHS,
) -> Season:
    (row,) = await tx.all(
        "INSERT INTO seasons (guild_id, name, starts_at, ends_at, lengths)"
        " VALUES (?, ?, ?, ?, ?) RETURNING *",
        guild_id,
        name,
        *span,
        ",".join(lengths),
    )
    return _season(row)


async def get(tx: Tx, season_id: int) -> Season | None:
    row = await tx.one("SELECT * FROM seasons WHERE id = ?", season_id)
    return _season(row) if row else None


async def of_server(tx: Tx, guild_id: int) -> list[Season]:
    """Newest first, and so all time last."""
    rows = await tx.all(
        "SELECT * FROM seasons WHERE guild_id = ? ORDER BY starts_at DESC", guild_id
    )
    return [_season(row) for row in rows]


async def update(tx: Tx, season: Season) -> None:
    """Store its end, its days, its rules and how it is ranked."""
    await tx.run(
        "UPDATE seasons SET ends_at = ?, preset = ?, changes = ?, min_games = ?, best_games = ?,"
        " first_day = ?, last_day = ? WHERE id = ?",
        season.ends_at,
        season.choice and season.choice.preset,
        json.dumps(season.choice.changes if season.choice else {}),
        season.min_games,
        season.best_games,
        season.first_day and season.first_day.isoformat(),
        season.last_day and season.last_day.isoformat(),
        season.id,
    )


async def delete(tx: Tx, season_id: int) -> None:
    await tx.run("DELETE FROM seasons WHERE id = ?", season_id)


async def mark_stale(tx: Tx, season_id: int) -> None:
    await tx.run("UPDATE seasons SET stale = stale + 1 WHERE id = ?", season_id)


async def mark_fresh(tx: Tx, season_id: int) -> None:
    await tx.run("UPDATE seasons SET stale = 0 WHERE id = ?", season_id)


async def stale(tx: Tx) -> list[int]:
    return [season_id for (season_id,) in await tx.all("SELECT id FROM seasons WHERE stale")]
