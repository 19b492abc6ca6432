"""Keeping each card's message up to date."""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field

from discord.ext import commands, tasks

from bot.errors import RefusalError
from bot.scorecards.model import CardView, StaleTapError
from bot.scorecards.service import Scorecards
from bot.store import StoreUnavailableError
from cogs.common import Bot, Interaction, Reply, audience_for, edit, send
from cogs.common.alarm import now
from cogs.common.fitting import content
from cogs.scorecards.card import Card


async def card_of(bot: Bot, view: CardView) -> Card:
    """In its channel's language."""
    guild_id, locale = view.card.guild_id, view.card.locale
    audience = await bot.settings.audience(user_id=None, guild_id=guild_id, discord_locale=locale)
    return Card(audience.say, view)


@dataclass(frozen=True)
class CardLane:
    """A card whose message was deleted comes back when it next changes."""

    bot: Bot = field(compare=False, repr=False)
    scorecards: Scorecards = field(compare=False, repr=False)
    card_id: int
    is_urgent = True

    async def deliver(self) -> None:
        try:
            view = await self.scorecards.get(self.card_id)
        except StoreUnavailableError:
            raise
        except RefusalError:  # It was discarded.
            return
        channel_id, message_id, version, shown = view.posting
        if shown == version:
            return
        reply, outbox = (await card_of(self.bot, view)).reply(), self.bot.outbox
        if message_id and await outbox.rewrite(channel_id, message_id, reply):
            await self.scorecards.shown(view)
        elif new_id := await outbox.post(channel_id, reply, "card", view.id, version):
            await self.scorecards.shown(view, (channel_id, new_id))


class CardCog(commands.Cog):
    def __init__(self, bot: Bot, scorecards: Scorecards) -> None:
        self.bot, self.scorecards = bot, scorecards

    def lane(self, card_id: int) -> CardLane:
        return CardLane(self.bot, self.scorecards, card_id)

    async def change(
        self, interaction: Interaction, card_id: int, making: Awaitable[CardView]
    ) -> None:
        """Answer a tap on a card by editing it."""
        with self.bot.outbox.holding(self.lane(card_id)):
            try:
                view = await making
            except StaleTapError as stale:
                await self.refresh(interaction, stale.view)
                return
            await self._show(interaction, view)

    async def refresh(self, interaction: Interaction, view: CardView) -> None:
        """Answer a tap that was made for a card as it no longer is."""
        await self._show(interaction, view)
        await send(interaction, await too_late(interaction, view), private=True)

    async def _show(self, interaction: Interaction, view: CardView) -> None:
        await edit(interaction, (await card_of(self.bot, view)).reply())
        if interaction.message and interaction.message.id == view.posting.message_id:
            await self.scorecards.shown(view)


async def too_late(interaction: Interaction, view: CardView) -> Reply:
    say = (await audience_for(interaction)).say
    return Reply(content([say("table-stale"), *Card(say, view).last_hand()]))


class CardUpkeep(CardCog):
    async def cog_load(self) -> None:
        self.scorecards.watch(self._follow)
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for card_id in await self.scorecards.behind():
            self._follow(card_id)

    def _follow(self, card_id: int) -> None:
        self.bot.outbox.serve(self.lane(card_id))

    @tasks.loop(hours=6)
    async def tidy(self) -> None:
        with suppress(StoreUnavailableError):  # The next round does it.
            await self.scorecards.tidy(now())
