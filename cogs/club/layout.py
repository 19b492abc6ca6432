"""How players, points, dates and score sheets are laid out in a message."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord

from bot.club.entries import read_terms
from bot.riichi.tiles import Wind
from bot.store.roster import Player
from bot.store.seasons import Season
from bot.store.sheets import BigHand, Seat, Sheet
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.markup import shorten
from bot.text.score import yaku_name
from cogs.common import button
from cogs.common.replies import LONGEST_CONTENT

Players = Mapping[int, Player]

_YAKU_SHOWN = 3


def content(lines: Iterable[str]) -> str:
    return shorten("\n".join(lines), LONGEST_CONTENT)


def name_of(say: Words, player: Player | None) -> str:
    if player is None:
        return say("club-computer")
    if player.name:
        return escape(player.name)
    return say("club-anonymous") if player.erased else f"<@{player.user_id}>"


def season_name(say: Words, season: Season | None) -> str:
    return escape(season.name) if season and season.name else say("season-all-time")


def missed_line(say: Words, season: Season) -> str:
    return f"-# {say('season-missed', name=season_name(say, season))}"


def local_date(moment: float) -> str:
    """Discord shows this in each reader's own time zone and format."""
    return f"<t:{int(moment)}:d>"


def date_played(sheet: Sheet) -> str:
    return sheet.day or local_date(sheet.played_at)


def big_hand(say: Words, hand: BigHand) -> str:
    return dotted(f"{hand.points:,}", say.join(yaku_name(say, y) for y in hand.yaku[:_YAKU_SHOWN]))


def terms_line(say: Words, terms: str) -> str:
    rules = read_terms(terms)
    uma = "/".join(map(str, rules.uma))
    return say("club-terms", start=rules.start_points, back=rules.return_points, uma=uma)


def by_place(sheet: Sheet) -> list[tuple[Wind, Seat]]:
    return sorted(zip(Wind, sheet.seats, strict=True), key=lambda each: each[1].place)


def sheet_lines(say: Words, sheet: Sheet, players: Players, *, points: bool = True) -> list[str]:
    lines = []
    for wind, seat in by_place(sheet):
        name = name_of(say, players.get(seat.player or 0))
        who = say("club-seat", place=say(f"club-place-{seat.place}"), name=name, wind=wind)
        notes = [f"**{tenths(seat.points)}**"]
        if seat.adjustment:
            notes.append(say("club-adjusted", points=tenths(seat.adjustment)))
        if seat.forfeited:
            notes.append(say("club-forfeited"))
        lines.append(dotted(who, f"{seat.score:,}", *(notes if points else ())))
    sticks = say("club-sticks", count=sheet.sticks) if sheet.sticks else ""
    terms = terms_line(say, sheet.terms) if points else ""
    return [*lines, f"-# {dotted(date_played(sheet), terms, sticks)}"]


def page_buttons(
    say: Words, page: int, has_next: bool, prefix: str, *fields: str | int
) -> list[discord.ui.Item[Any]]:
    """Each names its page, counted from 0, ahead of the other fields."""
    if page == 0 and not has_next:
        return []
    return [
        button(say("club-previous"), prefix, page - 1, *fields, disabled=page == 0),
        button(say("club-next"), prefix, page + 1, *fields, disabled=not has_next),
    ]
