"""Importing a file of results: questions, a preview, one transaction, and undoing that."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar, TypeVarTuple

from bot import worker
from bot.club.ledger import PREVIEW_DAYS, Ledger
from bot.club.model import Actor, Import, ImportHints, Player, Upload
from bot.club.names import as_written
from bot.club.spreadsheet import planning
from bot.club.spreadsheet.answers import Answers, Meaning, Role
from bot.club.spreadsheet.planning import Batch, Newcomer, Preview, with_answers
from bot.club.store import imports, proposals, results, roster
from bot.errors import RefusalError
from bot.reading.dates import DAY
from bot.riichi.game.codec import to_json
from bot.store import Tx

QUESTIONS_AT_A_TIME = 8

_Result = TypeVar("_Result")
_More = TypeVarTuple("_More")


class Offer(NamedTuple):
    """A preview and, if anything can be done about it, the id to do that by.

    Each answer gives the file a new id, so that Import stores only what was shown beside it.
    """

    preview: Preview
    upload_id: int | None


class Undoing(NamedTuple):
    """`changed` are the numbers of an import's results that others have changed since.

    Until it `is_done`, the manager is asked, and agrees to the changes up to `last_change`.
    """

    made: Import
    is_done: bool
    changed: Sequence[int]
    last_change: int
    kept: Sequence[int] = ()


class Importer:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._db = ledger.db
        # Two imports of one file must not both find its games new, nor an undo take their guests.
        self._importing: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def preview(self, upload: Upload) -> Offer:
        return await self._offer(upload, await self._preview(upload))

    async def look_again(self, actor: Actor, upload_id: int) -> Offer:
        return Offer(await self._preview(await self._upload(actor, upload_id)), upload_id)

    async def choose_meaning(self, actor: Actor, upload_id: int, meaning: Meaning) -> Offer:
        def answer(asked: Preview) -> Answers:
            question = asked.contents.question
            return asked.answers.with_meaning(question.worksheets if question else (), meaning)

        return await self._answer(actor, upload_id, answer)

    async def choose_role(self, actor: Actor, upload_id: int, column: int, role: Role) -> Offer:
        def answer(asked: Preview) -> Answers:
            if not 0 <= column < len(asked.contents.columns):
                raise RefusalError("import-gone")
            return asked.answers.with_role(asked.contents.columns[column].key, role)

        return await self._answer(actor, upload_id, answer)

    async def forget_answers(self, actor: Actor, upload_id: int) -> Offer:
        upload = await self._upload(actor, upload_id)
        afresh = Answers(date_order=upload.hints.date_order)
        return await self._replace(upload_id, upload, with_answers(upload.hints, afresh))

    async def identify(self, actor: Actor, upload_id: int, same: Collection[str]) -> Offer:
        """`same` are the questions to which the answer is yes. With none, every name is new."""
        upload = await self._upload(actor, upload_id)
        asked = (await self._preview(upload)).questions[:QUESTIONS_AT_A_TIME]
        answers = upload.hints.same_names | {each.id: each.id in same for each in asked}
        hints = replace(upload.hints, same_names=answers, rest_differ=not same)
        return await self._replace(upload_id, upload, hints)

    async def accept(
        self, actor: Actor, upload_id: int, *, as_new: bool = False
    ) -> tuple[Offer, Import | None]:
        """`as_new` adds the rows that look edited, instead of correcting their results.

        What is stored may have changed since the preview, so that nothing is imported after all.
        """
        async with self._importing[actor.guild_id]:
            upload = await self._upload(actor, upload_id)
            preview, batch = await self._in_worker(planning.prepare, upload, as_new)
            if not preview.can_import:
                return await self._offer(upload, preview, replacing=upload_id), None
            async with self._db.transaction() as tx:
                await _take(tx, upload_id)
                return Offer(preview, None), await self._store(tx, actor, preview, batch)

    async def discard(self, actor: Actor, upload_id: int) -> None:
        await self._upload(actor, upload_id)
        async with self._db.transaction() as tx:
            await _take(tx, upload_id)

    async def undo(
        self, actor: Actor, import_id: int, agreed_to: int | None = None, *, spare: bool = False
    ) -> Undoing:
        """At once, if it is recent and untouched. `spare` leaves the results changed since."""
        async with self._importing[actor.guild_id], self._db.transaction() as tx:
            if (made := await imports.get(tx, actor.guild_id, import_id)) is None:
                raise RefusalError("import-undone-already")
            touched = await imports.touched(tx, made)
            changed = [each.number for each in touched if each.later_change]
            last_change = max((each.later_change for each in touched), default=0)
            is_plain = not changed and actor.now < made.imported_at + DAY
            if not is_plain and agreed_to != last_change:
                return Undoing(made, False, changed, last_change)
            kept = {
                each.number for each in touched if each.is_booked or (spare and each.later_change)
            }
            undone = [each for each in touched if each.number not in kept]
            added = [each.number for each in undone if each.is_added]
            corrected = [each.number for each in undone if not each.is_added]
            await imports.delete_results(tx, made.guild_id, added)
            moments = await imports.restore_results(tx, made, corrected)
            await imports.delete(tx, made)
            moments += [each.played_at for each in undone]
            await self._ledger.standings.recount_at(tx, made.guild_id, moments)
            return Undoing(made, True, changed, last_change, sorted(kept))

    async def _upload(self, actor: Actor, upload_id: int) -> Upload:
        async with self._db.reading() as tx:
            upload = await proposals.upload(tx, actor.guild_id, upload_id)
        if upload is None or actor.now > upload.uploaded_at + PREVIEW_DAYS * DAY:
            raise RefusalError("import-gone")
        return upload

    async def _preview(self, upload: Upload) -> Preview:
        return await self._in_worker(planning.preview, upload)

    async def _in_worker(
        self, job: Callable[[Path, Upload, *_More], _Result], upload: Upload, *more: *_More
    ) -> _Result:
        try:
            return await worker.CHORES.run(upload.guild_id, job, self._db.path, upload, *more)
        except worker.TooMuchWorkError:
            raise RefusalError("import-too-heavy") from None

    async def _answer(
        self, actor: Actor, upload_id: int, answer: Callable[[Preview], Answers]
    ) -> Offer:
        upload = await self._upload(actor, upload_id)
        answers = answer(await self._preview(upload))
        return await self._replace(upload_id, upload, with_answers(upload.hints, answers))

    async def amend(self, actor: Actor, upload_id: int, **answers: bool) -> Offer:
        """`answers` are fields of `Answers`."""
        upload = await self._upload(actor, upload_id)
        hints = replace(upload.hints, answers=upload.hints.answers | answers)
        return await self._replace(upload_id, upload, hints)

    async def _replace(self, upload_id: int, upload: Upload, hints: ImportHints) -> Offer:
        upload = upload._replace(hints=hints)
        return await self._offer(upload, await self._preview(upload), replacing=upload_id)

    async def _offer(self, upload: Upload, preview: Preview, replacing: int | None = None) -> Offer:
        contents = preview.contents
        is_open = preview.can_import or contents.question or contents.refusal or contents.problems
        async with self._db.transaction() as tx:
            if replacing:
                await _take(tx, replacing)
            if not (is_open or contents.unused_columns or preview.answers != Answers()):
                return Offer(preview, None)
            answered = upload._replace(hints=with_answers(upload.hints, preview.answers))
            return Offer(preview, await proposals.add_upload(tx, answered))

    async def _store(self, tx: Tx, actor: Actor, preview: Preview, batch: Batch) -> Import:
        guild_id = actor.guild_id
        owners = {each: who.id for each, who in (await roster.resolve(tx, batch.resolved)).items()}
        revisions = await results.revisions(tx, guild_id, batch.revisions, booked=False)
        if (owners, revisions) != (batch.resolved, batch.revisions):
            raise RefusalError("import-changed-meanwhile")
        manager = await roster.enrol_actor(tx, actor)
        counts = preview.games, preview.adjustments, len(preview.edits)
        made = await imports.add(
            tx, Import(guild_id, manager, actor.now, preview.contents.fingerprint, *counts)
        )
        ids = [*await self._enrolled(tx, made, batch.newcomers), manager]
        await self._ledger.add_import(tx, made, batch, ids)
        await imports.remember_answers(tx, made, actor.user_id, to_json(preview.answers))
        return made

    async def _enrolled(self, tx: Tx, made: Import, newcomers: Sequence[Newcomer]) -> list[int]:
        """The id for each name. One that means someone else is linked to them from now on."""
        guild_id = made.guild_id
        ids = [await roster.enrol(tx, guild_id, each.written) for each in newcomers]
        added, owners = list(ids), []
        for own, (written, meant, owner) in zip(ids, newcomers, strict=True):
            if as_written(meant) != as_written(written):
                if owner is None:
                    added.append(owner := await roster.enrol(tx, guild_id, meant))
                await roster.link(tx, own, Player(owner, guild_id, *meant))
                owners.append(owner)
        if owners:
            await self._ledger.organiser.linked(tx, guild_id, owners)
        await imports.note_guests(tx, made, added)
        return ids


async def _take(tx: Tx, upload_id: int) -> None:
    if not await proposals.delete_upload(tx, upload_id):
        raise RefusalError("import-gone")
