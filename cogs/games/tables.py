"""Open tables: the lobbies that a member can see and could join, and their server's queues."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from bot.games.match import Match, NoSuchGameError, Status
from bot.games.seat import Role
from bot.matchmaking.model import Ticket, Wish
from bot.riichi.options import differences
from bot.riichi.rules import PRESETS
from bot.text import Words, escape
from bot.text.rules import value_name
from cogs.common import Bot, Interaction, Reply, acknowledge, button
from cogs.common.failures import CALL_ERRORS
from cogs.games.layout import lines, linked_title, title
from cogs.games.tickets import summary

_MOST_LOOKED_AT = 50
_MOST_PRIVATE_THREADS = 10
"""Each costs a call."""


def has_seat_for(match: Match, user_id: int | None) -> bool:
    """With None, for anyone at all."""
    if match.status is not Status.LOBBY or user_id in match.by_user_id:
        return False
    is_invited = any(seat.role is Role.INVITED and seat.user_id == user_id for seat in match.seats)
    return is_invited or len(match.seats) < match.rules.players


def is_private_thread(channel: object) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def _granted(member: discord.Member, channel_id: int) -> discord.Permissions:
    """Nothing where the bot is not told, as of a deleted channel or an archived thread."""
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return discord.Permissions.none()
    return channel.permissions_for(member)


async def can_see(bot: Bot, member: discord.Member, channel_id: int) -> bool:
    """For a private thread this asks Discord."""
    granted, thread = _granted(member, channel_id), member.guild.get_thread(channel_id)
    if not (granted.view_channel and thread and thread.is_private()) or granted.manage_threads:
        return granted.view_channel
    await bot.outbox.pacer.turn(urgent=True)
    try:
        await thread.fetch_member(member.id)
    except CALL_ERRORS:
        return False
    return True


async def open_tables(interaction: Interaction) -> list[Match]:
    """The fullest first. It acknowledges the interaction if it has to ask Discord."""
    bot, member = interaction.client, interaction.user
    if not isinstance(member, discord.Member):
        return []
    lobbies = await bot.games.lobbies_in(member.guild.id)
    elsewhere = dict.fromkeys(at for at in lobbies.values() if at != interaction.channel_id)
    seen = [at for at in elsewhere if _granted(member, at).view_channel]
    private = [at for at in seen if is_private_thread(bot.get_channel(at))]
    if private and not interaction.response.is_done():
        await acknowledge(interaction, in_place=interaction.message is not None)
    asked = private[:_MOST_PRIVATE_THREADS]
    answers = await asyncio.gather(*(can_see(bot, member, at) for at in asked))
    visible = {interaction.channel_id, *seen} - {*private}
    visible |= {at for at, is_in in zip(asked, answers, strict=True) if is_in}
    tables = []
    for game_id in [each for each, at in lobbies.items() if at in visible][:_MOST_LOOKED_AT]:
        with suppress(NoSuchGameError):
            tables.append(await bot.games.get(game_id))
    return [match for match in tables if has_seat_for(match, member.id)]


def table_entry(say: Words, match: Match) -> str:
    terms, rules = match.terms, match.rules
    preset = say(f"preset-{terms.preset}")
    if changes := len({*differences(PRESETS[terms.preset], rules)} - {"length"}):
        preset = say("rules-changed", preset=preset, changes=changes)
    seated = say(
        "tables-seated",
        names=say.join(escape(seat.name) for seat in match.players),
        wanted=rules.players - sum(seat.role is not Role.INVITED for seat in match.seats),
    )
    where = f" · <#{terms.place.channel_id}>" if terms.place else ""
    length, pace = value_name(say, "length", rules.length), say(f"play-pace-{terms.pace}")
    return lines(f"{linked_title(say, match)}{where}", seated, f"-# {length} · {preset} · {pace}")


def join_button(say: Words, match: Match, *, leaving: int = 0) -> discord.ui.Button[Any]:
    label = say("tables-move" if leaving else "tables-join", game=title(say, match))
    return button(label, "table-join", match.id, leaving, style=discord.ButtonStyle.success)


async def open_queues(interaction: Interaction) -> list[tuple[Wish, int]]:
    """The server's queues other than the member's own, with how many wait in each."""
    matchmaking = interaction.client.matchmaking
    if interaction.guild_id is None:
        return []
    own = await matchmaking.status_of(interaction.user.id)
    return [
        (wish, waiting)
        for wish, waiting in await matchmaking.queues_in(interaction.guild_id)
        if not own or own.ticket.queue != wish.queue(deserts=False)
    ]


def queue_entry(say: Words, wish: Wish, waiting: int) -> str:
    return lines(say("tables-queued", count=waiting), summary(say, wish))


def queue_button(say: Words, wish: Wish, *, leaving: int = 0) -> discord.ui.Button[Any]:
    label = say("tables-move-to-queue" if leaving else "find-agree")
    terms = wish.pace, wish.length, wish.players
    return button(label, "find-here", *terms, leaving, style=discord.ButtonStyle.success)


async def table_notice(interaction: Interaction, say: Words, ticket: Ticket) -> Reply | None:
    """For someone who queues for what a table already offers."""
    for match in await open_tables(interaction):
        if ticket.wish.fits(match.terms):
            label, style = say("tables-move", game=title(say, match)), discord.ButtonStyle.success
            move = button(label, "table-from-queue", match.id, ticket.id, style=style)
            return Reply(lines(say("tables-fitting"), table_entry(say, match)), controls=[move])
    return None


async def twin_notice(interaction: Interaction, say: Words, opened: Match) -> Reply | None:
    """For a host who has just opened a table, and waits alone for what another already offers."""
    if len(opened.seats) > 1:
        return None
    for match in await open_tables(interaction):
        if (match.rules, match.terms.pace) == (opened.rules, opened.terms.pace):
            text = lines(say("tables-twin"), table_entry(say, match))
            return Reply(text, controls=[join_button(say, match, leaving=opened.id)])
    for wish, waiting in await open_queues(interaction):
        if wish.fits(opened.terms):
            text = lines(say("tables-twin-queue"), queue_entry(say, wish, waiting))
            return Reply(text, controls=[queue_button(say, wish, leaving=opened.id)])
    return None
