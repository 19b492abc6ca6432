"""Each player's career in each season: derived from results, and read by boards and statistics."""

import json
from collections.abc import Iterable
from dataclasses import replace

from bot.club.careers import Career, CareerKey, Contender, Measure, Rivalry
from bot.riichi.game.codec import from_json, to_json
from bot.store.database import Tx

_VERSION = 2
_BEST = (
    "json_extract(career, '$.adjusted')"
    " + (SELECT total(value) FROM json_each(career, '$.best') WHERE key < ?3)"
)


def dump_career(career: Career) -> tuple[str, str]:
    """Rivals are kept apart, for they can be many and no board shows them."""
    fields = {"version": _VERSION, **to_json(replace(career, rivals={}))}
    return json.dumps(fields), json.dumps(career.rivals, separators=(",", ":"))


def load_career(career: str, rivals: str) -> Career:
    fields = json.loads(career)
    if fields["version"] != _VERSION:
        raise ValueError(f"a career has version {fields['version']}")
    met = {int(rival): Rivalry(*row) for rival, row in json.loads(rivals).items()}
    return replace(from_json(Career, fields), rivals=met)


async def careers(
    tx: Tx, season_id: int, players: int, player_ids: Iterable[int], *, rivals: bool = True
) -> dict[CareerKey, Career]:
    rows = await tx.all(
        "SELECT player_id, career, iif(?, rivals, '{}') FROM standings WHERE season_id = ?"
        " AND players = ? AND player_id IN (SELECT value FROM json_each(?))",
        rivals,
        season_id,
        players,
        json.dumps(list(player_ids)),
    )
    return {CareerKey(players, player_id): load_career(*stored) for player_id, *stored in rows}


async def save(tx: Tx, season_id: int, careers: Iterable[tuple[CareerKey, Career]]) -> None:
    columns: tuple[Measure, ...] = "points", "average", "rating", "place", "hand"
    await tx.many(
        "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (season_id, *key, career.games, *map(career.figure, columns), *dump_career(career))
            for key, career in careers
        ],
    )


async def keep_only(tx: Tx, season_id: int, keys: Iterable[CareerKey]) -> None:
    await tx.run(
        "DELETE FROM standings WHERE season_id = ?"
        " AND json_array(players, player_id) NOT IN (SELECT value FROM json_each(?))",
        season_id,
        json.dumps(list(keys)),
    )


async def of_player(tx: Tx, season_id: int, player_id: int) -> dict[int, Career]:
    """By the size of the table."""
    rows = await tx.all(
        "SELECT players, career, rivals FROM standings"
        " WHERE season_id = ? AND players IN (3, 4) AND player_id = ?",
        season_id,
        player_id,
    )
    return {players: load_career(*stored) for players, *stored in rows}


async def table_sizes(tx: Tx, season_id: int) -> list[int]:
    """Those at which anyone has a career, the larger first."""
    rows = await tx.all(
        "SELECT DISTINCT players FROM standings WHERE season_id = ? ORDER BY 1 DESC", season_id
    )
    return [players for (players,) in rows]


async def contenders(
    tx: Tx, season_id: int, players: int, measure: Measure, best_games: int
) -> list[Contender]:
    """Everyone on a board, in no order."""
    figure, more = (_BEST, [best_games]) if measure == "best" else (measure, [])
    rows = await tx.all(
        f"SELECT player_id, games, {figure} AS figure FROM standings"
        " WHERE season_id = ?1 AND players = ?2 AND figure IS NOT NULL",
        season_id,
        players,
        *more,
    )
    return [Contender(*row) for row in rows]
