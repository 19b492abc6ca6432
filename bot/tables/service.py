"""Reading and changing games. A change is committed before anyone hears of it."""

from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from copy import copy
from dataclasses import asdict
from typing import Any

from bot.errors import RefusalError
from bot.riichi.game.codec import event_to_json
from bot.riichi.rules import Rules
from bot.riichi.tiles import Tile, spell
from bot.store import Database, Tx, games, players
from bot.store.game_rows import GameRow, Seat, Status
from bot.tables import chores, clocks, lobby, motions, play, walls
from bot.tables.finished import FinishedGame, summarise
from bot.tables.table import Table

GAMES_PER_PERSON = 25
GAMES_PER_SERVER = 1000


class Tables:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.on_change: Callable[[Table], None] | None = None
        """Called after each commit."""
        self.on_finish: Callable[[Tx, FinishedGame], Awaitable[None]] | None = None
        """Awaited once, inside the transaction that stops a game."""
        self.will_count: Callable[[Tx, int, Rules], Awaitable[bool]] | None = None
        """Whether four people's game in this server, under these rules, would count."""

    async def get(self, game_id: int) -> Table:
        async with self.db.reading() as tx:
            return await _load(tx, game_id)

    async def games_of(self, user_id: int) -> list[Table]:
        """A person's open games, those that wait for them first."""
        async with self.db.reading() as tx:
            return [await _load(tx, each) for each in await games.open_games_of(tx, user_id)]

    @asynccontextmanager
    async def changing(self, game_id: int) -> AsyncIterator[tuple[Tx, Table]]:
        """Whatever is done to the table inside is stored, all or nothing."""
        async with self.db.transaction() as tx:
            table = await _load(tx, game_id)
            row, seats = copy(table.row), [copy(seat) for seat in table.seats]
            yield tx, table
            await self._save(tx, table, row, seats)
        self._announce(table)

    async def open(
        self, row: GameRow, host: lobby.Person, computers: int, invited: Iterable[int]
    ) -> Table:
        async with self.db.transaction() as tx:
            await _require_room(tx, host.id)
            if len(await games.open_games_in(tx, row.guild_id)) >= GAMES_PER_SERVER:
                raise RefusalError("play-server-limit", limit=GAMES_PER_SERVER)
            row.id = await games.add(tx, row)
            table = Table(copy(row), [])
            lobby.open_with(table, host, computers, invited)
            await self._review_lobby(tx, table, row.created_at)
            await self._save(tx, table, row, [])
        self._announce(table)
        return table

    @asynccontextmanager
    async def changing_lobby(self, game_id: int, now: float) -> AsyncIterator[Table]:
        """As `changing`, but the game begins if its seats are then all taken."""
        async with self.changing(game_id) as (tx, table):
            before = {seat.user_id for seat in table.players}
            yield table
            for seat in table.players:
                if seat.user_id and seat.user_id not in before:
                    await _require_room(tx, seat.user_id)
            await self._review_lobby(tx, table, now)

    async def leave(self, game_id: int, user_id: int, now: float) -> Table:
        async with self.changing(game_id) as (_, table):
            if table.is_playing:
                play.leave(table, table.seat_of(user_id), now)
                motions.count(table, now)
            else:
                lobby.leave(table, user_id, now)
        return table

    async def holds(self, user_id: int, tiles: Iterable[Tile]) -> bool:
        """Whether these are, give or take a couple, the person's tiles in a running game."""
        typed = Counter(tile.kind for tile in tiles)
        for table in await self.games_of(user_id):
            if table.is_playing:
                view = table.view(table.seat_of(user_id).seat)
                held = Counter(tile.kind for tile in view.concealed)
                if (held & typed).total() >= max(held.total() - 2, 1):
                    return True
        return False

    async def export_user(self, user_id: int) -> dict[str, Any]:
        async with self.db.reading() as tx:
            played = [await _load(tx, each) for each in await games.all_games_of(tx, user_id)]
            habits = await players.habits(tx, user_id)
        seats = [
            {"game": table.id, "server": table.row.guild_id, "status": table.row.status}
            | asdict(seat)
            | {"queue": spell(seat.queue)}
            for table in played
            for seat in table.seats
            if seat.user_id == user_id
        ]
        return {"habits": asdict(habits), "seats": seats}

    async def erase_user(self, user_id: int, now: float) -> None:
        async with self.db.reading() as tx:
            played = [await _load(tx, each) for each in await games.all_games_of(tx, user_id)]
        running = [table for table in played if table.is_open]
        for table in running:
            if table.find(user_id) or not table.is_playing:
                await self.leave(table.id, user_id, now)
        async with self.db.transaction() as tx:
            await games.anonymise(tx, user_id)
            await players.delete_habits(tx, user_id)
        for table in running:
            with suppress(NoSuchGameError):
                async with self.changing(table.id):
                    pass  # Saving notices that the board still shows the name.

    async def _review_lobby(self, tx: Tx, table: Table, now: float) -> None:
        row = table.row
        if row.status is Status.LOBBY:
            counts = self.will_count and await self.will_count(tx, row.guild_id, row.rules)
            row.counted = bool(counts) and lobby.is_for_people(table)
            lobby.begin_if_full(table, now)

    async def _save(self, tx: Tx, table: Table, before: GameRow, seats_before: list[Seat]) -> None:
        row = table.row
        row.wake_at, row.unsent = clocks.next_wake(table), chores.any_left(table)
        if row.status is Status.CANCELLED and not row.unsent:
            await games.delete(tx, row.id)
            return
        await games.update(tx, row, before)
        await games.save_seats(tx, row.id, table.seats, seats_before)
        for number, wall in table.progress.dealt.items():
            await games.add_hand(tx, row.id, number, wall.text, walls.new_salt())
        for number, events in table.progress.ended.items():
            await games.close_hand(tx, row.id, number, [*map(event_to_json, events)], finished=True)
        if table.is_playing and table.progress.moved:
            await games.save_snapshot(tx, row.id, table.game.snapshot())
        if row.status is not before.status and row.status in (Status.FINISHED, Status.ENDED):
            await self._finish(tx, table)

    async def _finish(self, tx: Tx, table: Table) -> None:
        if table.row.status is Status.ENDED:
            events = [*map(event_to_json, table.game.events)]
            await games.close_hand(tx, table.id, table.row.deal, events, finished=False)
        if self.on_finish:
            await self.on_finish(tx, await summarise(tx, table))
        await games.delete_snapshot(tx, table.id)

    def _announce(self, table: Table) -> None:
        if self.on_change:
            self.on_change(table)


class NoSuchGameError(RefusalError):
    def __init__(self) -> None:
        super().__init__("play-no-such-game")


async def _load(tx: Tx, game_id: int) -> Table:
    if stored := await games.load(tx, game_id):
        return Table(*stored)
    raise NoSuchGameError


async def _require_room(tx: Tx, user_id: int) -> None:
    if len(await games.open_games_of(tx, user_id)) >= GAMES_PER_PERSON:
        raise RefusalError("play-person-limit", limit=GAMES_PER_PERSON)
