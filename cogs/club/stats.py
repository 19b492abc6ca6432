"""/stats."""

import heapq
from collections import Counter
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands

from bot import render, worker
from bot.club.careers import Career, Rivalry, points_over_time
from bot.club.model import Participant, Player
from bot.club.names import Directory
from bot.club.score_sheet import PlayRecord
from bot.club.service import Club
from bot.errors import RefusalError
from bot.quiz.service import Quizzes
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.quiz import accuracy_lines
from bot.text.score import yaku_name
from cogs.club.options import ClubCog
from cogs.common import Interaction, Picture, Reply, audience_for, command, send
from cogs.common.fitting import content
from cogs.common.members import TABLE_SIZES, Typed, shown_name
from cogs.common.ranks import ShowLogbook, logbook_button
from cogs.common.score_sheets import big_hand, distinct_names, label_of, season_name

_RIVALS_SHOWN = 3
_YAKU_SHOWN = 3


class StatsRequest(NamedTuple):
    """Whose statistics, and whom to compare them with."""

    guild_id: int
    user_id: int
    name: str
    versus_id: int
    season: str | None = None
    guest: str | None = None
    players: int | None = None


class StatsCog(ClubCog):
    def __init__(self, club: Club, quizzes: Quizzes, show_logbook: ShowLogbook) -> None:
        super().__init__(club)
        self.quizzes, self._show_logbook = quizzes, show_logbook

    @app_commands.choices(players=TABLE_SIZES)
    @app_commands.autocomplete(season=ClubCog.suggest_seasons, guest=ClubCog.suggest_guests)
    @command("stats-command")
    async def stats(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        versus: discord.User | None = None,
        season: Typed | None = None,
        guest: Typed | None = None,
        players: int | None = None,
    ) -> None:
        if member and guest:
            raise RefusalError("club-member-or-guest")
        if interaction.guild_id is None:
            await self._show_logbook(interaction, players or 0)
            return
        caller = interaction.user
        user = member or caller
        versus_id = (versus or caller).id
        request = StatsRequest(
            interaction.guild_id, user.id, shown_name(user), versus_id, season, guest, players
        )
        audience, picture = await audience_for(interaction), None
        text, career = await self.text(audience.say, request)
        is_own = user == caller and not guest
        is_blank = is_own and not (career or season or versus)
        if is_blank and await interaction.client.logbooks.sizes(caller.id):
            await self._show_logbook(interaction, players or 0)
            return
        if career and career.games and audience.pictures:
            await interaction.response.defer()
            picture = await chart(audience.say, career, interaction.guild_id)
        controls = [logbook_button(audience.say, players or 0)] if is_own else []
        await send(interaction, Reply(text, picture, controls))

    async def text(self, say: Words, request: StatsRequest) -> tuple[str, Career | None]:
        guild_id, whose = request.guild_id, Participant(request.user_id, request.name)
        season = await self.season_named(guild_id, request.season)
        guest = await self.club.guest(guild_id, request.guest) if request.guest else None
        directory = await self.club.directory(guild_id)
        player = directory.resolved[guest.id] if guest else directory.member(request.user_id)
        if player and guest:
            whose = Participant(player.user_id, player.name)
        careers = await self.club.careers_by_size(season, player) if season and player else {}
        career = careers.get(request.players or max(careers, default=4))
        three = say("club-three") if career and len(career.places) == 3 else ""
        lines = [f"## {dotted(escape(whose.name or ''), season_name(say, season), three)}"]
        if player and career:
            lines += _result_lines(say, career) + _play_lines(say, career.play)
            lines += _rival_lines(say, directory, player, career, request.versus_id)
        else:
            lines.append(say("stats-no-games"))
        if len(careers) > 1 and not request.players:
            lines.append(f"-# {say('stats-also-three')}")
        skills = await self.quizzes.accuracy(whose.user_id, guild_id) if whose.user_id else []
        if quiz := accuracy_lines(say, skills):
            lines += [f"### {say('stats-quiz')}", *quiz]
        return content(lines + self.recount_note(say, season)), career


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}"


def _result_lines(say: Words, career: Career) -> list[str]:
    adjusted = say("club-adjusted", points=tenths(career.adjusted)) if career.adjusted else ""
    points = say("stats-points", points=tenths(career.points))
    total = dotted(points, say("club-games", count=career.games), adjusted)
    if not career.games:
        return [total]
    places = (
        say("stats-place", place=say(f"club-place-{place}"), count=n, share=_share(n, career.games))
        for place, n in enumerate(career.places, start=1)
    )
    return [
        total,
        dotted(
            say("stats-average-place", place=f"{career.average_place:.2f}"),
            say("stats-rating", rating=str(career.rating)),
        ),
        dotted(*places),
    ]


def _play_lines(say: Words, play: PlayRecord) -> list[str]:
    if not play.hands:
        return []

    def rate(name: str, hands: int, among: int = play.hands) -> str:
        return say(f"stats-rate-{name}", rate=f"{hands / among:.1%}") if among else ""

    lines = [
        f"### {say('stats-hands', count=play.hands)}",
        dotted(rate("win", play.wins), rate("deal-in", play.deal_ins)),
        dotted(
            rate("riichi", play.riichis), rate("call", play.calls, play.hands - play.real_hands)
        ),
    ]
    if play.best:
        commonest = Counter(dict(play.yaku)).most_common(_YAKU_SHOWN)
        favourites = [f"{yaku_name(say, yaku)} ×{times}" for yaku, times in commonest]
        lines += [
            say("stats-average-win", points=play.won_points // play.wins),
            *([say("stats-favourite-yaku", yaku=favourites)] if favourites else []),
            say("stats-best-hand", hand=big_hand(say, play.best)),
        ]
    return lines


def _rival_lines(
    say: Words, directory: Directory, player: Player, career: Career, versus_id: int
) -> list[str]:
    """The person asked about, then the most frequent opponents."""
    rivals = heapq.nlargest(_RIVALS_SHOWN, career.rivals, key=lambda rival: career.rivals[rival])
    versus = directory.member(versus_id)
    if versus and versus != player:
        rivals = list(dict.fromkeys([versus.id, *rivals]))
    players, names = directory.resolved, distinct_names(say, directory)
    rivals = [each for each in rivals if each in players]  # An undone import takes its guests.
    lines = [f"### {say('stats-head-to-head')}"] if rivals else []
    for rival in rivals:
        games, ahead, behind = career.rivals.get(rival, Rivalry())
        name = label_of(say, players[rival], names)
        lines.append(say("stats-rival", name=name, games=games, ahead=ahead, behind=behind))
    return lines


async def chart(say: Words, career: Career, owner: int) -> Picture:
    curve = points_over_time(career)
    stride = career.games / (len(curve) - 1)
    draw = partial(render.chart_picture, [curve], baseline=0, stride=stride)
    png = await worker.ANSWERS.run(owner, draw)
    alt = say("stats-chart", games=career.games, points=tenths(career.points))
    return Picture(png, alt, "points.png")
