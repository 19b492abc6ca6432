"""Joining 10,000 who wait, beside joining 10."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report
from bot.games.lobby import Person
from bot.games.match import Place
from bot.matchmaking import store
from bot.matchmaking.model import State, Ticket, Wish
from bot.matchmaking.service import Matchmaking
from bot.store import Database
from tests.support.narration import unwatched_tables

SIZES = 10_000, 10
ROUNDS = 200
NEWCOMER = Person(10**9, "Newcomer", "en-US")
CASES = {
    # Only those who avoid one another could pile up so, and they are put there directly.
    "in one queue": lambda number: Wish(),
    "two to a server": lambda number: Wish(Place(1 + number // 2, 1)),
}


async def fill(db, size, wish_of):
    async with db.transaction() as tx:
        for number in range(size):
            wish, later = wish_of(number), time.time() + 3600
            ticket = Ticket(
                person=Person(number + 1, "Someone", "en-US"),
                wish=wish,
                queue=wish.queue(deserts=False),
                lapses_at=later,
                wake_at=later,
                dm_channel_id=1,
                dm=1,
            )
            await store.add(tx, ticket)


async def seconds_to_join(queues, wish):
    start = time.process_time()
    status = await queues.join(NEWCOMER, wish, (1, 1))
    taken = time.process_time() - start
    assert status.ticket.state is (State.WAITING if wish.place else State.CALLED)
    await queues.leave(status.ticket.id, NEWCOMER.id)
    # Leaving may have called others to a table. They are put back, so that every round is alike.
    async with queues._db.transaction() as tx:
        await tx.run("DELETE FROM tickets WHERE user_id = ?", NEWCOMER.id)
        await tx.run("UPDATE tickets SET state = 'waiting', call = NULL WHERE call NOT NULL")
    return taken


async def compare(name, wish_of):
    async with AsyncExitStack() as stack:
        folder, services = stack.enter_context(TemporaryDirectory()), []
        for size in SIZES:
            db = await Database(Path(folder, f"{size}.sqlite3")).open()
            stack.push_async_callback(db.close)
            await fill(db, size, wish_of)
            services.append(Matchmaking(unwatched_tables(db), time.time))
        rounds = [
            [await seconds_to_join(each, wish_of(0)) for each in services] for _ in range(ROUNDS)
        ]
    report(f"Joining 10,000 or 10, {name}", *map(statistics.median, zip(*rounds, strict=True)))


if __name__ == "__main__":
    for case in CASES.items():
        asyncio.run(compare(*case))
