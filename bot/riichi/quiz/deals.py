"""Complete hands that look like real wins, built to a recipe.

A recipe only makes a feature likely. Whether the hand has it, or even a yaku, is for the scorer
to say.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from bot.riichi.hand import Condition, Hand, Meld, MeldType, Side
from bot.riichi.quiz.themes import Theme, ThemeName, pick_theme
from bot.riichi.rules import Rules
from bot.riichi.scoring.result import Shape, Wait
from bot.riichi.tiles import (
    COPIES,
    DRAGONS,
    FIVES,
    KINDS,
    ORPHANS,
    WINDS,
    Kind,
    Tile,
    Wind,
    dora_of,
    indicator_of,
)

SETS = 4
# Two-sided waits are rarer here than at the table: they teach least.
_WAITS = {Wait.TWO_SIDED: 24, Wait.CLOSED: 24, Wait.EDGE: 14, Wait.PAIR: 20, Wait.TWO_PAIRS: 18}
_SIZES = {Shape.PAIR: 2, Shape.TRIPLET: 3, Shape.KAN: 4}


class Wish(NamedTuple):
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
    wishes: tuple[Wish, ...] = ()
    themes: tuple[ThemeName, ...] = ()
    seven_pairs: bool = False
    overlap: bool = False
    """Put the winning tile in a second run too, so that the hand can be read in two ways."""
    triplets: float = 0.2
    riichi: float = 0.7
    dora: float = 0.3


@dataclass(slots=True)
class _Part:
    shape: Shape
    kind: Kind
    called: bool | None = None

    @property
    def kinds(self) -> list[Kind]:
        if self.shape is Shape.RUN:
            return [self.kind, self.kind + 1, self.kind + 2]
        return [self.kind] * _SIZES[self.shape]


class _Wall:
    """The tiles not yet dealt. Taking a fifth copy marks the deal as `impossible`."""

    def __init__(self, rng: Random, rules: Rules) -> None:
        self._rng = rng
        self._reds = dict(zip(FIVES, rules.red_fives, strict=True))
        self.left = [COPIES] * len(KINDS)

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
        while len(shown) < count:
            if self._rng.random() < dora:
                kind = indicator_of(self._rng.choice(held))
            elif dora_of(kind := self._rng.choice(KINDS)) in held:
                continue
            if self.left[kind]:
                shown.append(self.take(kind))
        return tuple(shown)


def deal(rng: Random, recipe: Recipe, rules: Rules) -> Hand:
    """A complete hand that one set of tiles could produce, indicators included."""
    while (hand := _try_deal(rng, recipe, rules)) is None:
        pass
    return hand


def _try_deal(rng: Random, recipe: Recipe, rules: Rules) -> Hand | None:
    seat, round_wind = _winds(rng, recipe)
    closed = _is_closed(rng, recipe)
    theme = pick_theme(rng, recipe.themes, closed, [*DRAGONS, seat.kind, round_wind.kind])
    if recipe.seven_pairs:
        parts = [_Part(Shape.PAIR, kind) for kind in rng.sample(theme.kinds, 7)]
        winning_kind = parts[0].kind
    else:
        pair = _Part(Shape.PAIR, _pair(rng, recipe, theme, seat, round_wind), called=False)
        parts, winning_kind = _four_sets(rng, recipe, theme, pair)
        if not closed and not _call_some(rng, parts):
            return None

    wall = _Wall(rng, rules)
    held: list[Tile] = []
    melds = []
    for part in parts:
        row = [wall.take(kind) for kind in part.kinds]
        if part.called or part.shape is Shape.KAN:
            melds.append(_meld(rng, part, row))
        else:
            held += row
    if wall.impossible:
        return None
    rng.shuffle(melds)
    winning = rng.choice([each for each in held if each.kind == winning_kind])
    held.remove(winning)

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
    )


def _settle(rng: Random, wanted: bool | None, chance: float) -> bool:
    return rng.random() < chance if wanted is None else wanted


def _is_closed(rng: Random, recipe: Recipe) -> bool:
    if any(wish.called for wish in recipe.wishes):
        return False
    return recipe.seven_pairs or _settle(rng, recipe.closed, 0.62)


def _winds(rng: Random, recipe: Recipe) -> tuple[Wind, Wind]:
    round_wind = rng.choice((Wind.EAST, Wind.SOUTH))
    if recipe.pair == "double_wind":
        return round_wind, round_wind
    if _settle(rng, recipe.dealer, 0.25):
        return Wind.EAST, round_wind
    return rng.choice((Wind.SOUTH, Wind.WEST, Wind.NORTH)), round_wind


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


def _four_sets(rng: Random, recipe: Recipe, theme: Theme, pair: _Part) -> tuple[list[_Part], Kind]:
    """The parts of an ordinary hand, and the kind of its winning tile."""
    sets = []
    for wish in recipe.wishes:
        fitting = [kind for kind in theme.kinds if kind in wish.kinds] or sorted(wish.kinds)
        sets.append(_Part(wish.shape, _set_kind(rng, fitting), wish.called))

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
        sets.append(_Part(Shape.RUN, rng.choice(around), called=False))

    sets += (_Part(shape, kind) for shape, kind in theme.sets[: SETS - len(sets)])
    while len(sets) < SETS:
        if rng.random() < recipe.triplets:
            sets.append(_Part(Shape.TRIPLET, _set_kind(rng, theme.kinds)))
        else:
            sets.append(_Part(Shape.RUN, rng.choice(theme.runs)))
    return [*sets, pair], winning


def _set_kind(rng: Random, kinds: Sequence[Kind]) -> Kind:
    """Leans to simples, since value triplets already bring plenty of honors."""
    kind = rng.choice(kinds)
    return rng.choice(kinds) if kind in ORPHANS else kind


def _completed_set(rng: Random, theme: Theme, wait: Wait) -> tuple[_Part, Kind]:
    if wait is Wait.TWO_PAIRS:
        kind = _set_kind(rng, theme.kinds)
        return _Part(Shape.TRIPLET, kind, called=False), kind
    edges = [start for start in theme.runs if start % 9 in (0, 6)]
    start = rng.choice(edges if wait is Wait.EDGE and edges else theme.runs)
    if wait is Wait.CLOSED:
        place = 1
    elif start in edges:
        inner = 2 if start % 9 == 0 else 0
        place = inner if wait is Wait.EDGE else 2 - inner
    else:
        place = rng.choice((0, 2))
    return _Part(Shape.RUN, start, called=False), start + place


def _call_some(rng: Random, parts: list[_Part]) -> bool:
    """Open the hand, if any part may be called. Triplets are called more readily than runs."""
    free = [part for part in parts if part.called is None]
    for part in free:
        part.called = rng.random() < (0.35 if part.shape is Shape.RUN else 0.65)
    if free and not any(part.called for part in parts):
        rng.choice(free).called = True
    return any(part.called for part in parts)


def _meld(rng: Random, part: _Part, row: list[Tile]) -> Meld:
    tiles = tuple(sorted(row))
    if not part.called:
        return Meld(MeldType.CLOSED_KAN, tiles)
    if part.shape is Shape.RUN:
        return Meld(MeldType.CHI, tiles, rng.choice(row))
    source = rng.choice(list(Side))
    if part.shape is Shape.TRIPLET:
        return Meld(MeldType.PON, tiles, row[0], source)
    if rng.random() < 0.6:
        return Meld(MeldType.ADDED_KAN, tiles, row[0], source, added=row[1])
    return Meld(MeldType.OPEN_KAN, tiles, row[0], source)
