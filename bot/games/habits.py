"""How a person likes to play, in every game of theirs."""

from collections.abc import Callable
from dataclasses import astuple, dataclass

from bot.riichi.game.codec import from_json
from bot.store.database import Tx


@dataclass(frozen=True)
class Habits:
    confirm: bool = False
    quiet_from: int | None = None
    """In minutes after midnight in `zone`, as is `quiet_until`."""
    quiet_until: int | None = None
    zone: str | None = None
    coach: bool | None = None
    """None gives it in their first games alone."""
    told_of_ahead: bool = False
    told_of_quiet_hours: bool = False


async def habits(tx: Tx, user_id: int | None) -> Habits:
    row = await tx.one("SELECT * FROM players WHERE user_id = ?", user_id)
    if row is None:
        return Habits()
    coach = None if row["coach"] is None else bool(row["coach"])
    return from_json(Habits, {**row, "coach": coach})


async def change_habits(tx: Tx, user_id: int, change: Callable[[Habits], Habits]) -> Habits:
    before = await habits(tx, user_id)
    if (after := change(before)) != before:
        sql = "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        await tx.run(sql, user_id, *astuple(after))
    return after


async def delete_habits(tx: Tx, user_id: int) -> None:
    await tx.run("DELETE FROM players WHERE user_id = ?", user_id)
