"""Showing a player their hand, and taking their move."""

import logging
from collections.abc import Callable
from functools import partial

from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.game.actions import DISCARDS, Action
from bot.riichi.tiles import SEATS
from bot.riichi.typed_move import read_move
from bot.store import players
from bot.store.game_rows import Seat
from bot.tables import delivery, play
from bot.tables.table import Table
from bot.text.game import action_done
from cogs.common import Bot, Interaction, Reply, control, edit, send
from cogs.common.alarm import now
from cogs.common.emojis import tile_emojis
from cogs.play import mail
from cogs.play.courier import Courier, Lane
from cogs.play.move_buttons import CHOOSE_RIICHI
from cogs.play.screen import Screen

log = logging.getLogger(__name__)


def _in_dm(interaction: Interaction) -> bool:
    """Whether a click was on a prompt, and not on a private reply."""
    message = interaction.message
    return message is not None and interaction.guild_id is None and not message.flags.ephemeral


def _read_code(code: str) -> Action:
    try:
        return Action.from_code(code)
    except (KeyError, ValueError):
        raise RefusalError("control-unknown") from None


class Turns(commands.Cog):
    def __init__(self, bot: Bot, courier: Courier) -> None:
        self._bot = bot
        self._courier = courier

    @control("my-hand")
    async def show_hand(self, interaction: Interaction, game_id: int) -> None:
        await self._show(interaction, game_id, in_place=False)

    @control("refresh")
    async def refresh(self, interaction: Interaction, game_id: int) -> None:
        await self._show(interaction, game_id, in_place=True)

    @control("move")
    async def click(
        self,
        interaction: Interaction,
        game_id: int,
        decision: int,
        number: int,
        code: str,
        sure: bool = False,
    ) -> None:
        if number not in range(SEATS):
            raise RefusalError("control-unknown")
        action = None if code == CHOOSE_RIICHI else _read_code(code)
        with self._courier.holding(Lane(game_id, number)):
            async with self._bot.tables.changing(game_id) as (tx, table):
                seat = table.playing_seat_of(interaction.user.id)
                if seat.seat != number:
                    raise RefusalError("play-not-yours")
                is_current = seat.asked == decision
                if not is_current and _in_dm(interaction):
                    raise RefusalError("play-stale")
                is_guarded = action and action.move in DISCARDS and not sure
                is_ready = not (is_guarded and (await players.habits(tx, seat.user_id)).confirm)
                if is_current and action and is_ready:
                    play.move(table, seat, action, now())

            screen = await Screen.load(self._bot, table, seat)
            say = screen.reader.say
            if not is_current:
                build = partial(screen.full, say("play-stale"))
            elif not (action and is_ready):
                build = partial(screen.full, armed=action, choosing_riichi=action is None)
            elif seat.asked is None and _in_dm(interaction):
                build = partial(screen.spent, action_done(say, action))
            else:
                build = partial(screen.full, action_done(say, action))
            await self._answer(interaction, table, seat, build, in_place=True)

    async def type_move(self, interaction: Interaction, game_id: int, text: str) -> None:
        async with self._bot.tables.changing(game_id) as (_, table):
            seat = table.playing_seat_of(interaction.user.id)
            view = table.view(seat.seat)
            action = None
            if view.decision is None or view.decision.id == seat.seen:
                action = read_move(text, view)
                play.move(table, seat, action, now())
        screen = await Screen.load(self._bot, table, seat)
        say = screen.reader.say
        note = action_done(say, action) if action else say("play-not-shown")
        await self._answer(interaction, table, seat, partial(screen.full, note), in_place=False)

    async def _show(self, interaction: Interaction, game_id: int, *, in_place: bool) -> None:
        table = await self._bot.tables.get(game_id)
        seat = table.playing_seat_of(interaction.user.id)
        if seat.timeouts:
            async with self._bot.tables.changing(game_id) as (_, table):
                seat = table.playing_seat_of(interaction.user.id)
                play.attend(table, seat, now())
                play.advance(table, now())
        screen = await Screen.load(self._bot, table, seat)
        await self._answer(interaction, table, seat, screen.full, in_place=in_place)

    async def _answer(
        self,
        interaction: Interaction,
        table: Table,
        seat: Seat,
        build: Callable[[], Reply],
        *,
        in_place: bool,
    ) -> None:
        """Any move is already committed. Should this fail, the courier makes it good."""

        async def attempt() -> None:
            await (edit if in_place else partial(send, private=True))(interaction, build())

        message = interaction.message
        dm = message.id if message and in_place and _in_dm(interaction) else None
        decision = None if table.row.paused else seat.asked
        try:
            await tile_emojis(self._bot).sending(attempt)
            if dm or decision not in (None, seat.seen):
                await delivery.shown(self._bot.tables, table.id, seat.seat, decision, now(), dm=dm)
        except mail.FAILURES as error:
            log.warning("A player of game %d went unanswered: %r", table.id, error)
