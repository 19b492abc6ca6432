"""The club, as its commands and the other features reach it."""

from collections.abc import Iterable, Sequence

from bot.club.calendar import ALL_TIME, Calendar
from bot.club.careers import Career
from bot.club.forms import Forms
from bot.club.guests import Guests
from bot.club.ledger import PREVIEW_DAYS, PROPOSAL_DAYS, Ledger
from bot.club.model import DEFAULT_LENGTHS, Change, Import, Player, Result, Season, name_key
from bot.club.names import Directory, read_name
from bot.club.rankings import Rank, Ranking
from bot.club.resettling import Resettler
from bot.club.spreadsheet.importing import Importer
from bot.club.standings_updater import StandingsUpdater
from bot.club.store import forms, imports, proposals, results, roster, seasons, standings
from bot.errors import RefusalError
from bot.reading.dates import DAY, When
from bot.riichi.options import RuleChoice
from bot.store import Database


class Club:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.standings = StandingsUpdater(db)
        self.ledger = Ledger(self.standings)
        self.importer = Importer(self.ledger)
        self.resettler = Resettler(self.ledger)
        self.guests = Guests(self.ledger)
        self.forms = Forms(db)

    async def calendar(self, guild_id: int) -> Calendar:
        async with self.db.reading() as tx:
            return await Calendar.load(tx, guild_id)

    async def directory(self, guild_id: int) -> Directory:
        async with self.db.reading() as tx:
            return Directory(await roster.everyone(tx, guild_id))

    async def guest(self, guild_id: int, name: str) -> Player:
        async with self.db.reading() as tx:
            return await roster.require_guest(tx, guild_id, name)

    async def guest_names(self, guild_id: int, containing: str, limit: int) -> list[str]:
        async with self.db.reading() as tx:
            return await roster.guest_names(tx, guild_id, containing, limit)

    async def careers(self, ranking: Ranking, ranks: Iterable[Rank]) -> dict[int, Career]:
        async with self.db.reading() as tx:
            return await ranking.careers_of(tx, ranks)

    async def careers_by_size(self, season: Season, player: Player) -> dict[int, Career]:
        async with self.db.reading() as tx:
            return await standings.of_player(tx, season.id, player.id)

    async def history(
        self, guild_id: int, player: Player | None, offset: int, limit: int
    ) -> list[Result]:
        """The server's results or all of one player's, newest first."""
        async with self.db.reading() as tx:
            if player is None:
                return await results.latest(tx, guild_id, offset, limit)
            ids = await roster.alias_ids(tx, [player.id])
            return await results.latest_of(tx, guild_id, ids, offset, limit)

    async def result(
        self, guild_id: int, number: int
    ) -> tuple[Result, list[Change], Import | None]:
        """With its log, and the last import that added or corrected it."""
        async with self.db.reading() as tx:
            result = await results.require(tx, guild_id, number)
            changes = await results.changes(tx, guild_id, [number])
            return result, changes, await imports.of_result(tx, guild_id, number)

    async def latest_import(self, guild_id: int) -> Import | None:
        async with self.db.reading() as tx:
            return await imports.latest(tx, guild_id)

    async def tidy(self, now: float) -> None:
        """Resume unfinished counts, and drop the confirmations that nobody answered."""
        await self.standings.resume_all()
        async with self.db.transaction() as tx:
            await proposals.expire(tx, now - PROPOSAL_DAYS * DAY, now - PREVIEW_DAYS * DAY)
            await forms.expire(tx, now - PREVIEW_DAYS * DAY)

    async def start_season(
        self,
        guild_id: int,
        name: str,
        now: float,
        *,
        first_day: When | None = None,
        last_day: When | None = None,
        preset: str | None = None,
        lengths: Sequence[str] = DEFAULT_LENGTHS,
        min_games: int | None = None,
        best_games: int | None = None,
    ) -> Season:
        """Open a season or, given its last day, add one that is over."""
        name = read_name(name)
        async with self.db.transaction() as tx:
            calendar = await (await Calendar.load(tx, guild_id)).with_all_time(tx)
            taken = {ALL_TIME, *(name_key(other.name or "") for other in calendar.named)}
            if name_key(name) in taken:
                raise RefusalError("season-name-taken", name=name)
            starts_at, ends_at, first, last = calendar.span(first_day, last_day, now)
            season = await seasons.add(tx, guild_id, name, (starts_at, ends_at), lengths)
            season = season._replace(first_day=first, last_day=last)
            choice = RuleChoice(preset) if preset else None
            season = season._replace(choice=choice, min_games=min_games, best_games=best_games)
            await seasons.update(tx, season)
            await self.standings.recount(tx, [season])
        return season

    async def close_season(self, guild_id: int, now: float) -> Season:
        """It keeps the rules that it ended under, whatever the server's become."""
        async with self.db.transaction() as tx:
            calendar = await Calendar.load(tx, guild_id)
            season, now = calendar.current, calendar.boundary(now)
            if season is None or season.name is None:
                raise RefusalError("season-none-open")
            season = season._replace(ends_at=now, choice=calendar.rules_of(season))
            await seasons.update(tx, season)
        return season

    async def delete_season(self, guild_id: int, name: str) -> Season:
        """Forget a season that was set up wrongly. Its results stay."""
        async with self.db.transaction() as tx:
            season = (await Calendar.load(tx, guild_id)).find(name)
            if season is None or season.name is None:
                raise RefusalError("season-unknown", name=name)
            await seasons.delete(tx, season.id)
        return season
