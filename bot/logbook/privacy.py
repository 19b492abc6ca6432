"""What logbooks hold, as `bot.privacy` exports and erases it. An entry also goes with its game."""

from bot.logbook import store
from bot.logbook.ladder import GAINS
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> dict[str, object]:
    return {
        "ranks": [
            {
                "players": players,
                "dan" if rank.is_dan else "kyu": rank.number,
                "points": rank.points,
            }
            for players in GAINS
            if (rank := await store.rank(tx, user_id, players))
        ],
        "games": await store.entries(tx, user_id),
        "mistakes": [each._asdict() for each in await store.mistakes(tx, user_id)],
    }


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await store.delete_person(tx, user_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return set()


async def expire_server(tx: Tx, guild_id: int) -> None:
    pass
