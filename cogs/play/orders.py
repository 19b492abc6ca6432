"""A player's standing orders and habits, as one private panel."""

from collections import Counter
from typing import Any

import discord
from discord.ext import commands

from bot.store.players import Habits
from bot.tables.match import Calls, Match, Seat
from bot.tables.orders import NewOrders
from bot.text import Words
from bot.text.play import time_of_day
from cogs.common import (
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
from cogs.play.layout import lines, title


async def give_orders(interaction: Interaction, game_id: int | None, new: NewOrders) -> Reply:
    tables, user_id = interaction.client.tables, interaction.user.id
    say = (await reader_for(interaction)).say
    if game_id is None:
        return Reply(lines(*_habit_lines(say, await tables.change_habits(user_id, new))))
    match, habits = await tables.give_orders(game_id, user_id, new)
    return _panel(say, match, match.seat_of(user_id), habits)


class OrdersCog(commands.Cog):
    @control("orders")
    async def show(self, interaction: Interaction, game_id: int) -> None:
        await send(interaction, await give_orders(interaction, game_id, NewOrders()), private=True)

    @control("orders-win")
    async def set_win(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, NewOrders(auto_win=wanted))

    @control("orders-riichi")
    async def set_riichi(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, NewOrders(auto_riichi=wanted))

    @control("orders-confirm")
    async def set_confirm(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, NewOrders(confirm=wanted))

    @control("orders-calls")
    async def set_calls(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, NewOrders(calls=selected(interaction)[0]))

    @control("orders-queue")
    async def add_to_queue(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, NewOrders(queue_next=selected(interaction)[0]))

    @control("orders-clear")
    async def clear_queue(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, NewOrders(queue=""))

    async def _update(self, interaction: Interaction, game_id: int, new: NewOrders) -> None:
        await edit(interaction, await give_orders(interaction, game_id, new))


def _habit_lines(say: Words, habits: Habits) -> list[str]:
    quiet = say("orders-no-quiet-hours")
    if habits.quiet_from is not None and habits.quiet_until is not None:
        start, end = time_of_day(habits.quiet_from), time_of_day(habits.quiet_until)
        quiet = say("orders-quiet-hours", start=start, end=end, zone=f"`{habits.zone}`")
    return [_setting(say, "orders-confirm", habits.confirm), quiet]


def _setting(say: Words, name: str, is_on: bool) -> str:
    return say("rules-line", option=say(name), value=say("orders-on" if is_on else "orders-off"))


def _panel(say: Words, match: Match, seat: Seat, habits: Habits) -> Reply:
    def switch(name: str, is_on: bool) -> discord.ui.Button[Any]:
        style = discord.ButtonStyle.success if is_on else discord.ButtonStyle.secondary
        return button(_setting(say, name, is_on), name, match.id, not is_on, style=style, row=0)

    calls = [
        discord.SelectOption(
            label=say(f"orders-calls-{each}"), value=each, default=each is seat.orders.calls
        )
        for each in Calls
    ]
    controls: list[discord.ui.Item[Any]] = [
        switch("orders-win", seat.orders.auto_win),
        switch("orders-riichi", seat.orders.auto_riichi),
        switch("orders-confirm", habits.confirm),
        discord.ui.Select(custom_id=custom_id("orders-calls", match.id), options=calls, row=1),
        *_queue_controls(say, match, seat),
    ]
    text = lines(
        f"### {say('play-orders')} · {title(say, match)}",
        _setting(say, "orders-win", seat.orders.auto_win),
        _setting(say, "orders-riichi", seat.orders.auto_riichi),
        say(f"orders-calls-{seat.orders.calls}"),
        *_habit_lines(say, habits),
        say("orders-queue", tiles=seat.orders.queue or say("rule-none")),
        f"-# {say('orders-queue-note')}",
    )
    return Reply(text, controls=controls)


def _queue_controls(say: Words, match: Match, seat: Seat) -> list[discord.ui.Item[Any]]:
    if not match.is_playing or (view := match.view(seat.number)).me.riichi:
        return []
    controls: list[discord.ui.Item[Any]] = []
    if spare := sorted(Counter(view.held) - Counter(seat.orders.queue)):
        menu: discord.ui.Select[Any] = discord.ui.Select(
            custom_id=custom_id("orders-queue", match.id),
            placeholder=say("orders-queue-add"),
            options=[discord.SelectOption(label=say.tile(tile), value=str(tile)) for tile in spare],
            row=2,
        )
        controls.append(menu)
    if seat.orders.queue:
        controls.append(button(say("orders-queue-clear"), "orders-clear", match.id, row=3))
    return controls
