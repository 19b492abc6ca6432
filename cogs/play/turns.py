"""Showing a player their hand, and taking their move."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.game.actions import Action
from bot.riichi.players import decide
from bot.store import StoreUnavailableError
from bot.tables.match import Match, Submission
from bot.tables.service import Tapped
from bot.text import game as words
from cogs.common import Interaction, Reply, control, edit, reader_for, send
from cogs.common.emojis import tile_emojis
from cogs.common.failures import CALL_ERRORS
from cogs.play.dms import SeatLane
from cogs.play.layout import names_at
from cogs.play.move_buttons import CHOOSE_RIICHI
from cogs.play.screen import Screen

log = logging.getLogger(__name__)


class Turns(commands.Cog):
    @control("my-hand")
    async def my_hand(self, interaction: Interaction, game_id: int) -> None:
        await show_hand(interaction, game_id)

    @control("refresh")
    async def refresh(self, interaction: Interaction, game_id: int) -> None:
        await show_hand(interaction, game_id, in_place=True)

    @control("move")
    async def tap(
        self,
        interaction: Interaction,
        game_id: int,
        decision: int,
        seat: int,
        code: str,
        sure: bool = False,
    ) -> None:
        if code == CHOOSE_RIICHI:
            await show_hand(interaction, game_id, in_place=True, choosing_riichi=True)
            return
        bot, action = interaction.client, _read_code(code)
        with bot.outbox.holding(SeatLane(bot, game_id, seat)):
            move = Submission(seat, decision, action)
            match, tapped = await bot.tables.tap(game_id, interaction.user.id, move, is_sure=sure)
            if tapped is Tapped.STALE and _dm_of(interaction):
                raise RefusalError("play-stale")
            screen = await _screen(interaction, match)
            say = screen.reader.say
            if tapped is Tapped.STALE:
                build = partial(screen.full, say("play-stale"))
            elif tapped is Tapped.UNCONFIRMED:
                build = partial(screen.full, armed=action)
            elif screen.seat.clock.asked is None and _dm_of(interaction):
                build = partial(screen.spent, words.action_done(say, action))
            else:
                build = partial(screen.full, words.action_done(say, action))
            await _answer(interaction, screen, build, in_place=True)

    @control("hint")
    async def hint(self, interaction: Interaction, game_id: int, decision: int) -> None:
        match = await interaction.client.tables.get(game_id)
        view = match.view(match.playing_seat_of(interaction.user.id).number)
        if not match.is_solo:
            raise RefusalError("hint-not-solo")
        if view.decision is None or view.decision.id != decision:
            raise RefusalError("hint-too-late")
        say = (await reader_for(interaction)).say
        hint = words.hint(say, await asyncio.to_thread(decide, view), names_at(say, match))
        await send(interaction, Reply(f"{hint.markdown}\n-# {say('advice-opinion')}"), private=True)


async def type_move(interaction: Interaction, game_id: int, text: str) -> None:
    match, action = await interaction.client.tables.type_move(game_id, interaction.user.id, text)
    screen = await _screen(interaction, match)
    say = screen.reader.say
    note = words.action_done(say, action) if action else say("play-not-shown")
    await _answer(interaction, screen, partial(screen.full, note), in_place=False)


async def show_hand(
    interaction: Interaction, game_id: int, *, in_place: bool = False, choosing_riichi: bool = False
) -> None:
    match = await interaction.client.tables.look(game_id, interaction.user.id)
    screen = await _screen(interaction, match)
    build = partial(screen.full, choosing_riichi=choosing_riichi)
    await _answer(interaction, screen, build, in_place=in_place)


def _read_code(code: str) -> Action:
    try:
        return Action.from_code(code)
    except (KeyError, ValueError):
        raise RefusalError("control-unknown") from None


def _dm_of(interaction: Interaction) -> int | None:
    """The prompt that was clicked, unless it was a private reply."""
    message = interaction.message
    is_dm = message and interaction.guild_id is None and not message.flags.ephemeral
    return message.id if message and is_dm else None


async def _screen(interaction: Interaction, match: Match) -> Screen:
    bot, number = interaction.client, match.seat_of(interaction.user.id).number
    match = await bot.tables.after_computers(match)
    return await Screen.load(bot, match, match.seats[number])


async def _answer(
    interaction: Interaction, screen: Screen, build: Callable[[], Reply], *, in_place: bool
) -> None:
    """Any move is already committed. Should this fail, the outbox makes it good."""

    async def attempt() -> None:
        await (edit if in_place else partial(send, private=True))(interaction, build())

    bot, match, seat = interaction.client, screen.match, screen.seat
    dm = _dm_of(interaction) if in_place else None
    decision = seat.clock.asked if match.waits_for(seat) else None
    try:
        await tile_emojis(bot).sending(attempt)
        if dm or decision not in (None, seat.inbox.seen):
            await bot.tables.showed(match.id, seat.number, decision, dm)
    except (*CALL_ERRORS, StoreUnavailableError) as error:
        log.warning("A player of game %d went unanswered: %r", match.id, error)
