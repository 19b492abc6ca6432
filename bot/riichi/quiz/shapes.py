"""Questions about an unfinished hand: what it waits on, or what to discard."""

from collections.abc import Iterable
from itertools import combinations
from random import Random
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI, discard_table, shanten, waits
from bot.riichi.hand import Hand
from bot.riichi.quiz.deals import Recipe, deal
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.skills import SKILLS, Level, Skill, Topic
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, FIVES, HONORS, KINDS, Kind, Tile, count_kinds, spell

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


class Discard(NamedTuple):
    """Where a discard leaves the hand. `live` counts the copies of `useful` outside it."""

    kind: Kind
    shanten: int
    useful: tuple[Kind, ...]
    live: int

    @property
    def merit(self) -> tuple[int, int]:
        return -self.shanten, self.live


def ranked_discards(hand: Hand, rules: Rules) -> list[Discard]:
    """Best first: nearest to tenpai, then most useful tiles left."""
    counts = count_kinds(hand.concealed)
    table = discard_table(counts, identical_pairs=rules.identical_pairs)
    discards = [Discard(kind, *left, left.live(counts)) for kind, left in table.items()]
    return sorted(discards, key=lambda discard: discard.merit, reverse=True)


def waits_question(rng: Random, level: Level, rules: Rules, focus: Skill) -> Question:
    while True:
        hand = Hand(deal(rng, _WAIT_RECIPES[level.rank], rules).concealed)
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
    near = {kind for kind in KINDS if any(_distance(kind, other) <= 1 for other in held)}
    false = sorted(
        near - waiting,
        key=lambda kind: min(_distance(kind, wait) for wait in waiting) + 4 * rng.random(),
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


def discard_question(rng: Random, level: Level, rules: Rules, focus: Skill) -> Question:
    away = SKILLS[Topic.DISCARD].index(focus)
    while True:
        row = list(deal(rng, _DISCARD_RECIPES[level.rank], rules).held)
        for place in rng.sample(range(len(row)), away + 1 + rng.randrange(2)):
            # A tile that sits near the others makes a choice; a stray one only looks like it.
            neighbour = rng.choice(row).kind
            row[place] = Tile(rng.choice([k for k in KINDS if _distance(k, neighbour) <= 2]))
        # Red fives would raise the question of value, which this quiz does not ask.
        hand = Hand(tuple(sorted(Tile(each.kind) for each in row)))
        counts = count_kinds(hand.concealed)
        if not _plain_copies_suffice(counts, rules):
            continue
        if shanten(counts, identical_pairs=rules.identical_pairs) != TENPAI + away:
            continue
        discards = ranked_discards(hand, rules)
        best = [discard for discard in discards if discard.merit == discards[0].merit]
        rival = discards[len(best)] if len(best) <= 2 else None
        if rival and rival.shanten == away and best[0].live - rival.live in _LEADS[level.rank]:
            choices = tuple(str(Tile(kind)) for kind in KINDS if counts[kind])
            answers = tuple(str(Tile(discard.kind)) for discard in best)
            return Question(Topic.DISCARD, hand, rules, choices, answers, (focus,), focus)


def _plain_copies_suffice(counts: list[int], rules: Rules) -> bool:
    fives = zip(FIVES, rules.red_fives, strict=True)
    return max(counts) <= COPIES and all(counts[five] + reds <= COPIES for five, reds in fives)


def _distance(kind: Kind, other: Kind) -> int:
    """How many numbers apart two tiles are; tiles that cannot share a run are far apart."""
    related = kind // 9 == other // 9 and kind not in HONORS
    return abs(kind - other) if related or kind == other else 9


def _spell(kinds: Iterable[Kind]) -> str:
    return spell(map(Tile, kinds))
