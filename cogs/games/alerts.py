"""Telling those who asked, and a server's role, that a table has opened."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import discord
from discord.ext import commands

from bot.alerts.service import DMS_PER_TABLE, HOURS_BETWEEN_PINGS, UNANSWERED_DMS
from bot.errors import RefusalError
from bot.games.match import Match, NoSuchGameError, Place
from bot.text import Words, escape
from cogs.common import (
    Bot,
    Interaction,
    Reply,
    audience_for,
    button,
    control,
    custom_id,
    edit,
    is_manager,
    require_manager,
    require_server,
    selected,
    send,
)
from cogs.common.alarm import now
from cogs.common.button_rows import unwrapped
from cogs.common.failures import Failure, failure_of
from cogs.common.invite import require_bot
from cogs.games.layout import audience_at, lines, linked_title
from cogs.games.tables import can_see, has_seat_for, is_private_thread, join_button, table_entry


def _may_ping(role: discord.Role | None) -> bool:
    return role is not None and role.mentionable and not role.is_default()


def alerts_button(say: Words, guild_id: int, *, turn_on: bool) -> discord.ui.Button[Any]:
    return button(say("alerts-ask" if turn_on else "alerts-stop"), "alerts", guild_id, turn_on)


@dataclass(frozen=True)
class AlertLane:
    """It is served once, as a lobby opens, and stops as soon as the seats are taken."""

    bot: Bot = field(compare=False, repr=False)
    game_id: int
    place: Place
    told: set[int] = field(default_factory=set, compare=False, repr=False)
    is_urgent = False

    async def deliver(self) -> None:
        bot, guild = self.bot, self.bot.get_guild(self.place.guild_id)
        # To mention a role in a private thread would let its members in.
        if guild is None or is_private_thread(bot.get_channel(self.place.channel_id)):
            return
        with suppress(NoSuchGameError):
            await self._ping(guild)
            for user_id in await bot.alerts.candidates(guild.id, now()):
                match = await bot.games.get(self.game_id)
                if len(self.told) >= DMS_PER_TABLE or not has_seat_for(match, None):
                    return
                if has_seat_for(match, user_id):
                    await self._try_telling(guild, user_id)

    async def _ping(self, guild: discord.Guild) -> None:
        bot, role_id = self.bot, await self.bot.alerts.role(guild.id)
        if not (role_id and _may_ping(guild.get_role(role_id))):
            return
        match = await bot.games.get(self.game_id)
        if has_seat_for(match, None) and await bot.alerts.claim_ping(guild.id, now()):
            say = (await audience_at(bot, match)).say
            text = say("alerts-ping", role=f"<@&{role_id}>", game=linked_title(say, match))
            await bot.outbox.post(self.place.channel_id, Reply(text, role_ping=role_id), self)

    async def _try_telling(self, guild: discord.Guild, user_id: int) -> None:
        """Someone who has left the server, or takes no DMs, is not tried again."""
        try:
            await self.bot.outbox.pacer.turn(urgent=False)
            if await can_see(self.bot, await guild.fetch_member(user_id), self.place.channel_id):
                await self.bot.contacts.wait_turn(user_id, urgent=False)
                await self.bot.outbox.pacer.turn(urgent=False)
                await self._tell(guild, user_id, await self.bot.games.get(self.game_id))
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.REFUSED:
                raise
            await self.bot.alerts.stop(guild.id, user_id)

    async def _tell(self, guild: discord.Guild, user_id: int, match: Match) -> None:
        bot = self.bot
        if not has_seat_for(match, user_id):
            return
        if not (alert := await bot.alerts.claim_dm(guild.id, user_id, now())):
            return
        self.told.add(user_id)
        audience = await bot.settings.audience(
            user_id=user_id, guild_id=guild.id, discord_locale=alert.discord_locale
        )
        say = audience.say
        text = lines(
            say("alerts-dm", server=escape(guild.name)),
            table_entry(say, match),
            say("alerts-last") if alert.is_last else "",
        )
        controls = [join_button(say, match), alerts_button(say, guild.id, turn_on=alert.is_last)]
        await bot.contacts.send(user_id, Reply(text, controls=unwrapped(controls)), self)


async def _panel(interaction: Interaction, guild_id: int) -> Reply:
    alerts, say = interaction.client.alerts, (await audience_for(interaction)).say
    is_on = await alerts.has_asked(guild_id, interaction.user.id)
    text = [say("alerts-on", most=UNANSWERED_DMS) if is_on else say("alerts-off")]
    controls: list[discord.ui.Item[Any]] = [alerts_button(say, guild_id, turn_on=not is_on)]
    if guild := interaction.guild:
        role = guild.get_role(await alerts.role(guild_id) or 0)
        if role and _may_ping(role):
            text.append(say("alerts-role", role=role.mention, hours=HOURS_BETWEEN_PINGS))
        elif role:
            text.append(say("alerts-role-unmentionable", role=escape(role.name)))
        if is_manager(interaction):
            menu: discord.ui.RoleSelect[Any] = discord.ui.RoleSelect(
                custom_id=custom_id("alerts-role"),
                placeholder=say("alerts-role-menu"),
                min_values=0,
                default_values=[role] if role else [],
            )
            controls.append(menu)
            controls += [button(say("alerts-no-role"), "alerts-no-role", row=2)] if role else []
    return Reply("\n\n".join(text), controls=controls)


async def show_alerts(interaction: Interaction) -> None:
    guild_id = require_server(interaction)
    require_bot(interaction)
    await send(interaction, await _panel(interaction, guild_id), private=True)


class AlertsCog(commands.Cog):
    @control("alerts")
    async def switch(self, interaction: Interaction, guild_id: int, turn_on: bool) -> None:
        bot, user_id = interaction.client, interaction.user.id
        if turn_on:
            require_bot(interaction)
            await bot.alerts.ask(guild_id, user_id, interaction.locale.value)
            bot.contacts.open_soon(user_id)
        else:
            await bot.alerts.stop(guild_id, user_id)
        panel = await _panel(interaction, guild_id)
        if interaction.message and interaction.message.flags.ephemeral:
            await edit(interaction, panel)
        else:
            await send(interaction, panel, private=True)

    @control("alerts-role")
    async def set_role(self, interaction: Interaction) -> None:
        guild_id, role = require_manager(interaction), None
        if (picked := selected(interaction)) and interaction.guild:
            role = discord.utils.find(lambda it: str(it.id) in picked, interaction.guild.roles)
            if not _may_ping(role):
                raise RefusalError("alerts-role-unmentionable", role=role.name if role else "?")
        await interaction.client.alerts.set_role(guild_id, role.id if role else None)
        await edit(interaction, await _panel(interaction, guild_id))

    @control("alerts-no-role")
    async def clear_role(self, interaction: Interaction) -> None:
        """A phone's menu gives no plain way to pick nothing."""
        guild_id = require_manager(interaction)
        await interaction.client.alerts.set_role(guild_id, None)
        await edit(interaction, await _panel(interaction, guild_id))
