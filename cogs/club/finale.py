"""What is posted when a season closes: a message for each size of table that was played."""

from contextlib import suppress
from functools import partial

from bot import render, worker
from bot.club.finale import Award, Finale, look_back
from bot.club.model import Season
from bot.club.names import Directory
from bot.club.rankings import BoardRules, Ranking, rank
from bot.club.service import Club
from bot.errors import RefusalError
from bot.text import Words
from bot.text.game.rows import dotted
from cogs.club.boards import BoardRow, board_name, rows_of
from cogs.common import Audience, Picture, Reply
from cogs.common.alarm import now
from cogs.common.fitting import content
from cogs.common.score_sheets import distinct_names, label_of, season_name

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_SHOWN = 6
"""So that the winner and the picture fit on a phone's screen together."""


async def closing_replies(club: Club, audience: Audience, season: Season) -> list[Reply]:
    say, directory = audience.say, await club.directory(season.guild_id)
    opening = [say("season-closed", name=season_name(say, season))]
    replies = []
    for players in (4, 3):
        ranking = await rank(club.db, season, BoardRules(players=players), now())
        leaders = ranking.ranked[:_SHOWN]
        if not leaders:
            continue
        runners = [each.player_id for each in leaders[: len(render.LINE_KEYS)]]
        finale = await look_back(club.db, ranking, runners)
        picture = None
        if audience.pictures and finale.games:
            with suppress(RefusalError):  # The season is closed, so this must be posted anyway.
                picture = await _picture(club, say, ranking, finale)
        rows = await rows_of(club, say, directory, ranking, leaders)
        keys = dict(enumerate(render.LINE_KEYS if picture else ()))
        lines = [
            *opening,
            f"### {board_name(say, ranking.measure, ranking)}",
            *(_standing(row, keys.get(at, "")) for at, row in enumerate(rows)),
            *([f"### {say('season-awards')}"] if finale.awards else []),
            *(_award(say, directory, award) for award in finale.awards),
        ]
        replies.append(Reply(content(lines), picture))
        opening = []
    return replies or [Reply(content(opening))]


def _standing(row: BoardRow, key: str) -> str:
    if medal := _MEDALS.get(row.rank or 0):
        return f"{medal} {dotted(f'**{row.name}**', row.figures)} {key}".strip()
    return f"`{row.rank:>2}` {dotted(row.name, row.figures)} {key}".strip()


def _award(say: Words, directory: Directory, award: Award) -> str:
    names = distinct_names(say, directory)
    winners = say.join(label_of(say, directory.resolved[who], names) for who in award.winners)
    return say(f"season-award-{award.feat}", names=winners, figure=award.figure)


async def _picture(club: Club, say: Words, ranking: Ranking, finale: Finale) -> Picture:
    leaders = ranking.ranked[:_SHOWN]
    careers = await club.careers(ranking, leaders)
    standings = [
        (place, (careers[who].figure(ranking.measure, ranking.best_games) or 0) / 10)
        for place, who in leaders
        if place and who in careers
    ]
    draw = partial(render.season_picture, standings, finale.race, finale.games)
    png = await worker.ANSWERS.run(ranking.season.guild_id, draw)
    return Picture(png, say("season-race", games=finale.games), "season.png")
