"""Counting a season again from its results, a little at a time.

Ratings depend on the order of games, so a change touches everything after it.
"""

from collections.abc import Iterable
from itertools import islice

from bot.club.careers import Career, CareerKey, add_result, table_size
from bot.club.model import Result, Season
from bot.club.score_sheet import ScoreSheet
from bot.club.store import results, roster, seasons, standings
from bot.store import Database, Tx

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
        self._unsaved: set[CareerKey] = set()

    async def run(self) -> None:
        """Make the season fresh, or raise `OutdatedError`."""
        while True:
            while await self._advance():
                pass
            async with self._db.transaction() as tx:
                await self._require_current(tx)
                await standings.save(tx, self._season.id, self._take_unsaved())
                if not self._unsaved and not await self._next_piece(tx):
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
            await self._db.after_writers()
        keys = {CareerKey(table_size(each), owners[who]) for each in sheets for who in each.players}
        self._unsaved |= keys
        self._position = piece[-1].position
        return True

    async def _next_piece(self, tx: Tx) -> list[Result]:
        season = self._season
        return await results.following(tx, season.guild_id, self._position, season.ends_at)

    async def _require_current(self, tx: Tx) -> None:
        season = await seasons.get(tx, self._season.id)
        if season is None or season.stale != self._season.stale:
            raise OutdatedError
        self._season = season  # It may have been closed.

    def _take_unsaved(self) -> list[tuple[CareerKey, Career]]:
        some = list(islice(self._unsaved, _CAREERS_AT_A_TIME))
        self._unsaved.difference_update(some)
        return [(key, self._careers[key]) for key in some]
