"""What follows /record's form: Edit after a mistake, naming the guests, and entering the game."""

from contextlib import suppress

import discord

from bot.club.forms import guest_seats
from bot.club.model import Actor, RecordForm
from bot.errors import RefusalError
from bot.riichi.tiles import Wind
from bot.text import Words, escape
from bot.text.game.rows import dotted
from cogs.club import forms
from cogs.club.options import ClubCog
from cogs.club.record import announce
from cogs.common import Interaction, Reply, audience_for, button, control, edit, send
from cogs.common.fitting import content
from cogs.common.members import actor_of

_EDIT = "record-edit"
_NAME_GUESTS = "record-name"


class RecordFormCog(ClubCog):
    @control(forms.SCORES)
    async def scores_typed(self, interaction: Interaction, form_id: int) -> None:
        actor = await actor_of(interaction)
        kept = await self.club.forms.kept(actor, form_id) if form_id else RecordForm(())
        form, bots = forms.with_scores(interaction, kept)
        if bots:
            await self._ask(interaction, actor, form, RefusalError("record-bot", name=bots[0]))
        else:
            await self._enter(interaction, actor, form)

    @control(forms.GUESTS)
    async def guests_typed(self, interaction: Interaction, form_id: int) -> None:
        actor = await actor_of(interaction)
        kept = await self.club.forms.kept(actor, form_id)
        await self._enter(interaction, actor, forms.with_guests(interaction, kept))

    @control(_EDIT)
    async def open_scores(self, interaction: Interaction, form_id: int) -> None:
        kept = await self.club.forms.kept(await actor_of(interaction), form_id)
        say = (await audience_for(interaction)).say
        await interaction.response.send_modal(forms.scores_form(say, kept))

    @control(_NAME_GUESTS)
    async def open_guests(self, interaction: Interaction, form_id: int) -> None:
        kept = await self.club.forms.kept(await actor_of(interaction), form_id)
        say = (await audience_for(interaction)).say
        await interaction.response.send_modal(forms.guests_form(say, kept))

    async def _enter(self, interaction: Interaction, actor: Actor, form: RecordForm) -> None:
        try:
            entry = await self.club.forms.read(actor, form)
            receipt = entry and await self.club.ledger.record(actor, entry)
        except RefusalError as refusal:
            await self._ask(interaction, actor, form, refusal)
            return
        if not receipt:
            await self._ask(interaction, actor, form)
            return
        if form.id:
            await self.club.forms.discard(form)
            await edit(
                interaction, Reply((await audience_for(interaction)).say("record-form-sent"))
            )
        await announce(interaction, actor, receipt)

    async def _ask(
        self,
        interaction: Interaction,
        actor: Actor,
        form: RecordForm,
        problem: RefusalError | None = None,
    ) -> None:
        say = (await audience_for(interaction)).say
        reply = _question(say, await self.club.forms.keep(actor, form), problem)
        await (edit(interaction, reply) if form.id else send(interaction, reply, private=True))


def _question(say: Words, form: RecordForm, problem: RefusalError | None) -> Reply:
    guests = []
    with suppress(RefusalError):
        guests = guest_seats(form)
    seats = [
        dotted(say.wind(wind), escape(member.name or "" if member else guest) or say("club-guest"))
        for wind, member, guest in zip(Wind, form.members, form.guests, strict=True)
        if member or wind in guests
    ]
    headline = say.refusal(problem, markdown=True) if problem else say("record-form-adds-up")
    primary, plain = discord.ButtonStyle.primary, discord.ButtonStyle.secondary
    controls = [
        button(say("record-form-edit"), _EDIT, form.id, style=primary if problem else plain)
    ]
    if not problem:
        name = button(say("record-form-name-guests"), _NAME_GUESTS, form.id, style=primary)
        controls.insert(0, name)
    elif any(form.guests[seat] for seat in guests):
        controls.append(button(say("record-form-name-guests"), _NAME_GUESTS, form.id))
    return Reply(content([headline, *seats, f"> {escape(form.scores)}"]), controls=controls)
