"""Opening a lobby, and its buttons."""

import logging
import re
from typing import Any

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice, differences, write_value
from bot.riichi.rules import PRESETS
from bot.store.game_rows import GameRow, Role
from bot.tables import chores, lobby
from cogs.common import Bot, Interaction, control, custom_id, reader_for
from cogs.common.alarm import now
from cogs.play import board, mail
from cogs.play.channel_mail import channel_reader
from cogs.play.courier import Courier, Lane
from cogs.play.layout import pinging

log = logging.getLogger(__name__)

_MENTION = re.compile(r"<@!?(\d{1,19})>")


def _person(interaction: Interaction) -> lobby.Person:
    user = interaction.user
    return lobby.Person(user.id, user.display_name, interaction.locale.value)


def _invited(text: str) -> list[int]:
    """We see no member list, so only a real mention says who is meant."""
    ids = [int(found) for found in _MENTION.findall(text)]
    if stray := re.sub(r"[\s,，、;&]+|\band\b", " ", _MENTION.sub(" ", text)).strip():
        raise RefusalError("lobby-bad-invite", text=stray)
    if any(user_id >= 2**63 for user_id in ids):
        raise RefusalError("lobby-bad-invite", text=text)
    return ids


class Lobbies(commands.Cog):
    """Only the courier edits a lobby, so that racing clicks cannot leave it out of date."""

    def __init__(self, bot: Bot, courier: Courier) -> None:
        self._bot = bot
        self._courier = courier

    async def open(
        self, interaction: Interaction, row: GameRow, computers: int, invite: str
    ) -> None:
        tables = self._bot.tables
        table = await tables.open(row, _person(interaction), computers, _invited(invite))
        # Nothing has been awaited since the commit, so the courier has yet to post a lobby.
        with self._courier.holding(Lane(table.id)):
            reply = board.lobby((await channel_reader(self._bot, table)).say, table)
            invited = [seat for seat in table.seats if seat.role is Role.INVITED]
            try:
                sent = await interaction.response.send_message(
                    **reply.to_send(), allowed_mentions=pinging(invited)
                )
                if not table.is_playing:
                    async with tables.changing(table.id) as (_, stored):
                        stored.row.board_id = sent.message_id
                        stored.row.board_shown = chores.board_version(table)
            except mail.FAILURES as error:
                log.warning("The lobby of game %d is delayed: %r", table.id, error)

    @control("join")
    async def join(self, interaction: Interaction, game_id: int) -> None:
        async with self._bot.tables.changing_lobby(game_id, now()) as table:
            lobby.join(table, _person(interaction), now())
        await interaction.response.defer()

    @control("lobby-leave")
    async def leave(self, interaction: Interaction, game_id: int) -> None:
        async with self._bot.tables.changing_lobby(game_id, now()) as table:
            lobby.leave(table, interaction.user.id, now())
        await interaction.response.defer()

    @control("lobby-fill")
    async def fill(self, interaction: Interaction, game_id: int) -> None:
        async with self._bot.tables.changing_lobby(game_id, now()) as table:
            lobby.fill(table, interaction.user.id)
        await interaction.response.defer()

    @control("lobby-rules")
    async def ask_for_rules(self, interaction: Interaction, game_id: int) -> None:
        table = await self._bot.tables.get(game_id)
        lobby.require_host(table, interaction.user.id)
        say = (await reader_for(interaction)).say
        changed = ["length", *differences(PRESETS[table.row.preset], table.rules)]
        current = (f"{name}={write_value(getattr(table.rules, name))}" for name in changed)
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            label=say("lobby-rules-label"),
            custom_id="options",
            style=discord.TextStyle.paragraph,
            default="\n".join(dict.fromkeys(current)),
            required=False,
        )
        modal = discord.ui.Modal(
            title=say("lobby-rules"), custom_id=custom_id("lobby-set-rules", game_id)
        ).add_item(field)
        modal.stop()
        await interaction.response.send_modal(modal)

    @control("lobby-set-rules")
    async def set_rules(self, interaction: Interaction, game_id: int) -> None:
        form: dict[str, Any] = dict(interaction.data or {})
        typed = form["components"][0]["components"][0].get("value") or ""
        async with self._bot.tables.changing_lobby(game_id, now()) as table:
            choice = RuleChoice(table.row.preset, {"length": table.rules.length})
            for line in filter(str.strip, typed.splitlines()):
                choice = choice.with_assignment(line)
            lobby.change_rules(table, interaction.user.id, choice.rules)
        await interaction.response.defer()
