"""A player's standing orders and habits, as one private panel."""

from collections import Counter
from typing import Any

import discord
from discord.ext import commands

from bot.store import players
from bot.store.game_rows import Calls, Seat
from bot.store.players import Habits
from bot.tables import play
from bot.tables.table import Table
from bot.tables.wishes import Wishes
from bot.text import Words
from bot.text.play import time_of_day
from cogs.common import (
    Bot,
    Interaction,
    Reply,
    button,
    control,
    custom_id,
    edit,
    reader_for,
    selected,
    send,
)
from cogs.common.alarm import now
from cogs.play.layout import lines, title


class Orders(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def change(self, interaction: Interaction, game_id: int | None, wishes: Wishes) -> Reply:
        user_id, say = interaction.user.id, (await reader_for(interaction)).say
        if game_id is None:
            async with self._bot.db.transaction() as tx:
                habits = await players.change_habits(tx, user_id, wishes.habits)
            return Reply(lines(*_habit_lines(say, habits)))
        async with self._bot.tables.changing(game_id) as (tx, table):
            seat = table.seat_of(user_id)
            habits = await players.change_habits(tx, user_id, wishes.habits)
            wishes.give(table, seat)
            play.attend(table, seat, now())
            play.advance(table, now())
        return _panel(say, table, seat, habits)

    @control("orders")
    async def show(self, interaction: Interaction, game_id: int) -> None:
        await send(interaction, await self.change(interaction, game_id, Wishes()), private=True)

    @control("orders-win")
    async def set_win(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, Wishes(auto_win=wanted))

    @control("orders-riichi")
    async def set_riichi(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, Wishes(auto_riichi=wanted))

    @control("orders-confirm")
    async def set_confirm(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, Wishes(confirm=wanted))

    @control("orders-calls")
    async def set_calls(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, Wishes(calls=selected(interaction)[0]))

    @control("orders-queue")
    async def add_to_queue(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, Wishes(queue_next=selected(interaction)[0]))

    @control("orders-clear")
    async def clear_queue(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, Wishes(queue=""))

    async def _update(self, interaction: Interaction, game_id: int, wishes: Wishes) -> None:
        await edit(interaction, await self.change(interaction, game_id, wishes))


def _habit_lines(say: Words, habits: Habits) -> list[str]:
    quiet = say("orders-no-quiet-hours")
    if habits.quiet_from is not None and habits.quiet_until is not None:
        start, end = time_of_day(habits.quiet_from), time_of_day(habits.quiet_until)
        quiet = say("orders-quiet-hours", start=start, end=end, zone=f"`{habits.zone}`")
    return [_setting(say, "orders-confirm", habits.confirm), quiet]


def _setting(say: Words, name: str, is_on: bool) -> str:
    return say("rules-line", option=say(name), value=say("orders-on" if is_on else "orders-off"))


def _panel(say: Words, table: Table, seat: Seat, habits: Habits) -> Reply:
    def switch(name: str, is_on: bool) -> discord.ui.Button[Any]:
        style = discord.ButtonStyle.success if is_on else discord.ButtonStyle.secondary
        return button(_setting(say, name, is_on), name, table.id, not is_on, style=style, row=0)

    calls = [
        discord.SelectOption(
            label=say(f"orders-calls-{each}"), value=each, default=each is seat.calls
        )
        for each in Calls
    ]
    controls: list[discord.ui.Item[Any]] = [
        switch("orders-win", seat.auto_win),
        switch("orders-riichi", seat.auto_riichi),
        switch("orders-confirm", habits.confirm),
        discord.ui.Select(custom_id=custom_id("orders-calls", table.id), options=calls, row=1),
        *_queue_controls(say, table, seat),
    ]
    text = lines(
        f"### {say('play-orders')} · {title(say, table)}",
        _setting(say, "orders-win", seat.auto_win),
        _setting(say, "orders-riichi", seat.auto_riichi),
        say(f"orders-calls-{seat.calls}"),
        *_habit_lines(say, habits),
        say("orders-queue", tiles=seat.queue or say("rule-none")),
        f"-# {say('orders-queue-note')}",
    )
    return Reply(text, controls=controls)


def _queue_controls(say: Words, table: Table, seat: Seat) -> list[discord.ui.Item[Any]]:
    if not table.is_playing or (view := table.view(seat.seat)).me.riichi:
        return []
    controls: list[discord.ui.Item[Any]] = []
    if spare := sorted(Counter(view.held) - Counter(seat.queue)):
        menu: discord.ui.Select[Any] = discord.ui.Select(
            custom_id=custom_id("orders-queue", table.id),
            placeholder=say("orders-queue-add"),
            options=[discord.SelectOption(label=say.tile(tile), value=str(tile)) for tile in spare],
            row=2,
        )
        controls.append(menu)
    if seat.queue:
        controls.append(button(say("orders-queue-clear"), "orders-clear", table.id, row=3))
    return controls
