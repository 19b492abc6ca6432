"""Tables that people at an event make up themselves, without waiting for a round."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.club.ledger import Ledger
from bot.club.model import Actor, Proposal
from bot.errors import RefusalError
from bot.store import Tx
from bot.tournaments import store
from bot.tournaments.copies import Copies
from bot.tournaments.entrants import admit
from bot.tournaments.model import Entrant, Presence
from bot.tournaments.tournament import Tournament


@dataclass(frozen=True)
class FreeTables:
    """Only those that count in the standings are stored."""

    copies: Copies
    ledger: Ledger

    async def open(
        self, tx: Tx, actor: Actor, tournament_id: int, seats: Sequence[int]
    ) -> int | None:
        """Its id, if it counts. Anyone at it who was not in the event then is."""
        tournament = await self.copies.load(tx, tournament_id)
        tournament.require_free(seats)
        if not tournament.ranks_free_table(len(seats)):
            return None
        entrants = [tournament.entrants.get(who, Entrant(who, Presence.IN, None)) for who in seats]
        for entrant in entrants:
            if entrant.presence is Presence.DROPPED and not actor.is_scorekeeper:
                name = tournament.players[entrant.player_id].name
                raise RefusalError("event-player-dropped", name=name or "?")
        await admit(tx, tournament, [each._replace(presence=Presence.IN) for each in entrants])
        await self.copies.note_change(tx, tournament_id)
        return await store.add_free_table(tx, tournament_id, seats)

    async def drop(self, tx: Tx, tournament_id: int, table_id: int) -> None:
        await store.delete_free_table(tx, table_id)
        await self.copies.note_change(tx, tournament_id)

    async def book(
        self, tx: Tx, actor: Actor, tournament: Tournament, table_id: int | None, game: Proposal
    ) -> int:
        """Give its result's number. Without a `table_id` it stays out of the standings."""
        counted = tournament.format.counted and len(game.sheet.players) == len(game.sheet.seats)
        if table_id is None:
            return await self.ledger.add_witnessed(tx, actor, game, counted=counted, hosted=True)
        tournament.require_open_to(actor)
        number = await self.ledger.book_witnessed(tx, actor, game, counted=counted)
        await store.save_free_result(tx, table_id, number)
        await store.save_plan(tx, tournament.id, [])
        await self.copies.note_change(tx, tournament.id)
        return number
