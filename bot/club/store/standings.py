"""Each player's career in each season: derived from results, and read by boards and statistics."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from bot.club.score_sheet import PlayRecord
from bot.riichi.game.codec import from_json, to_json
from bot.store.database import Tx

Measure: TypeAlias = Literal["points", "average", "rating", "place", "hand", "best"]
"""What a board ranks by. All but the last are columns of `standings`."""

_VERSION = 2
_BEST = (
    "json_extract(career, '$.adjusted')"
    " + (SELECT total(value) FROM json_each(career, '$.best') WHERE key < ?3)"
)


class CareerKey(NamedTuple):
    """A player has one career at tables of three `players`, and another at tables of four."""

    players: int
    player_id: int


class Rivalry(NamedTuple):
    """The games that two players shared, and how many of them the first ended ahead or behind."""

    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class Career:
    """Points are in tenths. `curve` has the total after every `stride`-th game.

    `best` are the highest results, highest first. `adjusted` is the part of `points` that came
    from no game.
    """

    mu: float
    sigma: float
    rating: int
    places: list[int]
    points: int = 0
    adjusted: int = 0
    best: list[int] = field(default_factory=list)
    play: PlayRecord = field(default_factory=PlayRecord)
    curve: list[int] = field(default_factory=lambda: [0])
    stride: int = 1
    rivals: dict[int, Rivalry] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def average_place(self) -> float:
        return sum(place * count for place, count in enumerate(self.places, start=1)) / self.games

    def best_points(self, games: int) -> int:
        return self.adjusted + sum(self.best[:games])

    def figure(self, measure: Measure, best_games: int = 0) -> float | None:
        """What ranks this career, highest first; or None if it is not on that board."""
        match measure:
            case "points":
                return float(self.points)
            case "best":
                return float(self.best_points(best_games))
            case "average" if self.games:
                return self.points / self.games
            case "rating" if self.games:
                return self.rating
            case "place" if self.games:
                return -self.average_place
            case "hand" if self.play.best:
                return float(self.play.best.points)
        return None


class Contender(NamedTuple):
    player_id: int
    games: int
    figure: float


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


async def table_sizes(tx: Tx, season_id: int, player_id: int | None = None) -> list[int]:
    """The sizes of table at which this player, or anyone, has a career. The larger is first."""
    rows = await tx.all(
        "SELECT DISTINCT players FROM standings"
        " WHERE season_id = ?1 AND (?2 IS NULL OR player_id = ?2) ORDER BY players DESC",
        season_id,
        player_id,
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
