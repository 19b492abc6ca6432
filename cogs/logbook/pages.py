"""A person's own statistics, which only they can make public."""

from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot import render, worker
from bot.club.score_sheet import BigHand
from bot.errors import RefusalError
from bot.logbook import ladder
from bot.logbook.model import Summary, Win, accuracy
from bot.quiz.service import Quizzes
from bot.text import Words, escape
from bot.text.game.rows import dotted
from bot.text.quiz import accuracy_lines
from cogs.common import (
    Audience,
    Interaction,
    Picture,
    Reply,
    acknowledge,
    audience_for,
    button,
    control,
    edit,
    send,
)
from cogs.common.alarm import now
from cogs.common.button_rows import unwrapped
from cogs.common.controls import known
from cogs.common.fitting import embedded
from cogs.common.members import shown_name
from cogs.common.ranks import rank_line
from cogs.common.score_sheets import big_hand

_RATES = ("win", "deal-in", "riichi", "call")
_TRENDS_TOLD = 5


class LogbookPages(commands.Cog):
    def __init__(self, quizzes: Quizzes) -> None:
        self._quizzes = quizzes

    @control("logbook")
    async def show(self, interaction: Interaction, players: int, in_place: bool = False) -> None:
        await acknowledge(interaction, in_place=in_place)
        audience = await audience_for(interaction)
        reply, say = await _own_page(interaction, audience, players), audience.say
        if quiz := accuracy_lines(say, await self._quizzes.accuracy(interaction.user.id, None)):
            # A phone shows the end of a message, so this goes before the picture.
            above = [f"**{say('stats-quiz')}**", *(f"-# {line}" for line in quiz)]
            reply = replace(reply, content="\n".join([*above, reply.content]))
        await (edit(interaction, reply) if in_place else send(interaction, reply, private=True))

    @control("logbook-post")
    async def post(self, interaction: Interaction, players: int) -> None:
        if players not in await interaction.client.logbooks.sizes(interaction.user.id):
            raise RefusalError("logbook-empty")
        await interaction.response.defer(thinking=True)
        audience = await audience_for(interaction)
        summary = await interaction.client.logbooks.summary(interaction.user.id, players, now())
        await send(interaction, await _page(interaction, audience, summary))

    @control("ladder")
    async def explain(self, interaction: Interaction, players: int) -> None:
        say, players = (await audience_for(interaction)).say, _size(players)
        reply = Reply(_ladder_rules(say, players), controls=[_play_button(say, players)])
        await send(interaction, reply, private=True)


def _size(players: int) -> int:
    return known(players, ladder.GAINS)


async def _own_page(interaction: Interaction, audience: Audience, players: int) -> Reply:
    logbooks, user_id = interaction.client.logbooks, interaction.user.id
    sizes = await logbooks.sizes(user_id)
    say, players = audience.say, _size(players or next(iter(sizes), 4))
    summary = await logbooks.summary(user_id, players, now())
    controls = [_play_button(say, players), button(say("ladder-button"), "ladder", players)]
    controls += [
        button(say("logbook-players", players=each), "logbook", each, True)
        for each in sizes
        if each != players
    ]
    if interaction.guild_id and players in sizes:
        controls.append(button(say("logbook-post"), "logbook-post", players))
    return replace(await _page(interaction, audience, summary), controls=unwrapped(controls))


def _play_button(say: Words, players: int) -> discord.ui.Button[Any]:
    return button(say("ladder-play"), "play-ranked", players, style=discord.ButtonStyle.success)


def _ladder_rules(say: Words, players: int) -> str:
    rules = say(
        "ladder-rules",
        gains=" / ".join(f"+{gain}" if gain else "0" for gain in ladder.GAINS[players]),
        kyu_loss=ladder.KYU_LOSS,
        dan_loss=ladder.FIRST_DAN_LOSS,
        per_dan=ladder.LOSS_PER_DAN,
        kyu=ladder.KYU_POINTS,
        dan=ladder.DAN_POINTS,
        start=ladder.DAN_POINTS // 2,
    )
    return f"### {dotted(say('ladder-title'), say('logbook-players', players=players))}\n{rules}"


async def _page(interaction: Interaction, audience: Audience, summary: Summary) -> Reply:
    say, name = audience.say, escape(shown_name(interaction.user))
    title = f"### {dotted(name, say('logbook-players', players=summary.players))}"
    if not (summary.games or summary.rank):
        return Reply(f"{title}\n{say('logbook-empty')}")
    figures, picture = _figure_lines(say, summary), None
    if audience.pictures and figures:
        index, locale = audience.tile_index, say.locale
        draw = partial(render.logbook_picture, _figures(summary), index=index, locale=locale)
        png = await worker.ANSWERS.run(interaction.user.id, draw)
        picture = Picture(png, ". ".join(figures).replace("*", ""), "stats.png")
    counts = say("logbook-counts", games=summary.games, hands=summary.tally.hands)
    below = [
        *([] if picture else figures),
        *([f"**{say('logbook-best')}**"] if summary.best else []),
        *(_win_line(say, win) for win in summary.best),
        *([] if summary.rank else [f"-# {say('ladder-unranked')}"]),
        *([f"-# {say('logbook-waiting', count=summary.waiting)}"] if summary.waiting else []),
    ]
    embeds = [embedded(["\n".join(below)])] if below else []
    return Reply(f"{title}\n-# {counts}", picture, embeds=embeds)


def _win_line(say: Words, win: Win) -> str:
    hand = big_hand(say, BigHand(win.points, win.yaku))
    return dotted(hand, say("play-game", game=str(win.game_id)) if win.game_id else "")


def _rates(summary: Summary) -> list[float]:
    """The last, of calls, is left out where only real tables were played at."""
    hands, *counts, calls = summary.tally
    rates = [count / hands for count in counts] if hands else []
    in_bot = hands - summary.real_hands
    return [*rates, calls / in_bot] if in_bot else rates


def _figures(summary: Summary) -> render.Figures:
    rank = summary.rank
    return render.Figures(
        rank=(rank.number, rank.is_dan) if rank else None,
        progress=(rank.points, rank.goal) if rank else (0, 0),
        places=summary.places,
        average_place=summary.average_place if any(summary.places) else None,
        rates=_rates(summary),
        accuracy=accuracy(summary.marks) if summary.marks else None,
        trend=summary.trend,
        best=next(((win.hand, win.points) for win in summary.best[:1] if win.hand), None),
    )


def _figure_lines(say: Words, summary: Summary) -> list[str]:
    """What the picture shows, in words."""
    lines = [rank_line(say, summary.rank)] if summary.rank else []
    if games := sum(summary.places):
        places = (
            say("stats-place", place=say(f"club-place-{place}"), count=n, share=f"{n / games:.0%}")
            for place, n in enumerate(summary.places, start=1)
        )
        lines += [say("stats-average-place", place=f"{summary.average_place:.2f}"), dotted(*places)]
    if rates := _rates(summary):
        named = zip(_RATES, rates, strict=False)
        lines.append(dotted(*(say(f"stats-rate-{name}", rate=f"{x:.1%}") for name, x in named)))
    if summary.marks:
        trend = summary.trend[-_TRENDS_TOLD:]
        lately = " → ".join(f"{each}%" for each in trend) if len(trend) > 1 else ""
        lines.append(dotted(say("review-accuracy", percent=accuracy(summary.marks)), lately))
    return lines
