"""Counting a season again from its results, a little at a time.

Ratings depend on the order of games, so a change touches everything after it. A long count leaves
a checkpoint that trails the newest result, and the next starts there unless the change lies before.
"""

import asyncio
from collections.abc import Iterable
from itertools import islice

from bot.club.careers import add_result, table_size
from bot.club.score_sheet import ScoreSheet
from bot.club.store import checkpoints, results, roster, seasons, standings
from bot.club.store.results import Result
from bot.club.store.seasons import Season
from bot.club.store.standings import Career, CareerKey
from bot.store import Database, Tx

CHECKPOINT_GAP = 2000
"""Results from one checkpoint to the next, and at least from the last to the newest result."""

_CAREERS_AT_A_TIME = 20


async def owners_of(tx: Tx, sheets: Iterable[ScoreSheet]) -> dict[int, int]:
    """The player whom each id on these sheets stands for."""
    players = await roster.resolve(tx, (player for sheet in sheets for player in sheet.players))
    return {written: player.id for written, player in players.items()}


class OutdatedError(Exception):
    """The season's past changed again, or the season is gone."""


class Recount:
    def __init__(self, db: Database, season: Season) -> None:
        self._db = db
        self._season = season
        self._position = (season.starts_at, 0)
        self._careers: dict[CareerKey, Career] = {}
        self._not_in_standings: set[CareerKey] = set()
        self._not_in_checkpoint: set[CareerKey] = set()
        self._since_checkpoint = 0

    async def run(self) -> None:
        """Make the season fresh, or raise `OutdatedError`."""
        await self._restore_checkpoint()
        while True:
            while await self._advance():
                if await self._is_checkpoint_due():
                    await self._leave_checkpoint()
            async with self._db.transaction() as tx:
                await self._require_current(tx)
                await standings.save(tx, self._season.id, self._take(self._not_in_standings))
                if not self._not_in_standings and not await self._next_piece(tx):
                    await standings.keep_only(tx, self._season.id, self._careers)
                    await seasons.mark_fresh(tx, self._season.id)
                    return

    async def _advance(self) -> bool:
        """Count the next piece of history, if there is one."""
        async with self._db.reading() as tx:
            if not (piece := await self._next_piece(tx)):
                return False
            sheets = [result.sheet for result in piece if result.status == "counted"]
            owners = await owners_of(tx, sheets)
            # Checked after reading, for a guest linked meanwhile may fill two seats of a sheet.
            await self._require_current(tx)
        for sheet in sheets:
            add_result(self._careers, sheet, owners)
            await asyncio.sleep(0)
        keys = {CareerKey(table_size(each), owners[who]) for each in sheets for who in each.players}
        self._not_in_standings |= keys
        self._not_in_checkpoint |= keys
        self._since_checkpoint += len(piece)
        self._position = piece[-1].position
        return True

    async def _restore_checkpoint(self) -> None:
        season_id = self._season.id
        async with self._db.transaction() as tx:
            if (position := await checkpoints.position(tx, season_id)) is None:
                await checkpoints.clear(tx, season_id)
                return
        self._position, last = position, CareerKey(0, 0)
        async with self._db.reading() as tx:
            while some := await checkpoints.careers(tx, season_id, last, _CAREERS_AT_A_TIME):
                self._careers |= some
                last = max(some)
        self._not_in_standings.update(self._careers)

    async def _is_checkpoint_due(self) -> bool:
        if self._since_checkpoint < CHECKPOINT_GAP:
            return False
        season = self._season
        async with self._db.reading() as tx:
            return await results.followed_by(
                tx, season.guild_id, self._position, season.ends_at, CHECKPOINT_GAP
            )

    async def _leave_checkpoint(self) -> None:
        season_id = self._season.id
        while self._since_checkpoint:
            async with self._db.transaction() as tx:
                await self._require_current(tx)
                await checkpoints.unseal(tx, season_id)
                await checkpoints.save(tx, season_id, self._take(self._not_in_checkpoint))
                if not self._not_in_checkpoint:
                    await checkpoints.seal(tx, season_id, self._position)
                    self._since_checkpoint = 0

    async def _next_piece(self, tx: Tx) -> list[Result]:
        season = self._season
        return await results.following(tx, season.guild_id, self._position, season.ends_at)

    async def _require_current(self, tx: Tx) -> None:
        season = await seasons.get(tx, self._season.id)
        if season is None or season.stale != self._season.stale:
            raise OutdatedError
        self._season = season  # It may have been closed.

    def _take(self, keys: set[CareerKey]) -> list[tuple[CareerKey, Career]]:
        some = list(islice(keys, _CAREERS_AT_A_TIME))
        keys.difference_update(some)
        return [(key, self._careers[key]) for key in some]
