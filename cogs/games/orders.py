"""A player's standing orders and habits, as one private panel."""

from collections import Counter
from typing import Any

import discord
from discord.ext import commands

from bot.games.habits import Habits
from bot.games.match import Match
from bot.games.orders import NewOrders
from bot.games.quiet_hours import USUAL_QUIET_HOURS, local_times
from bot.games.seat import Calls, Seat
from bot.text import Words
from bot.text.play import time_of_day
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    custom_id,
    edit,
    selected,
    send,
)
from cogs.common.alarm import now
from cogs.games.layout import lines, title


async def give_orders(interaction: Interaction, game_id: int | None, new: NewOrders) -> Reply:
    games, user_id = interaction.client.games, interaction.user.id
    say = (await audience_for(interaction)).say
    if game_id is None:
        return Reply(lines(*_habit_lines(say, await games.change_habits(user_id, new))))
    match, habits = await games.give_orders(game_id, user_id, new)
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

    @control("orders-kita")
    async def set_kita(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, NewOrders(auto_kita=wanted))

    @control("orders-coach")
    async def set_coach(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await self._update(interaction, game_id, NewOrders(coach=wanted))

    @control("orders-calls")
    async def set_calls(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, NewOrders(calls=selected(interaction)[0]))

    @control("orders-queue")
    async def add_to_queue(self, interaction: Interaction, game_id: int, era: int = 0) -> None:
        (await interaction.client.games.get(game_id)).require_era(era)
        await self._update(interaction, game_id, NewOrders(queue_next=selected(interaction)[0]))

    @control("orders-clear")
    async def clear_queue(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id, NewOrders(queue=""))

    @control("quiet")
    async def ask_the_time(self, interaction: Interaction) -> None:
        """The menu is made only now, so that its times are right."""
        say = (await audience_for(interaction)).say
        options = [
            discord.SelectOption(label=time_of_day(minutes), description=zone, value=zone)
            for minutes, zone in local_times(now())
        ]
        menu: discord.ui.Select[Any] = discord.ui.Select(
            custom_id=custom_id("quiet-zone"), placeholder=say("quiet-question"), options=options
        )
        await send(interaction, Reply(say("quiet-question"), controls=[menu]), private=True)

    @control("quiet-zone")
    async def set_the_time(self, interaction: Interaction) -> None:
        new = NewOrders(zone=selected(interaction)[0], quiet_hours=USUAL_QUIET_HOURS)
        habits = await interaction.client.games.change_habits(interaction.user.id, new)
        say = (await audience_for(interaction)).say
        await edit(interaction, Reply(lines(_habit_lines(say, habits)[-1], say("quiet-set"))))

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
    switches = {"orders-win": seat.auto_win, "orders-riichi": seat.orders.auto_riichi}
    if match.rules.has_kita:
        switches["orders-kita"] = seat.orders.auto_kita
    if match.is_solo:
        switches["orders-coach"] = seat.is_coached(habits)
    calls = [
        discord.SelectOption(
            label=say(f"orders-calls-{each}"), value=each, default=each is seat.calls
        )
        for each in Calls
    ]
    on, off = discord.ButtonStyle.success, discord.ButtonStyle.secondary
    controls: list[discord.ui.Item[Any]] = [
        button(_setting(say, name, is_on), name, match.id, not is_on, style=on if is_on else off)
        for name, is_on in (switches | {"orders-confirm": habits.confirm}).items()
    ]
    controls.append(discord.ui.Select(custom_id=custom_id("orders-calls", match.id), options=calls))
    text = [
        f"### {say('play-orders')} · {title(say, match)}",
        *(_setting(say, name, is_on) for name, is_on in switches.items()),
        say(f"orders-calls-{seat.calls}"),
        *_habit_lines(say, habits),
    ]
    if not match.ahead:
        controls += _queue_controls(say, match, seat)
        text.append(say("orders-queue", tiles=seat.orders.queue or say("rule-none")))
        text.append(f"-# {say('orders-queue-note')}")
    if habits.quiet_from is None:
        controls.append(button(say("quiet-button"), "quiet", row=4))
    return Reply(lines(*text), controls=controls)


def _queue_controls(say: Words, match: Match, seat: Seat) -> list[discord.ui.Item[Any]]:
    if not match.is_playing or (view := match.view(seat.number)).me.riichi:
        return []
    controls: list[discord.ui.Item[Any]] = []
    if spare := sorted(Counter(view.held) - Counter(seat.orders.queue)):
        menu: discord.ui.Select[Any] = discord.ui.Select(
            custom_id=custom_id("orders-queue", match.id, match.era),
            placeholder=say("orders-queue-add"),
            options=[discord.SelectOption(label=say.tile(tile), value=str(tile)) for tile in spare],
            row=2,
        )
        controls.append(menu)
    if seat.orders.queue:
        controls.append(button(say("orders-queue-clear"), "orders-clear", match.id, row=3))
    return controls
