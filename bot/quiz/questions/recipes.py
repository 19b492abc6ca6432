"""For each mistake, the recipes whose hands are likely to invite it."""

from dataclasses import replace
from random import Random

from bot.quiz.questions.deals import Recipe, WantedSet
from bot.quiz.questions.mistakes import Mistake
from bot.quiz.questions.skills import Difficulty, Skill
from bot.riichi.scoring import Shape, Wait
from bot.riichi.tiles import DRAGONS, KINDS, ORPHANS

_CLOSED_KAN = WantedSet(Shape.KAN, called=False)
_OPEN_KAN = WantedSet(Shape.KAN, called=True)
_BIG_CLOSED_KAN = WantedSet(Shape.KAN, False, ORPHANS)
_BIG_OPEN_KAN = WantedSet(Shape.KAN, True, ORPHANS)
_BIG_TRIPLET = WantedSet(Shape.TRIPLET, False, ORPHANS)
_ALL_RUNS = Recipe(wait=Wait.TWO_SIDED, triplets=0)

_RECIPES = {
    Skill.CLOSED_RON: Recipe(closed=True, tsumo=False, riichi=0.85),
    Skill.OPEN_RON: Recipe(closed=False, tsumo=False),
    Skill.TSUMO: Recipe(tsumo=True),
    Skill.PINFU_TSUMO: replace(_ALL_RUNS, closed=True, tsumo=True),
    Skill.OPEN_PINFU: replace(
        _ALL_RUNS, closed=False, tsumo=False, themes=("tanyao", "sanshoku", "ittsu", "honitsu")
    ),
    Skill.SEVEN_PAIRS: Recipe(seven_pairs=True, riichi=0.5),
    Skill.TWO_SIDED_WAIT: Recipe(wait=Wait.TWO_SIDED),
    Skill.EDGE_WAIT: Recipe(wait=Wait.EDGE),
    Skill.CLOSED_WAIT: Recipe(wait=Wait.CLOSED),
    Skill.PAIR_WAIT: Recipe(wait=Wait.PAIR),
    Skill.TWO_PAIRS_WAIT: Recipe(wait=Wait.TWO_PAIRS),
    Skill.OPEN_TRIPLET: Recipe(sets=(WantedSet(Shape.TRIPLET, called=True),)),
    Skill.CONCEALED_TRIPLET: Recipe(sets=(WantedSet(Shape.TRIPLET, called=False),)),
    Skill.RON_TRIPLET: Recipe(wait=Wait.TWO_PAIRS, tsumo=False),
    Skill.TERMINALS: Recipe(sets=(WantedSet(Shape.TRIPLET, kinds=ORPHANS),)),
    Skill.OPEN_KAN: Recipe(sets=(_OPEN_KAN,)),
    Skill.CLOSED_KAN: Recipe(sets=(_CLOSED_KAN,)),
    Skill.VALUE_PAIR: Recipe(pair="value"),
    Skill.GUEST_WIND_PAIR: Recipe(pair="guest_wind"),
    Skill.DOUBLE_WIND: Recipe(pair="double_wind"),
    Skill.ROUNDING: Recipe(),
    Skill.READINGS: Recipe(closed=True, overlap=True),
    Skill.RIICHI: Recipe(closed=True, riichi=1),
    Skill.KITA: Recipe(kita=0.6),
    Skill.HONBA: Recipe(),
    Skill.DORA: Recipe(dora=0.9),
    Skill.RED_FIVES: Recipe(),
    Skill.URA_DORA: Recipe(closed=True, riichi=1, dora=0.7),
    Skill.VALUE_TRIPLETS: Recipe(themes=("value_triplet",)),
    Skill.CLOSED_TSUMO: Recipe(closed=True, tsumo=True),
    Skill.PINFU: replace(_ALL_RUNS, closed=True),
    Skill.PATTERNS: Recipe(triplets=0.9),
    Skill.OPEN_VALUE: Recipe(
        closed=False, themes=("sanshoku", "ittsu", "chanta", "honitsu", "chinitsu")
    ),
    Skill.NON_DEALER_RON: Recipe(dealer=False, tsumo=False),
    Skill.NON_DEALER_TSUMO: Recipe(dealer=False, tsumo=True),
    Skill.DEALER_RON: Recipe(dealer=True, tsumo=False),
    Skill.DEALER_TSUMO: Recipe(dealer=True, tsumo=True),
    Skill.LIMIT_HANDS: Recipe(
        dora=0.8, riichi=0.9, themes=("tanyao", "sanshoku", "ittsu", "honitsu", "chinitsu")
    ),
}
# Where a mistake needs more of a hand than the others of its skill do.
_PARTICULAR = {
    Mistake.CLOSED_BONUS_ON_TSUMO: Recipe(closed=True, tsumo=True),
    Mistake.TANYAO_MISSED: Recipe(themes=("tanyao",)),
    Mistake.IIPEIKOU_MISSED: Recipe(closed=True, themes=("iipeikou",)),
    Mistake.SANSHOKU_MISSED: Recipe(themes=("sanshoku",)),
    Mistake.ITTSU_MISSED: Recipe(themes=("ittsu",)),
    Mistake.OUTSIDE_HAND_MISSED: Recipe(themes=("chanta",)),
    Mistake.FLUSH_MISSED: Recipe(themes=("honitsu",)),
    Mistake.SEVEN_PAIRS_MISSED: _RECIPES[Skill.SEVEN_PAIRS],
    Mistake.KIRIAGE_MISTAKEN: replace(_ALL_RUNS, tsumo=False, dora=0.8),
}

# Hands of 80 fu and more hardly ever arise by chance, least of all below mangan.
_TWO_BIG_KANS = (_BIG_CLOSED_KAN, _BIG_CLOSED_KAN)
_HEAVY = {
    80: (Recipe(sets=(_BIG_CLOSED_KAN, _BIG_OPEN_KAN), dora=0.1),),
    90: (
        Recipe(sets=(_BIG_CLOSED_KAN, WantedSet(Shape.KAN, False, DRAGONS)), closed=False, dora=0),
    ),
    100: (Recipe(sets=_TWO_BIG_KANS, closed=True, tsumo=False, dora=0),),
    110: (
        Recipe(sets=(*_TWO_BIG_KANS, _BIG_TRIPLET), tsumo=False, riichi=0, dora=0),
        Recipe(sets=_TWO_BIG_KANS, tsumo=False, wait=Wait.TWO_PAIRS, pair="double_wind", dora=0),
    ),
}
# Sets that lift an ordinary hand to 50, 60 or 70 fu.
_SIMPLE_KAN = WantedSet(Shape.KAN, False, frozenset(KINDS) - ORPHANS)
_CLOSED_LIFTS = (_SIMPLE_KAN, _SIMPLE_KAN, _SIMPLE_KAN, _BIG_TRIPLET, _BIG_CLOSED_KAN)
_LIFTS = (*_CLOSED_LIFTS, _OPEN_KAN, _BIG_OPEN_KAN)

# By level: the chance that a free set is a triplet, and how often a hand is meant to reach 50 to
# 70 fu. Left to chance, four hands in five are 30 or 40.
_TRIPLETS = (0.12, 0.15, 0.3, 0.4)
_LIFTED_SHARE = (0.6, 0.4, 0.5, 0.6)
_HEAVY_SHARE = (0, 0.72, 0.85, 0.95)
_HEAVY_SKILLS = frozenset({Skill.CLOSED_KAN, Skill.TERMINALS})
_NEVER_LIFTED = frozenset(
    {Skill.PINFU_TSUMO, Skill.OPEN_PINFU, Skill.SEVEN_PAIRS, Skill.PINFU, Skill.READINGS}
)
_LIFTED_WITHOUT_KANS = frozenset({Skill.CLOSED_RON, Skill.CONCEALED_TRIPLET, Skill.TERMINALS})
LIGHT_FU = (20, 25, 30, 40)
_LIFTED_FU = (50, 60, 70)


def aim_fu(rng: Random, skill: Skill, level: Difficulty) -> tuple[int, ...]:
    """The fu values that the next hand for this skill should have one of."""
    if skill in _HEAVY_SKILLS and rng.random() < _HEAVY_SHARE[level.rank]:
        return (rng.choice(list(_HEAVY)),)
    liftable = skill not in _NEVER_LIFTED
    if level is Difficulty.BEGINNER:
        liftable = skill in _LIFTED_WITHOUT_KANS
    if liftable and rng.random() < _LIFTED_SHARE[level.rank]:
        return _LIFTED_FU
    return LIGHT_FU


def recipe_for(rng: Random, mistake: Mistake, level: Difficulty, aim: tuple[int, ...]) -> Recipe:
    if aim[0] in _HEAVY:
        return rng.choice(_HEAVY[aim[0]])
    recipe = _PARTICULAR.get(mistake, _RECIPES[mistake.skill])
    if aim[0] in _LIFTED_FU:
        lifts = _CLOSED_LIFTS if recipe.closed else _LIFTS
        lift = _BIG_TRIPLET if level is Difficulty.BEGINNER else rng.choice(lifts)
        recipe = replace(recipe, sets=(*recipe.sets, lift), dora=recipe.dora / 2)
    is_free = recipe.triplets == Recipe().triplets
    return replace(recipe, triplets=_TRIPLETS[level.rank]) if is_free else recipe


def also_inviting(recipe: Recipe, mistake: Mistake) -> Recipe:
    """Settle what a recipe leaves to chance so that its hands may invite another mistake too."""
    other = _PARTICULAR.get(mistake, _RECIPES[mistake.skill])
    if not (recipe.triplets and other.triplets) or recipe.seven_pairs or other.seven_pairs:
        return recipe
    has_room = len(recipe.sets) < 2 and not (recipe.closed and any(s.called for s in other.sets))
    return replace(
        recipe,
        closed=other.closed if recipe.closed is None and len(recipe.sets) < 2 else recipe.closed,
        tsumo=other.tsumo if recipe.tsumo is None else recipe.tsumo,
        wait=recipe.wait or other.wait,
        pair=recipe.pair or other.pair,
        sets=recipe.sets + other.sets if has_room else recipe.sets,
        themes=recipe.themes or other.themes,
    )
