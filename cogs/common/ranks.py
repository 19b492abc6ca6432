"""How a rank, and a game's effect on it, are put in a message."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias

import discord

from bot.logbook.ladder import Climb, Rank
from bot.text import Words
from bot.text.game.rows import dotted
from cogs.common.client import Interaction
from cogs.common.controls import button
from cogs.common.replies import Reply

ShowLogbook: TypeAlias = Callable[[Interaction, int], Awaitable[None]]
"""Answers, privately, with the caller's own games at a table of this size. 0 is their latest."""


def rank_name(say: Words, rank: Rank) -> str:
    return say("ladder-dan" if rank.is_dan else "ladder-kyu", number=rank.number)


def rank_line(say: Words, rank: Rank) -> str:
    return dotted(f"**{rank_name(say, rank)}**", f"{rank.points} / {rank.goal}")


def climb_text(say: Words, climb: Climb | None) -> str:
    if climb is None:
        return ""
    before, after = climb.before, climb.after
    change = f"{climb.change:+}" if climb.change else "±0"
    lines = [dotted(say("ladder-moved", change=change), rank_line(say, after))]
    if after.rung != before.rung:
        way = "ladder-promoted" if after.rung > before.rung else "ladder-demoted"
        lines.append(say(way, before=rank_name(say, before), after=rank_name(say, after)))
    elif after.points > before.points + climb.change:
        lines.append(f"-# {say('ladder-floor')}")
    if climb.forfeited:
        lines.append(f"-# {say('ladder-forfeited', points=climb.forfeited)}")
    return "\n".join(lines)


def logbook_button(say: Words, players: int = 0) -> discord.ui.Button[Any]:
    """Opens the logbook of whoever taps it."""
    return button(say("logbook-open"), "logbook", players)


def forfeit_warning(say: Words, games: Sequence[int], prefix: str, *fields: int | str) -> Reply:
    """Asked before help is given in these ladder games. The button is the one that gives it."""
    go_on = button(say("ladder-forfeit"), prefix, *fields, style=discord.ButtonStyle.danger)
    named = [say("play-game", game=str(each)) for each in games]
    return Reply(say("ladder-would-forfeit", games=named), controls=[go_on])
