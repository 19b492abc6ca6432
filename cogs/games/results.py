"""The result of a hand and of a game, for the channel or for one player."""

import asyncio
from typing import Any

import discord

from bot import render
from bot.games.match import Match
from bot.riichi.game.view import SeatView, TableView
from bot.text import Words
from bot.text import game as words
from cogs.common import Audience, Bot, Picture, Reply, button
from cogs.common.fitting import fitted
from cogs.games.layout import ending_picture, lines, names_at, title
from cogs.games.replay import replay_button
from cogs.games.review import review_button


def hand_result(audience: Audience, match: Match, view: TableView | SeatView) -> Reply:
    say, picture = audience.say, ending_picture(audience, view)
    if isinstance(view, SeatView):
        table, seat, draws = view.table, view.seat, words.riichi_draws(say, view)
    else:
        table, seat, draws = view, 0, ""
    names = words.placed_names(names_at(say, match), seat)
    first, *rest = (each.markdown for each in words.ending(say, view, names))
    heading = f"-# {title(say, match)} · {words.round_name(say, table.header)}"
    return fitted([lines(heading, draws, first), *rest], picture)


async def game_result(bot: Bot, audience: Audience, match: Match, note: str = "") -> Reply:
    say, names, standings = audience.say, names_at(audience.say, match), match.standings
    controls = after_buttons(say, match)
    if not standings:
        return fitted(
            [lines(say("play-ended-early", game=title(say, match)), note)], None, controls
        )
    headers = await bot.games.records.headers(match)
    scores = [header.scores for header in headers] + [tuple(each.score for each in standings)]
    picture = None
    if audience.pictures:
        names = [f"{key} {name}" for key, name in zip(render.LINE_KEYS, names, strict=False)]
        png = await asyncio.to_thread(
            render.chart_picture,
            list(zip(*scores, strict=True)),
            baseline=match.rules.start_points,
            labels=[(header.round, header.number) for header in headers],
            index=audience.tile_index,
        )
        picture = Picture(png, say("play-chart-alt"), "scores.png")
    result = words.standings(say, standings, names)
    heading = f"### {title(say, match)} · {result.title}"
    return fitted([lines(heading, *result.lines), note], picture, controls)


def after_buttons(say: Words, match: Match) -> list[discord.ui.Item[Any]]:
    rematch = button(say("play-rematch"), "rematch", match.id, style=discord.ButtonStyle.success)
    looks = [review_button(say, match.id), replay_button(say, match.id)]
    # A tournament seats its own next round.
    return [*([] if match.arranged else [rematch]), *(looks if match.hands_finished else [])]
