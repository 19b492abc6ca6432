"""The transaction in which a game changes. Nobody hears of a change until it is on the disk."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from bot.games import lobby, store, walls
from bot.games.daily import tries
from bot.games.finished import FinishedGame, summarise
from bot.games.match import Moment, Status
from bot.games.ranked import is_for_the_ladder
from bot.games.table import Table
from bot.riichi.rules import Rules
from bot.store import Database, Tx

COACHED_GAMES = 3
_TABLES_KEPT = 100


@dataclass(frozen=True)
class Writer:
    db: Database
    now: Callable[[], Moment]
    will_count: Callable[[Tx, int, Rules], Awaitable[bool]]
    on_finish: Callable[[Tx, FinishedGame], Awaitable[object]]
    watchers: list[Callable[[Table], None]] = field(default_factory=list)
    _latest: dict[int, Table] = field(default_factory=dict)
    """The games committed last, whose messages are about to be sent and noted."""

    def kept(self, game_id: int) -> Table | None:
        """The game, if it is at hand. Only its notes of what was sent may be ahead of the disk."""
        table = self._latest.get(game_id)
        if table is None or table.changed:
            return None
        table.now = self.now()
        return table

    @asynccontextmanager
    async def changing(
        self, game_id: int, *, only_noting: bool = False
    ) -> AsyncIterator[tuple[Tx, Table]]:
        """Whatever is done to the table inside is stored, all or nothing.

        With `only_noting`, just the board, inboxes and clocks are, unless `changed` is set.
        """
        try:
            async with self.db.transaction() as tx:
                kept = self.kept(game_id) if only_noting else None
                async with self.changing_in(tx, game_id, kept) as table:
                    table.changed = not only_noting
                    yield tx, table
        except BaseException:
            self._latest.pop(game_id, None)  # It may hold what was rolled back.
            raise

    @asynccontextmanager
    async def changing_in(
        self, tx: Tx, game_id: int, kept: Table | None = None
    ) -> AsyncIterator[Table]:
        table = kept or await Table.load(tx, game_id)
        table.now, was_playing = self.now(), table.is_playing
        yield table
        has_stopped = was_playing and not table.is_playing
        if has_stopped and len(table.players) > 1:
            for seat in table.players:
                seat.deserted = seat.is_away
        await self.save(tx, table)
        if has_stopped:
            await tries.note_end(tx, table)
            await self.on_finish(tx, await summarise(tx, table))

    async def save(self, tx: Tx, table: Table) -> None:
        if table.status is Status.LOBBY and table.changed:
            await self._review_lobby(tx, table)
        if table.status is Status.CANCELLED and not table.pending:
            await store.delete(tx, table.id)
        else:
            await table.save(tx)
        tx.after_commit(partial(self._announce, table))

    async def _review_lobby(self, tx: Tx, table: Table) -> None:
        terms = table.terms
        if terms.guild_id and not table.arranged:
            is_fair = table.people == table.rules.players and terms.has_own_walls
            table.counted = is_fair and await self.will_count(tx, terms.guild_id, table.rules)
        if lobby.is_full(table):
            table.ranked = is_for_the_ladder(table)
            for user_id, seat in table.by_user_id.items():
                await store.change_habits(tx, user_id, partial(lobby.welcome, table, seat))
                if table.allows_help:
                    seat.is_beginner = len(await store.solo_games_of(tx, user_id)) < COACHED_GAMES
            table.coming += await walls.named_by(tx, table)
            lobby.begin(table)

    def _announce(self, table: Table) -> None:
        table.changed = False
        self._latest.pop(table.id, None)
        self._latest[table.id] = table
        if len(self._latest) > _TABLES_KEPT:
            del self._latest[next(iter(self._latest))]
        for watcher in self.watchers:
            watcher(table)
