"""A season's careers as they stood at one point of its history, for a count to start from."""

from collections.abc import Iterable

from bot.club.store.results import Position
from bot.club.store.standings import Career, CareerKey, dump_career, load_career
from bot.store.database import Tx


async def position(tx: Tx, season_id: int) -> Position | None:
    """The last result that the checkpoint includes, if it is whole and still true."""
    row = await tx.one("SELECT played_at, number FROM checkpoints WHERE season_id = ?", season_id)
    return (row[0], row[1]) if row else None


async def seal(tx: Tx, season_id: int, last: Position) -> None:
    await tx.run("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)", season_id, *last)


async def unseal(tx: Tx, season_id: int, changed_from: float = 0) -> None:
    """Stop trusting the checkpoint, if it includes anything played at or after that moment."""
    await tx.run(
        "DELETE FROM checkpoints WHERE season_id = ? AND played_at >= ?", season_id, changed_from
    )


async def clear(tx: Tx, season_id: int) -> None:
    await tx.run("DELETE FROM checkpoint_careers WHERE season_id = ?", season_id)


async def save(tx: Tx, season_id: int, careers: Iterable[tuple[CareerKey, Career]]) -> None:
    await tx.many(
        "INSERT OR REPLACE INTO checkpoint_careers VALUES (?, ?, ?, ?, ?)",
        [(season_id, *key, *dump_career(career)) for key, career in careers],
    )


async def careers(tx: Tx, season_id: int, after: CareerKey, limit: int) -> dict[CareerKey, Career]:
    rows = await tx.all(
        "SELECT players, player_id, career, rivals FROM checkpoint_careers"
        " WHERE season_id = ? AND (players, player_id) > (?, ?)"
        " ORDER BY players, player_id LIMIT ?",
        season_id,
        *after,
        limit,
    )
    return {CareerKey(*row[:2]): load_career(*row[2:]) for row in rows}
