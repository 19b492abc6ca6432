"""Recording what a player has been shown. Their clock starts only then."""

from bot.store import Database, files, games, memos, players
from bot.tables import clocks
from bot.tables.service import Tables


async def shown(
    tables: Tables, game_id: int, number: int, decision: int | None, now: float, *, dm: int | None
) -> None:
    """The player was answered with this decision, or with none; `dm` is the DM that was edited."""
    async with tables.changing(game_id) as (tx, table):
        seat = table.seats[number]
        if dm and seat.prompt_id in (None, dm):
            seat.prompted, seat.prompt_id = decision, dm if decision is not None else None
        if decision is not None and decision == seat.asked:
            seat.seen = decision
            clocks.start(table, seat, await players.habits(tx, seat.user_id), now)


async def prompted(
    tables: Tables, game_id: int, number: int, decision: int | None, now: float, *, dm: int | None
) -> None:
    """The player was alerted to this decision: by a new DM or, without one, as best we could."""
    async with tables.changing(game_id) as (tx, table):
        seat = table.seats[number]
        if seat.user_id is None or (dm and dm == seat.prompt_id):
            return
        seat.prompted, seat.prompt_id = decision, dm
        seat.told_closed |= seat.dms_closed and seat.on_turn
        if decision == seat.asked:
            seat.seen = decision if dm else seat.seen
            clocks.start(table, seat, await players.habits(tx, seat.user_id), now)


async def begin_again_if_restored(db: Database) -> None:
    """The prompts that a backup remembers have since been answered, and have lost their buttons."""
    async with db.transaction() as tx:
        if await memos.forget(tx, files.IS_BACKUP):
            await games.forget_shown(tx)
