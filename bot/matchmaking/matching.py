"""Moving tickets on, inside one transaction.

Whoever begins to wait is matched at once if they can be. So no table can be made of those who are
left waiting, and a search need only look for one that holds the newcomer.
"""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, permutations

from bot.errors import RefusalError
from bot.games.match import Terms
from bot.games.service import Games
from bot.matchmaking import store
from bot.matchmaking.model import CALL_SECONDS, MATCHED_RULES, State, Ticket
from bot.store import Tx, settings


@dataclass(frozen=True)
class Matching:
    tx: Tx
    games: Games
    now: float
    announce: Callable[[int, float | None], None]
    """Called after the commit with each ticket that changed, and when it next falls due."""

    async def enter(self, ticket: Ticket) -> None:
        await self._terms(ticket)
        await self.games.require_room(self.tx, ticket.person.id)
        ticket.id = await store.add(self.tx, ticket)
        self._announce(ticket.id, ticket.wake_at)
        await self._match(ticket)
        await self._recount(ticket.queue)

    async def start_now(self, ticket: Ticket) -> None:
        """With as many of the others as can be seated together."""
        sizes = range(ticket.wish.players, 0, -1)
        await self._call(await self._table_for(ticket, sizes), ready=ticket)
        await self._recount(ticket.queue)

    async def ready(self, ticket: Ticket) -> None:
        ticket.state = State.READY
        await self._save(ticket)
        await self._seat_if_ready(await store.called(self.tx, ticket.call))

    async def close(self, ticket: Ticket, state: State) -> None:
        call = ticket.call
        await self._close([ticket], state)
        await self.call_off(call)
        await self._recount(ticket.queue)

    async def wake(self, ticket: Ticket) -> None:
        """Nobody misses a call that never reached them."""
        if (call := ticket.call) is None:
            await self.close(ticket, State.LAPSED)
            return
        called = await store.called(self.tx, call)
        silent = [each for each in called if each.state is State.CALLED and each.told_of == call]
        await self._close(silent, State.MISSED)
        await self.call_off(call)

    async def call_off(self, call: str | None) -> None:
        """They wait again, in the places that they had."""
        called = await store.called(self.tx, call) if call else []
        await self._close([each for each in called if each.lapses_at <= self.now], State.LAPSED)
        staying = [each for each in called if each.state.is_open]
        for ticket in staying:
            ticket.state, ticket.call, ticket.wake_at = State.WAITING, None, ticket.lapses_at
            await self._save(ticket)
        await self.look_again(each.person.id for each in staying)

    async def look_again(self, people: Iterable[int]) -> None:
        for user_id in people:
            ticket = await store.open_of(self.tx, user_id)
            if ticket and ticket.state is State.WAITING:
                await self._match(ticket)
                await self._recount(ticket.queue)

    async def _match(self, ticket: Ticket) -> None:
        if table := await self._table_for(ticket, [ticket.wish.players]):
            await self._call(table)

    async def _table_for(self, ticket: Ticket, sizes: Iterable[int]) -> list[Ticket]:
        """Of the first size that can be had, from those who have waited longest."""
        others = [it for it in await store.candidates(self.tx, ticket) if it.lapses_at > self.now]
        avoided = await store.avoided_among(self.tx, (each.person.id for each in others))
        for size in sizes:
            for chosen in combinations(others, size - 1):
                if avoided.isdisjoint(permutations((each.person.id for each in chosen), 2)):
                    return [*chosen, ticket]
        return []

    async def _call(self, table: Sequence[Ticket], ready: Ticket | None = None) -> None:
        call = secrets.token_hex(8)
        for ticket in table:
            ticket.state = State.READY if ticket is ready else State.CALLED
            ticket.call, ticket.wake_at = call, self.now + CALL_SECONDS
            await self._save(ticket)
        await self._seat_if_ready(table)

    async def _seat_if_ready(self, table: Sequence[Ticket]) -> None:
        if any(ticket.state is not State.READY for ticket in table):
            return
        for ticket in table:
            try:
                await self.games.require_room(self.tx, ticket.person.id)
            except RefusalError:
                await self.close(ticket, State.REFUSED)
                return
        try:
            terms = await self._terms(table[-1])
            game_id = await self.games.seat(self.tx, terms, [each.person for each in table])
        except RefusalError:
            await self._close(table, State.REFUSED)
            return
        for ticket in table:
            ticket.game_id = game_id
        await self._close(table, State.SEATED)

    async def _terms(self, ticket: Ticket) -> Terms:
        if (guild_id := ticket.wish.guild_id) is None:
            return ticket.wish.terms(MATCHED_RULES, "")
        server = await settings.server_settings(self.tx, guild_id)
        return ticket.wish.terms(server.choice, ticket.person.discord_locale)

    async def _close(self, tickets: Iterable[Ticket], state: State) -> None:
        for ticket in tickets:
            ticket.state, ticket.call, ticket.wake_at = state, None, None
            await self._save(ticket)

    async def _save(self, ticket: Ticket) -> None:
        await store.save(self.tx, ticket)
        self._announce(ticket.id, ticket.wake_at)

    async def _recount(self, queue: str) -> None:
        for ticket_id in await store.outdate_front(self.tx, queue):
            self._announce(ticket_id, None)

    def _announce(self, ticket_id: int, wake_at: float | None) -> None:
        self.tx.after_commit(partial(self.announce, ticket_id, wake_at))
