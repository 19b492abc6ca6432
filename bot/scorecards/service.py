"""Keeping a real table's score: riichi, hands, corrections, and the result."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.club.model import Actor, Proposal
from bot.club.store import roster
from bot.errors import RefusalError
from bot.reading.dates import DAY
from bot.scorecards import store
from bot.scorecards.cards import IDLE_DAYS, Cards
from bot.scorecards.drafts import Change, Draft, Pad, Step, Tap
from bot.scorecards.lines import Value
from bot.scorecards.model import CardView, StaleTapError
from bot.scorecards.privacy import ScorecardData
from bot.scorecards.results import sheet_of
from bot.scorecards.seating import Seating
from bot.store import Tx
from bot.tournaments.service import Tournaments

_WHEN_OVER = (Tap.UNDO, Tap.MORE)


class Ticket(NamedTuple):
    """Which screen of which pad a tap was made on."""

    card_id: int
    pad_id: int
    turn: int


class Tapped(NamedTuple):
    """A pad after a tap. Once it `is_done`, `view` has its change."""

    view: CardView
    pad: Pad
    is_done: bool = False


class Scorecards:
    def __init__(self, tournaments: Tournaments) -> None:
        self._cards = Cards(tournaments)
        self._db = self._cards.db
        self.tournaments = tournaments
        self.seating = Seating(self._cards)
        self.data = ScorecardData(self._cards)

    def watch(self, watcher: Callable[[int], None]) -> None:
        """Have this called with a card's id after each commit that changes it."""
        self._cards.watchers.append(watcher)

    async def get(self, card_id: int, guild_id: int | None = None) -> CardView:
        async with self._db.reading() as tx:
            return await self._cards.load(tx, card_id, guild_id)

    async def mark_riichi(
        self, actor: Actor, card_id: int, revision: int, seat: int, *, is_declared: bool
    ) -> CardView:
        """It is set and not switched, so that two people can mark the same riichi."""
        async with self._cards.changing(actor, card_id, revision) as (tx, view):
            card = view.card
            if card.is_over or seat not in range(len(card.seats)):
                raise StaleTapError(view)
            riichi = card.riichi | {seat} if is_declared else card.riichi - {seat}
            return await self._cards.save(tx, card_id, replace(card, riichi=riichi))

    async def open_pad(self, actor: Actor, card_id: int, revision: int, tap: Tap) -> Tapped:
        async with self._cards.changing(actor, card_id, revision) as (tx, view):
            if not view.card.has_begun or (view.card.is_over and tap not in _WHEN_OVER):
                raise StaleTapError(view)
            return Tapped(view, await store.add_pad(tx, card_id, Draft.begin(view.card, tap)))

    async def tap(self, actor: Actor, ticket: Ticket, tap: Tap, *numbers: int) -> Tapped:
        """A second tap on one screen does nothing, and gets the screen that followed the first."""
        async with self._holding(actor, ticket) as (tx, view, pad):
            if pad.turn != ticket.turn:
                return Tapped(view, pad)
            draft = pad.draft.following(view.card)
            if tap is Tap.BACK:
                pad = pad.back(view.card)
            elif tap is not Tap.CONFIRM:
                pad = pad.showing(draft.after(tap, numbers, view.card))
            elif draft.is_complete and draft.line == pad.draft.line:
                return Tapped(await self._apply(tx, actor, view, draft), pad, is_done=True)
            else:  # Someone marked a riichi that its author has yet to see.
                pad = pad.showing(draft)
            await store.save_pad(tx, pad)
            return Tapped(view, pad)

    async def awaiting_value(self, actor: Actor, ticket: Ticket) -> Tapped:
        """The pad whose winner's tiles are being scored."""
        async with self._db.reading() as tx:
            view = await self._cards.load(tx, ticket.card_id, actor.guild_id)
            pad = await store.pad(tx, ticket.pad_id)
        if pad is None or pad.turn != ticket.turn or pad.draft.step is not Step.VALUE:
            raise RefusalError("table-tiles-late")
        return Tapped(view, pad)

    async def give_value(
        self, actor: Actor, ticket: Ticket, value: Value, *, riichi: bool
    ) -> Tapped:
        async with self._holding(actor, ticket) as (tx, view, pad):
            if pad.turn == ticket.turn:
                pad = pad.showing(
                    pad.draft.following(view.card).valued(value, view.card, riichi=riichi)
                )
                await store.save_pad(tx, pad)
            return Tapped(view, pad)

    async def file(
        self, actor: Actor, card_id: int, revision: int, *, is_another: bool = False
    ) -> CardView:
        """The actor confirms a finished game, which its last hand's author has in effect recorded.

        One that looks like a result already there is refused, unless it `is_another`.
        """
        async with self._cards.changing(actor, card_id, revision) as (tx, view):
            card, tournament = view.card, view.tournament
            if not card.is_over:
                raise StaleTapError(view)
            game = Proposal(card.guild_id, "record", card.author, actor.now, sheet_of(card))
            game = game._replace(repeat="intended" if is_another else None)
            if tournament and view.table:
                number = await self.tournaments.book(tx, actor, tournament, view.table[1].id, game)
            elif tournament:
                free_tables = self.tournaments.free_tables
                number = await free_tables.book(tx, actor, tournament, card.free_table_id, game)
            else:
                number = await self.tournaments.club.ledger.add_witnessed(tx, actor, game)
            return await self._cards.revise(tx, card_id, replace(card, result=number))

    async def shown(self, view: CardView, message: tuple[int, int] | None = None) -> None:
        """Note what its message now shows and, given its channel and id, which message that is."""
        async with self._db.transaction() as tx:
            if found := await store.get(tx, view.id):
                posting = found[1]._replace(shown=view.posting.version)
                if message:
                    posting = posting._replace(channel_id=message[0], message_id=message[1])
                await store.save_posting(tx, view.id, posting)
                if posting.shown != posting.version:
                    self._cards.tell(tx, view.id)

    async def behind(self) -> list[int]:
        async with self._db.reading() as tx:
            return await store.behind(tx)

    async def tidy(self, now: float) -> None:
        """Delete the cards that were left unfinished."""
        async with self._db.in_turns() as tx:
            while idle := await store.idle_before(tx, now - IDLE_DAYS * DAY):
                await self._cards.delete(tx, await self._cards.load(tx, idle[0]))
                await tx.give_way()

    @asynccontextmanager
    async def _holding(
        self, actor: Actor, ticket: Ticket
    ) -> AsyncIterator[tuple[Tx, CardView, Pad]]:
        async with self._cards.changing(actor, ticket.card_id) as (tx, view):
            pad = await store.pad(tx, ticket.pad_id)
            if pad is None or pad.card_id != view.id:
                raise StaleTapError(view)
            yield tx, view, pad

    async def _apply(self, tx: Tx, actor: Actor, view: CardView, draft: Draft) -> CardView:
        if draft.change is Change.DISCARD:
            await self._cards.delete(tx, view)
            return view
        author = await roster.enrol_actor(tx, actor)
        card = replace(draft.applied_to(view.card), author=author, changed_at=actor.now)
        return await self._cards.revise(tx, view.id, card)
