"""Whatever happens at once, nobody is seated twice and nobody is left waiting in vain."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations

import pytest

from bot.errors import RefusalError
from bot.games import store as games_store
from bot.games.lobby import Person
from bot.games.match import Pace
from bot.matchmaking import store
from bot.matchmaking.model import State, Wish
from bot.matchmaking.service import Matchmaking
from bot.store import Database
from tests.support.narration import unwatched_tables

PEOPLE = range(1, 11)
WISHES = [Wish(), Wish(), Wish(pace=Pace.LIVE, players=3)]


class World:
    """The service, with a stand-in for the outbox that forgets its work at a restart."""

    def __init__(self, path, seed):
        self.path, self.random, self.now = path, random.Random(seed), 1e9
        self.joined, self.told = {}, {}
        self.avoided = {tuple(self.random.sample(PEOPLE, 2)) for _ in range(4)}

    async def start(self):
        self.db, self.due = await Database(self.path).open(), set()
        self.games = unwatched_tables(self.db, lambda: self.now)
        self.queues = Matchmaking(self.games, lambda: self.now)
        self.queues.watch(lambda ticket_id, _: self.due.add(ticket_id))
        async with self.db.transaction() as tx:
            for pair in self.avoided:
                await store.avoid(tx, *pair, 0, 0)
        await self.queues.catch_up()

    async def act(self, user_id, deed, wish):
        status = await self.queues.status_of(user_id)
        with suppress(RefusalError):
            if status is None or deed == "join":
                status = await self.queues.join(Person(user_id, "A", "en"), wish, (1, 1))
                self.joined[status.ticket.id] = user_id
            elif deed == "leave":
                await self.queues.leave(status.ticket.id, user_id)
            elif deed == "start":
                await self.queues.start_now(status.ticket.id, user_id)
            elif status.ticket.call:
                await self.queues.confirm(status.ticket.id, user_id, status.ticket.call)

    async def deliver(self, ticket_id, *, reaches=True):
        self.due.discard(ticket_id)
        if (status := await self.queues.status(ticket_id)) and status.ticket.changes:
            self.told[ticket_id] = status.ticket
            await self.queues.shown(status.ticket, (1, 1) if reaches else None)

    async def burst(self):
        pick, deeds = self.random.choice, ["join", "leave", "start", *["confirm"] * 6]
        jobs = [self.act(pick(PEOPLE), pick(deeds), pick(WISHES)) for _ in range(8)]
        jobs += [self.deliver(n, reaches=self.random.random() > 0.05) for n in sorted(self.due)]
        jobs.append(self.queues.tick())
        self.random.shuffle(jobs)
        await asyncio.gather(*jobs)

    async def check_that_no_table_is_overlooked(self):
        statuses = [await self.queues.status_of(each) for each in PEOPLE]
        waiting = [s.ticket for s in statuses if s and s.ticket.state is State.WAITING]
        for wish in WISHES:
            people = [t.person.id for t in waiting if t.wish == wish and t.lapses_at > self.now]
            for table in combinations(people, wish.players):
                assert not self.avoided.isdisjoint(permutations(table, 2))


@pytest.mark.parametrize("seed", range(5))
async def test_joins_leaves_and_restarts_seat_nobody_twice_and_strand_nobody(database_path, seed):
    world = World(database_path, seed)
    await world.start()
    try:
        for _ in range(25):
            await world.burst()
            await world.check_that_no_table_is_overlooked()
            world.now += world.random.choice([1, 1, 1, 1, 150, 2000])
            if world.random.random() < 0.2:
                await world.db.close()
                await world.start()
        world.now += 8 * 86400
        await world.queues.tick()
        while world.due:
            await world.deliver(min(world.due))

        async with world.db.reading() as tx:
            assert await tx.value("SELECT count(*) FROM tickets") == 0
            games = [await world.games.get(each) for each in await games_store.open_games(tx)]
    finally:
        await world.db.close()

    assert world.told.keys() == world.joined.keys()
    assert not any(ticket.state.is_open for ticket in world.told.values())
    seats = Counter((game.id, user_id) for game in games for user_id in game.by_user_id)
    seated = [each for each in world.told.values() if each.state is State.SEATED]
    assert seats == Counter((each.game_id, each.person.id) for each in seated)
    assert any(len(game.players) > 2 for game in games)
    for game in games:
        assert len(game.by_user_id) == len(game.players)
        assert world.avoided.isdisjoint(permutations(game.by_user_id, 2))
