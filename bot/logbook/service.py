"""Keeping logbooks. A game is entered as it ends, and reviewed when there is time."""

import logging
import math
from collections.abc import Callable

from bot import worker
from bot.games.finished import FinishedGame
from bot.games.records import Record, Records
from bot.logbook import ladder, real_games, store, study
from bot.logbook.ladder import Climb, Rank
from bot.logbook.model import Entry, PastMistake, Summary
from bot.riichi.review import PlayedHand
from bot.store import Database, StoreUnavailableError, Tx

log = logging.getLogger(__name__)

RETRY_SECONDS = 6 * 3600
_BEST_WINS = 3
_TALLIED_ON_DEMAND = 10


class Logbooks:
    def __init__(self, db: Database, records: Records) -> None:
        self._db, self._records = db, records
        self.watchers: list[Callable[[], None]] = []
        """Called when there is new work for `work`."""

    async def game_over(self, tx: Tx, game: FinishedGame) -> None:
        """In the transaction that stops the game, so that no crash loses it or counts it twice."""
        if not (game.hands and game.terms.has_own_walls):
            return
        for seat in game.seats:
            if seat.user_id is None:
                continue
            entry, players = Entry(seat.user_id, game.id), game.rules.players
            place = game.standings[seat.number].place if game.standings else None
            await store.add(tx, entry, players, game.ended_at, place)
            await store.save_tally(tx, entry, *study.tally(game.id, game.hands, seat))
            if game.ranked and place:
                rank = await store.rank(tx, seat.user_id, players) or Rank()
                may_gain = not (seat.was_aided or seat.was_stood_in_for)
                is_long = game.rules.length != "east"
                climb = ladder.climb(rank, place, players, is_long=is_long, may_gain=may_gain)
                await store.save_climb(tx, entry, players, climb, game.ended_at)
        for watcher in self.watchers:
            tx.after_commit(watcher)

    async def sizes(self, user_id: int) -> list[int]:
        async with self._db.reading() as tx:
            real = [seat.players for seat in await real_games.seats_of(tx, user_id)]
            return [*dict.fromkeys([*await store.sizes(tx, user_id), *real])]

    async def summary(self, user_id: int, players: int, now: float) -> Summary:
        """Just after an upgrade it waits for a worker, to tally the person's latest games."""
        async with self._db.reading() as tx:
            untallied = await store.untallied(tx, user_id, now, _TALLIED_ON_DEMAND)
        for entry in untallied:
            await self._study(entry, worker.ANSWERS, now, is_tallied=False)
        async with self._db.reading() as tx:
            places = await store.places(tx, user_id, players)
            tally, waiting = await store.totals(tx, user_id, players)
            in_bot = Summary(
                players,
                await store.rank(tx, user_id, players),
                sum(places.values()),
                [places.get(place + 1, 0) for place in range(players)],
                tally,
                await store.marks(tx, user_id, players),
                await store.best_wins(tx, user_id, players, _BEST_WINS),
                waiting,
            )
            return real_games.including(in_bot, await real_games.seats_of(tx, user_id), _BEST_WINS)

    async def climb(self, user_id: int, game_id: int) -> Climb | None:
        async with self._db.reading() as tx:
            return await store.climb(tx, Entry(user_id, game_id))

    async def mistakes(self, user_id: int, limit: int) -> list[PastMistake]:
        """From the newest game back, and within a game the costliest first."""
        async with self._db.reading() as tx:
            return await store.mistakes(tx, user_id, limit)

    async def played(self, user_id: int, game_id: int, hand: int) -> PlayedHand:
        """The person's part in one of their finished hands."""
        record, seat = await self._open(Entry(user_id, game_id))
        return record.played(hand, seat)

    async def work(self, now: float) -> float:
        """Tally or review one entry, and return when more is due."""
        async with self._db.reading() as tx:
            if (due := await store.next_due(tx, now)) is None:
                at = await store.next_due_at(tx)
                return math.inf if at is None else at
        entry, is_tallied = due
        await self._study(entry, worker.SPARE, now, is_tallied=is_tallied)
        return now

    async def expire_ranks(self, idle_since: float) -> None:
        async with self._db.reading() as tx:
            if not await store.has_idle_ranks(tx, idle_since):
                return
        async with self._db.in_turns() as tx:
            await store.delete_idle_ranks(tx, idle_since)

    async def _study(
        self, entry: Entry, where: worker.Worker, now: float, *, is_tallied: bool
    ) -> None:
        """A game that cannot be read holds up no other."""
        try:
            record, seat = await self._open(entry)
            if is_tallied:
                review = await where.run(entry.user_id, study.review, record, seat)
                async with self._db.transaction() as tx:
                    await store.save_review(tx, entry, *review)
            else:
                tally = await where.run(entry.user_id, study.tally_stored, record, seat)
                async with self._db.transaction() as tx:
                    await store.save_tally(tx, entry, *tally)
        except StoreUnavailableError:
            raise
        except Exception as error:  # Its text could hold tiles.
            log.warning("Game %d could not be studied: %s", entry.game_id, type(error).__name__)
            async with self._db.transaction() as tx:
                await store.postpone(tx, entry, now + RETRY_SECONDS)

    async def _open(self, entry: Entry) -> tuple[Record, int]:
        record = await self._records.open(entry.game_id, user_id=entry.user_id, guild_id=None)
        seat = record.game.number_of(entry.user_id)
        assert seat is not None
        return record, seat
