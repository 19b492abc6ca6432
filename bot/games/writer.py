"""The transaction in which a game changes. Nobody hears of a change until it is on the disk."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from bot.games import clocks, lobby, messages, store
from bot.games import habits as players
from bot.games.finished import FinishedGame, summarise
from bot.games.match import Moment, Status
from bot.games.table import Table
from bot.riichi.rules import Rules
from bot.store import Database, Tx

COACHED_GAMES = 3


@dataclass(frozen=True)
class Writer:
    db: Database
    now: Callable[[], Moment]
    will_count: Callable[[Tx, int, Rules], Awaitable[bool]]
    on_finish: Callable[[Tx, FinishedGame], Awaitable[object]]
    watchers: list[Callable[[Table], None]] = field(default_factory=list)

    @asynccontextmanager
    async def changing(self, game_id: int) -> AsyncIterator[tuple[Tx, Table]]:
        """Whatever is done to the table inside is stored, all or nothing."""
        async with self.db.transaction() as tx, self.changing_in(tx, game_id) as table:
            yield tx, table

    @asynccontextmanager
    async def changing_in(self, tx: Tx, game_id: int) -> AsyncIterator[Table]:
        table = await Table.load(tx, game_id, self.now())
        was_playing = table.is_playing
        yield table
        await self.save(tx, table)
        if was_playing and not table.is_playing and table.terms.guild_id:
            await self.on_finish(tx, await summarise(tx, table))

    async def save(self, tx: Tx, table: Table) -> None:
        if table.status is Status.LOBBY:
            await self._review_lobby(tx, table)
        pending = table.thinking or messages.any_due(table)
        if table.status is Status.CANCELLED and not pending:
            await store.delete(tx, table.id)
        else:
            await table.save(tx, wake_at=clocks.next_wake(table), pending=pending)
        tx.after_commit(partial(self._announce, table))

    async def _review_lobby(self, tx: Tx, table: Table) -> None:
        if not table.arranged and (guild_id := table.terms.guild_id):
            is_for_people = table.people == table.rules.players
            table.counted = is_for_people and await self.will_count(tx, guild_id, table.rules)
        if lobby.is_full(table):
            for seat in table.players:
                user_id = seat.user_id or 0
                await players.change_habits(tx, user_id, partial(lobby.welcome, table, seat))
                if table.is_solo:
                    seat.is_beginner = len(await store.solo_games_of(tx, user_id)) < COACHED_GAMES
            lobby.begin(table)

    def _announce(self, table: Table) -> None:
        for watcher in self.watchers:
            watcher(table)
