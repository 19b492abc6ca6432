"""Each player's career in each season: derived from results, and read by boards and statistics."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from bot.riichi.tiles import SEATS
from bot.store.database import Tx
from bot.store.sheets import Play, load_play

Board: TypeAlias = Literal["points", "rating", "place", "hand"]
"""Each is a column of `standings`."""

_VERSION = 1


class Rivalry(NamedTuple):
    """The games that two players shared, and how many of them the first ended ahead or behind."""

    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class Career:
    """`points` and `curve` are in tenths. `curve` has the total after every `stride`-th game."""

    mu: float
    sigma: float
    rating: int = 0
    points: int = 0
    places: list[int] = field(default_factory=lambda: [0] * SEATS)
    play: Play = field(default_factory=Play)
    curve: list[int] = field(default_factory=lambda: [0])
    stride: int = 1
    rivals: dict[int, Rivalry] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def average_place(self) -> float:
        return sum(place * count for place, count in enumerate(self.places, start=1)) / self.games


class Standing(NamedTuple):
    """A row of a board. Its career comes without rivals, which no board shows."""

    rank: int
    player_id: int
    career: Career


def dump_career(career: Career) -> tuple[str, str]:
    fields = vars(career).copy()
    rivals = fields.pop("rivals")
    return json.dumps([_VERSION, fields]), json.dumps(rivals, separators=(",", ":"))


def load_career(career: str, rivals: str = "{}") -> Career:
    _version, fields = json.loads(career)
    fields["play"] = load_play(fields["play"])
    fields["rivals"] = {int(rival): Rivalry(*row) for rival, row in json.loads(rivals).items()}
    return Career(**fields)


async def careers(tx: Tx, season_id: int, player_ids: Iterable[int]) -> dict[int, Career]:
    rows = await tx.all(
        "SELECT player_id, career, rivals FROM standings"
        " WHERE season_id = ? AND player_id IN (SELECT value FROM json_each(?))",
        season_id,
        json.dumps(list(player_ids)),
    )
    return {player_id: load_career(career, rivals) for player_id, career, rivals in rows}


async def save(tx: Tx, season_id: int, careers: Iterable[tuple[int, Career]]) -> None:
    await tx.many(
        "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                season_id,
                player_id,
                career.games,
                float(career.points),
                career.rating,
                -career.average_place,
                float(career.play.best.points) if career.play.best else None,
                *dump_career(career),
            )
            for player_id, career in careers
        ],
    )


async def keep_only(tx: Tx, season_id: int, player_ids: Iterable[int]) -> None:
    await tx.run(
        "DELETE FROM standings"
        " WHERE season_id = ? AND player_id NOT IN (SELECT value FROM json_each(?))",
        season_id,
        json.dumps(list(player_ids)),
    )


async def size(tx: Tx, season_id: int, board: Board) -> int:
    count: int = await tx.value(
        f"SELECT count({board}) FROM standings WHERE season_id = ?", season_id
    )
    return count


async def page(tx: Tx, season_id: int, board: Board, offset: int, limit: int) -> list[Standing]:
    return await _ranked(
        tx,
        board,
        f"season_id = ? AND {board} IS NOT NULL"
        f" ORDER BY {board} DESC, games DESC, player_id LIMIT ? OFFSET ?",
        season_id,
        limit,
        offset,
    )


async def standing(tx: Tx, season_id: int, board: Board, player_id: int) -> Standing | None:
    found = await _ranked(
        tx, board, f"season_id = ? AND player_id = ? AND {board} IS NOT NULL", season_id, player_id
    )
    return found[0] if found else None


async def _ranked(tx: Tx, board: Board, where: str, *arguments: int) -> list[Standing]:
    """Equal values share a rank."""
    rows = await tx.all(
        "SELECT (SELECT count(*) + 1 FROM standings above"
        f"        WHERE above.season_id = own.season_id AND above.{board} > own.{board}),"
        f" player_id, career FROM standings own WHERE {where}",
        *arguments,
    )
    return [Standing(rank, player_id, load_career(career)) for rank, player_id, career in rows]
