"""Looking back on a season: how the race went, and who earned an award."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from bot.club.careers import counted_place, table_size
from bot.club.rankings import Ranking
from bot.club.recount import owners_of
from bot.club.score_sheet import Placing
from bot.club.store import results
from bot.store import Database

Feat: TypeAlias = Literal["wins", "score", "hand", "run", "games"]

_MOST_STEPS = 128
_MOST_SHARING = 3
_LEAST: Mapping[Feat, int] = {"wins": 2, "score": 1, "hand": 1, "run": 3, "games": 2}
"""What it takes to be worth an award, in the order that they are given."""


class Award(NamedTuple):
    feat: Feat
    figure: int
    winners: Sequence[int]


class Finale(NamedTuple):
    """`race` has each runner's deciding points, from before the first of the club's `games`."""

    games: int
    race: Sequence[Sequence[float]]
    awards: Sequence[Award]


class _Tally:
    def __init__(self, best_games: int | None) -> None:
        self.feats: defaultdict[Feat, Counter[int]] = defaultdict(Counter)
        self._best_games = best_games
        self._counting: defaultdict[int, list[int]] = defaultdict(list)
        self._runs: Counter[int] = Counter()
        self.points: Counter[int] = Counter()

    def add(self, player: int, seat: Placing, last_place: int) -> None:
        self.points[player] += seat.points
        counting = self._counting[player]
        counting.append(seat.points)
        if self._best_games and len(counting) > self._best_games:
            counting.sort(reverse=True)
            self.points[player] -= counting.pop()
        place = counted_place(seat)
        self.feats["games"][player] += 1
        self.feats["wins"][player] += place == 1
        self._runs[player] = self._runs[player] + 1 if place < last_place else 0
        self._note("run", player, self._runs[player])
        if not seat.forfeited:
            self._note("score", player, seat.score)
            self._note("hand", player, seat.play.best.points if seat.play and seat.play.best else 0)

    def _note(self, feat: Feat, player: int, figure: int) -> None:
        self.feats[feat][player] = max(self.feats[feat][player], figure)

    def awards(self) -> list[Award]:
        awards = []
        for feat, least in _LEAST.items():
            best = max(self.feats[feat].values(), default=0)
            winners = [who for who, figure in self.feats[feat].items() if figure == best]
            if best >= least and len(winners) <= _MOST_SHARING:
                awards.append(Award(feat, best, winners))
        return awards


async def look_back(db: Database, ranking: Ranking, runners: Sequence[int]) -> Finale:
    season = ranking.season
    tally = _Tally(ranking.best_games if ranking.measure == "best" else None)
    steps = [[0] * len(runners)]
    async for piece in results.history(db, season.guild_id, season.starts_at, season.ends_at):
        sheets = [result.sheet for result in piece if result.status == "counted"]
        sheets = [sheet for sheet in sheets if table_size(sheet) == ranking.players]
        async with db.reading() as tx:
            owners = await owners_of(tx, sheets)
        for sheet in sheets:
            if sheet.is_adjustment:
                tally.points[owners[sheet.players[0]]] += sheet.seats[0].points
                continue
            last_place = max(seat.place for seat in sheet.seats)
            for seat in sheet.seats:
                if seat.player:
                    scored = seat if sheet.has_scores else seat._replace(score=0)
                    tally.add(owners[seat.player], scored, last_place)
            steps.append([tally.points[who] for who in runners])
    steps[-1] = [tally.points[who] for who in runners]  # With adjustments after the last game.
    games = len(steps) - 1
    shown = min(games, _MOST_STEPS)
    thinned = [steps[ceil(at * games / max(shown, 1))] for at in range(shown + 1)]
    race = [[tenths / 10 for tenths in line] for line in zip(*thinned, strict=True)]
    return Finale(games, race, tally.awards())
