"""Everything that can be done in a queue, by name."""

import math
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager

from bot.errors import RefusalError
from bot.games.clocks import DAY
from bot.games.lobby import Person
from bot.games.match import Match
from bot.games.service import Games
from bot.matchmaking import store
from bot.matchmaking.matching import Matching
from bot.matchmaking.model import DESERTIONS, RECENT_DAYS, RECENT_GAMES, State, Status, Ticket, Wish
from bot.store import Tx

_WOKEN_AT_A_TIME = 20


class Matchmaking:
    def __init__(self, games: Games, wall_clock: Callable[[], float]) -> None:
        self._db, self._games, self._now = games.db, games, wall_clock
        self._watchers: list[Callable[[int, float | None], None]] = []

    def watch(self, watcher: Callable[[int, float | None], None]) -> None:
        """Have this called with each ticket whose DM is out of date, and any new time to wake."""
        self._watchers.append(watcher)

    async def status(self, ticket_id: int) -> Status | None:
        async with self._db.reading() as tx:
            return await _status(tx, await store.get(tx, ticket_id))

    async def status_of(self, user_id: int) -> Status | None:
        async with self._db.reading() as tx:
            return await _status(tx, await store.open_of(tx, user_id))

    async def queues_in(self, guild_id: int) -> list[tuple[Wish, int]]:
        async with self._db.reading() as tx:
            return await store.queues_in(tx, guild_id)

    async def has_met_strangers(self, user_id: int) -> bool:
        """Lately, or is waiting to. Anyone else is first told what strangers see."""
        async with self._db.reading() as tx:
            ticket = await store.open_of(tx, user_id)
            return bool((ticket and not ticket.wish.place) or await self._desertions(tx, user_id))

    async def join(self, person: Person, wish: Wish, dm: tuple[int, int]) -> Status:
        """`dm` is a channel and a message that has just reached them. Any earlier place is left."""
        async with self._matching() as matching:
            tx, lapses_at = matching.tx, matching.now + wish.patience
            if earlier := await store.open_of(tx, person.id):
                await matching.close(earlier, State.LEFT)
            deserts = sum(await self._desertions(tx, person.id)) >= DESERTIONS
            ticket = Ticket(
                person=person,
                wish=wish,
                queue=wish.queue(deserts=deserts),
                lapses_at=lapses_at,
                wake_at=lapses_at,
                dm_channel_id=dm[0],
                dm=dm[1],
            )
            await matching.enter(ticket)
            return Status(ticket, await store.count_waiting(tx, ticket.queue))

    async def leave(self, ticket_id: int, user_id: int) -> Ticket:
        async with self._matching() as matching:
            ticket = await _own(matching.tx, ticket_id, user_id)
            await matching.close(ticket, State.LEFT)
        return ticket

    async def start_now(self, ticket_id: int, user_id: int) -> Ticket:
        """Once they have been called, this is their answer."""
        async with self._matching() as matching:
            ticket = await _own(matching.tx, ticket_id, user_id)
            await (matching.ready if ticket.call else matching.start_now)(ticket)
            return await store.get(matching.tx, ticket_id) or ticket

    async def confirm(self, ticket_id: int, user_id: int, call: str) -> Ticket:
        async with self._matching() as matching:
            ticket = await _own(matching.tx, ticket_id, user_id)
            if ticket.call != call:
                raise RefusalError("find-call-over")
            await matching.ready(ticket)
            return await store.get(matching.tx, ticket_id) or ticket

    async def shown(self, then: Ticket, dm: tuple[int, int] | None) -> None:
        """This DM shows the ticket as it was `then`. None if their DMs are closed."""
        async with self._matching() as matching:
            tx = matching.tx
            await store.note_shown(tx, then, *(dm or (then.dm_channel_id, then.dm)))
            ticket = await store.get(tx, then.id)
            if ticket is None or not ticket.state.is_open:
                return
            if dm is None:
                await matching.close(ticket, State.LEFT)
            elif ticket.state is State.CALLED and not (ticket.has_news or ticket.wish.is_live):
                await matching.ready(ticket)

    async def catch_up(self) -> None:
        """At start-up. A call that ran out while nobody could answer is made again."""
        async with self._matching() as matching:
            for call in await store.overdue_calls(matching.tx, matching.now):
                await matching.call_off(call)
            pending = await store.pending(matching.tx)
        for ticket_id in pending:
            self._announce(ticket_id, None)

    async def tick(self) -> float:
        """Do some of what has fallen due, and return when to be called again."""
        async with self._matching() as matching:
            for _ in range(_WOKEN_AT_A_TIME):
                if (ticket := await store.first_due(matching.tx, matching.now)) is None:
                    break
                await matching.wake(ticket)
            return await store.next_wake(matching.tx) or math.inf

    async def avoided_in(self, match: Match) -> set[tuple[int, int]]:
        """Who avoids whom, among a game's people."""
        async with self._db.reading() as tx:
            return await store.avoided_among(tx, (s.user_id for s in match.seats if s.user_id))

    async def avoid(self, game_id: int, user_id: int, seats: Collection[int]) -> None:
        """Of the others in a past game, exactly these are never to be matched with the person."""
        async with self._matching() as matching:
            # Read while nobody else can write, so that no id is kept of someone just erased.
            record = await self._games.records.open(game_id, user_id=user_id, guild_id=None)
            tx, others = matching.tx, record.game.others_than(user_id)
            for other_id, seat in others.items():
                if seat.number in seats:
                    await store.avoid(tx, user_id, other_id, game_id, seat.number)
                else:
                    await store.stop_avoiding(tx, user_id, other_id)
            if (ticket := await store.open_of(tx, user_id)) and ticket.call:
                called = (each.person.id for each in await store.called(tx, ticket.call))
                if await store.avoided_among(tx, called):
                    await matching.call_off(ticket.call)
            await matching.look_again([user_id])

    def matching_in(self, tx: Tx) -> Matching:
        return Matching(tx, self._games, self._now(), self._announce)

    @asynccontextmanager
    async def _matching(self) -> AsyncIterator[Matching]:
        async with self._db.transaction() as tx:
            yield self.matching_in(tx)

    def _announce(self, ticket_id: int, wake_at: float | None) -> None:
        for watcher in self._watchers:
            watcher(ticket_id, wake_at)

    async def _desertions(self, tx: Tx, user_id: int) -> list[bool]:
        since = self._now() - RECENT_DAYS * DAY
        return await self._games.desertions(tx, user_id, since, RECENT_GAMES)


async def _status(tx: Tx, ticket: Ticket | None) -> Status | None:
    return Status(ticket, await store.count_waiting(tx, ticket.queue)) if ticket else None


async def _own(tx: Tx, ticket_id: int, user_id: int) -> Ticket:
    ticket = await store.open_of(tx, user_id)
    if ticket is None or ticket.id != ticket_id:
        raise RefusalError("find-not-waiting")
    return ticket
