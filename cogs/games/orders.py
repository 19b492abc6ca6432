"""A player's standing orders and habits, as one private panel."""

from collections import Counter
from typing import Any

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.games.habits import USUAL_QUIET_HOURS, Habits, local_times
from bot.games.orders import NewOrders
from bot.games.seat import Calls
from bot.games.sights import Sight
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
from cogs.common.button_rows import Button, unwrapped
from cogs.common.fitting import menu
from cogs.games.layout import lines, title


async def give_orders(interaction: Interaction, game_id: int | None, new: NewOrders) -> Reply:
    games, user_id = interaction.client.games, interaction.user.id
    say = (await audience_for(interaction)).say
    if game_id is None:
        return Reply(lines(*_habit_lines(say, await games.change_habits(user_id, new))))
    return _panel(say, *await games.give_orders(game_id, user_id, new))


class OrdersCog(commands.Cog):
    @control("orders")
    async def show(self, interaction: Interaction, game_id: int) -> None:
        await send(interaction, await give_orders(interaction, game_id, NewOrders()), private=True)

    @control("orders-win")
    async def set_win(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await _update(interaction, game_id, NewOrders(auto_win=wanted))

    @control("orders-riichi-win")
    async def set_riichi_win(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await _update(interaction, game_id, NewOrders(riichi_win=wanted))

    @control("orders-riichi")
    async def set_riichi(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await _update(interaction, game_id, NewOrders(auto_riichi=wanted))

    @control("orders-confirm")
    async def set_confirm(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await _update(interaction, game_id, NewOrders(confirm=wanted))

    @control("orders-kita")
    async def set_kita(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await _update(interaction, game_id, NewOrders(auto_kita=wanted))

    @control("orders-coach")
    async def set_coach(self, interaction: Interaction, game_id: int, wanted: bool) -> None:
        await _update(interaction, game_id, NewOrders(coach=wanted))

    @control("orders-calls")
    async def set_calls(self, interaction: Interaction, game_id: int) -> None:
        await _update(interaction, game_id, NewOrders(calls=selected(interaction)[0]))

    @control("orders-queue")
    async def add_to_queue(self, interaction: Interaction, game_id: int, era: int = 0) -> None:
        if era != (await interaction.client.games.get(game_id)).era:
            raise RefusalError("play-stale")
        await _update(interaction, game_id, NewOrders(queue_next=selected(interaction)[0]))

    @control("orders-clear")
    async def clear_queue(self, interaction: Interaction, game_id: int) -> None:
        await _update(interaction, game_id, NewOrders(queue=""))

    @control("quiet")
    async def ask_the_time(self, interaction: Interaction) -> None:
        """The menu is made only now, so that its times are right."""
        say = (await audience_for(interaction)).say
        options = [
            discord.SelectOption(label=time_of_day(minutes), description=zone, value=zone)
            for minutes, zone in local_times(now())
        ]
        zones = menu(custom_id("quiet-zone"), say("quiet-question"), options)
        await send(interaction, Reply(say("quiet-question"), controls=zones), private=True)

    @control("quiet-zone")
    async def set_the_time(self, interaction: Interaction) -> None:
        new = NewOrders(zone=selected(interaction)[0], quiet_hours=USUAL_QUIET_HOURS)
        habits = await interaction.client.games.change_habits(interaction.user.id, new)
        say = (await audience_for(interaction)).say
        await edit(interaction, Reply(lines(_habit_lines(say, habits)[-1], say("quiet-set"))))


async def _update(interaction: Interaction, game_id: int, new: NewOrders) -> None:
    await edit(interaction, await give_orders(interaction, game_id, new))


def _habit_lines(say: Words, habits: Habits) -> list[str]:
    quiet = say("orders-no-quiet-hours")
    if habits.quiet_from is not None and habits.quiet_until is not None:
        start, end = time_of_day(habits.quiet_from), time_of_day(habits.quiet_until)
        quiet = say("orders-quiet-hours", start=start, end=end, zone=f"`{habits.zone}`")
    return [_setting(say, "orders-confirm", habits.confirm), quiet]


def _setting(say: Words, name: str, is_on: bool) -> str:
    return say("rules-line", option=say(name), value=say("orders-on" if is_on else "orders-off"))


def _panel(say: Words, sight: Sight, habits: Habits) -> Reply:
    match, seat = sight.match, sight.seat
    switches = {"orders-win": seat.auto_win, "orders-riichi": seat.orders.auto_riichi}
    if match.is_slow and not seat.auto_win:
        switches["orders-riichi-win"] = seat.orders.auto_win is None
    if match.rules.has_kita:
        switches["orders-kita"] = seat.orders.auto_kita
    if match.allows_help:
        switches["orders-coach"] = seat.is_coached(habits)
    calls = [
        discord.SelectOption(
            label=say(f"orders-calls-{each}"), value=each, default=each is seat.calls
        )
        for each in Calls
    ]
    controls: list[discord.ui.Item[Any]] = [
        _switch(say, name, match.id, is_on=is_on)
        for name, is_on in (switches | {"orders-confirm": habits.confirm}).items()
    ]
    name = custom_id("orders-calls", match.id)
    controls.append(discord.ui.Select(custom_id=name, options=calls, row=1))
    text = [
        f"### {say('play-orders')} · {title(say, match)}",
        *(_setting(say, name, is_on) for name, is_on in switches.items()),
        say(f"orders-calls-{seat.calls}"),
        *_habit_lines(say, habits),
    ]
    if not match.ahead:
        controls += _queue_controls(say, sight)
        text.append(say("orders-queue", tiles=seat.orders.queue or say("rule-none")))
        text.append(f"-# {say('orders-queue-note')}")
    if habits.quiet_from is None:
        controls.append(button(say("quiet-button"), "quiet", row=3))
    return Reply(lines(*text), controls=unwrapped(controls))


def _switch(say: Words, name: str, game_id: int, *, is_on: bool) -> Button:
    """The text above has its full name, for which a phone's row has no room."""
    label, style = say(f"{name}-switch"), discord.ButtonStyle
    shade = style.success if is_on else style.secondary
    return button(f"✓ {label}" if is_on else label, name, game_id, not is_on, style=shade)


def _queue_controls(say: Words, sight: Sight) -> list[discord.ui.Item[Any]]:
    match, seat = sight.match, sight.seat
    if not match.is_playing or (view := sight.hand.now).me.riichi:
        return []
    spare = sorted(Counter(view.held) - Counter(seat.orders.queue))
    options = [discord.SelectOption(label=say.tile(tile), value=str(tile)) for tile in spare]
    name = custom_id("orders-queue", match.id, match.era)
    controls: list[discord.ui.Item[Any]] = [*menu(name, say("orders-queue-add"), options, 2)]
    if seat.orders.queue:
        controls.append(button(say("orders-queue-clear"), "orders-clear", match.id, row=3))
    return controls
