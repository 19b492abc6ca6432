"""Complete hands that look like real wins, built to a recipe.

A recipe only makes a feature likely. Whether the hand has it, or even a yaku, is for the scorer
to say.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from bot.quiz.questions.themes import Theme, ThemeName, pick_theme
from bot.riichi.hand import Condition, Hand, Meld, MeldType, Side
from bot.riichi.rules import Rules
from bot.riichi.scoring.result import Shape, Wait
from bot.riichi.tiles import (
    DRAGONS,
    KINDS,
    NORTH,
    ORPHANS,
    WINDS,
    Kind,
    Tile,
    Wind,
    count_kinds,
    dora_of,
    indicator_of,
)

SETS = 4
_TRIES = 50
# Two-sided waits are rarer here than at the table: they teach least.
_WAITS = {Wait.TWO_SIDED: 24, Wait.CLOSED: 24, Wait.EDGE: 14, Wait.PAIR: 20, Wait.TWO_PAIRS: 18}
_SIZES = {Shape.PAIR: 2, Shape.TRIPLET: 3, Shape.KAN: 4}


class WantedSet(NamedTuple):
    """A triplet or kan that the hand should hold. None leaves `called` to chance."""

    shape: Shape
    called: bool | None = None
    kinds: Collection[Kind] = KINDS


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """None leaves a feature to chance. Each float is a probability."""

    closed: bool | None = None
    tsumo: bool | None = None
    dealer: bool | None = None
    wait: Wait | None = None
    pair: Literal["value", "double_wind", "guest_wind"] | None = None
    sets: tuple[WantedSet, ...] = ()
    themes: tuple[ThemeName, ...] = ()
    seven_pairs: bool = False
    overlap: bool = False
    """Put the winning tile in a second run too, so that the hand can be read in two ways."""
    triplets: float = 0.2
    riichi: float = 0.7
    dora: float = 0.3
    kita: float = 0.22
    """For each North outside the hand, where Norths are extracted."""


@dataclass(slots=True)
class _Block:
    shape: Shape
    kind: Kind
    called: bool | None = None

    @property
    def kinds(self) -> list[Kind]:
        if self.shape is Shape.RUN:
            return [self.kind, self.kind + 1, self.kind + 2]
        return [self.kind] * _SIZES[self.shape]


class _Undealt:
    """The tiles not yet dealt. Taking a fifth copy marks the deal as `impossible`."""

    def __init__(self, rng: Random, rules: Rules) -> None:
        self._rng = rng
        self._rules = rules
        copies, reds = _copies_and_reds(rules)
        self.left, self._reds = list(copies), dict(reds)

    @property
    def impossible(self) -> bool:
        return min(self.left) < 0

    def take(self, kind: Kind) -> Tile:
        reds = self._reds.get(kind, 0)
        red = reds > 0 and self._rng.random() * self.left[kind] < reds
        if red:
            self._reds[kind] -= 1
        self.left[kind] -= 1
        return Tile(kind, not red)

    def indicators(self, count: int, held: Sequence[Kind], dora: float) -> tuple[Tile, ...]:
        """Each points to one of the `held` kinds with probability `dora`."""
        shown: list[Tile] = []
        players = self._rules.players
        while len(shown) < count:
            if self._rng.random() < dora:
                kind = indicator_of(self._rng.choice(held), players)
            elif dora_of(kind := self._rng.choice(KINDS), players) in held:
                continue
            if self.left[kind]:
                shown.append(self.take(kind))
        return tuple(shown)


@lru_cache(maxsize=64)
def _copies_and_reds(rules: Rules) -> tuple[list[int], Counter[Kind]]:
    return count_kinds(rules.tile_set), Counter(each.kind for each in rules.tile_set if each.red)


def deal(rng: Random, recipe: Recipe, rules: Rules) -> Hand:
    """A complete hand that one set of tiles could produce, indicators included."""
    for _ in range(_TRIES):
        if hand := _try_deal(rng, recipe, rules):
            return hand
    # Its demands contradict each other, as an open hand does with no set that may be called.
    return deal(rng, Recipe(closed=recipe.closed), rules)


def _try_deal(rng: Random, recipe: Recipe, rules: Rules) -> Hand | None:
    seat, round_wind = _winds(rng, recipe, rules)
    closed = _is_closed(rng, recipe)
    theme = pick_theme(rng, recipe.themes, closed, [*DRAGONS, seat.kind, round_wind.kind], rules)
    if recipe.seven_pairs:
        parts = [_Block(Shape.PAIR, kind) for kind in rng.sample(theme.kinds, 7)]
        winning_kind = parts[0].kind
    else:
        pair = _Block(Shape.PAIR, _pair(rng, recipe, theme, seat, round_wind), called=False)
        parts, winning_kind = _four_sets(rng, recipe, theme, pair)
        if rules.players == 3:
            _forbid_chi(parts)
        if not closed and not _call_some(rng, parts):
            return None

    wall = _Undealt(rng, rules)
    held: list[Tile] = []
    melds = []
    for part in parts:
        row = [wall.take(kind) for kind in part.kinds]
        if part.called or part.shape is Shape.KAN:
            melds.append(_meld(rng, part, row, rules))
        else:
            held += row
    if wall.impossible:
        return None
    rng.shuffle(melds)
    winning = rng.choice([each for each in held if each.kind == winning_kind])
    held.remove(winning)

    kita = 0
    if rules.has_kita:
        kita = sum(rng.random() < recipe.kita for _ in range(wall.left[NORTH]))
        wall.left[NORTH] -= kita
    riichi = closed and rng.random() < recipe.riichi
    shown = 1 + sum(meld.is_kan for meld in melds)
    kinds = [kind for part in parts for kind in part.kinds]
    return Hand(
        concealed=tuple(sorted(held)),
        melds=tuple(melds),
        winning=winning,
        tsumo=_settle(rng, recipe.tsumo, 0.45 if closed else 0.35),
        conditions=frozenset({Condition.RIICHI} if riichi else ()),
        seat=seat,
        round=round_wind,
        indicators=wall.indicators(shown, kinds, recipe.dora / shown),
        ura_indicators=wall.indicators(shown if riichi else 0, kinds, recipe.dora / shown),
        kita=kita,
    )


def _settle(rng: Random, wanted: bool | None, chance: float) -> bool:
    return rng.random() < chance if wanted is None else wanted


def _is_closed(rng: Random, recipe: Recipe) -> bool:
    if any(wanted.called for wanted in recipe.sets):
        return False
    return recipe.seven_pairs or _settle(rng, recipe.closed, 0.62)


def _winds(rng: Random, recipe: Recipe, rules: Rules) -> tuple[Wind, Wind]:
    round_wind = rng.choice((Wind.EAST, Wind.SOUTH))
    if recipe.pair == "double_wind":
        return round_wind, round_wind
    if _settle(rng, recipe.dealer, 1 / rules.players):
        return Wind.EAST, round_wind
    return Wind(rng.randrange(1, rules.players)), round_wind


def _pair(rng: Random, recipe: Recipe, theme: Theme, seat: Wind, round_wind: Wind) -> Kind:
    match recipe.pair:
        case "value":
            return rng.choice([*DRAGONS, seat.kind, round_wind.kind])
        case "double_wind":
            return seat.kind
        case "guest_wind":
            return rng.choice(sorted(WINDS - {seat.kind, round_wind.kind}))
        case None:
            return rng.choice(theme.kinds)


def _four_sets(
    rng: Random, recipe: Recipe, theme: Theme, pair: _Block
) -> tuple[list[_Block], Kind]:
    """The parts of an ordinary hand, and the kind of its winning tile."""
    sets = []
    for wanted in recipe.sets:
        fitting = [kind for kind in theme.kinds if kind in wanted.kinds] or sorted(wanted.kinds)
        sets.append(_Block(wanted.shape, _set_kind(rng, fitting), wanted.called))

    wait = recipe.wait or rng.choices(list(_WAITS), list(_WAITS.values()))[0]
    winning = pair.kind
    if wait is not Wait.PAIR:
        completed, winning = _completed_set(rng, theme, wait)
        sets.append(completed)
    if (
        recipe.overlap
        and len(sets) < SETS
        and (around := [start for start in theme.runs if start <= winning <= start + 2])
    ):
        sets.append(_Block(Shape.RUN, rng.choice(around), called=False))

    sets += (_Block(shape, kind) for shape, kind in theme.sets[: SETS - len(sets)])
    while len(sets) < SETS:
        if rng.random() < recipe.triplets:
            sets.append(_Block(Shape.TRIPLET, _set_kind(rng, theme.kinds)))
        else:
            sets.append(_Block(Shape.RUN, rng.choice(theme.runs)))
    return [*sets, pair], winning


def _set_kind(rng: Random, kinds: Sequence[Kind]) -> Kind:
    """Leans to simples, since value triplets already bring plenty of honors."""
    kind = rng.choice(kinds)
    return rng.choice(kinds) if kind in ORPHANS else kind


def _completed_set(rng: Random, theme: Theme, wait: Wait) -> tuple[_Block, Kind]:
    if wait is Wait.TWO_PAIRS:
        kind = _set_kind(rng, theme.kinds)
        return _Block(Shape.TRIPLET, kind, called=False), kind
    edges = [start for start in theme.runs if start % 9 in (0, 6)]
    start = rng.choice(edges if wait is Wait.EDGE and edges else theme.runs)
    if wait is Wait.CLOSED:
        place = 1
    elif start in edges:
        inner = 2 if start % 9 == 0 else 0
        place = inner if wait is Wait.EDGE else 2 - inner
    else:
        place = rng.choice((0, 2))
    return _Block(Shape.RUN, start, called=False), start + place


def _forbid_chi(parts: list[_Block]) -> None:
    for part in parts:
        if part.shape is Shape.RUN:
            part.called = False


def _call_some(rng: Random, parts: list[_Block]) -> bool:
    """Open the hand, if any part may be called. Triplets are called more readily than runs."""
    free = [part for part in parts if part.called is None]
    for part in free:
        part.called = rng.random() < (0.35 if part.shape is Shape.RUN else 0.65)
    if free and not any(part.called for part in parts):
        rng.choice(free).called = True
    return any(part.called for part in parts)


def _meld(rng: Random, part: _Block, row: list[Tile], rules: Rules) -> Meld:
    tiles = tuple(sorted(row))
    if not part.called:
        return Meld(MeldType.CLOSED_KAN, tiles)
    if part.shape is Shape.RUN:
        return Meld(MeldType.CHI, tiles, rng.choice(row))
    source = Side.of(rng.randrange(1, rules.players), seen_from=0, players=rules.players)
    if part.shape is Shape.TRIPLET:
        return Meld(MeldType.PON, tiles, row[0], source)
    if rng.random() < 0.6:
        return Meld(MeldType.ADDED_KAN, tiles, row[0], source, added=row[1])
    return Meld(MeldType.OPEN_KAN, tiles, row[0], source)
