"""Swaps: a draw and a discard that change a hand and leave its shanten as it is.

There are too many to follow, so a quick measure picks them out: a power of the hand's useful
tiles, times a factor for each tile held. The `swap` model gives both.
"""

from collections import Counter
from collections.abc import Iterable
from math import exp, log
from typing import NamedTuple

from bot.riichi.efficiency import spare_bits, useful_bits
from bot.riichi.players.kindsets import ORPHANS, kind_set, members, near
from bot.riichi.players.routes import RUN_PATTERNS
from bot.riichi.players.situation import Situation
from bot.riichi.players.strong.models import Case, models_for
from bot.riichi.players.strong.worth import Melds
from bot.riichi.tiles import COPIES, KINDS, Kind, Tile

_FEW_ORPHANS = 3
_MOST_MISSING = 2


class Swap(NamedTuple):
    factor: float
    """What it should multiply the hand's worth by."""
    draw: Kind
    discard: Kind
    red: bool
    """The draw is red."""


class _Traits(NamedTuple):
    """What sets a tile apart, beyond the draws that it makes useful."""

    dora: float
    spoils_tanyao: bool
    in_three_runs: bool
    paired_yakuhai: bool


class Swaps:
    """For the hands that can grow from one row of tiles."""

    def __init__(self, situation: Situation, row: tuple[Tile, ...], melds: Melds) -> None:
        self._situation = situation
        self._model = models_for(situation.rules.players).swap
        self._power = self._model["log width"]
        self.han = [[bonus] * (COPIES + 1) for bonus in situation.drawn_bonus]
        """By kind, the dora in its first copy held, its second and so on. Red ones come first."""
        copies = [0] * len(KINDS)
        for each in sorted(row, key=lambda each: each.plain):
            self.han[each.kind][copies[each.kind]] = situation.bonus(each)
            copies[each.kind] += 1

        melded = melds.runs | melds.runs << 1 | melds.runs << 2 | melds.triplets
        held = kind_set([each.kind for each in row]) | melded
        orphans = sum([copies[kind] for kind in members(ORPHANS)])
        self._spoilers = ORPHANS if orphans <= _FEW_ORPHANS and not melded & ORPHANS else 0
        self._patterns = 0
        for _, _, kinds in RUN_PATTERNS:
            if (kinds & ~held).bit_count() <= _MOST_MISSING:
                self._patterns |= kinds & ~melded
        self._factors = [[0.0] * (COPIES + 1) for _ in KINDS]

    def likeliest(self, counts: bytearray, spare: Iterable[Kind]) -> tuple[Kind, ...]:
        """Discards, the most promising first."""
        return tuple(sorted(spare, key=lambda kind: -self._without(counts, kind)))

    def of(self, counts: bytearray, unseen: list[int], least: float, most: int) -> list[Swap]:
        """For each draw, the `most` best swaps whose factor is over `least`."""
        useful = useful_bits(counts)[1]
        now = (self._situation.live(useful) + 1) ** self._power / exp(self._model["any"])
        held = kind_set([kind for kind, count in enumerate(counts) if count])
        swaps: list[Swap] = []
        for draw in members(near(held) & ~useful):
            if not unseen[draw]:
                continue
            copy = counts[draw]
            gained = self._factor(draw, copy) / now
            counts[draw] += 1
            spare = members(spare_bits(bytes(counts)) & ~(1 << draw))
            found = sorted([(gained * self._without(counts, kind), kind) for kind in spare])[-most:]
            counts[draw] -= 1
            swaps += [Swap(factor, draw, kind, False) for factor, kind in found if factor > least]
            if self._situation.unseen_reds[draw]:
                found = sorted(found + [(1.0, draw)] * bool(copy))[-most:]
                red = exp(self._model["dora"])
                swaps += [Swap(red * a, draw, kind, True) for a, kind in found if red * a > least]
        return swaps

    def case(self, counts: bytearray, swap: Swap) -> Case:
        """The question to which a swap's factor is the model's answer."""
        after = counts.copy()
        after[swap.draw] += 1
        after[swap.discard] -= 1
        amounts = Counter(self._traits(swap.draw, counts[swap.draw])._asdict())
        amounts.subtract(self._traits(swap.discard, after[swap.discard])._asdict())
        was, now = (self._situation.live(useful_bits(each)[1]) + 1 for each in (counts, after))
        return Case(1, ("any",), {**amounts, "log width": log(now / was)})

    def _without(self, counts: bytearray, kind: Kind) -> float:
        """The measure of the hand that a discard leaves, but for the tiles that it keeps."""
        counts[kind] = copy = counts[kind] - 1
        width: float = (self._situation.live(useful_bits(bytes(counts))[1]) + 1) ** self._power
        counts[kind] += 1
        return width / (self._factors[kind][copy] or self._factor(kind, copy))

    def _factor(self, kind: Kind, copy: int) -> float:
        if not self._factors[kind][copy]:
            self._factors[kind][copy] = self._model.mean(
                Case(1, (), self._traits(kind, copy)._asdict())
            )
        return self._factors[kind][copy]

    def _traits(self, kind: Kind, copy: int) -> _Traits:
        """Of a tile that has so many of its kind beside it."""
        return _Traits(
            self.han[kind][copy],
            bool(self._spoilers >> kind & 1),
            bool(not copy and self._patterns >> kind & 1),
            copy > 0 and kind in self._situation.yakuhai,
        )
