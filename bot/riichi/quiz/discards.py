"""Questions about what to discard."""

from random import Random

from bot.riichi.efficiency import TENPAI, shanten
from bot.riichi.hand import Hand
from bot.riichi.outlook import outlooks
from bot.riichi.quiz.deals import Recipe, deal
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.skills import SKILLS, Level, Skill, Topic
from bot.riichi.rules import Rules
from bot.riichi.tiles import COPIES, FIVES, KINDS, Tile, count_kinds, distance

# By level: the hands that a discard is chosen from, and by how many tiles the best one leads.
_RECIPES = (
    Recipe(closed=True, themes=("any",)),
    Recipe(closed=True, themes=("any", "tanyao")),
    Recipe(closed=True, overlap=True, themes=("any", "tanyao", "honitsu")),
    Recipe(closed=True, overlap=True, themes=("tanyao", "honitsu", "chinitsu")),
)
_LEADS = (range(4, 99), range(2, 9), range(1, 5), range(1, 4))
_NEAR = [[other for other in KINDS if distance(kind, other) <= 2] for kind in KINDS]


def discard_question(rng: Random, level: Level, rules: Rules, focus: Skill) -> Question:
    away = SKILLS[Topic.DISCARD].index(focus)
    while True:
        row = list(deal(rng, _RECIPES[level.rank], rules).held)
        for place in rng.sample(range(len(row)), away + 1 + rng.randrange(2)):
            # A tile that sits near the others makes a choice; a stray one only looks like it.
            row[place] = Tile(rng.choice(_NEAR[rng.choice(row).kind]))
        # Red fives would raise the question of value, which this quiz does not ask.
        hand = Hand(tuple(sorted(Tile(each.kind) for each in row)))
        counts = count_kinds(hand.concealed)
        if not _plain_copies_suffice(counts, rules):
            continue
        if shanten(counts, identical_pairs=rules.identical_pairs) != TENPAI + away:
            continue
        discards = outlooks(hand, rules)
        best = [each for each in discards if each.merit == discards[0].merit]
        rival = discards[len(best)] if len(best) <= 2 else None
        if rival and rival.shanten == away and best[0].live - rival.live in _LEADS[level.rank]:
            choices = tuple(str(Tile(kind)) for kind in KINDS if counts[kind])
            answers = tuple(str(each.discard) for each in best)
            return Question(Topic.DISCARD, hand, rules, choices, answers, (focus,), focus)


def _plain_copies_suffice(counts: list[int], rules: Rules) -> bool:
    fives = zip(FIVES, rules.red_fives, strict=True)
    return max(counts) <= COPIES and all(counts[five] + reds <= COPIES for five, reds in fives)
