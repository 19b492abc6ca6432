"""The result of a hand and of a game, for the channel or for one player."""

import asyncio
from collections.abc import Sequence
from typing import Any

import discord
from discord.ext import commands

from bot import render
from bot.games.match import Match
from bot.riichi.game.ahead import PlannedMove
from bot.riichi.game.perspective import seat_of, table_of
from bot.riichi.game.view import SeatView, TableView
from bot.text import Words
from bot.text import game as words
from bot.text.game.rows import hand_row
from bot.text.score import fu_lines, value_line
from cogs.common import (
    Audience,
    Bot,
    Interaction,
    Picture,
    Reply,
    audience_for,
    button,
    control,
    send,
)
from cogs.common.button_rows import unwrapped
from cogs.common.fitting import embedded, fitted
from cogs.common.ranks import logbook_button
from cogs.games.avoiding import avoid_buttons
from cogs.games.layout import ending_picture, lines, names_at, title
from cogs.games.past_games import fu_buttons
from cogs.games.replay import replay_button
from cogs.games.review import review_button


def hand_result(
    audience: Audience, match: Match, view: TableView | SeatView, plan: Sequence[PlannedMove] = ()
) -> Reply:
    """One line for the notification, then the picture, and the rest where a phone shows it."""
    say, table = audience.say, table_of(view)
    names = words.placed_names(names_at(say, match), seat_of(view) or 0)
    own = own_part(say, view, plan) if isinstance(view, SeatView) else []
    replay = replay_button(say, match.id, table.header.deal)
    controls = unwrapped([*fu_buttons(say, match, view, 0), replay])
    if not audience.pictures:
        *outcomes, scores = (each.markdown for each in words.ending(say, view, names, fu=False))
        heading = f"-# {title(say, match)} · {words.round_name(say, table.header)}"
        blocks = [lines(heading, outcomes[0]), *outcomes[1:]]
        if isinstance(view, SeatView):
            laid_out = words.dora_line(say, table), *words.table_lines(say, view, names)
            blocks += [lines(*own, words.own_hand(say, view)), lines(*laid_out)]
        return fitted([*blocks, scores], None, controls)
    *told, standing = words.brief_ending(say, view, names)
    details = [line for section in told for line in section.lines]
    after = f"-# {title(say, match)} · {standing.title}"
    embed = embedded([lines(*details, *own, after, *standing.lines)])
    headline = lines(*(f"**{section.title}**" for section in told))
    return Reply(headline, _picture(audience, view), controls, [embed])


def own_part(say: Words, view: SeatView, plan: Sequence[PlannedMove]) -> list[str]:
    """What was played for the reader in a finished hand, which only they may be told."""
    outcome = (f"**{line}**" for line in words.plan_outcome(say, view, plan))
    return [*outcome, words.riichi_draws(say, view)]


def _picture(audience: Audience, view: TableView | SeatView) -> Picture | None:
    """The channel has the final table on its board."""
    if isinstance(view, TableView):
        return ending_picture(audience, view)
    png = render.result_picture(view, index=audience.tile_index, locale=audience.say.locale)
    return Picture(png, words.result_alt(audience.say, view), "ending.png")


class Results(commands.Cog):
    @control("fu")
    async def show_fu(self, interaction: Interaction, game: int, hand: int, seat: int) -> None:
        user_id, guild_id = interaction.user.id, interaction.guild_id
        records, audience = interaction.client.games.records, await audience_for(interaction)
        won = await records.win(game, hand, seat, user_id=user_id, guild_id=guild_id)
        say, picture = audience.say, None
        tiles = hand_row(say, won.hand)
        if audience.pictures:
            index = audience.tile_index
            png = render.fu_picture(won.hand, won.score, index=index, locale=say.locale)
            picture = Picture(png, tiles)
        value = f"**{value_line(say, won.score)}**"
        text = lines(value, "" if picture else tiles, *fu_lines(say, won.score))
        await send(interaction, Reply(text, picture), private=True)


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
    buttons = [*([] if match.arranged else [rematch]), *(looks if match.hands_finished else [])]
    buttons += [logbook_button(say, match.rules.players)] if match.ranked else []
    return [*unwrapped([*buttons, *avoid_buttons(say, match)])]
