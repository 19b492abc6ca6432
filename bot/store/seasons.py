"""Seasons: stretches of time that have standings of their own."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Row, Tx

DEFAULT_LENGTHS = ("east", "south")


class Season(NamedTuple):
    """The one without a name is all time. `stale` counts changes that its standings lack."""

    id: int
    guild_id: int
    name: str | None
    starts_at: float
    ends_at: float
    preset: str | None
    lengths: tuple[str, ...]
    stale: int

    @property
    def is_open(self) -> bool:
        return self.ends_at == math.inf

    def covers(self, moment: float) -> bool:
        return self.starts_at <= moment < self.ends_at


def _season(row: Row) -> Season:
    return Season(*row)._replace(lengths=tuple(row["lengths"].split(",")))


async def add(
    tx: Tx,
    guild_id: int,
    name: str | None = None,
    span: tuple[float, float] = (-math.inf, math.inf),
    preset: str | None = None,
    lengths: Sequence[str] = DEFAULT_LENGTHS,
) -> Season:
    (row,) = await tx.all(
        "INSERT INTO seasons (guild_id, name, starts_at, ends_at, preset, lengths)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING *",
        guild_id,
        name,
        *span,
        preset,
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


async def close(tx: Tx, season_id: int, ends_at: float) -> None:
    await tx.run("UPDATE seasons SET ends_at = ? WHERE id = ?", ends_at, season_id)


async def delete(tx: Tx, season_id: int) -> None:
    await tx.run("DELETE FROM seasons WHERE id = ?", season_id)


async def mark_stale(tx: Tx, season_id: int) -> None:
    await tx.run("UPDATE seasons SET stale = stale + 1 WHERE id = ?", season_id)


async def mark_fresh(tx: Tx, season_id: int) -> None:
    await tx.run("UPDATE seasons SET stale = 0 WHERE id = ?", season_id)


async def stale(tx: Tx) -> list[int]:
    return [season_id for (season_id,) in await tx.all("SELECT id FROM seasons WHERE stale")]
