"""/stats."""

import asyncio
import heapq
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot import render
from bot.club.calendar import Calendar
from bot.club.careers import points_over_time
from bot.club.scorekeeper import Scorekeeper
from bot.store import Tx, quiz_records, roster, standings
from bot.store.quiz_records import Accuracy
from bot.store.sheets import Play
from bot.store.standings import Career, Rivalry
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.quiz import skill_name
from bot.text.score import yaku_name
from cogs.club.layout import big_hand, content, name_of, season_name
from cogs.club.options import Typed, described, suggest_seasons
from cogs.common import Interaction, Picture, Reader, Reply, localised, reader_for, send

_RIVALS_SHOWN = 3
_YAKU_SHOWN = 3


class Subject(NamedTuple):
    """Whose statistics, and whom to compare them with. Outside a server there is only the quiz."""

    guild_id: int | None
    user_id: int
    name: str
    versus_id: int
    season: str | None = None


class StatsCog(commands.Cog):
    def __init__(self, keeper: Scorekeeper) -> None:
        self.keeper = keeper

    @app_commands.command(description=localised("stats-command"))
    @app_commands.describe(**described("stats-command", "member", "versus", "season"))
    @app_commands.autocomplete(season=suggest_seasons)
    async def stats(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        versus: discord.User | None = None,
        season: Typed | None = None,
    ) -> None:
        caller = interaction.user
        user = member if member and interaction.guild_id else caller
        versus_id = (versus or caller).id
        subject = Subject(interaction.guild_id, user.id, user.display_name, versus_id, season)
        await send(interaction, await self.reply(await reader_for(interaction), subject))

    async def reply(self, reader: Reader, subject: Subject) -> Reply:
        say, guild_id = reader.say, subject.guild_id or 0
        async with self.keeper.db.reading() as tx:
            season = (await Calendar.load(tx, guild_id)).find(subject.season)
            player = await roster.member(tx, guild_id, subject.user_id)
            lines = [f"## {dotted(escape(subject.name), season_name(say, season))}"]
            career = None
            if season and player:
                career = (await standings.careers(tx, season.id, [player.id])).get(player.id)
            if career:
                lines += _result_lines(say, career) + _play_lines(say, career.play)
                lines += await _rival_lines(tx, say, career, subject)
            else:
                lines.append(say("stats-no-games" if guild_id else "stats-in-servers"))
            accuracy = await quiz_records.accuracy_by_skill(tx, subject.user_id, subject.guild_id)
        lines += _quiz_lines(say, accuracy)
        if season and season.stale:
            self.keeper.resume(season.id)
            lines.append(f"-# {say('club-recounting')}")
        picture = await _chart(say, career) if career and reader.pictures else None
        return Reply(content(lines), picture)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}"


def _result_lines(say: Words, career: Career) -> list[str]:
    places = (
        say("stats-place", place=say(f"club-place-{place}"), count=n, share=_share(n, career.games))
        for place, n in enumerate(career.places, start=1)
    )
    return [
        dotted(
            say("stats-points", points=tenths(career.points)), say("club-games", count=career.games)
        ),
        dotted(
            say("stats-average-place", place=f"{career.average_place:.2f}"),
            say("stats-rating", rating=str(career.rating)),
        ),
        dotted(*places),
    ]


def _play_lines(say: Words, play: Play) -> list[str]:
    if not play.hands:
        return []

    def rate(name: str, hands: int) -> str:
        return say(f"stats-rate-{name}", rate=f"{hands / play.hands:.1%}")

    lines = [
        f"### {say('stats-hands', count=play.hands)}",
        dotted(rate("win", play.wins), rate("deal-in", play.deal_ins)),
        dotted(rate("riichi", play.riichis), rate("call", play.calls)),
    ]
    if play.best:
        commonest = Counter(dict(play.yaku)).most_common(_YAKU_SHOWN)
        favourites = [f"{yaku_name(say, yaku)} ×{times}" for yaku, times in commonest]
        lines += [
            say("stats-average-win", points=play.won_points // play.wins),
            say("stats-favourite-yaku", yaku=favourites),
            say("stats-best-hand", hand=big_hand(say, play.best)),
        ]
    return lines


async def _rival_lines(tx: Tx, say: Words, career: Career, subject: Subject) -> list[str]:
    """The person asked about, then the most frequent opponents."""
    rivals = heapq.nlargest(_RIVALS_SHOWN, career.rivals, key=lambda rival: career.rivals[rival])
    versus = await roster.member(tx, subject.guild_id or 0, subject.versus_id)
    if versus and versus.user_id != subject.user_id:
        rivals = list(dict.fromkeys([versus.id, *rivals]))
    players = await roster.behind(tx, rivals)
    lines = [f"### {say('stats-head-to-head')}"]
    for rival in rivals:
        games, ahead, behind = career.rivals.get(rival, Rivalry())
        name = name_of(say, players[rival])
        lines.append(say("stats-rival", name=name, games=games, ahead=ahead, behind=behind))
    return lines


def _quiz_lines(say: Words, accuracy: Sequence[Accuracy]) -> list[str]:
    lines = [
        dotted(skill_name(say, skill), f"{_share(right, asked)} ({right}/{asked})")
        for skill, right, asked in accuracy
    ]
    return [f"### {say('stats-quiz')}", *lines] if lines else []


async def _chart(say: Words, career: Career) -> Picture:
    curve = points_over_time(career)
    stride = career.games / (len(curve) - 1)
    png = await asyncio.to_thread(render.chart_picture, [curve], baseline=0, stride=stride)
    alt = say("stats-chart", games=career.games, points=tenths(career.points))
    return Picture(png, alt, "points.png")
