"""Where a hand is heading: its chance of winning and its value, by each plan open to it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.hand import Meld
from bot.riichi.players import kindsets
from bot.riichi.players.kindsets import KindSet, at_least, members, run_fillers
from bot.riichi.players.plans import (
    OUT_OF_REACH,
    STAY_CLOSED,
    TENPAI_ONLY,
    Distance,
    Plan,
    confined,
    distance,
    harmless,
    open_plans,
    valued_triplets,
)
from bot.riichi.players.race import LOST, USUAL_LIVE, Race, race, steps_from
from bot.riichi.players.situation import Situation, without
from bot.riichi.players.worth import closed_promise, near_patterns, price, price_list, worth
from bot.riichi.tiles import Counts, Kind, Tile, Wind, count_kinds

# What other players' discards add to one's own draws.
_BY_CHI = 0.7
_BY_PON = 2.6
_BY_RON = 2.0
_BY_RON_IN_RIICHI = 1.5
_READILY_DISCARDED = (*(1.3, 1.05, 0.8, 0.7, 0.7, 0.7, 0.8, 1.05, 1.3) * 3, *(1.4,) * 7)

_RIICHI_HAN = 1.65
"""Riichi itself, with its share of tsumo, ippatsu and ura dora."""
_FUTURE_DORA = 0.015
"""The han that each turn still to come adds to an unfinished hand."""
_NARROWEST = 0.55
"""A discard that leaves less than this share of the most useful tiles is not looked into."""
_NARROWING: dict[str | None, float] = {
    "tanyao": 0.92,
    "honitsu": 0.85,
    "chinitsu": 0.78,
    "toitoi": 0.7,
}
"""Each step is harder than usual for a yaku that rules out many tiles."""
_POOR_WAIT = 4
_STEP_BACK = 0.4
"""Giving up a shanten leaves many useful tiles, but most only lead back to where the hand was."""
_FURITEN = 0.4
DEEPEST_SEARCH = 2
_LAST_TURNS = 5


class Prospect(NamedTuple):
    """`plan` is None for a tenpai hand, whose yaku are known."""

    plan: Plan | None
    shanten: int
    live: int
    race: Race
    points: float
    riichi: bool = False
    has_yaku: bool = False
    """It is tenpai and could win by ron without riichi."""


class _Shape(NamedTuple):
    """A hand that is about to draw."""

    counts: Counts
    held: KindSet
    paired: KindSet
    dora: float
    yakuhai: int


class Forecast:
    """The prospects of one set of tiles, as it is or after any discard."""

    def __init__(
        self, situation: Situation, row: tuple[Tile, ...], melds: tuple[Meld, ...], pressure: float
    ) -> None:
        self._situation = situation
        self._row = row
        self._melds = melds
        self._pressure = pressure
        self._counts = count_kinds(row)
        self._held = at_least(1, self._counts)
        self._paired = at_least(2, self._counts)
        self._prices = price_list(situation.rules)
        self._scale = 1.5 if situation.me.wind is Wind.EAST else 1
        self._bonuses = [(each, han) for each in row if (han := situation.bonus(each))]
        self._melded_dora = sum(situation.bonus(each) for meld in melds for each in meld.tiles)
        self._triplets = valued_triplets(situation, self._counts, melds)
        self._patterns = near_patterns(self._held)
        self._routes: dict[Kind, dict[Plan, Distance]] = {}
        self._least: dict[Plan, int] = {}
        self.is_closed = not any(meld.is_open for meld in melds)
        self.plans = open_plans(situation, self._counts, melds)
        if self.is_closed:
            self.plans.append(STAY_CLOSED)
        elif not self.plans or situation.turns_left < _LAST_TURNS:
            self.plans.append(TENPAI_ONLY)

    def promising(self, choices: Iterable[Tile]) -> list[Tile]:
        """The discards that are among the quickest by some plan. It must be asked first."""
        counts, live = self._counts, self._situation.live
        kinds = {each.kind for each in choices}
        for plan in self.plans:
            fars = {}
            for kind in kinds & harmless(plan, counts) or kinds:
                counts[kind] -= 1
                fars[kind] = distance(plan, counts)
                counts[kind] += 1
            least = self._least[plan] = min(far.shanten for far in fars.values())
            widths = {kind: live(far.useful) for kind, far in fars.items() if far.shanten == least}
            widest = max(widths.values())
            for kind, width in widths.items():
                if width >= _NARROWEST * widest or least == TENPAI:
                    self._routes.setdefault(kind, {})[plan] = fars[kind]
            if least == TENPAI and widest <= _POOR_WAIT:
                for kind in kinds:
                    self._routes.setdefault(kind, {})
        nearest = min(self._least.values())
        for plan, least in self._least.items():
            if least > nearest + 2:
                for routes in self._routes.values():
                    routes.pop(plan, None)
        return [each for each in choices if each.kind in self._routes]

    def prospects(self, discard: Tile | None, *, search: bool = False) -> list[Prospect]:
        """With `search`, the next step's shape is worked out and not guessed, at some cost."""
        shape = self._shape(discard)
        shanten, useful = useful_bits(shape.counts)
        found = self._when_waiting(discard, useful) if shanten == TENPAI else []
        if found and (self.is_closed or found[0].race.win):
            return found
        routes = self._routes.get(discard.kind) if discard else None
        if search or not routes:
            routes = {plan: distance(plan, shape.counts) for plan in self.plans}
        for plan, far in routes.items():
            if TENPAI < far.shanten <= min(shanten + 2, OUT_OF_REACH - 1):
                found.append(
                    self._when_building(plan, far, shape, search and far.shanten <= shanten + 1)
                )
        return found or [Prospect(TENPAI_ONLY, shanten, self._situation.live(useful), LOST, 0)]

    def _shape(self, discard: Tile | None) -> _Shape:
        counts, held, paired = self._counts, self._held, self._paired
        triplets, bonuses = self._triplets, self._bonuses
        if discard:
            kind = discard.kind
            counts = counts.copy()
            counts[kind] -= 1
            if counts[kind] == 0:
                held ^= 1 << kind
            elif counts[kind] == 1:
                paired ^= 1 << kind
            elif counts[kind] == 2:
                triplets = [each for each in triplets if each != kind]
        dora: float = self._melded_dora
        if bonuses:
            # A dora that the hand can do without may not last until the win.
            loose = spare_bits(counts) & ~paired
            for each, han in bonuses:
                if each == discard:
                    discard = None
                else:
                    dora += han * (0.55 if loose >> each.kind & 1 else 1)
        yakuhai = sum([self._situation.yakuhai[kind] for kind in triplets])
        return _Shape(counts, held, paired, dora, yakuhai)

    def _when_building(self, plan: Plan, far: Distance, shape: _Shape, search: bool) -> Prospect:
        situation = self._situation
        live = situation.live(far.useful)
        steps = steps_from(far.shanten, live)
        if search and far.shanten <= DEEPEST_SEARCH and plan.is_free_form and live:
            steps[1:] = steps_from(far.shanten - 1, self._next_step(plan, far, shape.counts))
        else:
            search = False
        odds = 1.0
        if far.shanten > self._least.get(plan, OUT_OF_REACH) and not (search and far.shanten == 1):
            odds = _STEP_BACK
        if plan is STAY_CLOSED:
            quicker, wins = 1.0, 1 + _BY_RON_IN_RIICHI
            han = closed_promise(shape.held, shape.paired, self._patterns) + shape.yakuhai
            wins *= min(1, 3 ** (han + 1 - situation.rules.min_han))
            han += _RIICHI_HAN + shape.dora
        else:
            quicker = 1 + self._callable(far.useful, shape) / (live + 2)
            wins = 0 if plan is TENPAI_ONLY else 1 + _BY_RON
            odds *= _NARROWING.get(plan.yaku, 1) ** far.shanten
            han = self._open_han(plan, shape)
        chances = [step * quicker / situation.pool for step in steps]
        chances[-1] = steps[-1] * wins / situation.pool
        outcome = race(chances, situation.turn, situation.turns_left, self._pressure)
        if far.key:
            sources = situation.live(far.key) + self._callable(far.key, shape)
            odds *= sources**2 / (sources**2 + 20)
        if odds < 1:
            outcome = Race(outcome.win * odds, outcome.ready * odds, *outcome[2:])
        han += _FUTURE_DORA * situation.turns_left
        points = 0 if plan is TENPAI_ONLY else price(self._prices, han) * self._scale
        return Prospect(plan, far.shanten, live, outcome, points)

    def _callable(self, useful: KindSet, shape: _Shape) -> float:
        live = self._situation.live
        return _BY_PON * live(useful & shape.paired) + _BY_CHI * live(
            useful & ~shape.paired & run_fillers(shape.held)
        )

    def _open_han(self, plan: Plan, shape: _Shape) -> float:
        han = plan.han + shape.dora + 0.1
        for each, bonus in self._bonuses:
            if not plan.allowed >> each.kind & 1 and shape.counts[each.kind]:
                han -= bonus * (1 if shape.paired >> each.kind & 1 else 0.55)
        if plan.allowed & kindsets.HONORS:
            han += shape.yakuhai
            for kind, value in self._situation.yakuhai.items():
                if shape.counts[kind] == 2 and kind not in plan.needs:
                    han += 0.2 * value * self._situation.unseen[kind]
        return han

    def _next_step(self, plan: Plan, far: Distance, counts: Counts) -> float:
        """The useful tiles that the hand can expect once it has advanced."""
        situation = self._situation
        counts = confined(counts, plan.allowed).copy()
        usual = USUAL_LIVE[far.shanten - 1]
        total = weights = 0.0
        for drawn in members(far.useful):
            if not (weight := situation.unseen[drawn]):
                continue
            counts[drawn] += 1
            best = 0.0
            for spare in members(spare_bits(counts)):
                counts[spare] -= 1
                useful = useful_bits(counts)[1] & plan.allowed
                counts[spare] += 1
                furiten = far.shanten == 1 and useful & situation.discarded
                best = max(best, situation.live(useful) * (_FURITEN if furiten else 1))
            counts[drawn] -= 1
            # Twice the tiles are less than twice as good, so the average is taken on a curve.
            total += weight * best / (best + usual)
            weights += weight
        return usual * total / (weights - total)

    def _when_waiting(self, discard: Tile | None, waits: KindSet) -> list[Prospect]:
        """The prospect without riichi and then, for a closed hand, the one with it."""
        situation = self._situation
        row = without(self._row, discard) if discard else self._row
        hand = replace(situation.view.hand, concealed=tuple(sorted(row)), melds=self._melds)
        furiten = waits & (situation.discarded | (1 << discard.kind if discard else 0))
        worths = {
            kind: worth(replace(hand, winning=Tile(kind)), situation.rules)
            for kind in members(waits)
            if situation.unseen[kind]
        }
        has_yaku = any(each.yaku >= situation.rules.min_han for each in worths.values())
        live = situation.live(waits)
        found = []
        for riichi in (False, True)[: 1 + self.is_closed]:
            sources = points = 0.0
            for kind, (yaku, dora, fu) in worths.items():
                by_ron = 0 if furiten else _BY_RON_IN_RIICHI if riichi else _BY_RON
                ways = ((by_ron * _READILY_DISCARDED[kind], 0), (1, self.is_closed))
                for share, tsumo in ways:
                    if yaku + riichi + tsumo >= situation.rules.min_han:
                        han = yaku + dora + tsumo + riichi * (1.2 + 0.35 * len(situation.dora))
                        weight = share * situation.unseen[kind]
                        sources += weight
                        points += weight * price(self._prices, han, 30 if tsumo else fu)
            chance = sources / situation.pool
            outcome = race([chance], situation.turn, situation.turns_left, self._pressure)
            points *= self._scale / (sources or 1)
            found.append(Prospect(None, TENPAI, live, outcome, points, riichi, has_yaku))
        return found
