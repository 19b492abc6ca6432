"""A set of tiles under consideration, and what is left of it after a discard."""

from typing import NamedTuple

from bot.riichi.efficiency import spare_bits
from bot.riichi.hand import Meld
from bot.riichi.players.kindsets import HONORS, KindSet, at_least
from bot.riichi.players.plans import STAY_CLOSED, TENPAI_ONLY, Plan, open_plans, valued_triplets
from bot.riichi.players.situation import Situation
from bot.riichi.players.worth import closed_promise, near_patterns
from bot.riichi.tiles import Counts, Kind, Tile, count_kinds

_LOOSE_DORA = 0.55
"""The chance that a dora which the hand can do without lasts until the win."""
_PAIR_GROWS = 0.2
"""The chance that a valued pair becomes a triplet, for each copy unseen."""


class Shape(NamedTuple):
    """Concealed tiles that are about to draw. `dora` and `yakuhai` are in han."""

    counts: Counts
    held: KindSet
    paired: KindSet
    dora: list[tuple[Kind, float]]
    yakuhai: int


class Holding:
    def __init__(
        self, situation: Situation, row: tuple[Tile, ...], melds: tuple[Meld, ...]
    ) -> None:
        self.situation = situation
        self.row = row
        self.melds = melds
        self.counts = count_kinds(row)
        self.is_closed = not any(meld.is_open for meld in melds)
        self.plans = open_plans(situation, self.counts, melds)
        if self.is_closed:
            self.plans.append(STAY_CLOSED)
        elif not self.plans or situation.draw_is_near:
            self.plans.append(TENPAI_ONLY)
        self._held = at_least(1, self.counts)
        self._paired = at_least(2, self.counts)
        self._dora = [each for each in row if situation.bonus(each)]
        self._melded_dora = sum(situation.bonus(each) for meld in melds for each in meld.tiles)
        self._melded_dora += situation.kita_han(situation.me)
        self._triplets = valued_triplets(situation, self.counts, melds)
        self._patterns = near_patterns(self._held)

    def after(self, discard: Tile | None) -> Shape:
        counts, held, paired = self.counts.copy(), self._held, self._paired
        triplets, dora = self._triplets, self._dora.copy()
        if discard:
            kind = discard.kind
            counts[kind] -= 1
            if counts[kind] == 0:
                held ^= 1 << kind
            elif counts[kind] == 1:
                paired ^= 1 << kind
            elif counts[kind] == 2:
                triplets = [each for each in triplets if each != kind]
            if discard in dora:
                dora.remove(discard)
        loose = spare_bits(counts) & ~paired if dora else 0
        lasting = [
            (each.kind, self.situation.bonus(each) * (_LOOSE_DORA if loose >> each.kind & 1 else 1))
            for each in dora
        ]
        yakuhai = sum([self.situation.yakuhai[kind] for kind in triplets])
        return Shape(counts, held, paired, lasting, yakuhai)

    def dora_han(self, plan: Plan, shape: Shape) -> float:
        """What dora are likely to add to a win by this plan."""
        return self._melded_dora + sum(
            [han for kind, han in shape.dora if plan.allowed >> kind & 1]
        )

    def yaku_han(self, plan: Plan, shape: Shape) -> float:
        """What yaku are likely to give it, leaving out riichi and luck."""
        if plan is STAY_CLOSED:
            return closed_promise(shape.held, shape.paired, self._patterns) + shape.yakuhai
        han: float = plan.han
        if plan.allowed & HONORS:
            han += shape.yakuhai
            for kind, value in self.situation.yakuhai.items():
                if shape.counts[kind] == 2 and kind not in plan.needs:
                    han += _PAIR_GROWS * value * self.situation.unseen[kind]
        return han
