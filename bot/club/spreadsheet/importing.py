"""Importing a file of results: a preview first, and then all of it or nothing."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from bot.club.calendar import Calendar
from bot.club.dates import DAY, When, day_of
from bot.club.entries import day_played, read_choice, require_distinct, seated
from bot.club.ledger import PREVIEW_DAYS, Actor, enrol
from bot.club.names import Directory, Identity, as_written
from bot.club.scorekeeper import Scorekeeper
from bot.club.spreadsheet.games import ReadGame, RulesAt
from bot.club.spreadsheet.matching import ImportPlan, make_plan
from bot.club.spreadsheet.reading import read_games
from bot.errors import RefusalError
from bot.riichi.rules import Rules
from bot.store import Tx, proposals, results, roster, settings
from bot.store.proposals import Upload
from bot.store.results import Change, Result
from bot.store.roster import Player
from bot.store.seasons import Season
from bot.store.sheets import Sheet

QUESTIONS_AT_A_TIME = 8


class Importer:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper = keeper
        self._db = keeper.db
        # Two imports of one file must not both find its games new.
        self._importing: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def preview(self, upload: Upload) -> tuple[ImportPlan, int | None]:
        """What importing would do and, if there is anything to accept, the id to accept it by."""
        plan = await self._plan(upload)
        if plan.problems or not (plan.new or plan.edits):
            return plan, None
        async with self._db.transaction() as tx:
            calendar = await Calendar.load(tx, upload.guild_id)
            if days := [day_of(game.when) for game in plan.new if game.when]:
                plan.missed = calendar.missed_by(calendar.place(min(days), upload.uploaded_at)[0])
            return plan, await proposals.add_upload(tx, upload)

    async def answer(
        self, actor: Actor, upload_id: int, same: Collection[str]
    ) -> tuple[ImportPlan, int | None]:
        """`same` are the questions to which the answer is yes. With none, every name is new."""
        upload = await self._upload(actor, upload_id)
        asked = (await self._plan(upload)).questions[:QUESTIONS_AT_A_TIME]
        answers = upload.hints.same_names | {each.id: each.id in same for each in asked}
        hints = replace(upload.hints, same_names=answers, rest_differ=not same)
        await self.discard(actor, upload_id)
        return await self.preview(upload._replace(hints=hints))

    async def accept(self, actor: Actor, upload_id: int, *, as_new: bool = False) -> ImportPlan:
        """`as_new` adds the rows that look edited, instead of correcting their results."""
        async with self._importing[actor.guild_id]:
            upload = await self._upload(actor, upload_id)
            plan = await self._plan(upload)
            if as_new:
                plan.new, plan.edits = plan.new + [edit.game for edit in plan.edits], []
            async with self._db.transaction() as tx:
                if not await proposals.delete_upload(tx, upload_id):
                    raise RefusalError("import-gone")
                if not plan.problems:
                    await self._store(tx, actor, upload, plan)
        return plan

    async def discard(self, actor: Actor, upload_id: int) -> None:
        await self._upload(actor, upload_id)
        async with self._db.transaction() as tx:
            if not await proposals.delete_upload(tx, upload_id):
                raise RefusalError("import-gone")

    async def _upload(self, actor: Actor, upload_id: int) -> Upload:
        async with self._db.reading() as tx:
            upload = await proposals.upload(tx, actor.guild_id, upload_id)
        if upload is None or actor.now > upload.uploaded_at + PREVIEW_DAYS * DAY:
            raise RefusalError("import-gone")
        return upload

    async def _plan(self, upload: Upload) -> ImportPlan:
        async with self._db.reading() as tx:
            rules_at = await _rules_at(tx, upload)
        contents = await asyncio.to_thread(
            read_games, upload.content, rules_at, upload.uploaded_at, upload.hints
        )
        stored, changes = await self._resembling(upload.guild_id, contents.games)
        async with self._db.reading() as tx:
            directory = Directory(await roster.everyone(tx, upload.guild_id))
        return await asyncio.to_thread(
            make_plan, contents, stored, changes, directory, upload.hints
        )

    async def _resembling(
        self, guild_id: int, games: Sequence[ReadGame]
    ) -> tuple[list[Result], list[Change]]:
        """Results that have, or once had, the day or the scores of one of the games."""
        days = {game.when and day_of(game.when).isoformat() for game in games}
        scores = {frozenset(seat.score for seat in game.seats) for game in games}

        def resembles(sheet: Sheet) -> bool:
            return bool({sheet.day, day_played(sheet)} & days) or frozenset(sheet.scores) in scores

        stored: list[Result] = []
        changes: list[Change] = []
        async for piece in results.history(self._db, guild_id):
            played = [
                each for each in piece if each.status != "casual" and not each.sheet.is_adjustment
            ]
            async with self._db.reading() as tx:
                logs = await results.changes(
                    tx, guild_id, (each.number for each in played if each.revision)
                )
            wanted = {each.number for each in played if resembles(each.sheet)}
            wanted |= {log.number for log in logs if resembles(log.before)}
            stored += [each for each in played if each.number in wanted]
            changes += [log for log in logs if log.number in wanted]
        return stored, changes

    async def _store(self, tx: Tx, actor: Actor, upload: Upload, plan: ImportPlan) -> None:
        guild_id, manager = upload.guild_id, await enrol(tx, actor)
        ids = await _enrolled(tx, guild_id, plan)
        behind = await roster.behind(tx, ids.values())
        calendar = await Calendar.for_results(tx, guild_id)

        def sheet(game: ReadGame) -> Sheet:
            players = [ids[as_written(person)] for person in game.people]
            # A guest may have been linked since the plan was made.
            people = [behind[player] for player in players]
            require_distinct(people, [person.name for person in people])
            played_at, day = calendar.place(game.when, upload.uploaded_at)
            seats, author = seated(game.seats, players), manager if game.note else None
            return Sheet(played_at, day, game.terms, game.sticks, seats, game.note, author)

        today = calendar.present(upload.uploaded_at)
        games = sorted(plan.new, key=lambda game: calendar.place(game.when, today)[0])
        moments = []
        for start in range(0, len(games), results.PIECE):
            sheets = [sheet(game) for game in games[start : start + results.PIECE]]
            await results.add(tx, guild_id, sheets)
            moments += [each.played_at for each in sheets]
        await self._keeper.recount_at(tx, guild_id, moments)
        for start in range(0, len(plan.edits), results.PIECE):
            edits = plan.edits[start : start + results.PIECE]
            fresh = await results.numbered(tx, guild_id, (old.number for _, old in edits))
            changed = []
            for game, old in edits:
                if fresh[old.number] != old:
                    raise RefusalError("results-changed-meanwhile", number=str(old.number))
                log = Change(old.number, "correct", actor.now, manager, manager, old.sheet)
                changed.append((old._replace(sheet=_edited(old.sheet, sheet(game), game)), log))
            await self._keeper.change(tx, guild_id, changed)


def _edited(old: Sheet, new: Sheet, game: ReadGame) -> Sheet:
    """It keeps its place among the day's games, and its note unless the row has one."""
    if game.when is None or day_played(new) == day_played(old):
        new = new._replace(played_at=old.played_at, day=old.day)
    return new if new.note else new._replace(note=old.note, noted_by=old.noted_by)


async def _enrolled(tx: Tx, guild_id: int, plan: ImportPlan) -> dict[Identity, int]:
    """The id for each name. One that means someone else is linked, and so means them next time."""
    ids = dict(plan.directory.ids)
    for written, person in plan.strangers.items():
        ids[written] = await roster.enrol(tx, guild_id, person)
    for written, person in plan.strangers.items():
        if as_written(meant := plan.meant_by(person)) != written:
            owner = ids.get(as_written(meant)) or await roster.enrol(tx, guild_id, meant)
            await roster.link(tx, ids[written], Player(owner, guild_id, *meant))
    return ids


async def _rules_at(tx: Tx, upload: Upload) -> RulesAt:
    """A game is settled by the rules that the manager named, or else by its own season's."""
    calendar = await Calendar.load(tx, upload.guild_id)
    server = (await settings.server_settings(tx, upload.guild_id)).choice
    named = read_choice(upload.hints.rules) if upload.hints.rules else None
    choices = {season.id: season.choice for season in calendar.seasons}

    @cache
    def of_season(season_id: int, players: int) -> Rules:
        return (named or choices.get(season_id) or server).for_players(players).rules

    def rules_at(when: When | None, players: int) -> Rules:
        season: Season | None = calendar.at(calendar.place(when, upload.uploaded_at)[0])
        return of_season(season.id if season else 0, players)

    return rules_at
