"""The buttons and menus of an import: its questions, accepting it, and undoing it."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import discord

from bot.club.model import Actor
from bot.club.spreadsheet.answers import MEANINGS, ROLES
from bot.club.spreadsheet.importing import Offer, Undoing
from bot.errors import RefusalError
from bot.text import Words, escape
from cogs.club import previews
from cogs.club.guest_screens import guests_button
from cogs.club.history import UNDO, import_summary, undo_button
from cogs.club.options import ClubCog
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    edit,
    require_scorekeeper,
    selected,
    send,
)
from cogs.common.fitting import content
from cogs.common.invite import invite_note
from cogs.common.members import actor_of
from cogs.common.score_sheets import local_date

KEEP = "import-keep"

_NUMBERS_SHOWN = 20
_NOT_ASKED = -1
_Word = TypeVar("_Word", bound=str)


class ImportsCog(ClubCog):
    @control(previews.MEANING)
    async def choose_meaning(self, interaction: Interaction, upload_id: int, meaning: str) -> None:
        actor, chosen = await _acknowledge(interaction), _one_of(MEANINGS, [meaning])
        await _show(interaction, await self.club.importer.choose_meaning(actor, upload_id, chosen))

    @control(previews.COLUMN)
    async def choose_column(self, interaction: Interaction, upload_id: int) -> None:
        offer = await self.club.importer.look_again(await _acknowledge(interaction), upload_id)
        (value,), columns = selected(interaction), offer.preview.contents.columns
        index = int(value.removeprefix(previews.MORE_COLUMNS))
        if value.startswith(previews.MORE_COLUMNS) or index >= len(columns):
            await _show(interaction, offer, index)
        else:
            say = (await audience_for(interaction)).say
            await edit(interaction, previews.role_reply(say, columns[index], index, upload_id))

    @control(previews.ROLE)
    async def choose_role(self, interaction: Interaction, upload_id: int, column: int) -> None:
        actor, role = await _acknowledge(interaction), _one_of(ROLES, selected(interaction))
        await _show(
            interaction, await self.club.importer.choose_role(actor, upload_id, column, role)
        )

    @control(previews.BACK)
    async def back(self, interaction: Interaction, upload_id: int) -> None:
        actor = await _acknowledge(interaction)
        await _show(interaction, await self.club.importer.look_again(actor, upload_id))

    @control(previews.STICKS)
    async def take_short_as_sticks(self, interaction: Interaction, upload_id: int) -> None:
        actor = await _acknowledge(interaction)
        await _show(
            interaction, await self.club.importer.amend(actor, upload_id, short_is_sticks=True)
        )

    @control(previews.DATES)
    async def borrow_dates(self, interaction: Interaction, upload_id: int) -> None:
        actor = await _acknowledge(interaction)
        await _show(
            interaction, await self.club.importer.amend(actor, upload_id, borrow_dates=True)
        )

    @control(previews.AFRESH)
    async def forget_answers(self, interaction: Interaction, upload_id: int) -> None:
        actor = await _acknowledge(interaction)
        await _show(interaction, await self.club.importer.forget_answers(actor, upload_id))

    @control(previews.SAME_NAMES)
    async def same_names(self, interaction: Interaction, upload_id: int) -> None:
        actor, same = await _acknowledge(interaction), selected(interaction)
        await _show(interaction, await self.club.importer.identify(actor, upload_id, same))

    @control(previews.NEW_NAMES)
    async def new_names(self, interaction: Interaction, upload_id: int) -> None:
        await self.same_names(interaction, upload_id)  # A button selects nothing.

    @control(previews.ACCEPT)
    async def accept(self, interaction: Interaction, upload_id: int, as_new: bool = False) -> None:
        actor = await _acknowledge(interaction)
        offer, made = await self.club.importer.accept(actor, upload_id, as_new=as_new)
        if made is None:
            await _show(interaction, offer)
            return
        say, preview = (await audience_for(interaction)).say, offer.preview
        name = escape(actor.name)
        numbers = _numbers([number for _, number in preview.edits])
        adjusted, left_out = made.adjustments, len(preview.contents.problems)
        lines = [
            say("import-done", name=name, count=made.games) if made.games else "",
            say("import-adjusted", name=name, count=adjusted) if adjusted else "",
            say("import-corrected", name=name, numbers=numbers) if numbers else "",
            say("import-problems", count=left_out) if left_out else "",
            invite_note(interaction, say),
        ]
        controls = [undo_button(say, made)]
        if (await self.club.directory(actor.guild_id)).guests:
            lines.append(say("guests-imported"))
            controls.insert(0, guests_button(say("guests-me")))
        reply = Reply(content(filter(None, lines)), controls=controls)
        files = await asyncio.to_thread(previews.left_out_files, say, preview)
        await edit(interaction, replace(reply, documents=files))
        await send(interaction, reply)

    @control(previews.DISCARD)
    async def discard(self, interaction: Interaction, upload_id: int) -> None:
        await self.club.importer.discard(await _acknowledge(interaction), upload_id)
        await edit(interaction, Reply((await audience_for(interaction)).say("import-discarded")))

    @control(UNDO)
    async def undo(
        self,
        interaction: Interaction,
        import_id: int,
        agreed_to: int = _NOT_ASKED,
        spare: bool = False,
    ) -> None:
        actor = await _acknowledge(interaction)
        undoing = await self.club.importer.undo(actor, import_id, agreed_to, spare=spare)
        say = (await audience_for(interaction)).say
        if undoing.is_done:
            reply = _undone_reply(say, actor, undoing)
            await edit(interaction, reply)
            if interaction.message and interaction.message.flags.ephemeral:
                await send(interaction, reply)
        elif agreed_to == _NOT_ASKED:
            await send(interaction, _undo_question(say, undoing), private=True)
        else:
            await edit(interaction, _undo_question(say, undoing))

    @control(KEEP)
    async def keep(self, interaction: Interaction) -> None:
        await edit(interaction, Reply((await audience_for(interaction)).say("import-kept")))


async def offer_reply(interaction: Interaction, offer: Offer, first_column: int = 0) -> Reply:
    say = (await audience_for(interaction)).say
    return await asyncio.to_thread(previews.preview_reply, say, offer, first_column)


async def _show(interaction: Interaction, offer: Offer, first_column: int = 0) -> None:
    await edit(interaction, await offer_reply(interaction, offer, first_column))


async def _acknowledge(interaction: Interaction) -> Actor:
    await require_scorekeeper(interaction)
    await interaction.response.defer()
    return await actor_of(interaction)


def _one_of(words: Iterable[_Word], given: Sequence[str]) -> _Word:
    for word in words:
        if word in given:
            return word
    raise RefusalError("control-unknown")


def _numbers(numbers: Sequence[int]) -> list[str]:
    shown = [f"#{each}" for each in numbers[:_NUMBERS_SHOWN]]
    return shown if len(numbers) == len(shown) else [*shown, "…"]


def _undo_question(say: Words, undoing: Undoing) -> Reply:
    made, danger = undoing.made, discord.ButtonStyle.danger
    lines = [f"## {say('import-undo-ask', date=local_date(made.imported_at))}"]
    lines.append(import_summary(say, made))
    controls = [button(say("import-undo-all"), UNDO, made.id, undoing.last_change, style=danger)]
    if undoing.changed:
        lines.append(say("import-undo-changed", numbers=_numbers(undoing.changed)))
        controls.append(button(say("import-undo-rest"), UNDO, made.id, undoing.last_change, True))
    return Reply(content(lines), controls=[*controls, button(say("club-cancel"), KEEP)])


def _undone_reply(say: Words, actor: Actor, undoing: Undoing) -> Reply:
    made = undoing.made
    lines = [say("import-undone", name=escape(actor.name), date=local_date(made.imported_at))]
    lines.append(f"-# {import_summary(say, made)}")
    if undoing.kept:
        lines.append(say("import-undo-kept", numbers=_numbers(undoing.kept)))
    return Reply(content(lines))
