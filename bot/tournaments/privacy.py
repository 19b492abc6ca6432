"""What tournaments hold about a person or a server, and how it is let go."""

from dataclasses import dataclass

from bot.club import privacy as club_data
from bot.club.store import proposals, roster
from bot.store import Tx
from bot.tournaments import store
from bot.tournaments.copies import Copies
from bot.tournaments.model import Entrant, Presence
from bot.tournaments.tournament import Tournament


@dataclass(frozen=True)
class TournamentData:
    """Names and results are the club's, which must erase a person after this has."""

    copies: Copies

    async def export_user(self, tx: Tx, user_id: int) -> object:
        return [
            await _exported(tx, await self.copies.load(tx, tournament_id), who)
            for tournament_id, who in await _entries(tx, user_id)
        ]

    async def erase_user(self, tx: Tx, user_id: int, now: float) -> None:
        """They drop out. Their games stay, without a name, so nobody else's standing changes."""
        entries = await _entries(tx, user_id)
        for tournament_id, who in entries:
            await store.save_entrant(tx, tournament_id, Entrant(who, Presence.LEFT, None))
        # Erasure commits in turns, and a board that was redrawn any sooner would keep the name.
        await club_data.erase_user(tx, user_id, now)
        for tournament_id, _ in entries:
            await self.copies.note_change(tx, tournament_id)

    async def servers_with_data(self, tx: Tx) -> set[int]:
        return await store.servers(tx)

    async def expire_server(self, tx: Tx, guild_id: int) -> None:
        await store.delete_server(tx, guild_id)


async def _entries(tx: Tx, user_id: int) -> list[tuple[int, int]]:
    return [
        (tournament_id, player.id)
        for player in await roster.memberships(tx, user_id)
        for tournament_id in await store.entered_by(tx, await roster.alias_ids(tx, [player.id]))
    ]


async def _exported(tx: Tx, tournament: Tournament, who: int) -> dict[str, object]:
    total = next((each for each in tournament.standings if each.player_id == who), None)
    tables = []
    for seated, pairing in tournament.pairings():
        if who in pairing.seats:
            seat, waiting = pairing.seats.index(who), None
            if pairing.report_id:
                waiting = (await proposals.of_report(tx, pairing.report_id)).sheet.scores[seat]
            tables.append(
                {"round": seated.number, "table": pairing.number, "seat": seat}
                | {"result": pairing.result, "unconfirmed": waiting}
            )
    return {
        "server": str(tournament.row.guild_id),
        "event": tournament.format.name,
        "presence": tournament.entrants[who].presence,
        "discord_locale": tournament.entrants[who].discord_locale,
        "rank": total and total.rank,
        "points": total and total.points / 10,
        "tables": tables,
        "free_tables": [
            {"seat": table.seats.index(who), "result": table.result}
            for table in tournament.free_tables
            if who in table.seats
        ],
        "byes": [seated.number for seated in tournament.rounds if who in seated.byes],
    }
