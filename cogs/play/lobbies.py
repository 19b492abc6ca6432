"""Opening a lobby, and its buttons."""

import logging
import re
from typing import Any

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice, differences, write_value
from bot.riichi.rules import PRESETS
from bot.store import StoreUnavailableError
from bot.tables import lobby
from bot.tables.match import Terms
from bot.tables.messages import ToChannel
from cogs.common import Interaction, control, custom_id, reader_for
from cogs.common.failures import CALL_ERRORS
from cogs.play import board
from cogs.play.channel import ChannelLane
from cogs.play.layout import reader_at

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


async def open_lobby(interaction: Interaction, terms: Terms, computers: int, invite: str) -> None:
    bot = interaction.client
    match = await bot.tables.open(terms, _person(interaction), computers, _invited(invite))
    # Nothing has been awaited since the commit, so the outbox has yet to post a lobby.
    with bot.outbox.holding(ChannelLane(bot, match.id)):
        reply = board.lobby((await reader_at(bot, match)).say, match)
        try:
            sent = await interaction.response.send_message(**reply.to_send())
            if not match.is_playing:
                await bot.tables.posted(match, ToChannel.BOARD, sent.message_id)
        except (*CALL_ERRORS, StoreUnavailableError) as error:
            log.warning("The lobby of game %d is delayed: %r", match.id, error)


class Lobbies(commands.Cog):
    """Only the outbox edits a lobby, so that racing clicks cannot leave it out of date."""

    @control("join")
    async def join(self, interaction: Interaction, game_id: int) -> None:
        await interaction.client.tables.join(game_id, _person(interaction))
        await interaction.response.defer()

    @control("lobby-leave")
    async def leave(self, interaction: Interaction, game_id: int) -> None:
        await interaction.client.tables.leave(game_id, interaction.user.id, only_lobby=True)
        await interaction.response.defer()

    @control("lobby-fill")
    async def fill(self, interaction: Interaction, game_id: int) -> None:
        await interaction.client.tables.fill(game_id, interaction.user.id)
        await interaction.response.defer()

    @control("lobby-rules")
    async def ask_for_rules(self, interaction: Interaction, game_id: int) -> None:
        match = await interaction.client.tables.get(game_id)
        lobby.require_host(match, interaction.user.id)
        say = (await reader_for(interaction)).say
        changed = ["length", *differences(PRESETS[match.terms.preset], match.rules)]
        current = (f"{name}={write_value(getattr(match.rules, name))}" for name in changed)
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
        match = await interaction.client.tables.get(game_id)
        choice = RuleChoice(match.terms.preset, {"length": match.rules.length})
        for line in filter(str.strip, typed.splitlines()):
            choice = choice.with_assignment(line)
        await interaction.client.tables.change_rules(game_id, interaction.user.id, choice.rules)
        await interaction.response.defer()
