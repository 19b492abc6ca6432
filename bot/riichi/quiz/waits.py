"""Questions about what a hand waits on."""

from collections.abc import Iterable
from itertools import combinations
from random import Random

from bot.riichi.efficiency import waits
from bot.riichi.hand import Hand
from bot.riichi.quiz.deals import Recipe, deal
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.skills import SKILLS, Level, Skill, Topic
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, KINDS, Kind, Tile, count_kinds, distance, spell

_DOUBTFUL_TILES = 3

# By level: the hands that a wait is hidden in.
_RECIPES = (
    Recipe(closed=True, overlap=True, themes=("any", "tanyao")),
    Recipe(closed=True, overlap=True, triplets=0.35, themes=("any", "tanyao", "honitsu")),
    Recipe(closed=True, overlap=True, triplets=0.35, themes=("honitsu", "honitsu", "chinitsu")),
    Recipe(closed=True, triplets=0.35, themes=("chinitsu",)),
)


def waits_question(rng: Random, level: Level, rules: Rules, focus: Skill) -> Question:
    while True:
        hand = Hand(deal(rng, _RECIPES[level.rank], rules).concealed)
        counts = count_kinds(hand.concealed)
        # With all four of a tile in hand, players disagree on whether it is a wait.
        if COPIES in counts:
            continue
        waiting = waits(counts, identical_pairs=rules.identical_pairs)
        if SKILLS[Topic.WAITS][min(2, max(0, len(waiting) - 2))] is focus:
            choices = _wait_choices(rng, hand, set(waiting))
            return Question(Topic.WAITS, hand, rules, choices, (_spell(waiting),), (focus,), focus)


def _wait_choices(rng: Random, hand: Hand, waiting: set[Kind]) -> tuple[str, ...]:
    """A few tiles are put in doubt, and every combination of them is offered.

    Each is a wait or not by a toss, so the right choice is not the one most like the others.
    """
    held = {each.kind for each in hand.concealed}
    near = {kind for kind in KINDS if any(distance(kind, other) <= 1 for other in held)}
    false = sorted(
        near - waiting,
        key=lambda kind: min(distance(kind, wait) for wait in waiting) + 4 * rng.random(),
        reverse=True,
    )
    true = rng.sample(sorted(waiting), len(waiting))
    doubtful = [
        (true if true and (rng.random() < 0.5 or not false) else false).pop()
        for _ in range(_DOUBTFUL_TILES)
    ]
    offered = [
        sorted([*true, *some])
        for size in range(_DOUBTFUL_TILES + 1)
        for some in combinations(doubtful, size)
    ]
    return tuple(_spell(kinds) for kinds in sorted(offered, key=lambda k: (len(k), k)) if kinds)


def _spell(kinds: Iterable[Kind]) -> str:
    return spell(map(Tile, kinds))
