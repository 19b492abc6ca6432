"""Opening a scorecard, taking its seats, and beginning its game."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.club.calendar import Calendar
from bot.club.doubts import doubted_guest
from bot.club.entries import require_different
from bot.club.model import Actor, Participant, Player
from bot.club.store import roster
from bot.errors import RefusalError
from bot.riichi.options import RuleChoice
from bot.riichi.tiles import Wind
from bot.scorecards import store
from bot.scorecards.cards import Cards, seats_at
from bot.scorecards.model import CardView, Scorecard, StaleTapError, Where
from bot.store import Tx
from bot.tournaments.tournament import Tournament


class CardExistsError(Exception):
    """These people have a card already, and a second would split their game."""

    def __init__(self, view: CardView) -> None:
        self.view = view


class Doubt(NamedTuple):
    """A new guest, and whom their name may mean."""

    seat: int
    written: Player
    likely: Player


class Seating:
    def __init__(self, cards: Cards) -> None:
        self._cards, self._db, self._tournaments = cards, cards.db, cards.tournaments

    async def open(
        self, actor: Actor, where: Where, people: Sequence[Participant | None], length: str | None
    ) -> CardView:
        """Under the season's rules. With every seat given, the game begins."""
        async with self._db.transaction() as tx:
            choice = await _usual_rules(tx, actor.guild_id, length)
            seats = [
                await roster.enrol(tx, actor.guild_id, each) if each else None for each in people
            ]
            card = await _new(tx, actor, where, choice, seats)
            if None not in card.seats[: choice.rules.players]:
                card = await self._begun(tx, actor, card)
            return await self._add(tx, where, card)

    async def open_table(
        self, actor: Actor, where: Where, tournament_id: int, round_id: int, number: int | None
    ) -> CardView:
        """For a table of an event's round: the actor's own, unless its `number` is given."""
        async with self._db.transaction() as tx:
            tournament = await self._tournaments.load(tx, tournament_id, actor.guild_id)
            pairing = tournament.table_in(round_id, number, actor)
            tournament.playable(pairing.id, actor)
            for card_id in await store.unfiled_at(tx, actor.guild_id, round_id, pairing.number):
                raise CardExistsError(await self._cards.load(tx, card_id))
            card = replace(
                await _new(tx, actor, where, tournament.format.choice, ()),
                seats=seats_at(pairing),
                has_begun=True,
                tournament_id=tournament_id,
                round_id=round_id,
                table_number=pairing.number,
            )
            return await self._cards.load(tx, await store.add(tx, card, where.channel_id))

    async def open_free(
        self, actor: Actor, where: Where, tournament_id: int, seats: Sequence[int | None] = ()
    ) -> CardView:
        """For people at an event who are free. Without `seats`, the actor takes the first."""
        async with self._db.transaction() as tx:
            tournament = await self._tournaments.load(tx, tournament_id, actor.guild_id)
            who = tournament.entrant_of(actor.user_id)
            if seats and (who is None or who not in seats) and not actor.is_scorekeeper:
                raise RefusalError("table-not-yours")
            if not seats and not (actor.is_scorekeeper and who not in tournament.free):
                seats = [await roster.enrol_actor(tx, actor)]
            return await self._add_free(tx, actor, where, tournament, seats)

    async def open_again(self, actor: Actor, where: Where, card_id: int) -> CardView:
        """With the same people in the same seats, which they may change before they begin."""
        async with self._db.transaction() as tx:
            view = await self._cards.load(tx, card_id, actor.guild_id)
            view.require_at_table(actor)
            seats = [None if each is None or each.erased else each.id for each in view.players]
            if view.tournament and view.tournament.row.is_open:
                return await self._add_free(tx, actor, where, view.tournament, seats)
            choice = await _usual_rules(tx, actor.guild_id, view.card.rules.length)
            return await self._add(tx, where, await _new(tx, actor, where, choice, seats))

    async def sit(self, actor: Actor, card_id: int, seat: int) -> CardView:
        """Someone who has a seat already changes places with whoever is in this one."""
        async with self._db.transaction() as tx:
            view = await self._cards.load(tx, card_id, actor.guild_id)
            seats, own = [*view.card.seats], view.seat_of(actor.user_id)
            if view.card.has_begun or seat not in range(len(seats)):
                raise StaleTapError(view)
            if own is not None:
                seats[own], seats[seat] = seats[seat], seats[own]
            elif taken := view.players[seat]:
                raise RefusalError("table-seat-taken", name=taken.name or "?")
            else:
                seats[seat] = await roster.enrol_actor(tx, actor)
            return await self._reseat(tx, actor, view, seats)

    async def vacate(self, actor: Actor, card_id: int, player_id: int) -> CardView:
        async with self._arranging(actor, card_id) as (tx, view):
            return await self._reseat(tx, actor, view, view.card.without({player_id}).seats)

    async def seat_guests(
        self, actor: Actor, card_id: int, guests: Mapping[int, Participant]
    ) -> CardView:
        async with self._arranging(actor, card_id) as (tx, view):
            seats = [*view.card.seats]
            for seat, guest in guests.items():
                if taken := view.players[seat]:
                    raise RefusalError("table-seat-taken", name=taken.name or "?")
                seats[seat] = await roster.enrol(tx, actor.guild_id, guest)
            return await self._reseat(tx, actor, view, seats)

    async def doubt(self, card_id: int, first_seat: int) -> Doubt | None:
        async with self._db.reading() as tx:
            view = await self._cards.load(tx, card_id)
            found = await doubted_guest(tx, view.card.guild_id, view.card.seats, first_seat)
            if found and (written := view.players[found[0]]):
                return Doubt(found[0], written, await roster.owner(tx, found[1]))
        return None

    async def identify(self, actor: Actor, card_id: int, guest_id: int, likely_id: int) -> CardView:
        """Give a doubted guest's seat, wherever that now is, to whom their name meant."""
        async with self._arranging(actor, card_id) as (tx, view):
            if guest_id not in view.card.seats:
                raise StaleTapError(view)
            seats = [likely_id if who == guest_id else who for who in view.card.seats]
            return await self._reseat(tx, actor, view, seats)

    async def begin(self, actor: Actor, card_id: int, revision: int) -> CardView:
        async with self._arranging(actor, card_id, revision) as (tx, view):
            if not view.card.can_begin:
                raise StaleTapError(view)
            await self._require_no_other(tx, view.card, but=card_id)
            return await self._cards.revise(tx, card_id, await self._begun(tx, actor, view.card))

    async def cancel(self, actor: Actor, card_id: int) -> None:
        async with self._arranging(actor, card_id) as (tx, view):
            await self._cards.delete(tx, view)

    @asynccontextmanager
    async def _arranging(
        self, actor: Actor, card_id: int, revision: int | None = None
    ) -> AsyncIterator[tuple[Tx, CardView]]:
        async with self._cards.changing(actor, card_id, revision) as (tx, view):
            if view.card.has_begun:
                raise StaleTapError(view)
            yield tx, view

    async def _add_free(
        self,
        tx: Tx,
        actor: Actor,
        where: Where,
        tournament: Tournament,
        seats: Sequence[int | None],
    ) -> CardView:
        card = await _new(tx, actor, where, tournament.format.choice, seats)
        card = replace(card, seats=card.seats[: tournament.size], tournament_id=tournament.id)
        view = await self._add(tx, where, card)
        tournament.require_free(filter(None, seats))
        return view

    async def _add(self, tx: Tx, where: Where, card: Scorecard) -> CardView:
        await require_different(tx, [*filter(None, card.seats)])
        await self._require_no_other(tx, card)
        return await self._cards.load(tx, await store.add(tx, card, where.channel_id))

    async def _reseat(
        self, tx: Tx, actor: Actor, view: CardView, seats: Sequence[int | None]
    ) -> CardView:
        await require_different(tx, [*filter(None, seats)])
        if view.tournament:
            view.tournament.require_free(await _owners(tx, {*seats} - {*view.card.seats}))
        card = replace(view.card, seats=tuple(seats), changed_at=actor.now)
        return await self._cards.revise(tx, view.id, card)

    async def _begun(self, tx: Tx, actor: Actor, card: Scorecard) -> Scorecard:
        seats = tuple(filter(None, card.seats))
        choice = card.choice.for_players(len(seats))
        card = replace(card, seats=seats, choice=choice, has_begun=True, changed_at=actor.now)
        if not card.tournament_id:
            return card
        people = await _owners(tx, seats)
        table_id = await self._tournaments.free_tables.open(tx, actor, card.tournament_id, people)
        return replace(card, free_table_id=table_id)

    async def _require_no_other(self, tx: Tx, card: Scorecard, but: int | None = None) -> None:
        """Refuse while the same people have a game in play or, if this is new, about to begin."""
        if not card.can_begin:
            return
        people = await _owners(tx, card.seats)
        for card_id in await store.naming(tx, await roster.alias_ids(tx, people[:1]), unfiled=True):
            other = await self._cards.load(tx, card_id)
            is_live = other.holds_its_players if other.card.has_begun else but is None
            if is_live and {each.id for each in other.players if each} == {*people}:
                raise CardExistsError(other)


async def _owners(tx: Tx, seats: Iterable[int | None]) -> list[int]:
    return [(await roster.owner(tx, who)).id for who in seats if who]


async def _usual_rules(tx: Tx, guild_id: int, length: str | None) -> RuleChoice:
    calendar = await Calendar.load(tx, guild_id)
    choice = calendar.rules_of(calendar.current)
    length = length or choice.rules.length
    return choice.with_option("length", "south" if length == "hand" else length)


async def _new(
    tx: Tx, actor: Actor, where: Where, choice: RuleChoice, seats: Sequence[int | None]
) -> Scorecard:
    return Scorecard(
        guild_id=actor.guild_id,
        locale=where.locale,
        choice=choice,
        seats=(*seats, *[None] * (len(Wind) - len(seats))),
        author=await roster.enrol_actor(tx, actor),
        changed_at=actor.now,
    )
