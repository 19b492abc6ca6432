"""Pieces that every game message shares."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot import render
from bot.games.daily.model import date_of
from bot.games.match import Match
from bot.games.seat import Role, Seat
from bot.riichi.game.view import SeatView, TableView
from bot.text import Markup, Words, escape
from bot.text.game import ending_alt
from bot.text.play import relative
from cogs.common import Audience, Bot, Picture, Reply, button


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def title(say: Words, match: Match) -> str:
    day = match.terms.daily
    return say("play-game", game=str(match.id)) if day is None else daily_title(say, day)


def daily_title(say: Words, day: int) -> str:
    return say("daily-title", date=date_name(say, day))


def date_name(say: Words, day: int) -> str:
    date = date_of(day)
    return say("daily-date", month=date.month, day=date.day)


def names_at(say: Words, match: Match) -> list[str]:
    return [
        say("play-has-left", name=escape(name)) if seat.role is Role.LEFT else escape(name)
        for seat, name in zip(match.seats, match.names(say), strict=True)
    ]


def mention(seat: Seat) -> Markup:
    return Markup(f"<@{seat.user_id}>")


def addressed(match: Match, seat: Seat) -> str:
    """With no channel they may be strangers, and a mention would show who they are."""
    return mention(seat) if match.terms.place else escape(seat.name)


def pinging(reply: Reply, seats: Sequence[Seat]) -> Reply:
    return replace(reply, pings=[seat.user_id for seat in seats if seat.user_id])


def due(say: Words, match: Match, deadline: float | None) -> str:
    """The deadline with a leading space, to follow a sentence."""
    return f" {say('play-due', when=relative(match.now.on_the_wall(deadline)))}" if deadline else ""


def board_url(match: Match) -> str | None:
    """A link to this hand's board or, until that is posted, to its channel."""
    place, board = match.terms.place, match.board
    if place is None:
        return None
    channel_id = board.thread_id or place.channel_id
    channel = f"https://discord.com/channels/{place.guild_id}/{channel_id}"
    is_up = board.message_id and board.deal == match.deal
    return f"{channel}/{board.message_id}" if is_up else channel


def linked_title(say: Words, match: Match) -> Markup:
    url = board_url(match)
    return Markup(f"[{title(say, match)}](<{url}>)" if url else title(say, match))


async def audience_at(bot: Bot, match: Match, seat: Seat | None = None) -> Audience:
    """A player, or else the channel."""
    return await bot.settings.audience(
        user_id=seat.user_id if seat else None,
        guild_id=match.terms.guild_id,
        discord_locale=seat.discord_locale if seat else match.terms.locale,
    )


def hand_button(say: Words, match: Match) -> discord.ui.Button[Any]:
    return button(say("play-show-hand"), "my-hand", match.id, style=discord.ButtonStyle.primary)


def ending_picture(audience: Audience, view: TableView | SeatView) -> Picture | None:
    if not audience.pictures:
        return None
    png = render.ending_picture(view, index=audience.tile_index, locale=audience.say.locale)
    return Picture(png, ending_alt(audience.say, view), "ending.png")
