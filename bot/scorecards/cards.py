"""Loading and storing a scorecard inside a transaction, and telling those who show it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.club.model import Actor
from bot.club.store import roster
from bot.errors import RefusalError
from bot.scorecards import store
from bot.scorecards.model import CardView, Scorecard, StaleTapError
from bot.store import Tx
from bot.tournaments.model import Pairing, Substitute
from bot.tournaments.service import Tournaments

IDLE_DAYS = 14


def seats_at(pairing: Pairing) -> tuple[int | None, ...]:
    return tuple(None if isinstance(who, Substitute) else who for who in pairing.seats)


class Cards:
    def __init__(self, tournaments: Tournaments) -> None:
        self.db = tournaments.club.db
        self.tournaments = tournaments
        self.watchers: list[Callable[[int], None]] = []

    async def load(self, tx: Tx, card_id: int, guild_id: int | None = None) -> CardView:
        """At an event its seats are its table's, so that it goes on through a swap."""
        found = await store.get(tx, card_id)
        if found is None or guild_id not in (None, found[0].guild_id):
            raise RefusalError("table-gone", days=IDLE_DAYS)
        card, posting = found
        hosted = card.tournament_id and await self.tournaments.load(tx, card.tournament_id)
        view = CardView(
            card_id, card, posting, (), await roster.owner(tx, card.author), hosted or None
        )
        if view.table and not card.result:
            card = replace(card, seats=seats_at(view.table[1]))
        people = await roster.resolve(tx, filter(None, card.seats))
        return replace(
            view, card=card, players=[people[who] if who else None for who in card.seats]
        )

    @asynccontextmanager
    async def changing(
        self, actor: Actor, card_id: int, revision: int | None = None
    ) -> AsyncIterator[tuple[Tx, CardView]]:
        """For someone at its table, who saw this `revision` of it."""
        async with self.db.transaction() as tx:
            view = await self.load(tx, card_id, actor.guild_id)
            view.require_at_table(actor)
            if view.card.result or revision not in (None, view.card.revision):
                raise StaleTapError(view)
            yield tx, view

    async def save(self, tx: Tx, card_id: int, card: Scorecard) -> CardView:
        await store.save(tx, card_id, card)
        self.tell(tx, card_id)
        return await self.load(tx, card_id)

    def tell(self, tx: Tx, card_id: int) -> None:
        for watcher in self.watchers:
            tx.after_commit(partial(watcher, card_id))

    async def revise(self, tx: Tx, card_id: int, card: Scorecard) -> CardView:
        """Whatever anyone was entering was meant for the card as it was, and is dropped."""
        await store.delete_pads(tx, card_id)
        return await self.save(tx, card_id, replace(card, revision=card.revision + 1))

    async def delete(self, tx: Tx, view: CardView) -> None:
        card = view.card
        if card.tournament_id and card.free_table_id:
            await self.tournaments.free_tables.drop(tx, card.tournament_id, card.free_table_id)
        await store.delete(tx, view.id)
