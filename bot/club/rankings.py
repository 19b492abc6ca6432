"""Who stands where on a board: in a season, or in this week or month of it."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, time, timedelta
from typing import Literal, NamedTuple, TypeAlias

from bot.club.careers import Career, CareerKey, Contender, Measure, add_result
from bot.club.model import Season
from bot.club.recount import owners_of
from bot.club.store import results, standings
from bot.reading.dates import DAY
from bot.store import Database, Tx, settings

Period: TypeAlias = Literal["week", "month"]

USUAL_BEST_GAMES = 10

_USUAL_MINIMUM = 5
_AVERAGES = ("average", "place")


class BoardRules(NamedTuple):
    """What is None is left to the season, and then to what suits the board."""

    measure: Measure | None = None
    players: int | None = None
    min_games: int | None = None
    best_games: int | None = None
    period: Period | None = None


class Rank(NamedTuple):
    """Equal figures share a `place`. Someone with too few games has none."""

    place: int | None
    player_id: int


class Ranking(NamedTuple):
    """`careers` are at hand only for a period. A season's are stored."""

    season: Season
    measure: Measure
    players: int
    min_games: int
    best_games: int
    table_sizes: Sequence[int]
    ranked: Sequence[Rank]
    unranked: Sequence[Rank]
    careers: Mapping[CareerKey, Career] | None

    async def careers_of(self, tx: Tx, ranks: Iterable[Rank]) -> dict[int, Career]:
        ids = [rank.player_id for rank in ranks]
        found = self.careers or await standings.careers(
            tx, self.season.id, self.players, ids, rivals=False
        )
        # A count that has just ended may have taken someone off the board.
        return {each: found[key] for each in ids if (key := CareerKey(self.players, each)) in found}


async def period_start(db: Database, guild_id: int, period: Period, now: float) -> datetime:
    """In the server's time zone. Weeks begin on Monday."""
    async with db.reading() as tx:
        zone = (await settings.server_settings(tx, guild_id)).clock
    today = datetime.fromtimestamp(now, zone).date()
    first = today - timedelta(today.weekday() if period == "week" else today.day - 1)
    return datetime.combine(first, time(), zone)


async def rank(db: Database, season: Season, rules: BoardRules, now: float) -> Ranking:
    own = (
        BoardRules()
        if rules.period
        else BoardRules(None, None, season.min_games, season.best_games)
    )
    best_games = rules.best_games or own.best_games
    measure = rules.measure or ("best" if best_games else "points")
    best_games = best_games or USUAL_BEST_GAMES
    if rules.period:
        since = await period_start(db, season.guild_id, rules.period, now)
        careers = await _careers_since(db, season, since)
        sizes = sorted({key.players for key in careers}, reverse=True)
        players = rules.players or _usual_size(season, sizes)
        contenders = [
            Contender(key.player_id, career.games, figure)
            for key, career in careers.items()
            if key.players == players and (figure := career.figure(measure, best_games)) is not None
        ]
    else:
        async with db.reading() as tx:
            careers, sizes = None, await standings.table_sizes(tx, season.id)
            players = rules.players or _usual_size(season, sizes)
            contenders = await standings.contenders(tx, season.id, players, measure, best_games)
    minimum = rules.min_games or own.min_games or _usual_minimum(measure, contenders)
    contenders.sort(key=lambda each: (-each.figure, -each.games, each.player_id))
    ranked = _places([each for each in contenders if each.games >= minimum])
    unranked = [Rank(None, each.player_id) for each in contenders if each.games < minimum]
    return Ranking(season, measure, players, minimum, best_games, sizes, ranked, unranked, careers)


def _usual_size(season: Season, sizes: Sequence[int]) -> int:
    own = season.choice.rules.players if season.choice else 4
    return own if own in sizes or not sizes else sizes[0]


def _usual_minimum(measure: Measure, contenders: Sequence[Contender]) -> int:
    """An average means little over one game, but a new season's board must not be empty."""
    most = max((each.games for each in contenders), default=0)
    return min(_USUAL_MINIMUM, most // 2 + 1) if measure in _AVERAGES else 0


def _places(in_order: Sequence[Contender]) -> list[Rank]:
    first_with: dict[float, int] = {}
    return [
        Rank(first_with.setdefault(each.figure, place), each.player_id)
        for place, each in enumerate(in_order, start=1)
    ]


async def _careers_since(db: Database, season: Season, since: datetime) -> dict[CareerKey, Career]:
    """A game entered by its date goes by that, for its moment may be from another time zone."""
    careers: dict[CareerKey, Career] = {}
    day, moment = since.date().isoformat(), since.timestamp()
    span = max(moment - 2 * DAY, season.starts_at), season.ends_at
    async for piece in results.history(db, season.guild_id, *span):
        sheets = [result.sheet for result in piece if result.status == "counted"]
        sheets = [s for s in sheets if (s.day >= day if s.day else s.played_at >= moment)]
        async with db.reading() as tx:
            owners = await owners_of(tx, sheets)
        for sheet in sheets:
            add_result(careers, sheet, owners)
            await asyncio.sleep(0)
    return careers
