"""Opening a lobby, and its buttons."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast, get_args
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.errors import RefusalError
from bot.games import lobby, ranked
from bot.games.match import NoSuchGameError, Pace, Place, Terms
from bot.games.messages import ToChannel
from bot.games.orders import NewOrders
from bot.riichi.game.ahead import MOST_TURNS
from bot.riichi.players import Level
from bot.riichi.rules import DEFAULT_PRESET, PRESETS, Length
from bot.store import StoreUnavailableError
from bot.text.markup import plain_name
from cogs.common import (
    Interaction,
    Reply,
    acknowledge,
    audience_for,
    control,
    selected,
    send,
)
from cogs.common.controls import known
from cogs.common.failures import CALL_ERRORS
from cogs.games import board, by_dm
from cogs.games.alerts import AlertLane
from cogs.games.channel import ChannelLane
from cogs.games.dms import SeatLane
from cogs.games.layout import audience_at, hand_button, linked_title
from cogs.games.tables import can_see, has_seat_for, twin_notice
from cogs.games.turns import show_hand

log = logging.getLogger(__name__)

_MENTION = re.compile(r"<@!?(\d{1,19})>")


def _person(interaction: Interaction, member: discord.Member | None = None) -> lobby.Person:
    user = member or interaction.user
    return lobby.Person(
        user.id, plain_name(user.display_name) or user.name, interaction.locale.value
    )


async def _member_of(interaction: Interaction, guild: discord.Guild) -> discord.Member:
    user = interaction.user
    is_there = isinstance(user, discord.Member) and user.guild.id == guild.id
    return cast(discord.Member, user) if is_there else await guild.fetch_member(user.id)


async def _person_at(interaction: Interaction, place: Place) -> lobby.Person:
    """A tap in a DM must not open a lobby where the person, or the bot, may no longer be."""
    bot, nowhere = interaction.client, RefusalError("play-rematch-nowhere")
    guild = bot.get_guild(place.guild_id)
    if guild is None or not bot.outbox.may_post(place.channel_id):
        raise nowhere
    try:
        return _person(interaction, await _member_of(interaction, guild))
    except discord.NotFound:
        raise nowhere from None


def _invited(text: str) -> list[int]:
    """We see no member list, so only a real mention says who is meant."""
    ids = [int(found) for found in _MENTION.findall(text)]
    if stray := re.sub(r"[\s,，、;&]+|\band\b", " ", _MENTION.sub(" ", text)).strip():
        raise RefusalError("lobby-bad-invite", text=stray)
    if any(user_id >= 2**63 for user_id in ids):
        raise RefusalError("lobby-bad-invite", text=text)
    return ids


async def open_lobby(interaction: Interaction, terms: Terms, computers: int, invite: str) -> None:
    bot, invited = interaction.client, _invited(invite)
    computers = computers if invited else min(computers, terms.rules.players - 1)
    if terms.place is None and computers < terms.rules.players - 1:
        if invited:
            raise RefusalError("dm-no-invites")
        await by_dm.open_lobby(interaction, terms, computers)
        return
    match = await bot.games.open(terms, _person(interaction), computers, invited)
    bot.contacts.open_soon(interaction.user.id)
    # Nothing has been awaited since the commit, so the outbox has yet to send anything.
    host = SeatLane(bot, match.id, match.seat_of(interaction.user.id).number)
    with bot.outbox.holding(ChannelLane(bot, match.id)), bot.outbox.holding(host):
        audience = await (audience_at(bot, match) if terms.place else audience_for(interaction))
        try:
            sent = await interaction.response.send_message(
                **board.lobby(audience.say, match).to_send(bot.mentions)
            )
            if not match.is_playing:
                await bot.games.posted(match, ToChannel.BOARD, sent.message_id)
        except (*CALL_ERRORS, StoreUnavailableError) as error:
            log.warning("The lobby of game %d is delayed: %r", match.id, error)
    if terms.place and has_seat_for(match, None):
        bot.outbox.serve(AlertLane(bot, match.id, terms.place))
        if interaction.response.is_done() and (
            notice := await twin_notice(interaction, (await audience_for(interaction)).say, match)
        ):
            await send(interaction, notice, private=True)


async def _join(
    interaction: Interaction, game_id: int, person: lobby.Person, guild_id: int | None
) -> None:
    bot = interaction.client
    await bot.games.join(game_id, person, guild_id)
    bot.contacts.open_soon(person.id)
    if guild_id:
        await bot.alerts.note_join(guild_id, person.id)


async def _onlooker(interaction: Interaction, game_id: int) -> discord.Member:
    """A list or an alert may be old, so who can see the table is checked again."""
    bot = interaction.client
    with suppress(NoSuchGameError, discord.NotFound):
        if (place := (await bot.games.get(game_id)).terms.place) and (
            guild := bot.get_guild(place.guild_id)
        ):
            member = await _member_of(interaction, guild)
            is_here = interaction.channel_id == place.channel_id
            if is_here or await can_see(bot, member, place.channel_id):
                return member
    raise RefusalError("tables-gone")


async def _join_from_afar(interaction: Interaction, game_id: int) -> None:
    await acknowledge(interaction)
    member = await _onlooker(interaction, game_id)
    await _join(interaction, game_id, _person(interaction, member), member.guild.id)
    match, say = await interaction.client.games.get(game_id), (await audience_for(interaction)).say
    news = "tables-begun" if match.is_playing else "tables-joined"
    await send(interaction, Reply(say(news, game=linked_title(say, match))), private=True)


async def _change(interaction: Interaction, game_id: int, change: Callable[[Terms], Terms]) -> None:
    await interaction.client.games.change_terms(game_id, interaction.user.id, change)
    await interaction.response.defer()


def _picked(interaction: Interaction, offered: Iterable[object]) -> str:
    return known("".join(selected(interaction)), [*map(str, offered)])


async def _begin_alone(interaction: Interaction, terms: Terms, news: str) -> None:
    computers = terms.rules.players - 1
    match = await interaction.client.games.open(terms, _person(interaction), computers, [])
    say = (await audience_for(interaction)).say
    await send(interaction, Reply(say(news), controls=[hand_button(say, match)]), private=True)


class Lobbies(commands.Cog):
    """Only the outbox edits a lobby, so that racing clicks cannot leave it out of date."""

    def __init__(self) -> None:
        self._beginning: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @control("join")
    async def join(self, interaction: Interaction, game_id: int) -> None:
        if interaction.guild_id is None:
            await acknowledge(interaction, in_place=True)
            await by_dm.join(interaction, await interaction.client.games.get(game_id))
            return
        await _join(interaction, game_id, _person(interaction), interaction.guild_id)
        await interaction.response.defer()

    @control("table-join")
    async def join_from_afar(self, interaction: Interaction, game_id: int, leaving: int) -> None:
        await _join_from_afar(interaction, game_id)
        if leaving:
            with suppress(RefusalError):  # It has begun or closed since.
                await interaction.client.games.leave(leaving, interaction.user.id, only_lobby=True)

    @control("table-from-queue")
    async def join_from_queue(self, interaction: Interaction, game_id: int, ticket_id: int) -> None:
        await _join_from_afar(interaction, game_id)
        with suppress(RefusalError):  # The place has gone since.
            await interaction.client.matchmaking.leave(ticket_id, interaction.user.id)

    @control("lobby-leave")
    async def leave(self, interaction: Interaction, game_id: int) -> None:
        before = await interaction.client.games.get(game_id)
        await interaction.client.games.leave(game_id, interaction.user.id, only_lobby=True)
        await interaction.response.defer()
        await by_dm.left_lobby(interaction, before)

    @control("lobby-fill")
    async def fill(self, interaction: Interaction, game_id: int) -> None:
        await interaction.client.games.fill(game_id, interaction.user.id)
        await interaction.response.defer()

    @control("lobby-length")
    async def set_length(self, interaction: Interaction, game_id: int) -> None:
        length = cast(Length, _picked(interaction, get_args(Length)))
        await _change(
            interaction, game_id, lambda t: replace(t, rules=replace(t.rules, length=length))
        )

    @control("lobby-pace")
    async def set_pace(self, interaction: Interaction, game_id: int) -> None:
        await _change(interaction, game_id, partial(replace, pace=Pace(_picked(interaction, Pace))))

    @control("lobby-ahead")
    async def set_ahead(self, interaction: Interaction, game_id: int) -> None:
        turns = int(_picked(interaction, range(MOST_TURNS + 1)))
        await _change(interaction, game_id, partial(replace, ahead=turns))

    @control("keep")
    async def keep(self, interaction: Interaction, game_id: int) -> None:
        """Answers a warning that a lobby or a game is about to expire."""
        games, say = interaction.client.games, (await audience_for(interaction)).say
        sight, _ = await games.give_orders(game_id, interaction.user.id, NewOrders())
        kept = say("play-kept", game=linked_title(say, sight.match))
        text = kept if sight.match.is_open else say("play-over")
        await send(interaction, Reply(text), private=True)

    @control("rematch")
    async def rematch(self, interaction: Interaction, game_id: int) -> None:
        await acknowledge(interaction)
        bot, say = interaction.client, (await audience_for(interaction)).say
        past = await bot.games.get(game_id)
        if place := past.terms.place:
            match = await bot.games.rematch(game_id, await _person_at(interaction, place))
        else:
            match = await by_dm.rematch(interaction, past)
        bot.contacts.open_soon(interaction.user.id)
        news = "play-rematch-begun" if match.is_playing else "play-rematch-waits"
        await send(interaction, Reply(say(news, game=linked_title(say, match))), private=True)

    @control("play-easy")
    async def play_easy(self, interaction: Interaction) -> None:
        """Where the lessons end. It belongs to no server, since they can be taken anywhere."""
        terms = Terms(
            preset=DEFAULT_PRESET,
            rules=replace(PRESETS[DEFAULT_PRESET], length="east"),
            pace=Pace.NONE,
            level=Level.EASY,
            locale=interaction.locale.value,
        )
        await _begin_alone(interaction, terms, "play-easy-begun")

    @control("play-ranked")
    async def play_ranked(self, interaction: Interaction, players: int) -> None:
        """One that is under way is taken up again, since a second could not be ended."""
        terms = ranked.solo_terms(known(players, (3, 4)), interaction.locale.value)
        async with self._beginning.setdefault(interaction.user.id, asyncio.Lock()):
            for match in await interaction.client.games.games_of(interaction.user.id):
                if match.ranked and match.is_solo and match.rules.players == players:
                    await show_hand(interaction, match.id)
                    return
            await _begin_alone(interaction, terms, "ladder-begun")
