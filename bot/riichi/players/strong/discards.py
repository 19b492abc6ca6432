"""Which discards from a row of tiles are weighed, and how closely.

Most turns have a tile that nobody wants, or a threat that outweighs any nicety of shape, and a
glance settles them. The effort goes to the rest, where every discard gives something up.
"""

from collections.abc import Collection

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.hand import Meld
from bot.riichi.players.kindsets import ORPHANS, is_lone
from bot.riichi.players.routes import Route, distance
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.prospects import DETOUR, Holding, Prospect
from bot.riichi.players.strong.search import DEEPEST
from bot.riichi.tiles import Tile

GLANCE = 300
"""Once a glance has looked at this many hands, it searches no further two-shanten discard."""
CLOSER_LOOK = 1500
"""Once a closer look has, it takes up no discard after the second."""

_CANDIDATES = (6, 5, 4)
"""By shanten, how many of the quickest discards a glance weighs."""
_SAFEST = 3
"""How many more are weighed for their safety alone."""
_NOTABLE_COST = 80
_DORA_IN_WAYS = 2.2
"""When choosing what to weigh, a dora counts as multiplying a hand's ways by this."""
_FEWEST_WAYS = 0.3
_FEWEST_WAYS_BY_JUNK = 0.6
_FEWEST_WAYS_BACK = 0.45
_WAYS_IN_WORTH = 0.5
"""A hand's worth grows about as this power of its ways."""
_STEP_BACK = 0.85
"""The models were fitted on hands that kept their shanten, and flatter one that gives it up."""
_LATE = 9
"""From this turn a two-shanten hand has no time for swaps."""
_CONTENDS = (0.5, 0.8, 0.9)
"""By shanten, the share of the best worth without swaps that swaps could make up from."""


class Discards:
    """`choices` may be discarded, and those in `riichi` may also declare it."""

    def __init__(
        self,
        judge: Judge,
        row: tuple[Tile, ...],
        melds: tuple[Meld, ...],
        choices: Collection[Tile],
        riichi: Collection[Tile] = (),
    ) -> None:
        self._judge, self._choices, self._riichi = judge, choices, riichi
        self._holding = holding = Holding(judge.appraiser, row, melds)
        self._before = judge.situation.rules.players - 1
        # Nobody gives up a red tile while they hold a plain one.
        self._sensible = [each for each in choices if each.plain or Tile(each.kind) not in choices]
        self._shanten = {each: useful_bits(holding.after(each))[0] for each in choices}
        self._least = min(self._shanten.values())
        self._ways = self._ways_by(holding.plainest, choices)
        self._ranked = sorted(self._sensible, key=self._ways.__getitem__, reverse=True)
        self._detours = self._best_detours()
        self._yardstick: Prospect | None = None
        """After a closer look, the prospect that came out of it best."""
        self._cut_short: set[Tile] = set()
        """The discards that were weighed only as a way toward some yaku."""

    def likeliest(self, *, closely: bool = False) -> list[Candidate]:
        """Those that could be the best, best first. `closely` allows a closer look."""
        weighed = (closely and self._closer_look()) or self._glance()
        weighed = [each for each in weighed if not self._is_needless_riichi(each)]
        return sorted(weighed, key=lambda each: -each.worth)

    def every(self, likeliest: list[Candidate]) -> list[Candidate]:
        """Each choice once: the best of `likeliest`, and then the rest by worth."""
        best, *rest = likeliest
        by_move: dict[tuple[Tile | None, bool], Candidate] = {}
        for each in (best, *sorted(rest + self._others(likeliest), key=lambda each: -each.worth)):
            by_move.setdefault(_move(each), each)
        return [*by_move.values()]

    def _others(self, likeliest: list[Candidate]) -> list[Candidate]:
        """Each choice that `likeliest` left out or cut short, on its scale and at any effort."""
        known = {_move(each) for each in likeliest if each.tile not in self._cut_short}
        found = []
        for tile in self._choices:
            if (tile, False) in known and (tile not in self._riichi or (tile, True) in known):
                continue
            if self._yardstick and TENPAI < self._shanten[tile] <= DEEPEST:
                found.append(self._beside_yardstick(tile, self._followed(tile)))
            elif self._shanten[tile] <= max(DEEPEST, self._least):
                found += self._in_full(tile, search=self._shanten[tile] <= DEEPEST)
            else:
                found.append(self._broken_up(tile, likeliest))
        return [each for each in found if _move(each) not in known]

    def _glance(self) -> list[Candidate]:
        appraiser, quickest = self._judge.appraiser, self._quickest()
        costs = {each: self._judge.race.danger(each)[1] for each in self._sensible}
        safest = sorted(costs, key=costs.__getitem__)[:_SAFEST]
        if max(costs[each] for each in quickest) < _NOTABLE_COST:
            safest = []
        limit = appraiser.work + GLANCE
        weighed: list[Candidate] = []
        for tile in dict.fromkeys([*quickest, *self._detours, *safest]):
            shanten = self._shanten[tile]
            wanted = tile in quickest or (tile in safest and shanten == self._least)
            if shanten < DEEPEST or (shanten == DEEPEST and wanted and appraiser.work <= limit):
                weighed += self._in_full(tile, search=True)
            elif tile in quickest and shanten > DEEPEST:
                weighed += self._in_full(tile, search=False)
            elif tile in safest:
                weighed.append(self._broken_up(tile, weighed))
            else:
                weighed += self._by_detour(tile)
        return weighed

    def _quickest(self) -> list[Tile]:
        """The discards that keep the shanten and the most ways, and the best of the steps back."""
        ways, least = self._ways, self._least
        level = self._at(least)[: _CANDIDATES[min(least, 2)]]
        back = [each for each in self._ranked if self._shanten[each] > least][:1]
        most, is_near = ways[level[0]], least < DEEPEST
        fewest = 0 if is_near else _FEWEST_WAYS
        if least and self._is_junk(level[0]) and not self._judge.threat:
            fewest = _FEWEST_WAYS_BY_JUNK
        return [
            *(each for each in level if ways[each] >= fewest * most),
            *(each for each in back if ways[each] > most * (_FEWEST_WAYS_BACK if is_near else 1)),
        ]

    def _at(self, shanten: int) -> list[Tile]:
        return [each for each in self._ranked if self._shanten[each] == shanten]

    def _contenders(self) -> list[Tile]:
        """The discards short of tenpai among which swaps could decide. Usually there are none."""
        judge, holding, shanten = self._judge, self._holding, max(1, self._least)
        if shanten > DEEPEST or judge.threat or judge.situation.draw_is_near:
            return []
        if shanten == DEEPEST and not (holding.is_closed and judge.situation.turn < _LATE):
            return []
        level = self._at(shanten)
        if any(map(self._is_idle if shanten == DEEPEST else self._is_junk, self._at(self._least))):
            return []
        if shanten != self._least or shanten == DEEPEST:
            most = self._ways[self._ranked[0]]
            level = [each for each in level if self._ways[each] >= _FEWEST_WAYS * most]
        worths = {each: holding.search.worth(each) for each in level}
        best = max(worths.values(), default=0)
        waiting = max(map(holding.search.worth, self._at(TENPAI)), default=0)
        if best <= max(0, _CONTENDS[TENPAI] * waiting):
            return []
        found = [each for each in level if worths[each] >= _CONTENDS[shanten] * best]
        found.sort(key=worths.__getitem__, reverse=True)
        # A hand with few useful tiles and many ways has the most to gain from a swap.
        most = self._ways[level[0]]
        back = self._at(DEEPEST)[:2] if self._least == 1 else []
        back = [each for each in back if self._ways[each] > _FEWEST_WAYS_BACK * most]
        return [*dict.fromkeys(found + level[: 2 * (shanten == 1)] + back)]

    def _is_idle(self, tile: Tile) -> bool:
        return is_lone(self._holding.counts, tile.kind) and not self._judge.situation.bonus(tile)

    def _is_junk(self, tile: Tile) -> bool:
        return bool(ORPHANS >> tile.kind & 1) and self._is_idle(tile)

    def _closer_look(self) -> list[Candidate]:
        """Follows swaps from each discard in contention. Empty if there is no contest."""
        contenders, waiting = self._contenders(), self._at(TENPAI)
        if not contenders or len(contenders + waiting) < 2:
            return []
        appraiser = self._judge.appraiser
        limit = appraiser.work + CLOSER_LOOK
        found = {
            tile: self._followed(tile)
            for place, tile in enumerate(contenders)
            if place < 2 or appraiser.work < limit
        }
        self._yardstick = max(found.values(), key=_searched_worth)
        weighed = [self._beside_yardstick(tile, each) for tile, each in found.items()]
        for tile in waiting:
            weighed += self._in_full(tile, search=True)
        for tile in self._detours:
            if self._shanten[tile] > max(1, self._least) and tile not in found:
                weighed += self._by_detour(tile)
        return weighed

    def _followed(self, tile: Tile) -> Prospect:
        """A step back takes the place of a swap, so that all lines are of one length."""
        return self._holding.followed(tile, swap=self._shanten[tile] == max(1, self._least))

    def _beside_yardstick(self, tile: Tile, prospect: Prospect) -> Candidate:
        """Races the yardstick's legs, so that the search alone says which hand is the better."""
        assert self._yardstick and self._yardstick.course
        best = self._yardstick.course.line
        scale = max(0, 1 + (_searched_worth(prospect) - best.worth) / (best.gain or best.worth))
        weighed = self._weigh(tile, [self._yardstick.scaled(scale)])
        return weighed._replace(prospect=prospect, promise=self._holding.promise(prospect))

    def _in_full(self, tile: Tile, *, search: bool) -> list[Candidate]:
        """Without riichi, and then with it if the tile may declare it."""
        routes = self._detours.get(tile, []) if search else self._holding.routes
        found = self._holding.prospects(tile, routes, search=search, riichi=tile in self._riichi)
        if self._shanten[tile] > self._least:
            found = [each.scaled(_STEP_BACK) if each.is_plain else each for each in found]
        quiet = self._weigh(tile, [each for each in found if not each.riichi])
        return [quiet, *(self._weigh(tile, [each]) for each in found if each.riichi)]

    def _by_detour(self, tile: Tile) -> list[Candidate]:
        self._cut_short.add(tile)
        found = self._toward_yaku(tile)
        return [self._weigh(tile, found)] if found else []

    def _toward_yaku(self, tile: Tile) -> list[Prospect]:
        routes = self._detours.get(tile, [])
        return self._holding.prospects(tile, routes, search=False, riichi=False)

    def _broken_up(self, tile: Tile, weighed: list[Candidate]) -> Candidate:
        """Estimates flatter a hand that has just been broken up, so `weighed` sets a ceiling."""
        holding, most = self._holding, self._ways[self._at(self._least)[0]]
        share = min(1, self._ways[tile] / (most or 1)) ** _WAYS_IN_WORTH
        share *= _STEP_BACK if self._shanten[tile] > self._least else 1
        ceiling = share * max(each.promise for each in weighed)
        found = [
            each.scaled(min(1, ceiling / (holding.promise(each) or 1)))
            for each in holding.prospects(tile, holding.routes, search=False, riichi=False)
        ]
        return self._weigh(tile, self._toward_yaku(tile) + found)

    def _weigh(self, tile: Tile, found: list[Prospect]) -> Candidate:
        return self._judge.weigh(self._holding, tile, found, self._before)

    def _is_needless_riichi(self, candidate: Candidate) -> bool:
        return candidate.prospect.riichi and self._holding.clinches(candidate.tile)

    def _ways_by(self, route: Route, tiles: Collection[Tile]) -> dict[Tile, float]:
        """The ways to win that each discard leaves, with an allowance for keeping dora."""
        holding, bonus = self._holding, self._judge.situation.bonus
        return {
            each: holding.ways(route, holding.after(each)) / _DORA_IN_WAYS ** bonus(each)
            for each in tiles
        }

    def _best_detours(self) -> dict[Tile, list[Route]]:
        """The best two discards toward each yaku that is within reach."""
        holding = self._holding
        detours: dict[Tile, list[Route]] = {}
        for route in holding.routes:
            if route.is_anything:
                continue
            far = {each: distance(route, holding.after(each)).shanten for each in self._sensible}
            nearest = min(far.values())
            if nearest <= self._least + DETOUR:
                ways = self._ways_by(route, [each for each in far if far[each] == nearest])
                for each in sorted(ways, key=ways.__getitem__, reverse=True)[:2]:
                    detours.setdefault(each, []).append(route)
        return detours


def _move(candidate: Candidate) -> tuple[Tile | None, bool]:
    return candidate.tile, candidate.prospect.riichi


def _searched_worth(prospect: Prospect) -> float:
    return prospect.course.line.worth if prospect.course else 0
