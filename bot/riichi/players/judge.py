"""The worth of a move in points: what it may win, less what it may cost."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI
from bot.riichi.hand import Meld
from bot.riichi.players.danger import threats
from bot.riichi.players.holding import Holding
from bot.riichi.players.prospects import DEEPEST_SEARCH, Forecast, Prospect
from bot.riichi.players.situation import Situation
from bot.riichi.players.stakes import Stakes
from bot.riichi.scoring.points import STICK
from bot.riichi.tiles import EAST, KINDS, Kind, Tile, Wind

_THREAT_WINS = 0.055
"""The chance per turn that a tenpai opponent wins from the wall or from a third player."""
_DORA_PREMIUM = 0.35
"""How much more it costs to deal in with a dora."""

# In points: being tenpai at a draw, and each turn's exposure to threats that have yet to show.
_TENPAI_PAYMENT = 2400
_DEALER_TENPAI_PAYMENT = 3200
_UNSEEN_RISK = 25
_UNSEEN_RISK_IN_RIICHI = 90

# The share of an average draw's danger that an attacking hand goes on to take.
_PUSHES_WAITING = 0.9
_PUSHES_BUILDING = 0.2

_TURNS_BACK = 0.3
"""How often a hand that attacks has to fold after all."""
_RECOVERS = 0.15
"""How much of its chance to win a folding hand keeps."""
_SAFE_TILE_DECAY = 0.6
"""How often a folding hand has to part with its next safest tile."""
_SECOND_PLAN = 0.25
"""What an equally good plan in reserve adds."""

# The share of a hand's promise that lies in what a spare tile might grow into.
_GROWTH_BY_NUMBER = (0.012, 0.028, 0.04, 0.04, 0.04, 0.04, 0.04, 0.028, 0.012)
_GROWTH_NEAR_DORA = 0.015
_HONOR_GROWTH_PER_COPY = 0.001
_YAKUHAI_GROWTH_BY_COPIES = (0, 0.01, 0.055, 0.1)

_SAFEST = 3
"""How many tiles are weighed for their safety alone."""
_FINALISTS = 3


class Option(NamedTuple):
    """A discard, or keeping the hand as it is. `risk` is the chance of dealing in with it."""

    value: float
    tile: Tile | None
    prospect: Prospect
    risk: float
    folds: bool


class Judge:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.threats = threats(situation)
        self._stakes = Stakes(situation.table, situation.me.seat)
        self._risks = [0.0] * len(KINDS)
        self._costs = [0.0] * len(KINDS)
        for threat in self.threats:
            loss = self._stakes.loss(threat.seat, threat.points)
            for kind, wait in enumerate(threat.waits):
                self._risks[kind] += threat.tenpai * wait * (1 - self._risks[kind])
                self._costs[kind] += threat.tenpai * wait * loss
        self._turn_cost = self._of_a_draw(self._costs)
        self._pressure = self._of_a_draw(self._risks)
        self._pressure += _THREAT_WINS * sum(threat.tenpai for threat in self.threats)
        is_dealer = situation.me.wind is Wind.EAST
        self._tenpai_payment = _DEALER_TENPAI_PAYMENT if is_dealer else _TENPAI_PAYMENT

    def _of_a_draw(self, by_kind: list[float]) -> float:
        pairs = zip(by_kind, self.situation.unseen, strict=True)
        return sum([amount * count for amount, count in pairs]) / self.situation.pool

    def standing_pat(self) -> Option:
        """The hand as it is, waiting for its draw."""
        holding = Holding(self.situation, self.situation.view.concealed, self.situation.me.melds)
        return self._option(Forecast(holding, self._pressure), None, riichi=False, search=True)

    def options(
        self,
        row: tuple[Tile, ...],
        melds: tuple[Meld, ...],
        choices: Collection[Tile],
        riichi: Collection[Tile] = (),
        also: Tile | None = None,
    ) -> list[Option]:
        """The few best discards, and `also` that one, best first. `riichi` may declare it."""
        forecast = Forecast(Holding(self.situation, row, melds), self._pressure, choices)

        def ranked(tiles: Iterable[Tile | None], search: bool) -> list[Option]:
            weighed = (self._option(forecast, tile, tile in riichi, search) for tile in tiles)
            return sorted(weighed, key=lambda option: -option.value)

        safest = sorted(choices, key=lambda tile: self._costs[tile.kind])[:_SAFEST]
        tried = [*forecast.promising, *(safest if self.threats else ()), *filter(None, [also])]
        rough = ranked(dict.fromkeys(tried), search=False)
        floor = rough[0].value - 0.15 * abs(rough[0].value) - 20
        close = [
            option
            for place, option in enumerate(rough)
            if (place < _FINALISTS and option.value >= floor) or option.tile == also
        ]
        if rough[0].prospect.shanten > DEEPEST_SEARCH:
            return close
        return ranked((option.tile for option in close), search=True)

    def _option(self, forecast: Forecast, tile: Tile | None, riichi: bool, search: bool) -> Option:
        ranked = [
            (self._attack(each), each)
            for each in forecast.prospects(tile, search=search)
            if riichi or not each.riichi
        ]
        ranked.sort(key=lambda pair: -pair[0])
        attack, prospect = ranked[0]
        if prospect.shanten > TENPAI and attack > 0:
            if len(ranked) > 1 and ranked[1][0] > 0:
                attack += _SECOND_PLAN * ranked[1][0] ** 2 / attack
            if tile:
                attack *= 1 - self._growth(tile.kind) * min(1, prospect.shanten / 2)
        if not self.threats:
            return Option(attack, tile, prospect, 0, False)
        retreat = -self._retreat_cost(forecast.holding.row, tile)
        onward = attack if prospect.riichi else attack + _TURNS_BACK * retreat
        retreat += _RECOVERS * prospect.race.win * prospect.points
        value = max(onward, retreat)
        risk = self._risks[tile.kind] if tile else 0
        if tile:
            premium = 1 + _DORA_PREMIUM * self.situation.bonus(tile)
            value = value * (1 - risk) - self._costs[tile.kind] * premium
        return Option(value, tile, prospect, risk, retreat > onward)

    def _attack(self, prospect: Prospect) -> float:
        win, ready, building, waiting = prospect.race
        value = win * self._stakes.gain(prospect.points) if win else 0
        value += ready * self._tenpai_payment
        if prospect.riichi:
            return value - (1 - win) * STICK - waiting * (self._turn_cost + _UNSEEN_RISK_IN_RIICHI)
        value -= waiting * (_PUSHES_WAITING * self._turn_cost + _UNSEEN_RISK)
        return value - building * _PUSHES_BUILDING * self._turn_cost

    def _growth(self, kind: Kind) -> float:
        """What giving up a tile loses that a count of useful tiles does not show."""
        situation = self.situation
        if kind < EAST:
            near = any(
                0 < abs(kind - dora) <= 2 and dora // 9 == kind // 9 for dora in situation.dora
            )
            return _GROWTH_BY_NUMBER[kind % 9] + _GROWTH_NEAR_DORA * near
        copies, han = situation.unseen[kind], situation.yakuhai.get(kind, 0)
        return _HONOR_GROWTH_PER_COPY * copies + _YAKUHAI_GROWTH_BY_COPIES[copies] * han

    def _retreat_cost(self, row: tuple[Tile, ...], discard: Tile | None) -> float:
        """What folding from here would cost, safest tiles first."""
        kinds = [each.kind for each in row]
        if discard:
            kinds.remove(discard.kind)
        kinds.sort(key=lambda kind: (self._costs[kind], kind))
        passed = {discard.kind} if discard else set()
        cost, needed = 0.0, 1.0
        for kind in kinds[: min(6, int(self.situation.turns_left))]:
            needed *= _SAFE_TILE_DECAY
            if kind not in passed:
                cost += needed * self._costs[kind]
                passed.add(kind)
        return cost
