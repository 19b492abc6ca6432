"""Looking ahead over every draw and call that brings a near hand closer, as far as the win.

To keep it small, time is left out: at each step a hand waits for the first tile worth taking,
while the rest of the table may end the hand at a steady rate. `race` puts time back.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import TypeAlias

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.players.kindsets import KindSet, kind_set, members
from bot.riichi.players.strong.appraisal import Appraiser, Continuation
from bot.riichi.players.strong.worth import Melds, counted
from bot.riichi.tiles import EAST, KINDS, Kind, Tile

DEEPEST = 2
"""In shanten. Further off, looking ahead costs much and tells little."""

_WIDEST = 2
"""How many discards are followed after a draw that does not reach tenpai."""
_MOST_UPGRADES = 8
_DORA_IN_TILES = 4
"""When choosing what to follow, a dora counts as this many useful tiles."""

_Choice: TypeAlias = tuple[float, float, Continuation, bool]
"""A tile to take: the worth that it leads to, how often it comes, its line, and if it is drawn."""


class Search:
    """Over the hands that can grow from one row of tiles. It changes `_counts` as it goes."""

    def __init__(
        self, appraiser: Appraiser, row: tuple[Tile, ...], melds: Melds, dora: float, calls: bool
    ) -> None:
        situation = appraiser.situation
        self._appraiser, self._supply = appraiser, appraiser.supply
        self._melds, self._dora, self._calls = melds, dora, calls
        self._river = situation.discarded
        self._unseen = situation.unseen.copy()
        self._counts = bytearray(len(KINDS))
        self._reds = [0] * len(KINDS)
        for each in row:
            self._counts[each.kind] += 1
            self._reds[each.kind] += each.red
        self._bonus = [situation.dora.count(kind) for kind in KINDS]
        self._drawn_bonus = situation.drawn_bonus
        self._known: dict[tuple[bytes, Melds, float], Continuation] = {}

    def start(self, discard: Tile | None) -> tuple[list[float], Continuation, float]:
        """For a hand short of tenpai: its rate at each step, its line, and the share of draws."""
        dora, river = self._give_up(discard)
        shanten, useful = useful_bits(self._counts)
        choices = self._advances(shanten, useful, self._melds, dora, river)
        if shanten == 1:
            choices += self._upgrades(shanten, useful, dora, river)
        self._take_back(discard)
        line, rate, by_draw = self._choose(choices)
        if not rate or not line.tenpai:
            return [0] * shanten, Continuation(), 1
        hazard = self._appraiser.building
        reached = line.tenpai if shanten == 1 else line.tenpai * (rate + hazard) / rate
        return [rate] * (shanten - 1) + [hazard * reached / (1 - reached)], line, by_draw / rate

    def better_waits(self, discard: Tile | None) -> tuple[float, Continuation]:
        """How often a tenpai hand draws into a better one, and the average of those."""
        dora, river = self._give_up(discard)
        now = self._line(self._melds, dora, river)
        choices = self._upgrades(TENPAI, useful_bits(self._counts)[1], dora, river)
        self._take_back(discard)
        better = [each for each in choices if each[0] > now.worth + 0.1 * abs(now.worth)]
        rate = sum([each[1] for each in better])
        return rate, _blend(better, rate) if rate else now

    def _give_up(self, discard: Tile | None) -> tuple[float, KindSet]:
        if discard is None:
            return self._dora, self._river
        self._counts[discard.kind] -= 1
        self._reds[discard.kind] -= discard.red
        dora = self._dora - self._bonus[discard.kind] - discard.red
        return dora, self._river | 1 << discard.kind

    def _take_back(self, discard: Tile | None) -> None:
        if discard:
            self._counts[discard.kind] += 1
            self._reds[discard.kind] += discard.red

    def _line(self, melds: Melds, dora: float, river: KindSet) -> Continuation:
        key = (bytes(self._counts), melds, dora)
        if (line := self._known.get(key)) is None:
            self._appraiser.work += 1
            shanten, useful = useful_bits(key[0])
            if shanten == TENPAI:
                line = self._tenpai(useful, melds, dora, river)
            else:
                line = self._choose(self._advances(shanten, useful, melds, dora, river))[0]
            self._known[key] = line
        return line

    def _tenpai(self, useful: KindSet, melds: Melds, dora: float, river: KindSet) -> Continuation:
        appraiser, counts = self._appraiser, self._counts
        waits = []
        for kind in members(useful):
            if live := self._unseen[kind]:
                counts[kind] += 1
                yaku, fu = counted(bytes(counts), melds, kind, appraiser.valued)
                counts[kind] -= 1
                waits.append((kind, live, yaku, fu, dora + self._drawn_bonus[kind]))
        free, closed = not useful & river, not melds.is_open
        lines = []
        if declares := closed and appraiser.may_riichi:
            thrown = self._supply.against_riichi if free else None
            lines.append(appraiser.line(appraiser.waiting(waits, thrown, True, True), True))
        if not declares or lines[0].worth < 0 or any(wait[2] for wait in waits):
            thrown = self._supply.discarded if free else None
            lines.append(appraiser.line(appraiser.waiting(waits, thrown, closed, False), False))
        return max(lines)

    def _advances(
        self, shanten: int, useful: KindSet, melds: Melds, dora: float, river: KindSet
    ) -> list[_Choice]:
        counts, unseen, supply = self._counts, self._unseen, self._supply
        choices = []
        for kind in members(useful):
            if not (live := unseen[kind]):
                continue
            more = dora + self._drawn_bonus[kind]
            unseen[kind] -= 1
            counts[kind] += 1
            line = self._best_discard(shanten - 1, melds, more, river, 0)
            counts[kind] -= 1
            choices.append((line.worth, live * supply.drawn[kind], line, True))
            if self._calls:
                thrown = live * supply.discarded[kind]
                if counts[kind] >= 2:
                    line = self._call(kind, kind, kind, shanten, melds.pon(kind), more, river)
                    choices.append((line.worth, thrown, line, False))
                chis = [
                    self._call(kind, one, other, shanten, melds.chi(min(kind, one)), more, river)
                    for one, other in _RUN_PARTNERS[kind]
                    if counts[one] and counts[other] and supply.from_left
                ]
                if chis:
                    line = max(chis)
                    choices.append((line.worth, thrown * supply.from_left, line, False))
            unseen[kind] += 1
        return choices

    def _call(
        self,
        kind: Kind,
        one: Kind,
        other: Kind,
        shanten: int,
        melds: Melds,
        dora: float,
        river: KindSet,
    ) -> Continuation:
        counts = self._counts
        counts[one] -= 1
        counts[other] -= 1
        line = Continuation()
        if useful_bits(counts)[0] < shanten:
            line = self._best_discard(shanten - 1, melds, dora, river, 1 << kind)
        counts[one] += 1
        counts[other] += 1
        return line

    def _best_discard(
        self, shanten: int, melds: Melds, dora: float, river: KindSet, barred: KindSet
    ) -> Continuation:
        counts = self._counts
        spare: Iterable[Kind] = members(bits := spare_bits(counts) & ~barred)
        if shanten and bits.bit_count() > _WIDEST:
            spare = sorted(spare, key=self._width, reverse=True)[:_WIDEST]
        best = Continuation()
        for kind in spare:
            line = self._without(kind, melds, dora, river)
            if line.worth > best.worth:
                best = line
        return best

    def _without(self, kind: Kind, melds: Melds, dora: float, river: KindSet) -> Continuation:
        counts = self._counts
        counts[kind] -= 1
        dora -= self._bonus[kind] + (counts[kind] < self._reds[kind])
        line = self._line(melds, dora, river | 1 << kind)
        counts[kind] += 1
        return line

    def _width(self, discard: Kind) -> float:
        """A quick measure of the hand that a discard leaves."""
        counts = self._counts
        counts[discard] -= 1
        live = self._appraiser.situation.live(useful_bits(counts)[1])
        lost = self._bonus[discard] + (counts[discard] < self._reds[discard])
        counts[discard] += 1
        return live - _DORA_IN_TILES * lost

    def _upgrades(
        self, shanten: int, useful: KindSet, dora: float, river: KindSet
    ) -> list[_Choice]:
        """The most promising draws that widen the hand or add a dora, at the same shanten."""
        counts, unseen = self._counts, self._unseen
        width = self._appraiser.situation.live(useful)
        near = 0
        for kind, count in enumerate(counts):
            near |= _NEAR[kind] if count else 0
        found = []
        for kind in members(near & ~useful):
            if not unseen[kind]:
                continue
            counts[kind] += 1
            if spare := members(spare_bits(counts) & ~(1 << kind)):
                wider, discard = max([(self._width(each), each) for each in spare])
                wider += _DORA_IN_TILES * self._bonus[kind] - width
                if wider > shanten or not shanten:
                    found.append((wider * unseen[kind], kind, discard))
            counts[kind] -= 1
        choices = []
        for _, kind, discard in sorted(found, reverse=True)[:_MOST_UPGRADES]:
            rate = unseen[kind] * self._supply.drawn[kind]
            counts[kind] += 1
            unseen[kind] -= 1
            line = self._without(discard, self._melds, dora + self._drawn_bonus[kind], river)
            counts[kind] -= 1
            unseen[kind] += 1
            choices.append((line.worth, rate, line, True))
        return choices

    def _choose(self, choices: list[_Choice]) -> tuple[Continuation, float, float]:
        """Takes each tile that beats waiting for a better. Also gives their rate, and by draw."""
        choices.sort(key=itemgetter(0), reverse=True)
        hazard = self._appraiser.building
        total = rate = by_draw = 0.0
        taken = 0
        for worth, often, _, drawn in choices:
            if worth * (rate + hazard) <= total:
                break
            total += often * worth
            rate += often
            by_draw += often * drawn
            taken += 1
        return _blend(choices[:taken], rate + hazard), rate, by_draw


def _blend(choices: list[_Choice], whole: float) -> Continuation:
    worth = tenpai = riichi = win = gain = points = 0.0
    for _, often, line, _ in choices:
        share = often / whole
        worth += share * line[0]
        tenpai += share * line[1]
        riichi += share * line[2]
        win += share * line[3]
        gain += share * line[4]
        points += share * line[5]
    return Continuation(worth, tenpai, riichi, win, gain, points)


def _in_suit(kind: Kind, *steps: int) -> bool:
    return kind < EAST and all(0 <= kind % 9 + step < 9 for step in steps)


_RUN_PARTNERS = [
    [(kind + a, kind + b) for a, b in ((-2, -1), (-1, 1), (1, 2)) if _in_suit(kind, a, b)]
    for kind in KINDS
]
_NEAR = [
    kind_set(kind + step for step in range(-2, 3) if not step or _in_suit(kind, step))
    for kind in KINDS
]
