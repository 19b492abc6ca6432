"""The rows of each board, one page at a time."""

import math
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, cast

from bot.riichi.quiz.rounds import RaceStanding
from bot.store import Tx, quiz_records, roster, standings
from bot.store.quiz_records import DailyStanding
from bot.store.seasons import Season
from bot.store.standings import Career
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from cogs.club.layout import big_hand, name_of
from cogs.common.alarm import now

PER_PAGE = 10


class Board(StrEnum):
    POINTS = auto()
    RATING = auto()
    PLACE = auto()
    HAND = auto()
    RACE = auto()
    DAILY = auto()


class Row(NamedTuple):
    rank: int
    user_id: int | None
    name: str
    figures: str


class Page(NamedTuple):
    """`number` counts from 0. `own` is the viewer's row, wherever it is on the board."""

    rows: Sequence[Row] = ()
    own: Row | None = None
    number: int = 0
    total: int = 1


class Request(NamedTuple):
    guild_id: int
    viewer_id: int
    board: Board
    season: Season | None
    page: int

    def page_among(self, rows: int) -> tuple[int, int]:
        """The nearest page that exists, and how many there are."""
        count = max(1, math.ceil(rows / PER_PAGE))
        return min(max(self.page, 0), count - 1), count


async def read_page(tx: Tx, say: Words, request: Request) -> Page:
    if request.board in (Board.RACE, Board.DAILY):
        return await _quiz_page(tx, say, request)
    if request.season is None:
        return Page()
    season_id, column = request.season.id, cast(standings.Board, request.board.value)
    number, count = request.page_among(await standings.size(tx, season_id, column))
    shown = await standings.page(tx, season_id, column, number * PER_PAGE, PER_PAGE)
    viewer = await roster.member(tx, request.guild_id, request.viewer_id)
    own = await standings.standing(tx, season_id, column, viewer.id) if viewer else None
    players = await roster.behind(tx, [each.player_id for each in (*shown, own) if each])

    def row(standing: standings.Standing) -> Row:
        player = players[standing.player_id]
        figures = _figures(say, request.board, standing.career)
        return Row(standing.rank, player.user_id, name_of(say, player), figures)

    return Page([row(each) for each in shown], row(own) if own else None, number, count)


def _figures(say: Words, board: Board, career: Career) -> str:
    games = say("club-games", count=career.games)
    match board:
        case Board.HAND if career.play.best:
            return big_hand(say, career.play.best)
        case Board.RATING:
            return dotted(str(career.rating), games)
        case Board.PLACE:
            return dotted(f"{career.average_place:.2f}", games)
    return dotted(tenths(career.points), games)


async def _quiz_page(tx: Tx, say: Words, request: Request) -> Page:
    season = request.season
    span = (season.starts_at, season.ends_at) if season and season.name else (None, None)
    everyone: Sequence[RaceStanding | DailyStanding]
    if request.board is Board.RACE:
        everyone = await quiz_records.race_board(tx, request.guild_id, *span)
    else:
        everyone = await quiz_records.daily_board(tx, request.guild_id, now(), *span)

    def row(index: int) -> Row:
        each = everyone[index]
        right = say("leaderboard-right", right=each.right, asked=each.answered)
        if isinstance(each, DailyStanding):
            figures = dotted(say("leaderboard-streak", days=each.streak), right)
        else:
            pace = say("leaderboard-pace", seconds=f"{each.seconds:.1f}") if each.right else ""
            figures = dotted(right, pace)
        return Row(index + 1, each.user_id, escape(each.name), figures)

    number, count = request.page_among(len(everyone))
    indexes = range(len(everyone))
    own = next(
        (row(index) for index in indexes if everyone[index].user_id == request.viewer_id), None
    )
    return Page(
        [row(index) for index in indexes[number * PER_PAGE :][:PER_PAGE]], own, number, count
    )
