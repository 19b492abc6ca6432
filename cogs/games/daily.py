"""/daily, the buttons under its result, and playing a finished hand again."""

import discord
from discord.ext import commands

from bot.games.daily.model import Week
from bot.games.sights import Sight
from bot.text import Words, escape
from bot.text.daily import short_name
from bot.text.game.rows import dotted
from cogs.common import (
    Interaction,
    Reply,
    acknowledge,
    audience_for,
    button,
    command,
    control,
    selected,
    send,
)
from cogs.common.guards import require_writing
from cogs.common.members import shown_name
from cogs.games.by_dm import globally_named
from cogs.games.layout import daily_title, date_name, lines
from cogs.games.on_the_spot import merits, show_result, standing
from cogs.games.replay import show_replay
from cogs.games.screen import Screen
from cogs.games.turns import answer

_SQUARES = 10
_WEEK_LISTED = 15


class DailyDeal(commands.Cog):
    @command("daily-command")
    async def daily(self, interaction: Interaction) -> None:
        await self.play(interaction)

    @control("daily")
    async def play(self, interaction: Interaction) -> None:
        daily, name = interaction.client.games.daily, shown_name(interaction.user)
        if not await daily.is_ready():
            await acknowledge(interaction)
        sight = await daily.play(globally_named(interaction), interaction.guild_id, name)
        if sight.match.standings and (day := sight.match.terms.daily):
            await show_result(interaction, (await audience_for(interaction)).say, day)
        else:
            await _show(interaction, sight, "daily-begun")

    @control("play-hand")
    async def play_again(self, interaction: Interaction, game: int, hand: int) -> None:
        games, person = interaction.client.games, globally_named(interaction)
        sight = await games.play_again(game, hand, person, interaction.guild_id)
        await _show(interaction, sight, "again-begun")

    @control("daily-replay")
    async def watch(self, interaction: Interaction) -> None:
        game, _, parted_at = selected(interaction)[0].partition(":")
        await show_replay(interaction, int(game), 0, int(parted_at or 0))

    @control("daily-share")
    async def share(self, interaction: Interaction, day: int) -> None:
        """Neither the points nor the hand's length, which would tell how to play it."""
        daily, user = interaction.client.games.daily, interaction.user
        guild_id = interaction.guild_id
        if guild_id:
            require_writing(interaction.channel, interaction.permissions, "daily-cannot-share")
            await daily.enter(user.id, day, guild_id, shown_name(user))
        await interaction.response.defer(thinking=True)
        say, result = (await audience_for(interaction)).say, await daily.result(user.id, day, None)
        text = lines(
            f"**{dotted(daily_title(say, day), escape(shown_name(user)))}**",
            _squares(result.own.accuracy),
            merits(say, result),
            f"-# {standing(say, result)}",
        )
        play = button(say("daily-play"), "daily", style=discord.ButtonStyle.success)
        await send(interaction, Reply(text, controls=[play] if guild_id else []))

    @control("daily-week")
    async def week(self, interaction: Interaction, day: int) -> None:
        say, user_id = (await audience_for(interaction)).say, interaction.user.id
        week = await interaction.client.games.daily.week(user_id, day, interaction.guild_id)
        await send(interaction, Reply(_week(say, week, user_id)), private=True)


async def _show(interaction: Interaction, sight: Sight, greeting: str) -> None:
    def build(screen: Screen) -> Reply:
        return screen.full("" if screen.seat.turns else screen.audience.say(greeting))

    await answer(interaction, sight, build)


def _squares(accuracy: int | None) -> str:
    return "" if accuracy is None else ("🟩" * (accuracy * _SQUARES // 100)).ljust(_SQUARES, "⬜")


def _week(say: Words, week: Week, user_id: int) -> str:
    rows = []
    places: dict[int, int] = {}
    for number, row in enumerate(week.rows, 1):
        place = places.setdefault(row.score, number)
        line = dotted(
            f"`{place:>2}` {short_name(row.name)}", str(row.score), say("daily-days", days=row.days)
        )
        if row.user_id == user_id:
            rows.append(f"**{line}**")
        elif number <= _WEEK_LISTED:
            rows.append(line)
    if more := len(week.rows) - len(rows):
        rows.append(f"-# {say('daily-more', count=more)}")
    days = (
        say("daily-weekday", weekday=day - week.days[0], score=score)
        for day, score in sorted(week.own.items())
    )
    return lines(
        f"### {say('daily-week-title', date=date_name(say, week.days[0]))}",
        *rows,
        say("daily-week-own", days=dotted(*days)) if week.own else "",
        f"-# {say('daily-week-scoring')}",
    )
