"""The taps of a game in play: riichi, a pad's screens, and filing the result."""

from collections.abc import Awaitable
from contextlib import suppress

import discord

from bot.errors import RefusalError
from bot.riichi.hand import Condition, Hand
from bot.riichi.scoring import Score
from bot.scorecards.drafts import Change, Tap
from bot.scorecards.lines import Value
from bot.scorecards.model import StaleTapError
from bot.scorecards.service import Tapped
from cogs.common import Interaction, Reply, audience_for, button, control, edit, selected, send
from cogs.common.errands import Errand
from cogs.common.failures import CALL_ERRORS
from cogs.common.members import actor_of
from cogs.scorecards.card import ENTER, FILE, GREEN, RIICHI
from cogs.scorecards.channel import CardCog, card_of, too_late
from cogs.scorecards.pad import PAD, PadScreen, read_numbers, read_ticket

_FILE_ANYWAY = "table-file-anyway"


class ScoringCog(CardCog):
    @control(RIICHI)
    async def riichi(
        self, interaction: Interaction, card_id: int, revision: int, seat: int, is_declared: bool
    ) -> None:
        actor = await actor_of(interaction)
        marking = self.scorecards.mark_riichi(
            actor, card_id, revision, seat, is_declared=is_declared
        )
        await self.change(interaction, card_id, marking)

    @control(ENTER)
    async def enter(self, interaction: Interaction, card_id: int, revision: int, tap: Tap) -> None:
        actor, say = await actor_of(interaction), (await audience_for(interaction)).say
        try:
            view, pad, _ = await self.scorecards.open_pad(actor, card_id, revision, tap)
        except StaleTapError as stale:
            await self.refresh(interaction, stale.view)
        else:
            await send(interaction, PadScreen(say, view, pad).reply(), private=True)

    @control(PAD)
    async def tap(self, interaction: Interaction, ticket: str, tap: Tap, numbers: str) -> None:
        """A menu sends its `numbers` as its value."""
        chosen = read_numbers("".join(selected(interaction)) or numbers)
        actor = await actor_of(interaction)
        await self._answer(
            interaction, self.scorecards.tap(actor, read_ticket(ticket), tap, *chosen)
        )

    @control(FILE)
    async def file(self, interaction: Interaction, card_id: int, revision: int) -> None:
        actor = await actor_of(interaction)
        try:
            await self.change(interaction, card_id, self.scorecards.file(actor, card_id, revision))
        except RefusalError as refusal:
            if refusal.reason != "record-repeat":
                raise
            say = (await audience_for(interaction)).say
            anyway = button(say("record-anyway"), _FILE_ANYWAY, card_id, revision, style=GREEN)
            await send(interaction, Reply(say.refusal(refusal), controls=[anyway]), private=True)

    @control(_FILE_ANYWAY)
    async def file_anyway(self, interaction: Interaction, card_id: int, revision: int) -> None:
        try:
            await self.scorecards.file(
                await actor_of(interaction), card_id, revision, is_another=True
            )
        except StaleTapError as stale:
            await edit(interaction, await too_late(interaction, stale.view))
        else:
            await _dismiss(interaction)

    async def errand(self, interaction: Interaction, ticket: str) -> Errand:
        view, pad, _ = await self.scorecards.awaiting_value(
            await actor_of(interaction), read_ticket(ticket)
        )
        draft = pad.draft.following(view.card)
        header, winner = view.card.boards[draft.at].header, draft.unvalued
        assert winner
        hand = Hand(
            (),
            tsumo=draft.line.is_tsumo,
            conditions=frozenset({Condition.RIICHI} if winner.seat in draft.line.riichi else ()),
            seat=header.wind(winner.seat),
            round=header.round,
            honba=header.honba,
        )
        return Errand(view.card.choice, hand)

    async def deliver(
        self, interaction: Interaction, ticket: str, hand: Hand, score: Score
    ) -> None:
        actor, value = await actor_of(interaction), Value.scored(score)
        giving = self.scorecards.give_value(
            actor, read_ticket(ticket), value, riichi=hand.in_riichi
        )
        await self._answer(interaction, giving)

    async def _answer(self, interaction: Interaction, tapping: Awaitable[Tapped]) -> None:
        try:
            view, pad, is_done = await tapping
        except StaleTapError as stale:
            with suppress(discord.NotFound):  # After two taps on Confirm, the pad is gone.
                await edit(interaction, await too_late(interaction, stale.view))
            return
        if not is_done:
            say = (await audience_for(interaction)).say
            await edit(interaction, PadScreen(say, view, pad).reply())
            return
        await _dismiss(interaction)
        channel_id, message_id, *_ = view.posting
        if pad.draft.change is Change.DISCARD and message_id:
            card, actor = await card_of(self.bot, view), await actor_of(interaction)
            await self.bot.outbox.rewrite(channel_id, message_id, card.discarded(actor.name))


async def _dismiss(interaction: Interaction) -> None:
    """A private message that stayed would push the card up the screen, hand after hand."""
    await interaction.response.defer()
    with suppress(*CALL_ERRORS):  # The change is stored, and an apology would deny it.
        await interaction.delete_original_response()
