"""What games hold about a person or a server, and how it is let go."""

from dataclasses import dataclass

from bot.games import lobby, store, votes
from bot.games.match import Status
from bot.games.seat import Inbox, Orders, Role
from bot.games.table import Table
from bot.games.writer import Writer
from bot.riichi.game.codec import to_json
from bot.store import Tx


@dataclass(frozen=True)
class GameData:
    writer: Writer

    async def export_user(self, tx: Tx, user_id: int) -> object:
        seats = []
        for game_id in await store.all_games_of(tx, user_id):
            table = await Table.load(tx, game_id)
            seats += [
                {"game": game_id, "server": table.terms.guild_id, "status": table.status}
                | to_json(seat)
                | {"past_plans": await _past_plans(tx, game_id, seat.number)}
                for seat in table.seats
                if seat.user_id == user_id
            ]
        return {"habits": to_json(await store.habits(tx, user_id)), "seats": seats}

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        while game_id := await store.any_game_of(tx, user_id):
            async with self.writer.changing_in(tx, game_id) as table:
                _unseat(table, user_id)
            await store.forget_person(tx, game_id, user_id)
            await tx.give_way()
        await store.delete_habits(tx, user_id)

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return await store.guilds(tx)

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        await store.delete_guild(tx, guild_id)

    async def expire_dm_games(self, idle_since: float) -> None:
        async with self.writer.db.reading() as tx:
            abandoned = await store.abandoned_in_dms(tx, idle_since)
        if abandoned:
            async with self.writer.db.in_turns() as tx:
                for game_id in abandoned:
                    await store.delete(tx, game_id)
                    await tx.give_way()


async def _past_plans(tx: Tx, game_id: int, seat: int) -> list[object]:
    plans = (await store.plans(tx, game_id)).items()
    return [
        {"hand": n} | to_json(move) for n, moves in plans for move in moves if move.seat == seat
    ]


def _unseat(table: Table, user_id: int) -> None:
    if table.status is Status.LOBBY:
        lobby.leave(table, user_id)
    elif table.is_playing and user_id in table.by_user_id:
        table.ranked &= not table.is_solo  # Their rank goes too, so nothing is left to play for.
        votes.leave(table, user_id)
    table.host_id = None if table.host_id == user_id else table.host_id
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.role, seat.user_id, seat.inbox = Role.LEFT, None, Inbox()
            seat.orders = Orders()
            seat.name = seat.discord_locale = ""
