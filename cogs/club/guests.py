"""That's me, and the scorekeepers' buttons that rename, merge and erase guests."""

from bot.club.model import Actor
from bot.errors import RefusalError
from bot.text import Words, escape
from cogs.club import guest_screens as screens
from cogs.club.options import ClubCog
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    control,
    edit,
    require_scorekeeper,
    selected,
    send,
    typed_boxes,
)
from cogs.common.members import actor_of
from cogs.common.score_sheets import name_of


class GuestsCog(ClubCog):
    @control(screens.OPEN)
    async def open(self, interaction: Interaction) -> None:
        await send(interaction, await self._list(*await _asker(interaction)), private=True)

    @control(screens.PAGE)
    async def turn_page(self, interaction: Interaction, page: int, merging: int) -> None:
        await edit(interaction, await self._list(*await _asker(interaction), page, merging))

    @control(screens.PICK)
    async def pick(self, interaction: Interaction, merging: int) -> None:
        actor, say = await _asker(interaction)
        picked = await self.club.guests.get(actor.guild_id, int(selected(interaction)[0]))
        if merging:
            guest = await self.club.guests.get(actor.guild_id, merging)
            reply = screens.merge_question(say, guest, picked)
        else:
            reply = screens.guest_card(say, picked, is_scorekeeper=actor.is_scorekeeper)
        await edit(interaction, reply)

    @control(screens.CLAIM)
    async def claim(self, interaction: Interaction, guest_id: int) -> None:
        actor, say = await _asker(interaction)
        claimant_id = await self.club.guests.claim(actor, guest_id)
        if actor.is_scorekeeper:
            await self._announce(interaction, await self._link(actor, say, guest_id, claimant_id))
            return
        guest = await self.club.guests.get(actor.guild_id, guest_id)
        await edit(interaction, Reply(say("guests-asked")))
        await send(interaction, screens.claim_request(say, guest, actor.user_id, claimant_id))

    @control(screens.APPROVE)
    async def approve(self, interaction: Interaction, guest_id: int, claimant_id: int) -> None:
        await require_scorekeeper(interaction)
        actor, say = await _asker(interaction)
        text = await self._link(actor, say, guest_id, claimant_id)
        by = say("record-confirmed-by", name=escape(actor.name))
        await edit(interaction, Reply(f"{text}\n-# {by}"))

    @control(screens.REJECT)
    async def reject(self, interaction: Interaction, claimant_id: int) -> None:
        actor, say = await _asker(interaction)
        claimant = await self.club.guests.claimant(actor.guild_id, claimant_id)
        if not (actor.is_scorekeeper or (claimant and claimant.user_id == actor.user_id)):
            raise RefusalError("needs-scorekeeper")
        await edit(interaction, Reply(say("record-declined", name=escape(actor.name))))

    @control(screens.RENAME)
    async def open_rename(self, interaction: Interaction, guest_id: int) -> None:
        guest = await self.club.guests.get(await require_scorekeeper(interaction), guest_id)
        say = (await audience_for(interaction)).say
        await interaction.response.send_modal(screens.rename_form(say, guest))

    @control(screens.RENAMED)
    async def rename(self, interaction: Interaction, guest_id: int) -> None:
        guild_id, guests = await require_scorekeeper(interaction), self.club.guests
        say, old = (await audience_for(interaction)).say, await guests.get(guild_id, guest_id)
        bearer = await guests.rename(guild_id, guest_id, typed_boxes(interaction)["name"])
        if bearer.id == guest_id:
            text = say("guests-renamed", old=escape(old.name), new=name_of(say, bearer))
            await self._announce(interaction, text)
        else:
            other = await guests.get(guild_id, bearer.id)
            await edit(interaction, screens.merge_question(say, old, other))

    @control(screens.MERGE)
    async def merge(self, interaction: Interaction, guest_id: int, into_id: int) -> None:
        guild_id = await require_scorekeeper(interaction)
        guest, into = await self.club.guests.merge(guild_id, guest_id, into_id)
        say = (await audience_for(interaction)).say
        text = say("results-linked", guest=name_of(say, guest), member=name_of(say, into))
        await self._announce(interaction, text)

    @control(screens.ERASE)
    async def erase(self, interaction: Interaction, guest_id: int, is_sure: bool) -> None:
        await require_scorekeeper(interaction)
        actor, say = await _asker(interaction)
        if not is_sure:
            guest = await self.club.guests.get(actor.guild_id, guest_id)
            await edit(interaction, screens.erase_question(say, guest))
            return
        await interaction.response.defer()
        await self.club.guests.erase(actor, guest_id)
        await interaction.client.privacy.resume(actor.now)
        await edit(interaction, Reply(say("guests-erased")))

    async def _list(self, actor: Actor, say: Words, page: int = 0, merging: int = 0) -> Reply:
        like, prompt = actor.name, say("guests-manage" if actor.is_scorekeeper else "guests-which")
        if merging:
            like = (await self.club.guests.get(actor.guild_id, merging)).name
            prompt = say("guests-merge-which", name=escape(like))
        guests = await self.club.guests.listed(actor.guild_id, like)
        others = [each for each in guests if each.id != merging]
        return screens.guest_list(say, prompt, others, page, merging)

    async def _link(self, actor: Actor, say: Words, guest_id: int, claimant_id: int) -> str:
        guest, member = await self.club.guests.approve(actor.guild_id, guest_id, claimant_id)
        return say("results-linked", guest=name_of(say, guest), member=name_of(say, member))

    async def _announce(self, interaction: Interaction, text: str) -> None:
        """The channel hears of it, and the scorekeeper is back at the list for the next."""
        await edit(interaction, await self._list(*await _asker(interaction)))
        await send(interaction, Reply(text))


async def _asker(interaction: Interaction) -> tuple[Actor, Words]:
    return await actor_of(interaction), (await audience_for(interaction)).say
