"""What the daily deal holds beside its games. A try also goes whenever its game does."""

from bot.games.daily import store
from bot.games.daily.model import date_of
from bot.store import Tx


async def export_user(tx: Tx, user_id: int) -> list[object]:
    return [
        {
            "day": date_of(each.day).isoformat(),
            "game": each.game_id,
            "points": each.points,
            "ranked": each.is_ranked,
            "accuracy": each.accuracy,
            "names_by_server": await store.names_of(tx, each.game_id),
        }
        for each in await store.tries_of(tx, user_id)
    ]


async def erase_user(tx: Tx, user_id: int, now: float) -> None:
    await store.delete_person(tx, user_id)


async def servers_with_data(tx: Tx) -> set[int]:
    return await store.guilds(tx)


async def expire_server(tx: Tx, guild_id: int) -> None:
    await store.delete_guild(tx, guild_id)
