"""The rows of each board, one page at a time."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, cast

from bot.club.careers import Career, Measure
from bot.club.model import Season
from bot.club.names import Directory
from bot.club.rankings import BoardRules, Rank, Ranking, period_start, rank
from bot.club.service import Club
from bot.quiz.service import Quizzes
from bot.quiz.standings import DailyStanding, RaceStanding
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from cogs.common.alarm import now
from cogs.common.paging import nearest_page
from cogs.common.score_sheets import big_hand, distinct_names, label_of, told_apart

PER_PAGE = 10


class BoardKind(StrEnum):
    POINTS = auto()
    AVERAGE = auto()
    BEST = auto()
    RATING = auto()
    PLACE = auto()
    HAND = auto()
    RACE = auto()
    DAILY = auto()

    @property
    def is_quiz(self) -> bool:
        return self in (BoardKind.RACE, BoardKind.DAILY)


class BoardRow(NamedTuple):
    rank: int | None
    user_id: int | None
    name: str
    figures: str
    is_guest: bool = False


class BoardPage(NamedTuple):
    """`number` counts from 0. `own` is the viewer's row, wherever it is on the board."""

    rows: Sequence[BoardRow] = ()
    own: BoardRow | None = None
    number: int = 0
    total: int = 1
    ranking: Ranking | None = None


class BoardRequest(NamedTuple):
    """Without a `board`, it is the one that decides the season."""

    guild_id: int
    viewer_id: int
    board: BoardKind | None
    season: Season | None
    page: int
    rules: BoardRules = BoardRules()


async def results_page(club: Club, say: Words, request: BoardRequest) -> BoardPage:
    if request.season is None:
        return BoardPage()
    measure = cast(Measure | None, request.board and request.board.value)
    ranking = await rank(club.db, request.season, request.rules._replace(measure=measure), now())
    number, count = nearest_page(request.page, len(ranking.ranked), PER_PAGE)
    shown = ranking.ranked[number * PER_PAGE :][:PER_PAGE]
    directory = await club.directory(request.guild_id)
    viewer, everyone = directory.member(request.viewer_id), (*ranking.ranked, *ranking.unranked)
    own = [each for each in everyone if viewer and each.player_id == viewer.id]
    rows = await rows_of(club, say, directory, ranking, [*shown, *own])
    own_row = next((row for row in rows if row.user_id == request.viewer_id), None)
    return BoardPage(rows[: len(rows) - len(own)], own_row, number, count, ranking)


async def rows_of(
    club: Club, say: Words, directory: Directory, ranking: Ranking, ranks: Sequence[Rank]
) -> list[BoardRow]:
    careers = await club.careers(ranking, ranks)
    players, names = directory.resolved, distinct_names(say, directory)
    return [
        BoardRow(
            place,
            players[who].user_id,
            label_of(say, players[who], names),
            _figures(say, ranking, careers[who]),
            players[who].is_guest,
        )
        for place, who in ranks
        if who in careers and who in players
    ]


def board_name(say: Words, board: str, ranking: Ranking | None) -> str:
    if ranking is None:
        return say(f"leaderboard-{board}")
    name = say(f"leaderboard-{board}")
    if board == BoardKind.BEST:
        name = say("leaderboard-best-of", games=ranking.best_games)
    return dotted(name, say("club-three") if ranking.players == 3 else "")


def _figures(say: Words, ranking: Ranking, career: Career) -> str:
    games = say("club-games", count=career.games)
    match ranking.measure:
        case "hand" if career.play.best:
            return big_hand(say, career.play.best)
        case "rating":
            return dotted(str(career.rating), games)
        case "place" if career.games:
            return dotted(f"{career.average_place:.2f}", games)
        case "average" if career.games:
            return dotted(f"{career.points / career.games / 10:+,.1f}", games)
        case "best":
            return dotted(tenths(career.best_points(ranking.best_games)), games)
    return dotted(tenths(career.points), games)


async def quiz_page(club: Club, quizzes: Quizzes, say: Words, request: BoardRequest) -> BoardPage:
    season = request.season
    since, until = (season.starts_at, season.ends_at) if season and season.name else (None, None)
    if period := request.rules.period:
        start = await period_start(club.db, request.guild_id, period, now())
        since = max(start.timestamp(), since or 0)
    everyone: Sequence[RaceStanding | DailyStanding]
    if request.board is BoardKind.RACE:
        everyone = await quizzes.race_board(request.guild_id, since, until)
    else:
        everyone = await quizzes.daily_board(request.guild_id, now(), since, until)

    names = told_apart([each.name for each in everyone])

    def row(index: int) -> BoardRow:
        each = everyone[index]
        right = say("leaderboard-right", right=each.right, asked=each.answered)
        if isinstance(each, DailyStanding):
            figures = dotted(say("leaderboard-streak", days=each.streak), right)
        else:
            pace = say("leaderboard-pace", seconds=f"{each.seconds:.1f}") if each.right else ""
            figures = dotted(right, pace)
        return BoardRow(index + 1, each.user_id, escape(names[index]), figures)

    number, count = nearest_page(request.page, len(everyone), PER_PAGE)
    indexes = range(len(everyone))
    own = next(
        (row(index) for index in indexes if everyone[index].user_id == request.viewer_id), None
    )
    return BoardPage(
        [row(index) for index in indexes[number * PER_PAGE :][:PER_PAGE]], own, number, count
    )
