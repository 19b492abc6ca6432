"""What the club's ledger asks about the tournaments that its results belong to."""

from collections.abc import Sequence

from bot.club.organiser import Host, Organiser
from bot.store import Tx
from bot.tournaments import store
from bot.tournaments.model import Substitute, TournamentRow


class Hosting(Organiser):
    async def host_of(self, tx: Tx, guild_id: int, number: int) -> Host | None:
        row = await store.with_result(tx, guild_id, number)
        return _host(row) if row else None

    async def hosts_of(self, tx: Tx, player_ids: Sequence[int], since: float) -> list[Host]:
        return [_host(row) for row in await store.recent_of(tx, player_ids, since)]

    async def substitute_seats(self, tx: Tx, guild_id: int, number: int) -> list[int]:
        row = await store.with_result(tx, guild_id, number)
        return [
            seat
            for seated in (await store.rounds(tx, row.id) if row else ())
            for table in seated.pairings
            if table.result == number
            for seat, who in enumerate(table.seats)
            if isinstance(who, Substitute)
        ]

    async def add_adjustment(self, tx: Tx, host_id: int, number: int) -> None:
        await store.add_adjustment(tx, host_id, number)


def _host(row: TournamentRow) -> Host:
    format = row.format
    return Host(row.id, format.name, format.choice, format.rules, format.counted, row.is_open)
