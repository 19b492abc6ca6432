"""Looking ahead over every draw and call that helps a near hand, as far as the win.

To keep it small, time is left out: at each step a hand waits for the first tile worth taking,
while the rest of the table may end the hand at a steady rate. `race` puts time back.
"""

from operator import itemgetter
from typing import NamedTuple, TypeAlias

from bot.riichi.efficiency import TENPAI, spare_bits, useful_bits
from bot.riichi.players.kindsets import EVERY_KIND, HONORS, KindSet, is_lone, members
from bot.riichi.players.strong.appraisal import Appraiser, Continuation, Line, Wait
from bot.riichi.players.strong.models import Case
from bot.riichi.players.strong.swaps import Swap, Swaps
from bot.riichi.players.strong.worth import Melds, counted, with_call
from bot.riichi.tiles import EAST, KINDS, Kind, Tile, count_kinds

DEEPEST = 2
"""In shanten. Further off, looking ahead costs much and tells little."""

_WIDEST = 2
"""How many discards are followed after a draw that does not reach tenpai."""
_SWAPS = {TENPAI: (0.0, 2), 1: (0.7, 3), 2: (1.1, 1)}
"""By the shanten searched from: the least factor of a swap followed, and how many for a draw."""
_NOWHERE: Line = (0, 0, 0, 0, 0, 0)

Choice: TypeAlias = tuple[float, float, Line, Kind, bool]
"""A tile to take: the worth it leads to, how often it comes, its line, its kind, and if drawn."""


class Course(NamedTuple):
    """Best play from a hand, and the tiles that it would take first."""

    line: Continuation
    taken: list[Choice]

    @property
    def rate(self) -> float:
        return sum([each[1] for each in self.taken])

    @property
    def by_draw(self) -> float:
        """The share of `rate` that needs no call."""
        return sum([each[1] for each in self.taken if each[4]]) / self.rate if self.taken else 1


class Search:
    """Over the hands that can grow from one row of tiles. It changes `_counts` as it goes."""

    def __init__(
        self,
        appraiser: Appraiser,
        row: tuple[Tile, ...],
        melds: Melds,
        dora: float,
        aims: set[KindSet],
    ) -> None:
        """A call is followed only if the hand can then keep to the kinds of one of `aims`."""
        situation = appraiser.situation
        self._appraiser, self._supply = appraiser, appraiser.supply
        self._melds, self._dora = melds, dora
        self._aims = [(each, members(EVERY_KIND & ~each)) for each in aims]
        self._river = situation.discarded
        self._unseen = situation.unseen.copy()
        self._counts = bytearray(count_kinds(row))
        self._drawn_bonus = situation.drawn_bonus
        self._swaps = Swaps(situation, row, melds)
        self._han = self._swaps.han
        self._breadth = _SWAPS[TENPAI]
        self._courses: dict[tuple[Tile | None, int, KindSet, float, bool], Course] = {}
        self._known: dict[tuple[bytes, Melds, float], Line] = {}
        self._after_draw: dict[tuple[bytes, Melds, float, KindSet, bool], Line] = {}
        self._waits: dict[tuple[object, ...], Line] = {}

    def course(self, discard: Tile | None, *, swap: bool) -> Course:
        """Of a hand short of tenpai. With `swap`, each line may also take one swap on its way."""
        is_idle = discard is not None and not swap and is_lone(self._counts, discard.kind)
        dora, river = self._give_up(discard)
        shanten, useful = useful_bits(self._counts)
        # Without swaps, it makes no difference which of two lone tiles is kept.
        key = (None if is_idle else discard, shanten, useful, dora, swap)
        if key not in self._courses:
            self._breadth = _SWAPS[shanten]
            choices = self._choices(shanten, useful, self._melds, dora, river, swap)
            self._courses[key] = Course(Continuation(*self._choose(choices)), choices)
        self._take_back(discard)
        return self._courses[key]

    def worth(self, discard: Tile | None) -> float:
        """The worth of a hand, with no swaps."""
        dora, river = self._give_up(discard)
        is_tenpai = useful_bits(self._counts)[0] == TENPAI
        worth = self._line(self._melds, dora, river)[0] if is_tenpai else None
        self._take_back(discard)
        return self.course(discard, swap=False).line.worth if worth is None else worth

    def better_waits(self, discard: Tile | None) -> Course:
        """The draws that give a tenpai hand a better tenpai, and the average of those."""
        dora, river = self._give_up(discard)
        now = self._line(self._melds, dora, river)[0]
        self._breadth = _SWAPS[TENPAI]
        choices = self._by_swaps(dora, river)
        self._take_back(discard)
        better = [each for each in choices if each[0] > max(0, now + 0.1 * abs(now))]
        return Course(Continuation(*_blend(better, sum([each[1] for each in better]))), better)

    def swap_outcomes(self, discard: Tile | None) -> list[tuple[Case, float]]:
        """What each swap multiplies the hand's worth by, for the `swap` model to be fitted to."""
        dora, river = self._give_up(discard)
        now = self._line(self._melds, dora, river)[0]
        found = [
            (self._swaps.case(self._counts, swap), self._after(swap, dora, river)[0] / now)
            for swap in (self._swaps.of(self._counts, self._unseen, *_SWAPS[1]) if now else ())
        ]
        self._take_back(discard)
        return found

    def _give_up(self, discard: Tile | None) -> tuple[float, KindSet]:
        if discard is None:
            return self._dora, self._river
        self._counts[discard.kind] -= 1
        dora = self._dora - self._appraiser.situation.bonus(discard)
        return dora, self._river | 1 << discard.kind

    def _take_back(self, discard: Tile | None) -> None:
        if discard:
            self._counts[discard.kind] += 1

    def _line(self, melds: Melds, dora: float, river: KindSet) -> Line:
        """With no swap left to take."""
        key = (bytes(self._counts), melds, dora)
        return self._known.get(key) or self._new_line(key, river)

    def _new_line(self, key: tuple[bytes, Melds, float], river: KindSet) -> Line:
        hand, melds, dora = key
        self._appraiser.work += 1
        shanten, useful = useful_bits(hand)
        if shanten == TENPAI:
            unseen, waits = self._unseen, counted(hand, melds, useful, self._appraiser.valued)
            alike = (waits, dora, not useful & river, not melds.is_open)
            live = (alike, unseen[waits[0][0]], unseen[waits[-1][0]])
            if (line := self._waits.get(live)) is None:
                line = self._waits[live] = self._tenpai(*alike)
        else:
            # This far off, a closed hand seldom calls anything else, and it is a swap ahead.
            calls = HONORS if shanten == DEEPEST and not melds.is_open else EVERY_KIND
            line = self._choose(self._choices(shanten, useful, melds, dora, river, False, calls))
        self._known[key] = line
        return line

    def _tenpai(self, waits: tuple[Wait, ...], dora: float, free: bool, closed: bool) -> Line:
        """With riichi or without. It is `free` of furiten."""
        appraiser, lines = self._appraiser, []
        if declares := closed and appraiser.may_riichi:
            thrown = self._supply.later[True] if free else None
            waiting = appraiser.waiting(waits, self._unseen, dora, thrown, True, True)
            lines.append(appraiser.line(waiting, True, True))
        if not declares or lines[0][0] < 0 or any(wait[1] for wait in waits):
            thrown = self._supply.later[False] if free else None
            waiting = appraiser.waiting(waits, self._unseen, dora, thrown, closed, False)
            lines.append(appraiser.line(waiting, closed, False))
        return max(lines)

    def _choices(
        self,
        shanten: int,
        useful: KindSet,
        melds: Melds,
        dora: float,
        river: KindSet,
        swap: bool,
        calls: KindSet = EVERY_KIND,
    ) -> list[Choice]:
        counts, unseen, drawn = self._counts, self._unseen, self._supply.drawn
        aims = 0
        for allowed, strays in self._aims:
            if sum(map(counts.__getitem__, strays)) <= shanten:
                aims |= allowed & calls
        choices: list[Choice] = []
        for kind in members(useful):
            if live := unseen[kind]:
                more = dora + self._drawn_bonus[kind]
                unseen[kind] -= 1
                counts[kind] += 1
                line = self._best_discard(shanten - 1, melds, more, river, 0, swap and shanten > 1)
                counts[kind] -= 1
                choices.append((line[0], live * drawn[kind], line, kind, True))
                if aims >> kind & 1:
                    self._add_calls(choices, kind, aims, shanten, melds, more, river)
                unseen[kind] += 1
        return choices + self._by_swaps(dora, river) if swap else choices

    def _add_calls(
        self,
        choices: list[Choice],
        kind: Kind,
        aims: KindSet,
        shanten: int,
        melds: Melds,
        dora: float,
        river: KindSet,
    ) -> None:
        """The pon of a tile, and its best chi if that is better."""
        counts, supply = self._counts, self._supply
        pon = chi = _NOWHERE
        for one, other in _PARTNERS[kind] if supply.from_left else _PARTNERS[kind][:1]:
            if counts[one] > (one == other) and counts[other] and aims >> one & aims >> other & 1:
                counts[one] -= 1
                counts[other] -= 1
                if useful_bits(bytes(counts))[0] < shanten:
                    after = with_call(melds, min(kind, one), one == other)
                    line = self._best_discard(shanten - 1, after, dora, river, 1 << kind, False)
                    pon, chi = (line, chi) if one == other else (pon, max(chi, line))
                counts[one] += 1
                counts[other] += 1
        thrown = (self._unseen[kind] + 1) * supply.discarded[kind]
        if chi[0] > pon[0]:
            choices.append((chi[0], thrown * supply.from_left, chi, kind, False))
            thrown *= 1 - supply.from_left
        if pon[0]:
            choices.append((pon[0], thrown, pon, kind, False))

    def _best_discard(
        self, shanten: int, melds: Melds, dora: float, river: KindSet, barred: KindSet, swap: bool
    ) -> Line:
        """The discard is chosen without swaps, which are then followed from it alone."""
        counts, han, known = self._counts, self._han, self._known.get
        hand = bytes(counts)
        if best := self._after_draw.get(key := (hand, melds, dora, barred, swap)):
            return best
        spare = members(spare_bits(hand) & ~barred)
        if shanten and len(spare) > 1:
            spare = self._swaps.likeliest(counts, spare)
            spare = spare[: 1 if is_lone(counts, spare[0]) else _WIDEST]
        best, chosen = _NOWHERE, None
        for kind in spare:
            counts[kind] -= 1
            left = (bytes(counts), melds, dora - han[kind][counts[kind]])
            line = known(left) or self._new_line(left, river | 1 << kind)
            counts[kind] += 1
            if line[0] > best[0]:
                best, chosen = line, kind
        if swap and chosen is not None:
            counts[chosen] -= 1
            dora, river = dora - han[chosen][counts[chosen]], river | 1 << chosen
            useful = useful_bits(counts)[1]
            best = self._choose(self._choices(shanten, useful, melds, dora, river, True))
            counts[chosen] += 1
        self._after_draw[key] = best
        return best

    def _by_swaps(self, dora: float, river: KindSet) -> list[Choice]:
        """The best swap for each draw. A red five is a draw of its own."""
        counts, unseen, drawn = self._counts, self._unseen, self._supply.drawn
        reds = self._appraiser.situation.unseen_reds
        best: dict[tuple[Kind, bool], Line] = {}
        for swap in self._swaps.of(counts, unseen, *self._breadth):
            key = swap.draw, swap.red
            best[key] = max(self._after(swap, dora, river), best.get(key, _NOWHERE))
        choices = []
        for (kind, red), line in best.items():
            if (copies := reds[kind] if red else unseen[kind] - reds[kind]) > 0:
                choices.append((line[0], copies * drawn[kind], line, kind, True))
        return choices

    def _after(self, swap: Swap, dora: float, river: KindSet) -> Line:
        counts, (_, draw, discard, red) = self._counts, swap
        han, bonus = self._han[draw], self._appraiser.situation.dora.count(draw) + red
        place = 0 if red else counts[draw]
        self._han[draw] = [*han[:place], bonus, *han[place:]]
        counts[draw] += 1
        counts[discard] -= 1
        self._unseen[draw] -= 1
        dora += bonus - self._han[discard][counts[discard]]
        line = self._line(self._melds, dora, river | 1 << discard)
        self._unseen[draw] += 1
        counts[discard] += 1
        counts[draw] -= 1
        self._han[draw] = han
        return line

    def _choose(self, choices: list[Choice]) -> Line:
        """Leaves in `choices` each tile that beats waiting for a better, and averages them."""
        choices.sort(key=_WORTH, reverse=True)
        total, rate = 0.0, self._appraiser.building
        for taken, choice in enumerate(choices):
            if choice[0] * rate <= total:
                del choices[taken:]
                break
            total += choice[0] * choice[1]
            rate += choice[1]
        return _blend(choices, rate)


def _blend(choices: list[Choice], whole: float) -> Line:
    worth = tenpai = riichi = win = gain = points = 0.0
    for _, often, line, _, _ in choices:
        share = often / whole
        worth += share * line[0]
        tenpai += share * line[1]
        riichi += share * line[2]
        win += share * line[3]
        gain += share * line[4]
        points += share * line[5]
    return worth, tenpai, riichi, win, gain, points


_WORTH = itemgetter(0)
_PARTNERS = [
    [
        (kind + a, kind + b)
        for a, b in ((0, 0), (-2, -1), (-1, 1), (1, 2))
        if a == b or (kind < EAST and kind % 9 + a >= 0 and kind % 9 + b < 9)
    ]
    for kind in KINDS
]
"""The two tiles that a kind can be called with, the pair first."""
