"""Questions about a hand that has not won: what it waits on, and what to discard."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from bot.quiz.questions.deals import Recipe, deal
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import SKILLS, Difficulty, Skill, Topic
from bot.riichi.efficiency import TENPAI, shanten, waits
from bot.riichi.hand import Hand
from bot.riichi.outlook import Outlook, outlooks
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, NORTH, Kind, Tile, count_kinds, distance, spell

_DOUBTFUL_TILES = 3

# By level: the hands that a wait is hidden in.
_WAIT_RECIPES = (
    Recipe(closed=True, overlap=True, themes=("any", "tanyao")),
    Recipe(closed=True, overlap=True, triplets=0.35, themes=("any", "tanyao", "honitsu")),
    Recipe(closed=True, overlap=True, triplets=0.35, themes=("honitsu", "honitsu", "chinitsu")),
    Recipe(closed=True, triplets=0.35, themes=("chinitsu",)),
)
# By level: the hands that a discard is chosen from, and by how many tiles the best one leads.
_DISCARD_RECIPES = (
    Recipe(closed=True, themes=("any",)),
    Recipe(closed=True, themes=("any", "tanyao")),
    Recipe(closed=True, overlap=True, themes=("any", "tanyao", "honitsu")),
    Recipe(closed=True, overlap=True, themes=("tanyao", "honitsu", "chinitsu")),
)
_LEADS = (range(4, 99), range(2, 9), range(1, 5), range(1, 4))


def waits_question(rng: Random, level: Difficulty, rules: Rules, focus: Skill) -> Question:
    # A beginner's hands hardly ever have four waits, but a beginner may ask for them.
    recipe = _WAIT_RECIPES[max(level.rank, focus is Skill.MANY_WAITS)]
    while True:
        hand = Hand(deal(rng, recipe, rules).concealed)
        counts = count_kinds(hand.concealed)
        # With all four of a tile in hand, players disagree on whether it is a wait.
        if COPIES not in counts:
            waiting = waits(counts, identical_pairs=rules.identical_pairs)
            if _waits_skill(waiting) is focus:
                return question_on_waits(rng, hand, rules, waiting)


def question_on_waits(rng: Random, hand: Hand, rules: Rules, waiting: Sequence[Kind]) -> Question:
    choices, skill = _wait_choices(rng, hand, rules, set(waiting)), _waits_skill(waiting)
    return Question(Topic.WAITS, hand, rules, choices, (_spell(waiting),), (skill,), skill)


def _waits_skill(waiting: Sequence[Kind]) -> Skill:
    return SKILLS[Topic.WAITS][min(2, max(0, len(waiting) - 2))]


def _wait_choices(rng: Random, hand: Hand, rules: Rules, waiting: set[Kind]) -> tuple[str, ...]:
    """A few tiles are put in doubt, and every combination of them is offered.

    Each is a wait or not by a toss, so the right choice is not the one most like the others.
    """
    held = {each.kind for each in hand.concealed}
    near = {kind for kind in rules.kinds if any(distance(kind, other) <= 1 for other in held)}
    if len(near) <= _DOUBTFUL_TILES:
        near = set(rules.kinds)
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


def discard_question(rng: Random, level: Difficulty, rules: Rules, focus: Skill) -> Question:
    away = SKILLS[Topic.DISCARD].index(focus)
    tile_set = Counter(rules.tile_set)
    while True:
        row = [each.kind for each in deal(rng, _DISCARD_RECIPES[level.rank], rules).held]
        for place in rng.sample(range(len(row)), away + 1 + rng.randrange(2)):
            # A tile that sits near the others makes a choice; a stray one only looks like it.
            neighbour = rng.choice(row)
            row[place] = rng.choice([k for k in rules.kinds if distance(k, neighbour) <= 2])
        # Red tiles and Norths to extract would raise the question of value, which is not asked.
        hand = Hand(tuple(map(Tile, sorted(row))))
        if Counter(hand.concealed) - tile_set or (rules.has_kita and NORTH in row):
            continue
        counts, pairs = count_kinds(hand.concealed), rules.identical_pairs
        if shanten(counts, identical_pairs=pairs, players=rules.players) != TENPAI + away:
            continue
        discards = outlooks(hand, rules)
        best = _best(discards)
        rival = discards[len(best)] if len(best) <= 2 else None
        if rival and rival.shanten == away and best[0].live - rival.live in _LEADS[level.rank]:
            return question_on_discards(hand, rules)


def question_on_discards(hand: Hand, rules: Rules) -> Question:
    hand = replace(hand, concealed=tuple(sorted(Tile(each.kind) for each in hand.concealed)))
    best = _best(outlooks(hand, rules))
    choices = tuple(map(str, sorted(set(hand.concealed))))
    answers = tuple(str(each.discard) for each in best)
    skill = SKILLS[Topic.DISCARD][min(2, max(0, best[0].shanten))]
    return Question(Topic.DISCARD, hand, rules, choices, answers, (skill,), skill)


def _best(discards: Sequence[Outlook]) -> list[Outlook]:
    return [each for each in discards if each.merit == discards[0].merit]
