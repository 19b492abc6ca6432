"""/table, the buttons that open a card at an event, and taking seats."""

from collections.abc import Awaitable, Callable
from typing import get_args

import discord
from discord import app_commands

from bot.club.model import Actor
from bot.club.typed import fill_seats
from bot.riichi.rules import Length
from bot.riichi.tiles import Wind
from bot.scorecards.model import CardView, StaleTapError, Where
from bot.scorecards.seating import CardExistsError
from bot.text.markup import LONGEST_NAME
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    choices,
    command,
    control,
    custom_id,
    edit,
    in_servers,
    require_posting,
    selected,
    send,
    typed_boxes,
)
from cogs.common.doubts import name_question
from cogs.common.forms import form
from cogs.common.members import actor_of, described, person_of
from cogs.common.real_tables import KEEP_SCORE, SAME_AGAIN, START_TABLE
from cogs.scorecards.card import AGAIN, BEGIN, CANCEL, GREEN, GUESTS, MOVE, SIT, VACATE
from cogs.scorecards.channel import CardCog, card_of, too_late

_NAMED, _IDENTIFY = "table-named", "table-identify"
_OPTIONS = described("record-command", "east", "south", "west", "north")


class OpeningCog(CardCog):
    @in_servers
    @app_commands.choices(
        length=choices("rule-length", [each for each in get_args(Length) if each != "hand"])
    )
    @command("table-command", _OPTIONS)
    async def table(
        self,
        interaction: Interaction,
        east: discord.User | None = None,
        south: discord.User | None = None,
        west: discord.User | None = None,
        north: discord.User | None = None,
        length: str | None = None,
    ) -> None:
        people = [person_of(each) for each in (east, south, west, north)]
        await self._open(
            interaction, lambda by, at: self.scorecards.seating.open(by, at, people, length)
        )

    @control(KEEP_SCORE)
    async def keep_score(
        self, interaction: Interaction, event_id: int, round_id: int, number: int = 0
    ) -> None:
        open_table = self.scorecards.seating.open_table
        await self._open(interaction, lambda by, at: open_table(by, at, event_id, round_id, number))

    @control(START_TABLE)
    async def start_table(self, interaction: Interaction, event_id: int, round_id: int = 0) -> None:
        event = await self.scorecards.tournaments.get(event_id, interaction.guild_id)
        await self.same_again(
            interaction, event_id, *(event.round(round_id).byes[:4] if round_id else ())
        )

    @control(SAME_AGAIN)
    async def same_again(
        self,
        interaction: Interaction,
        event_id: int,
        east: int = 0,
        south: int = 0,
        west: int = 0,
        north: int = 0,
    ) -> None:
        seats = [*filter(None, (east, south, west, north))]
        await self._open(
            interaction, lambda by, at: self.scorecards.seating.open_free(by, at, event_id, seats)
        )

    @control(AGAIN)
    async def again(self, interaction: Interaction, card_id: int) -> None:
        await self._open(
            interaction, lambda by, at: self.scorecards.seating.open_again(by, at, card_id)
        )

    @control(MOVE)
    async def move(self, interaction: Interaction, card_id: int) -> None:
        await require_posting(interaction)
        actor = await actor_of(interaction)
        view = await self.scorecards.get(card_id, actor.guild_id)
        view.require_at_table(actor)
        await self._post(interaction, view)

    @control(SIT)
    async def sit(self, interaction: Interaction, card_id: int, seat: int) -> None:
        actor = await actor_of(interaction)
        await self.change(interaction, card_id, self.scorecards.seating.sit(actor, card_id, seat))

    @control(VACATE)
    async def vacate(self, interaction: Interaction, card_id: int) -> None:
        actor, who = await actor_of(interaction), int(selected(interaction)[0])
        await self.change(interaction, card_id, self.scorecards.seating.vacate(actor, card_id, who))

    @control(GUESTS)
    async def ask_guests(self, interaction: Interaction, card_id: int) -> None:
        actor, say = await actor_of(interaction), (await audience_for(interaction)).say
        view = await self.scorecards.get(card_id, actor.guild_id)
        view.require_at_table(actor)
        if view.card.has_begun or all(view.players):
            await self.refresh(interaction, view)
            return
        boxes = [
            (
                say.wind(wind),
                discord.ui.TextInput[discord.ui.Modal](
                    custom_id=str(wind.value),
                    placeholder=say("table-guest-hint"),
                    required=False,
                    max_length=LONGEST_NAME,
                ),
            )
            for wind, player in zip(Wind, view.players, strict=False)
            if not player
        ]
        await interaction.response.send_modal(
            form(say("table-guests"), custom_id(_NAMED, card_id), *boxes)
        )

    @control(_NAMED)
    async def seat_guests(self, interaction: Interaction, card_id: int) -> None:
        actor, typed = await actor_of(interaction), typed_boxes(interaction)
        guests = {
            int(seat): fill_seats([None], name)[0] for seat, name in typed.items() if name.strip()
        }
        await self.change(
            interaction, card_id, self.scorecards.seating.seat_guests(actor, card_id, guests)
        )
        if question := await self._doubt(interaction, card_id, min(guests, default=len(Wind))):
            await send(interaction, question, private=True)

    @control(_IDENTIFY)
    async def identify(
        self, interaction: Interaction, card_id: int, seat: int, guest_id: int, likely_id: int = 0
    ) -> None:
        """Without `likely_id`, the guest is indeed new."""
        actor, say = await actor_of(interaction), (await audience_for(interaction)).say
        try:
            if likely_id:
                await self.scorecards.seating.identify(actor, card_id, guest_id, likely_id)
        except StaleTapError as stale:
            await edit(interaction, await too_late(interaction, stale.view))
            return
        question = await self._doubt(interaction, card_id, seat + 1)
        await edit(interaction, question or Reply(say("table-guests-seated")))

    async def _doubt(self, interaction: Interaction, card_id: int, first_seat: int) -> Reply | None:
        if (doubt := await self.scorecards.seating.doubt(card_id, first_seat)) is None:
            return None
        seat, written, likely = doubt
        text, same, different = name_question(
            (await audience_for(interaction)).say, written, likely
        )
        return Reply(
            text,
            controls=[
                button(same, _IDENTIFY, card_id, seat, written.id, likely.id, style=GREEN),
                button(different, _IDENTIFY, card_id, seat, written.id),
            ],
        )

    @control(BEGIN)
    async def begin(self, interaction: Interaction, card_id: int, revision: int) -> None:
        actor = await actor_of(interaction)
        try:
            await self.change(
                interaction, card_id, self.scorecards.seating.begin(actor, card_id, revision)
            )
        except CardExistsError as exists:
            await _point_to(interaction, exists.view)

    @control(CANCEL)
    async def cancel(self, interaction: Interaction, card_id: int) -> None:
        actor = await actor_of(interaction)
        card = await card_of(self.bot, await self.scorecards.get(card_id, actor.guild_id))
        try:
            await self.scorecards.seating.cancel(actor, card_id)
        except StaleTapError as stale:
            await self.refresh(interaction, stale.view)
        else:
            await edit(interaction, card.discarded(actor.name))

    async def _open(
        self, interaction: Interaction, opening: Callable[[Actor, Where], Awaitable[CardView]]
    ) -> None:
        await require_posting(interaction)
        assert interaction.channel_id
        where = Where(interaction.channel_id, (await audience_for(interaction)).say.locale)
        try:
            view = await opening(await actor_of(interaction), where)
        except CardExistsError as exists:
            await _point_to(interaction, exists.view)
        else:
            await self._post(interaction, view)

    async def _post(self, interaction: Interaction, view: CardView) -> None:
        """As the answer. Any earlier message of the card's goes."""
        with self.bot.outbox.holding(self.lane(view.id)):
            reply = (await card_of(self.bot, view)).reply()
            sent = await interaction.response.send_message(**reply.to_send(self.bot.mentions))
            assert interaction.channel_id and sent.message_id
            await self.scorecards.shown(view, (interaction.channel_id, sent.message_id))
        if view.posting.message_id:
            await self.bot.outbox.delete(view.posting.channel_id, view.posting.message_id)


async def _point_to(interaction: Interaction, view: CardView) -> None:
    say, posting = (await audience_for(interaction)).say, view.posting
    path = filter(None, (view.card.guild_id, posting.channel_id, posting.message_id))
    link = f"https://discord.com/channels/{'/'.join(map(str, path))}"
    move = button(say("table-move"), MOVE, view.id)
    await send(interaction, Reply(say("table-exists", link=link), controls=[move]), private=True)
