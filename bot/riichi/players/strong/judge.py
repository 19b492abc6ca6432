"""The worth of a move in points: what it may win, less what it may cost."""

from collections.abc import Collection
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.hand import Meld
from bot.riichi.players.kindsets import members
from bot.riichi.players.routes import Route, distance
from bot.riichi.players.situation import Situation, without
from bot.riichi.players.strong.appraisal import Appraiser
from bot.riichi.players.strong.opponents import Opponent, read_opponents
from bot.riichi.players.strong.prospects import DETOUR, Holding, Prospect
from bot.riichi.players.strong.race import Leg, Race
from bot.riichi.players.strong.search import DEEPEST, X
from bot.riichi.players.strong.stakes import stakes_at
from bot.riichi.players.strong.supply import Supply
from bot.riichi.tiles import Tile

BUDGET = 500
"""Once the search has looked at this many hands, it takes up no further discard from a row."""

_CANDIDATES = (6, 5, 4)
"""By shanten, how many of the quickest discards are weighed."""
_SAFEST = 3
"""How many more are weighed for their safety alone."""
_NOTABLE_COST = 80
_DORA_IN_WAYS = 2.2
"""When choosing what to weigh, a dora counts as multiplying a hand's ways by this."""
_FEWEST_WAYS = 0.3
_FEWEST_WAYS_BACK = 0.45
_WAYS_IN_WORTH = 0.5
"""A hand's worth grows about as this power of its ways."""
_SECOND_ROUTE = 0.15
"""What an equally good route in reserve adds."""
_STEP_BACK = 0.85
"""The models were fitted on hands that kept their shanten, and flatter one that gives it up."""
_REAL_THREAT = 0.5


class Candidate(NamedTuple):
    """A discard, or keeping the hand as it is. `risk` is the chance of dealing in with it."""

    worth: float
    tile: Tile | None
    prospect: Prospect
    risk: float
    promise: float
    """What the hand that it leaves would be worth with no danger about."""


class Judge:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.opponents = read_opponents(situation)
        self.supply = Supply(situation)
        stakes = stakes_at(situation.table, situation.me.seat)
        self.race = Race(situation, self.opponents, self.supply, stakes)
        self.appraiser = Appraiser(situation, self.supply, stakes, self.race)

    @property
    def threat(self) -> Opponent | None:
        """The most fearsome of the opponents who are probably tenpai."""
        return next((each for each in self.opponents if each.tenpai >= _REAL_THREAT), None)

    def standing_pat(
        self, row: tuple[Tile, ...], melds: tuple[Meld, ...], before: int, *, riichi: bool = False
    ) -> Candidate:
        """A hand that waits for its draw, with `before` players to move first."""
        holding = Holding(self.appraiser, row, melds)
        found = holding.prospects(None, holding.routes, search=True, riichi=riichi)
        return self._weigh(holding, None, found, before)

    def discards(
        self,
        row: tuple[Tile, ...],
        melds: tuple[Meld, ...],
        choices: Collection[Tile],
        riichi: Collection[Tile] = (),
        also: Tile | None = None,
        closer=False,
    ) -> list[Candidate]:
        """The likeliest discards, and `also` that one, best first. `riichi` may declare it."""
        holding = Holding(self.appraiser, row, melds)
        # Nobody gives up a red tile while they hold a plain one.
        sensible = [each for each in choices if each.plain or Tile(each.kind) not in choices]
        shanten = {each: useful_bits(holding.after(each))[0] for each in choices}
        least = min(shanten.values())
        ways = self._ways(holding, holding.plainest, choices)
        quickest = _quickest(sensible, shanten, ways)
        detours = self._detours(holding, sensible, least)
        costs = {each: self.race.danger(each)[1] for each in sensible}
        safest = sorted(sensible, key=costs.__getitem__)[:_SAFEST]
        if max(costs[each] for each in quickest) < _NOTABLE_COST:
            safest = []

        limit, before = self.appraiser.work + BUDGET, self.situation.rules.players - 1
        weighed: list[Candidate] = []
        for tile in dict.fromkeys([*quickest, *detours, *safest, *filter(None, [also])]):
            wanted = tile in quickest or (tile in safest and shanten[tile] == least)
            search = shanten[tile] < DEEPEST or (wanted and self.appraiser.work <= limit)
            search = (search or tile == also) and shanten[tile] <= DEEPEST
            routes = detours.get(tile, [])
            in_full = search or (tile in quickest and shanten[tile] > DEEPEST)
            if in_full and not search:
                routes = holding.routes
            found = holding.prospects(tile, routes, search=search, riichi=tile in riichi)
            if shanten[tile] > least:
                found = [_scaled(each, _STEP_BACK if each.is_plain else 1) for each in found]
            if not in_full and (tile in safest or tile == also):
                # Estimates flatter a hand that has just been broken up.
                share = min(1, ways[tile] / (ways[quickest[0]] or 1)) ** _WAYS_IN_WORTH
                share *= _STEP_BACK if shanten[tile] > least else 1
                ceiling = share * max(each.promise for each in weighed)
                for each in holding.prospects(tile, holding.routes, search=False, riichi=False):
                    found.append(_scaled(each, min(1, ceiling / (holding.promise(each) or 1))))
            if found or in_full or tile in safest or tile == also:
                weighed.append(self._weigh(holding, tile, found, before))
        weighed.sort(key=lambda each: -each.worth)
        if closer: weighed = self._closer(holding, weighed, shanten, sensible, ways, before)
        return weighed

    def _closer(self, holding, weighed, shanten, sensible, ways, before):
        least=min(shanten.values())
        if least>2 or self.threat or self.situation.turns_left<5: return weighed
        if weighed[0].prospect.route and X.get("route",0): return weighed
        se=holding.search
        level=[c.tile for c in weighed if shanten[c.tile]==max(1,least)]
        if X.get("all"): level=[t for t in sensible if shanten[t]==max(1,least)]
        if not level: return weighed
        v0={t:se.course(t,swap=False).line.worth for t in level}; m=max(v0.values())
        cont=sorted([t for t in level if v0[t]>=m*X.get("close",.85)],key=lambda t:-v0[t])[:X.get("n",4)]
        back=[c.tile for c in weighed if least==1 and shanten[c.tile]==2]
        if X.get("allback") and least==1: back=[t for t in sensible if shanten[t]==2]
        new=[self._weigh(holding,t,[holding.followed(t,swap=t in cont)],before) for t in cont+back]
        if X.get("v"):
            ref=max(new,key=lambda c:c.prospect.course.line.worth if c.prospect.course else 0); L=ref.prospect.course.line
            def anch(c):
                if not c.prospect.course: return c
                p=_scaled(ref.prospect,1+(c.prospect.course.line.worth-L.worth)/L.gain)
                if X.get("nodef"): return c._replace(worth=c.prospect.course.line.worth-L.worth+ref.worth)
                return self._weigh(holding,c.tile,[p],before)
            new=[anch(c) for c in new]
        rest=[c for c in weighed if shanten[c.tile]==0 or (X.get("est") and c.prospect.route)]
        return sorted(new+rest,key=lambda c:-c.worth)

    def _ways(self, holding: Holding, route: Route, tiles: Collection[Tile]) -> dict[Tile, float]:
        """The ways to win that each discard leaves, with an allowance for keeping dora."""
        bonus = self.situation.bonus
        return {
            each: holding.ways(route, holding.after(each)) / _DORA_IN_WAYS ** bonus(each)
            for each in tiles
        }

    def _detours(
        self, holding: Holding, choices: list[Tile], least: int
    ) -> dict[Tile, list[Route]]:
        """The best two discards toward each yaku that is within reach."""
        detours: dict[Tile, list[Route]] = {}
        for route in holding.routes:
            if route.is_anything:
                continue
            far = {each: distance(route, holding.after(each)).shanten for each in choices}
            nearest = min(far.values())
            if nearest <= least + DETOUR:
                ways = self._ways(holding, route, [each for each in far if far[each] == nearest])
                for each in sorted(ways, key=ways.__getitem__, reverse=True)[:2]:
                    detours.setdefault(each, []).append(route)
        return detours

    def _weigh(
        self, holding: Holding, tile: Tile | None, found: list[Prospect], before: int
    ) -> Candidate:
        counts = holding.after(tile)
        shanten, useful = useful_bits(counts)
        waiting = [each for each in found if each.shanten == TENPAI]
        building = [each for each in found if each.shanten > TENPAI]
        found = [*waiting, *_most_promising(holding, building)]
        found = found or [Prospect(None, shanten, self.situation.live(useful), (Leg(),), 0)]

        row = without(holding.row, tile) if tile else holding.row
        spare = members(spare_bits(counts)) if shanten else ()
        defence = self.race.defence([each.kind for each in row], spare, tile.kind if tile else None)
        worths = [self.race.worth(each.legs, defence, len(holding.melds), before) for each in found]
        worth = max(worths)
        prospect = found[worths.index(worth)]
        risk, cost = self.race.danger(tile) if tile else (0, 0)
        return Candidate(worth * (1 - risk) - cost, tile, prospect, risk, holding.promise(prospect))


def _quickest(choices: list[Tile], shanten: dict[Tile, int], ways: dict[Tile, float]) -> list[Tile]:
    """The discards that keep the shanten and the most ways, and the best of the steps back."""
    least = min(shanten[each] for each in choices)
    ranked = sorted(choices, key=ways.__getitem__, reverse=True)
    level = [each for each in ranked if shanten[each] == least][: _CANDIDATES[min(least, 2)]]
    back = [each for each in ranked if shanten[each] > least][:1]
    most, is_near = ways[level[0]], least < DEEPEST
    return [
        *(each for each in level if is_near or ways[each] >= _FEWEST_WAYS * most),
        *(each for each in back if ways[each] > most * (_FEWEST_WAYS_BACK if is_near else 1)),
    ]


def _most_promising(holding: Holding, found: list[Prospect]) -> list[Prospect]:
    """The best if there is any, with a little more to gain if it has another route in reserve."""
    if not found:
        return []
    promises = {holding.promise(each): each for each in found}
    best = promises[first := max(promises)]
    second = max([0, *(key for key, each in promises.items() if each.route != best.route)])
    return [_scaled(best, 1 + _SECOND_ROUTE * (second / first) ** 2 if first > 0 else 1)]


def _scaled(prospect: Prospect, scale: float) -> Prospect:
    *steps, last = prospect.legs
    return prospect._replace(legs=(*steps, last._replace(gain=last.gain * scale)))
