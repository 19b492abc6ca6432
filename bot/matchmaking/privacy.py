"""What the queues hold about a person or a server, and how it is let go.

Tickets are erased before a person's games, so that nothing seats them again. Avoidances are erased
after, since until then someone could still pick them from a game.
"""

from dataclasses import dataclass

from bot.matchmaking import store
from bot.matchmaking.model import State
from bot.matchmaking.service import Matchmaking
from bot.store import Tx


@dataclass(frozen=True)
class TicketData:
    matchmaking: Matchmaking

    async def export_user(self, tx: Tx, user_id: int) -> object:
        return [
            {
                "name": ticket.person.name,
                "discord_locale": ticket.person.discord_locale,
                "server": ticket.wish.guild_id,
                "channel": ticket.wish.place and ticket.wish.place.channel_id,
                "pace": ticket.wish.pace,
                "length": ticket.wish.length,
                "players": ticket.wish.players,
                "with_deserters": ticket.is_with_deserters,
                "state": ticket.state,
                "lapses_at": ticket.lapses_at,
                "dm": ticket.dm,
            }
            for ticket in await store.all_of(tx, user_id)
        ]

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        if ticket := await store.open_of(tx, user_id):
            await self.matchmaking.matching_in(tx).close(ticket, State.LEFT)
        await store.delete_of(tx, user_id)

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return await store.guilds(tx)

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        await store.delete_guild(tx, guild_id)


@dataclass(frozen=True)
class AvoidanceData:
    matchmaking: Matchmaking

    async def export_user(self, tx: Tx, user_id: int) -> object:
        return [{"game": game, "seat": n} for game, n in await store.avoided_seats(tx, user_id)]

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        await store.forget_avoided(tx, user_id)

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return set()

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        """They hold in every server."""
