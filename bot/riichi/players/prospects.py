"""Where a hand is heading: its chance of winning and its value, by each plan open to it."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.players.holding import Holding, Shape
from bot.riichi.players.kindsets import KindSet, members, run_fillers
from bot.riichi.players.plans import (
    OUT_OF_REACH,
    STAY_CLOSED,
    TENPAI_ONLY,
    Distance,
    Plan,
    distance,
)
from bot.riichi.players.race import LOST, Race, race, steps_from
from bot.riichi.players.search import DETOUR, Shortlist, next_step, shortlist
from bot.riichi.players.situation import without
from bot.riichi.players.worth import Worth, price, price_list, worth
from bot.riichi.tiles import Kind, Tile, Wind

DEEPEST_SEARCH = 2
"""In shanten. Further off, looking ahead costs much and tells little."""

# What other players' discards add to each of one's own draws.
_BY_CHI = 0.7
_BY_PON = 2.6
_BY_RON = 2.3
_BY_RON_IN_RIICHI = 1.25
_READILY_DISCARDED = (*(1.3, 1.05, 0.8, 0.7, 0.7, 0.7, 0.8, 1.05, 1.3) * 3, *(1.4,) * 7)

# Han that cannot be seen in the tiles yet.
_FUTURE_RIICHI = 1.65
_RIICHI_WITH_IPPATSU = 1.2
_URA_PER_INDICATOR = 0.35
_OPEN_LUCK = 0.1
_DORA_PER_TURN = 0.015

_NARROWING: dict[str | None, float] = {
    "tanyao": 0.92,
    "honitsu": 0.85,
    "chinitsu": 0.78,
    "toitoi": 0.7,
}
"""Each step is harder than usual for a yaku that rules out many tiles."""
_STEP_BACK = 0.4
"""Giving up a shanten leaves many useful tiles, but most only lead back to where the hand was."""
_EVEN_CHANCE = 4.5
"""With this many sources, the one tile that a yaku needs comes in time as often as not."""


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


class Forecast:
    """The prospects of a holding, as it is or after one of `choices` is discarded."""

    def __init__(self, holding: Holding, pressure: float, choices: Collection[Tile] = ()) -> None:
        self.holding = holding
        self._situation = holding.situation
        self._pressure = pressure
        self._prices = price_list(self._situation.rules, self._situation.me.wind is Wind.EAST)
        kinds = {each.kind for each in choices}
        self._shortlist = shortlist(holding, kinds) if kinds else Shortlist({}, {})
        self.promising = [each for each in choices if each.kind in self._shortlist.routes]

    def prospects(self, discard: Tile | None, *, search: bool) -> list[Prospect]:
        """With `search`, the next step's shape is worked out and not guessed, at some cost."""
        shape = self.holding.after(discard)
        shanten, useful = useful_bits(shape.counts)
        found = self._when_waiting(discard, useful) if shanten == TENPAI else []
        if found and (self.holding.is_closed or found[0].race.win):
            return found
        routes = self._shortlist.routes.get(discard.kind) if discard else None
        if search or not routes:
            routes = {plan: distance(plan, shape.counts) for plan in self.holding.plans}
        found += [
            self._when_building(plan, far, shape, search and far.shanten < shanten + DETOUR)
            for plan, far in routes.items()
            if TENPAI < far.shanten <= shanten + DETOUR and far.shanten < OUT_OF_REACH
        ]
        return found or [Prospect(TENPAI_ONLY, shanten, self._situation.live(useful), LOST, 0)]

    def _race(self, sources: list[float]) -> Race:
        situation = self._situation
        chances = [each / situation.pool for each in sources]
        return race(chances, situation.turn, situation.turns_left, self._pressure)

    def _when_building(self, plan: Plan, far: Distance, shape: Shape, search: bool) -> Prospect:
        situation = self._situation
        live = situation.live(far.useful)
        search = search and far.shanten <= DEEPEST_SEARCH and plan.is_free_form and live > 0
        steps = steps_from(far.shanten, live)
        if search:
            steps[1:] = steps_from(far.shanten - 1, next_step(situation, plan, far, shape.counts))
        *advances, wait = steps

        han = self.holding.yaku_han(plan, shape)
        if plan is STAY_CLOSED:
            han_short = max(0, situation.rules.min_han - plan.han - han)
            wait *= (1 + _BY_RON_IN_RIICHI) / 3**han_short
            han += _FUTURE_RIICHI
        else:
            quicker = 1 + self._by_calls(far.useful, shape) / (live + 2)
            advances = [step * quicker for step in advances]
            wait *= 1 + _BY_RON if plan.yaku else 0
            han += _OPEN_LUCK
        han += self.holding.dora_han(plan, shape) + _DORA_PER_TURN * situation.turns_left

        outcome = self._race([*advances, wait]).times(self._odds(plan, far, shape, search))
        return Prospect(
            plan, far.shanten, live, outcome, price(self._prices, han) * bool(plan.yaku)
        )

    def _odds(self, plan: Plan, far: Distance, shape: Shape, searched: bool) -> float:
        """What a count of useful tiles leaves out of a plan's chances."""
        odds = _NARROWING.get(plan.yaku, 1) ** far.shanten
        knows_waits = searched and far.shanten == 1
        if far.shanten > self._shortlist.least.get(plan, OUT_OF_REACH) and not knows_waits:
            odds *= _STEP_BACK
        if far.key:
            sources = self._situation.live(far.key) + self._by_calls(far.key, shape)
            odds *= sources**2 / (sources**2 + _EVEN_CHANCE**2)
        return odds

    def _by_calls(self, useful: KindSet, shape: Shape) -> float:
        by_pon = useful & shape.paired
        by_chi = useful & ~shape.paired & run_fillers(shape.held)
        return _BY_PON * self._situation.live(by_pon) + _BY_CHI * self._situation.live(by_chi)

    def _when_waiting(self, discard: Tile | None, waits: KindSet) -> list[Prospect]:
        """The prospect without riichi and then, for a closed hand, the one with it."""
        situation, holding = self._situation, self.holding
        row = without(holding.row, discard) if discard else holding.row
        hand = replace(situation.view.hand, concealed=tuple(sorted(row)), melds=holding.melds)
        furiten = waits & (situation.discarded | (1 << discard.kind if discard else 0))
        worths = {
            kind: worth(replace(hand, winning=Tile(kind)), situation.rules)
            for kind in members(waits)
            if situation.unseen[kind]
        }
        has_yaku = any(each.yaku >= situation.rules.min_han for each in worths.values())
        live = situation.live(waits)
        found = []
        for riichi in (False, True) if holding.is_closed else (False,):
            by_ron = 0 if furiten else _BY_RON_IN_RIICHI if riichi else _BY_RON
            sources, points = self._wins(worths, by_ron, riichi)
            outcome = self._race([sources])
            found.append(Prospect(None, TENPAI, live, outcome, points, riichi, has_yaku))
        return found

    def _wins(self, worths: dict[Kind, Worth], by_ron: float, riichi: bool) -> tuple[float, float]:
        """How many tiles' worth of valid wins a wait has each turn, and their average points."""
        situation = self._situation
        extra = _RIICHI_WITH_IPPATSU + _URA_PER_INDICATOR * len(situation.dora) if riichi else 0
        sources = points = 0.0
        for kind, (yaku, dora, fu) in worths.items():
            ron = (by_ron * _READILY_DISCARDED[kind], yaku, fu)
            tsumo = (1, yaku + 1, 30) if self.holding.is_closed else (1, yaku, fu)
            for share, han, counted_fu in (ron, tsumo):
                if han + riichi >= situation.rules.min_han:
                    weight = share * situation.unseen[kind]
                    sources += weight
                    points += weight * price(self._prices, han + dora + extra, counted_fu)
        return sources, points / (sources or 1)
