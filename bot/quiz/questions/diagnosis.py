"""Which habitual mistakes best explain a person's answers.

Every small set of mistakes is a candidate. It starts at the product of their odds, so fewer are
likelier; it gains by each wrong answer that it gives, and loses by each right answer that it would
have spoiled.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.quiz.questions.mistakes import FAMILIES, Mistake
from bot.quiz.questions.skills import Skill
from bot.quiz.questions.wrong_answers import Counting

Mistakes: TypeAlias = frozenset[Mistake]

SURE = 0.9
"""A skill is charged with a wrong answer once it is this likely to have caused it."""
SUSPECTED = 0.06
"""A mistake likelier than this has some wrong answer against it, or its family has."""
_ESCAPE = 0.08
"""The chance that a habit does not show where it could."""
_STRAY = 0.015
"""The chance of a particular wrong answer for no reason."""
_GUESS = 0.1
"""The same, from someone whose own answer is not on offer."""
_SETS_KEPT = (10, 5, 2, 1, 0)
"""Of the sets of one habit, two and so on, how many are tried with one more."""
_NEGLIGIBLE = 1e-3
_HABITS = {frozenset({mistake}): mistake.odds for mistake in Mistake} | FAMILIES


@dataclass(frozen=True, slots=True)
class Evidence:
    """What one answer says about the mistakes."""

    question_id: int
    right: bool
    exposed: Mistakes
    """Those that are sure to give a wrong answer to this question."""
    fitting: tuple[Mistakes, ...] = ()
    """Each set that gives the wrong answer that was given."""
    guessing: Mistakes = frozenset()
    """Those that may lead to none of the choices, and so to any."""
    charged: bool = False

    @property
    def suspects(self) -> Mistakes:
        return self.guessing.union(*self.fitting)


class Diagnosis(NamedTuple):
    habits: dict[Mistake, float]
    """The chance that each mistake is a habit."""
    causes: dict[int, dict[Skill, float]]
    """By question, the chance that each skill caused a wrong answer not yet charged."""


def evidence_of(
    question_id: int, counting: Counting, choices: Collection[str], given: str
) -> Evidence:
    exposed = frozenset(each for each in counting.miscounts if counting.exposes(each, choices))
    if given == counting.right:
        return Evidence(question_id, True, exposed)
    guessing = (each for each, answers in counting.outcomes.items() if answers.difference(choices))
    fitting = tuple(counting.explanations(given))
    return Evidence(question_id, False, exposed, fitting, frozenset(guessing))


def weigh(answers: Sequence[Evidence]) -> Diagnosis:
    escapes = Counter(mistake for each in answers if each.right for mistake in each.exposed)
    odds = {
        habit: prior * _ESCAPE ** sum(escapes[mistake] for mistake in habit)
        for habit, prior in _HABITS.items()
    }
    wrong = [each for each in answers if not each.right]
    suspects = frozenset[Mistake]().union(*(each.suspects for each in wrong))
    candidates = _likeliest({h: o for h, o in odds.items() if not suspects.isdisjoint(h)}, wrong)

    habits = dict.fromkeys(Mistake, 0.0)
    for habit, chance in odds.items():
        if suspects.isdisjoint(habit):
            for mistake in habit:
                habits[mistake] += chance
    for made, chance in candidates.items():
        for mistake in made:
            habits[mistake] += chance
    causes = {each.question_id: _causes(each, candidates) for each in wrong if not each.charged}
    return Diagnosis(habits, causes)


def _likeliest(odds: Mapping[Mistakes, float], wrong: Sequence[Evidence]) -> dict[Mistakes, float]:
    """The chance of each set of habits, found by adding one more to the best sets so far."""
    concerns = [each.suspects | each.exposed for each in wrong]
    touching = {
        habit: [at for at, mistakes in enumerate(concerns) if not habit.isdisjoint(mistakes)]
        for habit in odds
    }
    weights = {frozenset[Mistake](): 1.0}
    growing = list(weights)
    for kept in _SETS_KEPT:
        grown = []
        for made in growing:
            before = [_support(each, made) for each in wrong]
            for habit, chance in odds.items():
                if made.isdisjoint(habit) and (more := made | habit) not in weights:
                    gains = (_support(wrong[at], more) / before[at] for at in touching[habit])
                    weights[more] = weights[made] * chance * math.prod(gains)
                    grown.append(more)
        growing = heapq.nlargest(kept, grown, key=weights.__getitem__)
    total = sum(weights.values())
    return {made: weight / total for made, weight in weights.items()}


def _support(answer: Evidence, made: Mistakes) -> float:
    """How much likelier a wrong answer is from someone with these habits than with none."""
    return 1 + _explanation(answer, made)[1] / _STRAY


def _explanation(answer: Evidence, made: Mistakes) -> tuple[Mistakes, float]:
    """The habits at work in a wrong answer, and the chance that they would give it."""
    if fitting := [each for each in answer.fitting if each <= made]:
        at_work = fitting[0].union(*fitting)
        return at_work, _ESCAPE ** len(made & answer.exposed - at_work)
    guessing = made & answer.guessing
    return guessing, _GUESS if guessing else 0


def _causes(answer: Evidence, candidates: Mapping[Mistakes, float]) -> dict[Skill, float]:
    causes: dict[Skill, float] = defaultdict(float)
    for made, chance in candidates.items():
        if chance > _NEGLIGIBLE / 10:
            at_work, likelihood = _explanation(answer, made)
            for skill in sorted({mistake.skill for mistake in at_work}):
                causes[skill] += chance * likelihood / (likelihood + _STRAY)
    return dict(causes)


def information(counting: Counting, habits: Mapping[Mistake, float]) -> float:
    """How unsure we are of what this person will answer, and so how much the answer will say."""
    chances: dict[str, float] = defaultdict(float)
    for mistake, answers in counting.outcomes.items():
        for answer in answers - {counting.right}:
            chances[answer] += habits[mistake] / len(answers)
    unsure = _entropy([*chances.values(), max(_NEGLIGIBLE, 1 - sum(chances.values()))])
    # Where one mistake has several answers, which of them is given says nothing.
    return unsure - sum(habits[m] * math.log(len(each)) for m, each in counting.outcomes.items())


def _entropy(weights: Iterable[float]) -> float:
    possible = [weight for weight in weights if weight > 0]
    total = sum(possible)
    return -sum(weight / total * math.log(weight / total) for weight in possible)
