"""Importing a file of results: a preview first, and then all of it or nothing."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from bot.club.calendar import Calendar
from bot.club.dates import DAY, DateOrder, day_of, midnight
from bot.club.entries import read_terms, require_distinct, seated
from bot.club.matching import Directory, Plan, as_written, make_plan, outline
from bot.club.scorekeeper import Scorekeeper
from bot.club.spreadsheet import Game, read_games
from bot.errors import RefusalError
from bot.store import Tx, proposals, results, roster
from bot.store.proposals import Upload
from bot.store.sheets import Sheet

UPLOAD_DAYS = 1


class Importer:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper = keeper
        self._db = keeper.db
        # Two imports of one file must not both find its games new.
        self._importing: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def preview(self, upload: Upload) -> tuple[Plan, int | None]:
        """What importing would do and, if there is anything to accept, the id to accept it by."""
        plan = await self._plan(upload)
        if plan.problems or not plan.new:
            return plan, None
        earliest = min((game.when for game in plan.new), key=day_of)
        async with self._db.transaction() as tx:
            calendar = await Calendar.load(tx, upload.guild_id)
            plan.missed = calendar.missed_by(calendar.place(earliest, upload.uploaded_at)[0])
            return plan, await proposals.add_upload(tx, upload)

    async def accept(self, guild_id: int, upload_id: int, now: float) -> Plan:
        async with self._importing[guild_id]:
            async with self._db.reading() as tx:
                upload = await proposals.upload(tx, guild_id, upload_id)
            if upload is None or now > upload.uploaded_at + UPLOAD_DAYS * DAY:
                raise RefusalError("import-gone")
            plan = await self._plan(upload)
            async with self._db.transaction() as tx:
                if not await proposals.delete_upload(tx, upload_id):
                    raise RefusalError("import-gone")
                if not plan.problems:
                    await self._store(tx, upload, plan)
        return plan

    async def discard(self, guild_id: int, upload_id: int) -> None:
        async with self._db.transaction() as tx:
            if await proposals.upload(tx, guild_id, upload_id) is None:
                raise RefusalError("import-gone")
            await proposals.delete_upload(tx, upload_id)

    async def _plan(self, upload: Upload) -> Plan:
        order, rules = cast(DateOrder | None, upload.date_order), read_terms(upload.terms)
        reading = await asyncio.to_thread(
            read_games, upload.content, rules, upload.uploaded_at, order
        )
        if not reading.games:
            return Plan(problems=reading.problems)
        versions = await self._resembling(upload.guild_id, reading.games)
        async with self._db.reading() as tx:
            directory = Directory(await roster.everyone(tx, upload.guild_id))
        return await asyncio.to_thread(make_plan, reading, versions, directory)

    async def _resembling(self, guild_id: int, games: Sequence[Game]) -> list[tuple[int, Sheet]]:
        """Results that have, or once had, the day and the scores of one of the games."""
        wanted = {outline(game) for game in games}
        days = [midnight(game.when) for game in games]
        history = results.history(self._db, guild_id, min(days) - DAY, max(days) + 2 * DAY)
        found = [
            (result.number, result.sheet)
            async for result in history
            if result.status != "casual" and outline(result.sheet) in wanted
        ]
        async with self._db.reading() as tx:
            changes = await results.changes(tx, guild_id)
        return found + [(change.number, change.before) for change in changes]

    async def _store(self, tx: Tx, upload: Upload, plan: Plan) -> None:
        guild_id = upload.guild_id
        for written, person in plan.strangers.items():
            player_id = await roster.enrol(tx, guild_id, person)
            if namesake := plan.namesakes.get(written):
                # Kept as a link, so that the file means the same after the member's name changes.
                await roster.link(tx, player_id, namesake.id)
        directory = Directory(await roster.everyone(tx, guild_id))
        calendar = await Calendar.for_results(tx, guild_id)

        def sheet(game: Game) -> Sheet:
            players = [directory.ids[as_written(person)] for person in game.people]
            # A guest may have been linked since the plan was made.
            people = [directory.behind[player] for player in players]
            require_distinct(people, [person.name for person in people])
            played_at, day = calendar.place(game.when, upload.uploaded_at)
            return Sheet(played_at, day, game.terms, game.sticks, seated(game.seats, players))

        games = sorted(plan.new, key=lambda game: day_of(game.when))
        moments = []
        for start in range(0, len(games), results.PIECE):
            sheets = [sheet(game) for game in games[start : start + results.PIECE]]
            await results.add(tx, guild_id, sheets)
            moments += [each.played_at for each in sheets]
        await self._keeper.recount_at(tx, guild_id, moments)
