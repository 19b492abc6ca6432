"""What a hand was going for. Random sets seldom have a yaku, and never look played."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from bot.riichi.rules import Rules
from bot.riichi.scoring.result import Shape
from bot.riichi.tiles import HONORS, KINDS, MIDDLE_MAN, ORPHANS, Kind

ThemeName: TypeAlias = Literal[
    "any",
    "value_triplet",
    "tanyao",
    "sanshoku",
    "ittsu",
    "iipeikou",
    "chanta",
    "honitsu",
    "chinitsu",
]

# How often closed and open hands follow each theme.
_SHARES: dict[ThemeName, tuple[int, int]] = {
    "any": (52, 0),
    "value_triplet": (4, 32),
    "tanyao": (22, 36),
    "sanshoku": (6, 9),
    "ittsu": (3, 6),
    "iipeikou": (5, 0),
    "chanta": (3, 5),
    "honitsu": (4, 11),
    "chinitsu": (1, 1),
}
_SUITS = (0, 9, 18)
_RUNS = tuple(suit + number for suit in _SUITS for number in range(7))
_SIMPLES = tuple(kind for kind in KINDS if kind not in ORPHANS)
_SIMPLE_RUNS = tuple(start for start in _RUNS if 0 < start % 9 < 6)
_OUTSIDE_RUNS = tuple(start for start in _RUNS if start % 9 in (0, 6))


class Theme(NamedTuple):
    """The kinds for pairs and triplets, the lowest tiles for runs, and sets to include."""

    kinds: Sequence[Kind] = KINDS
    runs: Sequence[Kind] = _RUNS
    sets: Sequence[tuple[Shape, Kind]] = ()


def pick_theme(
    rng: Random, among: Sequence[ThemeName], closed: bool, value_tiles: Sequence[Kind], rules: Rules
) -> Theme:
    """One of the themes named or, given none, one as often as players win with it."""
    shares = [share[0 if closed else 1] for share in _SHARES.values()]
    name = rng.choice(among) if among else rng.choices(list(_SHARES), shares)[0]
    if rules.players == 4:
        return _theme(rng, name, rng.choice(_SUITS), value_tiles)
    name = "ittsu" if name == "sanshoku" else name
    kinds, runs, sets = _theme(rng, name, rng.choice(_SUITS[1:]), value_tiles)
    in_play = [kind for kind in kinds if kind not in MIDDLE_MAN]
    return Theme(in_play, [start for start in runs if start + 1 not in MIDDLE_MAN], sets)


def _theme(rng: Random, name: ThemeName, suit: Kind, value_tiles: Sequence[Kind]) -> Theme:
    flush, flush_runs = range(suit, suit + 9), range(suit, suit + 7)
    start = rng.randrange(7)
    match name:
        case "any":
            return Theme()
        case "value_triplet":
            return Theme(sets=[(Shape.TRIPLET, rng.choice(value_tiles))])
        case "tanyao":
            return Theme(_SIMPLES, _SIMPLE_RUNS)
        case "sanshoku":
            return Theme(sets=[(Shape.RUN, each + start) for each in _SUITS])
        case "ittsu":
            return Theme(sets=[(Shape.RUN, suit + number) for number in (0, 3, 6)])
        case "iipeikou":
            return Theme(sets=[(Shape.RUN, suit + start)] * 2)
        case "chanta":
            return Theme(sorted(ORPHANS), _OUTSIDE_RUNS)
        case "honitsu":
            return Theme([*flush, *sorted(HONORS)], flush_runs)
        case "chinitsu":
            return Theme(flush, flush_runs)
